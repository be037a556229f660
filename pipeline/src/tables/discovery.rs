//! Finds which sheets make which tables.

use std::collections::BTreeMap;
use std::sync::Arc;

use bistro_base::disk::is_portable;
use bistro_base::names::same_name;
use bistro_base::problems::{Cause, Place, Problem, Severity, nearest};
use bistro_workbook::{Sheet, Workbook};

use super::Inputs;
use super::capped_problems::CappedProblems;
use super::config_place::place_in_config;
use super::header::{Header, Hints, NoHeader, filled};
use super::records::is_marked;
use super::structure::{Declaration, Source, Suffixes};
use crate::config::{CONFIG_FILE, HeaderRow, TableConfig};
use crate::project::{holds_tables, is_file_of, table_name_of};

/// The bundle has files of these names beside the tables'.
const RESERVED_NAMES: [&str; 2] = ["position", "world"];

struct Finder<'a> {
    inputs: &'a Inputs<'a>,
    declarations: BTreeMap<String, Declaration>,
    problems: &'a mut Vec<Problem>,
}

/// A declaration for each table, in order of name.
pub(super) fn declarations(inputs: &Inputs, problems: &mut Vec<Problem>) -> Vec<Declaration> {
    let mut finder = Finder { inputs, declarations: BTreeMap::new(), problems };
    for schema in inputs.built_in {
        finder.declaration(&schema.name).built_in = Some(schema.clone());
    }
    for (name, config) in &inputs.config.tables {
        let first = inputs.config.tables.keys().find(|own| same_name(own, name));
        if let Some(first) = first.filter(|first| *first != name) {
            let problem = Problem::error("repeated-table").form("section").arg("table", name);
            finder
                .problems
                .push(problem.arg("first", first).at(inputs.config.place(&["tables", name])));
            continue;
        }
        finder.declaration(name).config = config.clone();
        finder.take_named_sheets(name, config);
    }
    let claimed: Vec<_> = finder.declarations.values().flat_map(|r| r.sources.clone()).collect();
    for (file, workbook) in inputs.workbooks.iter().filter(|(file, _)| holds_tables(file)) {
        finder.take_other_sheets(file, workbook, &claimed);
    }
    finder.report_absent_tables();
    finder.drop_unusable_names();
    finder.declarations.into_values().collect()
}

impl Source {
    fn new(file: &str, workbook: &Workbook, sheet: &Arc<Sheet>) -> Self {
        Self { file: file.to_owned(), format: workbook.format.clone(), sheet: sheet.clone() }
    }

    /// The sheets of its workbook that start with `##`, or else itself.
    fn or_all_marked(&self, workbook: &Workbook) -> Vec<Self> {
        let marked = workbook.sheets.iter().filter(|sheet| is_marked(sheet));
        let marked: Vec<_> = marked.map(|sheet| Self::new(&self.file, workbook, sheet)).collect();
        if marked.is_empty() { vec![self.clone()] } else { marked }
    }

    /// The sheet with this name, or else the first visible one with a table.
    pub(super) fn pick(
        file: &str,
        workbook: &Workbook,
        name: Option<&str>,
    ) -> Result<Self, Problem> {
        let sheet = match name {
            Some(name) => {
                let alike = || workbook.sheets.iter().find(|sheet| same_name(&sheet.name, name));
                workbook.sheet(name).or_else(alike).ok_or_else(|| unknown_sheet(workbook, name))
            }
            None => {
                let first = || candidates(workbook).next();
                let table = candidates(workbook).find(|sheet| has_table(sheet));
                table.or_else(first).ok_or_else(|| Problem::error("no-table"))
            }
        };
        Ok(Self::new(file, workbook, sheet.map_err(|problem| problem.at(Place::file(file)))?))
    }
}

fn unknown_sheet(workbook: &Workbook, name: &str) -> Problem {
    let names: Vec<_> = workbook.sheets.iter().map(|sheet| sheet.name.as_str()).collect();
    let problem = match names[..] {
        [""] => Problem::error("unknown-sheet").form("text"),
        _ => Problem::error("unknown-sheet").arg("sheets", names.join(", ")),
    };
    problem.arg("sheet", name).suggest(nearest(name, names))
}

/// The sheets that are not hidden, commented out or empty.
fn candidates(workbook: &Workbook) -> impl Iterator<Item = &Arc<Sheet>> {
    let shown =
        workbook.sheets.iter().filter(|sheet| !sheet.hidden && !sheet.name.starts_with('#'));
    shown.filter(|sheet| sheet.rows.iter().flat_map(filled).next().is_some())
}

