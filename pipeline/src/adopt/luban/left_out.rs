//! Chooses the tables that Bistro would not export as Luban does, so that the rest builds.

use bistro_base::problems::{Cause, Place, Problem};
use bistro_base::progress::Progress;
use indexmap::IndexMap;

use super::scripts::Passed;
use crate::adopt::Draft;
use crate::check::Snapshot;
use crate::config::TableConfig;
use crate::luban::{TEXT_OPTION, is_unsupported};
use crate::project::LubanConf;
use crate::tables::{Base, Table, Type};

pub(super) fn choose(
    project: &mut Draft,
    conf: &LubanConf,
    passed: &[Passed],
    progress: &Progress,
) {
    let in_conf = conf.options().map(|(name, value)| Passed {
        name: "xargs".into(),
        value: format!("{name}={value}"),
        place: conf.place_of(name),
    });
    let options: Vec<_> = in_conf.chain(passed.iter().cloned()).collect();
    let mut reasons = IndexMap::new();
    // A table may need a structure that the header of one just left out defined.
    loop {
        let (snapshot, count) = (project.check(progress), reasons.len());
        for problem in &snapshot.problems {
            let Some(Cause::LubanTable(name)) = problem.cause() else { continue };
            let reason = if problem.is_error() { for_error(problem) } else { problem.clone() };
            reasons.entry(name.clone()).or_insert(reason.arg("table", name));
        }
        for (name, table) in &snapshot.config.tables {
            let Some(full_name) = &table.full_name else { continue };
            let is_named = |error: &Problem| matches!(error.cause(), Some(Cause::LubanTable(_)));
            let error = snapshot.errors().find(|it| !is_named(it) && is_in(it.place(), table));
            let reason = error.map(for_error);
            let reason = reason.or_else(|| changed_by(&options, snapshot.tables.get(name)?));
            reasons.extend(reason.map(|it| (full_name.clone(), it.arg("table", full_name))));
        }
        if reasons.len() > count {
            project.config["luban"]["leave_out"] = reasons.keys().cloned().collect();
        } else if has_unreadable_definitions(&snapshot, conf) {
            // Nothing builds until that is mended, and the tables' errors may well go with it.
            project.config["luban"].as_object_mut().map(|it| it.shift_remove("leave_out"));
            return;
        } else {
            return project.to_do.extend(reasons.into_values());
        }
    }
}

fn for_error(error: &Problem) -> Problem {
    let problem = Problem::warning("luban-table-left-out").form("problem");
    problem.arg("cause", error.message()).at(error.place().clone())
}

fn is_in(place: &Place, table: &TableConfig) -> bool {
    table.place.as_ref() == Some(place)
        || table.join.iter().any(|source| {
            place.file.as_ref() == Some(&source.file)
                && source.sheet.as_ref().zip(place.sheet.as_ref()).is_none_or(|(own, it)| own == it)
        })
}

/// Whether an error is left in Luban's files once every table that has one is left out.
fn has_unreadable_definitions(snapshot: &Snapshot, conf: &LubanConf) -> bool {
    let is_lubans =
        |file: &String| *file == conf.path || conf.places().any(|it| file.starts_with(&it));
    snapshot.errors().any(|error| error.place().file.as_ref().is_some_and(is_lubans))
}

fn changed_by(options: &[Passed], table: &Table) -> Option<Problem> {
    let is_included =
        |tag: &String| options.iter().any(|it| it.name == "includeTag" && it.value == *tag);
    let option =
        options.iter().find(|option| match (&*option.name, option.value.split_once('=')) {
            ("includeTag", _) => !table.tags.keys().all(is_included),
            ("variant", _) => has_variants(table),
            ("xargs", Some((TEXT_OPTION, value))) => {
                is_unsupported(TEXT_OPTION, value) && has_texts(table)
            }
            _ => false,
        })?;
    let problem = Problem::warning("luban-table-left-out").form("option");
    Some(problem.arg("option", option.to_string()).at(option.place.clone()))
}

/// Whether Luban gives other values for it when it is run for one language.
pub(super) fn is_localised(table: &Table) -> bool {
    table.has_records() && (has_texts(table) || has_variants(table))
}

/// Whether a heading is like `name@en`.
fn has_variants(table: &Table) -> bool {
    let fields = field_types(table);
    let rows = table.layouts.iter().flat_map(|layout| &layout.sheet.rows);
    rows.flat_map(|row| row.entries.iter()).any(|entry| {
        let text = entry.value.to_string();
        text.split_once('@')
            .is_some_and(|(name, _)| fields.iter().any(|(own, _)| *own == name.trim()))
    })
}

fn has_texts(table: &Table) -> bool {
    fn holds_text(kind: &Type) -> bool {
        match &kind.base {
            Base::Map(key, value) => holds_text(key) || holds_text(value),
            base => *base == Base::Text || kind.item().is_some_and(holds_text),
        }
    }
    field_types(table).into_iter().any(|(_, kind)| holds_text(kind))
}

/// Each field's name and type, in every structure that its records may hold.
fn field_types(table: &Table) -> Vec<(&str, &Type)> {
    let types = &table.schema.types;
    let record = Type::new(Base::Struct(table.schema.record.clone().unwrap_or_default()));
    let structures =
        types.structures_in(&record).into_iter().filter_map(|it| types.structures.get(it));
    structures.flat_map(|it| &it.fields).map(|field| (&*field.name, &field.kind)).collect()
}
