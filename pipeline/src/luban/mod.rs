//! A Luban project's own definitions, as the declarations that `bistro.toml` could have made.
//!
//! They are read at every check, so `bistro.toml` repeats none of them.

mod definitions;
mod files;
mod project;
mod targets;
mod workbooks;
mod xml_files;

use std::collections::BTreeSet;

use bistro_base::problems::{Cause, Problem, nearest};

pub(crate) use project::{runs_plugin, table_name, translates_texts};

use crate::config::{Config, Constant, LubanConfig, RowShape, SheetSource, TableConfig};
use crate::project::{FileKind, Sources, Variant};
use definitions::{Keys, TableDefinition};
use project::LubanProject;
use targets::Sides;

/// Adds the declarations of the Luban project that `config` names, if it names one.
pub(crate) fn declare(
    config: &mut Config,
    sources: &Sources,
    variant: &Variant,
    problems: &mut Vec<Problem>,
) {
    let Some(settings) = config.luban.clone() else { return };
    let declared = LubanProject::read(sources, &settings.config).and_then(|project| {
        let sides = Sides::of(&project.conf, &settings, variant.in_place)?;
        add_project(config, &project, &settings, &sides, problems);
        excuse_unused_files(config, &project, problems);
        Ok(())
    });
    let at_section = |problem: Problem| match problem.place().is_nowhere() {
        true => problem.at(config.place(&["luban"])),
        false => problem,
    };
    // A `luban.conf` that cannot be read has been reported.
    let problem = declared.err().map(at_section).filter(|it| !problems.contains(it));
    problems.extend(problem);
}

fn add_project(
    config: &mut Config,
    project: &LubanProject,
    settings: &LubanConfig,
    sides: &Sides,
    problems: &mut Vec<Problem>,
) {
    let definitions = &project.definitions;
    problems.extend(definitions.problems.iter().cloned());
    config.enums.extend(definitions.enums.clone());
    config.structures.extend(definitions.structures.clone());
    let types = &mut config.types;
    let constants = definitions.constants.clone().into_iter();
    types.constants.extend(constants.map(|(name, value)| (name, Constant::Spelt(value))));
    types.ref_groups.extend(definitions.ref_groups.clone());
    types.all_groups = Some(project.conf.group_names().map(Into::into).collect());
    types.client_groups = Some(sides.client.clone());
    types.server_groups = sides.server.clone();
    if let Some(luban) = &mut config.luban {
        luban.translates_texts =
            project.conf.options().any(|(name, it)| translates_texts(name, it));
    }
    config.export.maps_as_objects = settings.json2;
    config.export.lacks_world = project.sources.rooms().next().is_none();
    let (listed, unknown): (Vec<_>, Vec<_>) =
        settings.leave_out.iter().partition(|name| definitions.tables.contains_key(*name));
    let list = config.place(&["luban", "leave_out"]);
    for name in unknown {
        let problem = Problem::warning("luban-table-left-out").form("unknown").arg("table", name);
        let problem = problem.suggest(nearest(name, definitions.tables.keys().map(String::as_str)));
        problems.push(problem.at(list.clone()));
    }
    if !listed.is_empty() {
        let names = Vec::from_iter(listed.iter().map(|name| name.as_str())).join(", ");
        let problem = Problem::note("luban-table-left-out").form("listed").arg("tables", names);
        problems.push(problem.at(list));
    }
    config.types.outside_tables.extend(listed.into_iter().cloned());
    for (name, table) in definitions.tables.iter().filter(|it| !settings.leave_out.contains(it.0)) {
        let mistakes = match (project.sheets_of(table), sides.of_table(table)) {
            _ if !table.mistakes.is_empty() => table.mistakes.clone(),
            (Err(problem), _) | (_, Err(problem)) => {
                vec![problem.arg("table", name).at(table.place.clone())]
            }
            (Ok(sheets), Ok([for_client, for_server])) => {
                let added = add_table(config, name, table, sheets, settings);
                added.server_only |= !for_client;
                added.client_only |= !for_server;
                continue;
            }
        };
        config.types.outside_tables.insert(name.clone());
        problems.extend(mistakes.into_iter().map(|it| it.because(Cause::LubanTable(name.clone()))));
    }
}

/// What `bistro.toml` itself says of the table, such as its totals, still holds.
fn add_table<'a>(
    config: &'a mut Config,
    full_name: &str,
    table: &TableDefinition,
    sheets: Vec<SheetSource>,
    settings: &LubanConfig,
) -> &'a mut TableConfig {
    let name = table_name(full_name);
    let file = config.export.files.entry(name.clone()).or_default();
    file.file.get_or_insert_with(|| table.file_name(full_name));
    if settings.json2 && matches!(table.keys, Keys::FirstField | Keys::Field(_) | Keys::OneRecord) {
        file.shape.get_or_insert(RowShape::Map);
    }
    let own = config.tables.entry(name).or_default();
    (own.key, own.indexes) = match &table.keys {
        Keys::FirstField | Keys::OneRecord => (None, Vec::new()),
        Keys::Field(field) => (Some(field.clone()), Vec::new()),
        Keys::Joint(fields) => (Some(fields.join("+")), Vec::new()),
        Keys::Each(fields) => (Some(String::new()), fields.clone()),
    };
    own.single = table.keys == Keys::OneRecord;
    own.join = sheets;
    own.record = Some(table.record.clone());
    own.fields_from_header = table.has_own_fields;
    own.full_name = Some(full_name.to_owned());
    own.place = Some(table.place.clone());
    own
}

impl Config {
    /// Whether Luban's definitions declare this table.
    pub(crate) fn is_lubans(&self, table: &str) -> bool {
        self.tables.get(table).is_some_and(|it| it.place.is_some())
    }
}

/// The data folder holds drafts and the like too. That one of those cannot be read is no problem.
/// A folder that cannot be read is one, since the files in it may be tables by their names.
fn excuse_unused_files(config: &Config, project: &LubanProject, problems: &mut Vec<Problem>) {
    let named = config.tables.values().flat_map(|table| {
        table.join.iter().map(|sheet| &sheet.file).chain(&table.file).map(String::as_str)
    });
    let used: BTreeSet<_> = named.chain(project.schema_files.iter().copied()).collect();
    let is_unused = |path: &str| {
        path.starts_with(&format!("{}/", project.data_folder))
            && FileKind::of(path).is_some()
            && !used.contains(path)
    };
    let unreadable = project.sources.unreadable().filter(|(path, _)| is_unused(path));
    let excused: Vec<_> = unreadable.map(|(_, problem)| problem).collect();
    problems.retain(|problem| !excused.contains(&problem));
}