/// Not so a sheet of sums with no header, or of notes down one column.
fn has_table(sheet: &Sheet) -> bool {
    match Header::find(sheet, &Place::default(), &Hints::default(), &mut CappedProblems::default())
    {
        Ok(header) => {
            let mut names = header.rows_with(HeaderRow::Names, sheet);
            names.any(|names| filled(names).count() > 1 || Hints::default().known_names(names) > 0)
        }
        Err(NoHeader::Unsupported(_)) => true,
        Err(NoHeader::NotFound(_)) => false,
    }
}

impl Finder<'_> {
    /// `Foods` and `foods` are one table, as they would be one file on Windows.
    fn known_name(&self, name: &str) -> Option<&String> {
        self.declarations.keys().find(|own| same_name(own, name))
    }

    fn declaration(&mut self, name: &str) -> &mut Declaration {
        let name = self.known_name(name).map_or(name.trim(), String::as_str).to_owned();
        let config = self.inputs.config;
        self.declarations.entry(name.clone()).or_insert_with(|| Declaration {
            name,
            suffixes: Some(Suffixes {
                tiers: self.inputs.tiers.clone(),
                languages: (config.format >= 2).then(|| config.languages.clone()),
            }),
            ..Declaration::default()
        })
    }

    /// Takes the sheets that `bistro.toml` names for a table.
    fn take_named_sheets(&mut self, name: &str, config: &TableConfig) {
        let (file, sheet) = (config.file.as_deref(), config.sheet.as_deref());
        let option = file.and(Some("file")).or(sheet.and(Some("sheet")));
        let own = option.map(|option| (file, sheet, option, 0));
        let joined = config
            .join
            .iter()
            .zip(0..)
            .map(|(it, at)| (Some(&*it.file), it.sheet.as_deref(), "join", at));
        for (file, sheet, option, at) in own.into_iter().chain(joined) {
            match self.named_sheet(name, file, sheet, &["tables", name, option, &at.to_string()]) {
                Ok(source) if config.record.is_some() && sheet.is_none() => {
                    let all = source.or_all_marked(&self.inputs.workbooks[&source.file]);
                    self.declaration(name).sources.extend(all);
                }
                Ok(source) => self.declaration(name).sources.push(source),
                Err(problem) => {
                    self.declaration(name).is_partial = true;
                    self.problems.extend(problem);
                }
            }
        }
    }

    /// `keys` lead to where it is named. There is no problem to add if the file has its own.
    fn named_sheet(
        &mut self,
        table: &str,
        file: Option<&str>,
        sheet: Option<&str>,
        keys: &[&str],
    ) -> Result<Source, Option<Problem>> {
        let workbooks = self.inputs.workbooks;
        let is_it = |path: &String| is_file_of(path, table, file);
        let with_sheet = || {
            let sheet = sheet.filter(|_| file.is_none())?;
            workbooks.iter().find(|(own, book)| holds_tables(own) && book.sheet(sheet).is_some())
        };
        let Some((file, workbook)) =
            workbooks.iter().find(|(own, _)| is_it(own)).or_else(with_sheet)
        else {
            let wanted = file.or(sheet).unwrap_or_default();
            let problem = Problem::error("missing-table").form("source").arg("table", table);
            let own = self.inputs.config.tables.get(table).and_then(|it| it.place.clone());
            let problem = problem.arg("source", wanted);
            let problem = problem.at(own.unwrap_or_else(|| self.inputs.config.place(keys)));
            let problem = problem.suggest(nearest(wanted, workbooks.keys().map(String::as_str)));
            return Err((!self.inputs.unreadable.iter().any(is_it)).then_some(problem));
        };
        let namesake = candidates(workbook).map(|own| &*own.name).find(|own| same_name(own, table));
        let is_of_records =
            self.inputs.config.tables.get(table).is_some_and(|it| it.record.is_some());
        let marked = workbook.sheets.iter().find(|own| is_of_records && is_marked(own));
        let sheet = sheet.or(marked.map(|it| &*it.name)).or(namesake);
        let source = Source::pick(file, workbook, sheet).map_err(Some)?;
        if sheet.is_none() && candidates(workbook).nth(1).is_some() {
            self.doubt_first_sheet(table, &source, workbook, keys);
        }
        Ok(source)
    }

    /// Which sheet comes first is an accident. Format 1 goes on taking it.
    fn doubt_first_sheet(
        &mut self,
        table: &str,
        first: &Source,
        workbook: &Workbook,
        keys: &[&str],
    ) {
        let tables = candidates(workbook).filter(|sheet| has_table(sheet));
        let names: Vec<_> = tables.map(|sheet| sheet.name.as_str()).collect();
        if names.len() > 1 {
            let config = self.inputs.config;
            let severity = if config.format < 2 { Severity::Warning } else { Severity::Error };
            let problem = Problem::error("unnamed-sheet").with_severity(severity);
            let problem = problem.arg("table", table).arg("file", &first.file);
            let problem = problem.arg("sheets", names.join(", ")).also_at(first.place());
            self.problems.push(problem.at(config.place(keys)));
        }
    }

    /// A file's only table is named after the file, and each of several after its sheet.
    fn take_other_sheets(&mut self, file: &str, workbook: &Workbook, claimed: &[Source]) {
        let is_excluded = |sheet: &Sheet| {
            let mut excluded = self.inputs.excluded.iter().filter(|(own, _)| own == file);
            excluded.any(|(_, name)| name.as_ref().is_none_or(|name| same_name(name, &sheet.name)))
        };
        let is_claimed =
            |sheet: &Sheet| claimed.iter().any(|s| s.file == file && s.sheet.name == sheet.name);
        let sheets: Vec<_> = candidates(workbook).filter(|sheet| !is_excluded(sheet)).collect();
        let is_declared = |sheet: &Sheet| {
            let built_in = self.inputs.built_in.iter().map(|schema| &schema.name);
            built_in
                .chain(self.inputs.config.tables.keys())
                .any(|name| same_name(name, &sheet.name))
        };
        let (tables, others): (Vec<&Arc<Sheet>>, Vec<_>) = sheets.iter().partition(|sheet| {
            sheets.len() == 1 || is_claimed(sheet) || is_declared(sheet) || has_table(sheet)
        });
        for sheet in others {
            let place = Place::file(file).sheet(&sheet.name);
            self.problems.push(Problem::warning("skipped-sheet").at(place));
        }
        for sheet in tables.iter().filter(|sheet| !is_claimed(sheet)) {
            let name = if tables.len() == 1 { table_name_of(file) } else { &sheet.name };
            self.take_sheet(name, Source::new(file, workbook, sheet));
        }
    }

    fn take_sheet(&mut self, name: &str, source: Source) {
        let declaration = self.declaration(name);
        let Some(first) = declaration.sources.first() else {
            return declaration.sources.push(source);
        };
        let problem = Problem::error("repeated-table").arg("table", &declaration.name);
        let problem = problem.arg("first", first.place().to_string()).also_at(first.place());
        self.problems.push(problem.at(source.place()));
    }

    /// Reports each declared table that has no sheet, and marks it so that nothing reports it again.
    fn report_absent_tables(&mut self) {
        let is_spare = |declaration: &&Declaration| {
            declaration.built_in.is_none() && !declaration.sources.is_empty()
        };
        let spare: Vec<_> =
            self.declarations.values().filter(is_spare).map(|r| r.name.clone()).collect();
        let unreadable = self.inputs.unreadable.iter().filter(|file| holds_tables(file));
        let unreadable: Vec<_> =
            unreadable.map(|file| self.known_name(table_name_of(file)).cloned()).collect();
        for declaration in
            self.declarations.values_mut().filter(|r| r.sources.is_empty() && !r.is_partial)
        {
            // A file that is named after no table may hold several, this one among them.
            let is_unreadable = unreadable
                .iter()
                .any(|own| own.as_ref().is_none_or(|own| *own == declaration.name));
            // A `server_only` that matches nothing may be meant for a table that would then ship.
            let is_needed = declaration.config.server_only
                || declaration.built_in.as_ref().is_none_or(|schema| !schema.optional);
            declaration.is_partial = is_unreadable || is_needed;
            let likely = nearest(&declaration.name, spare.iter().map(String::as_str));
            let problem = match (is_needed, likely) {
                _ if is_unreadable => continue,
                (true, Some(_)) => Problem::error("missing-table").form("misspelt"),
                (true, None) => Problem::error("missing-table"),
                (false, Some(_)) => Problem::warning("misspelt-table"),
                (false, None) => continue,
            };
            let place = if declaration.built_in.is_some() { "tables" } else { CONFIG_FILE };
            let problem =
                problem.arg("table", &declaration.name).arg("found", likely.unwrap_or_default());
            let problem = problem.at(Place::file(place));
            self.problems.push(place_in_config(problem, &declaration.name, self.inputs.config));
        }
    }

    /// A table's name becomes the name of a file in the bundle.
    fn drop_unusable_names(&mut self) {
        let is_unusable = |name: &String, _: &mut Declaration| {
            let is_reserved = RESERVED_NAMES.iter().any(|own| own.eq_ignore_ascii_case(name));
            is_reserved || name.contains('/') || !is_portable(name)
        };
        for (name, declaration) in self.declarations.extract_if(.., is_unusable) {
            let place = declaration.sources.first().map_or(Place::file(CONFIG_FILE), Source::place);
            let problem = Problem::error("bad-table-name")
                .because(Cause::BadTableName)
                .arg("table", &name)
                .at(place);
            self.problems.push(place_in_config(problem, &name, self.inputs.config));
        }
    }
}
