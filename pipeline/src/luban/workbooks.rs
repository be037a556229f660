//! Definitions in workbooks such as `__tables__.xlsx`, `__beans__.xlsx` and `__enums__.xlsx`.
//!
//! Luban's versions have added and renamed their columns, so only those that all have are required.

use std::collections::BTreeMap;

use bistro_base::problems::{CellRef, Place, Problem, nearest};
use bistro_workbook::{Entry, Raw, Row, Sheet, Workbook};

use super::definitions::{Declaration, Definitions, mistake};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holds {
    Tables,
    Structures,
    Enums,
}

/// Columns by their headings.
type Columns = BTreeMap<String, u32>;

struct Line<'a> {
    file: &'a str,
    sheet: &'a Sheet,
    columns: &'a Columns,
    row: &'a Row,
}

impl Line<'_> {
    fn column(&self, attribute: &str) -> Option<u32> {
        let headings: &[&str] = match attribute {
            "name" => &["full_name", "name"],
            "value" => &["value_type", "value"],
            "readSchemaFromFile" => {
                &["read_schema_from_file", "define_from_file", "define_from_excel"]
            }
            "ref" | "path" | "range" => &[],
            _ => &[attribute],
        };
        headings.iter().find_map(|heading| self.columns.get(*heading)).copied()
    }

    fn is_filled(&self) -> bool {
        self.columns.values().any(|column| !text(self.row, *column).is_empty())
            || !self.mistakes().is_empty()
    }
}

impl Declaration for Line<'_> {
    fn get(&self, attribute: &str) -> String {
        self.column(attribute).map(|column| text(self.row, column)).unwrap_or_default()
    }

    fn place(&self, attribute: &str) -> Place {
        let cell = CellRef::new(self.row.index, self.column(attribute).unwrap_or(0));
        Place::file(self.file).sheet(&self.sheet.name).cell(cell)
    }

    fn mistakes(&self) -> Vec<Problem> {
        let lost =
            self.columns.iter().filter(|(_, at)| self.row.entry(**at).is_some_and(has_no_value));
        let place = Place::file(self.file).sheet(&self.sheet.name);
        let cells = lost.map(|(_, column)| CellRef::new(self.row.index, *column));
        cells.map(|cell| mistake("no-value").at(place.clone().cell(cell))).collect()
    }
}

fn text(row: &Row, column: u32) -> String {
    row.value(column).to_string().trim().to_owned()
}

fn is_marked(row: &Row) -> bool {
    text(row, 0).starts_with("##")
}

impl Definitions {
    /// Without a sheet's name, it reads every sheet whose first cell starts with `##`.
    pub(super) fn read_workbook(
        &mut self,
        file: &str,
        workbook: &Workbook,
        name: Option<&str>,
        holds: Holds,
    ) -> Result<(), Problem> {
        let sheets = workbook.sheets.iter().filter(|it| name.is_none_or(|name| it.name == name));
        let mut sheets = sheets.filter(|sheet| sheet.row_at(0).is_some_and(is_marked)).peekable();
        if sheets.peek().is_none() {
            return Err(mistake("no-sheet").at(Place::file(file).sheet(name.unwrap_or_default())));
        }
        sheets.try_for_each(|sheet| self.read_sheet(file, sheet, holds))
    }

    fn read_sheet(&mut self, file: &str, sheet: &Sheet, holds: Holds) -> Result<(), Problem> {
        let corner = Place::file(file).sheet(&sheet.name).cell(CellRef::new(0, 0));
        let (own, of_parts) = header(sheet, holds).map_err(|problem| problem.at(corner))?;
        let mut records = Vec::<(Line, Vec<Line>)>::new();
        for row in sheet.rows.iter().filter(|row| !is_marked(row)) {
            let [line, part] = [&own, &of_parts].map(|columns| Line { file, sheet, columns, row });
            if line.is_filled() || (records.is_empty() && part.is_filled()) {
                records.push((line, Vec::new()));
            }
            if let Some((_, parts)) = records.last_mut().filter(|_| part.is_filled()) {
                parts.push(part);
            }
        }
        for (line, parts) in records {
            let added = match holds {
                Holds::Tables => self.add_table("", &line),
                Holds::Structures => self.add_structure("", None, &line, &parts),
                Holds::Enums => self.add_enum("", &line, &parts),
            };
            self.problems.extend(added.err());
        }
        Ok(())
    }
}

fn has_no_value(cell: &Entry) -> bool {
    matches!((&cell.value, &cell.formula), (Raw::Error(_), _) | (Raw::Blank, Some(_)))
}

/// The columns of a definition itself, and those of its fields or items, which take a row each.
fn header(sheet: &Sheet, holds: Holds) -> Result<(Columns, Columns), Problem> {
    let has_names = |row: &&Row| match text(row, 0).to_lowercase().as_str() {
        "##" => row.index == 0,
        mark => matches!(mark, "##var" | "##field" | "##+"),
    };
    let mut rows =
        sheet.rows.iter().take_while(|row| is_marked(row)).filter(has_names).map(headings);
    let (mut own, mut of_parts) =
        (rows.next().unwrap_or_default(), rows.next().unwrap_or_default());
    let (needed, list, needed_of_parts): (&[&str], _, &[&str]) = match holds {
        Holds::Tables => (&["full_name", "value_type", "input", "index", "mode", "group"], "", &[]),
        Holds::Structures => (&["full_name"], "fields", &["name", "type", "group"]),
        Holds::Enums => (&["full_name"], "items", &["name", "alias", "value"]),
    };
    require(&own, needed.iter().chain([&list]).filter(|name| !name.is_empty()))?;
    let start = own.remove(list).unwrap_or(u32::MAX);
    let end = own.values().copied().filter(|column| *column > start).min().unwrap_or(u32::MAX);
    of_parts.retain(|_, column| (start..end).contains(column));
    require(&of_parts, needed_of_parts.iter())?;
    Ok((own, of_parts))
}

fn headings(row: &Row) -> Columns {
    let named = row.entries.iter().rev().filter_map(|entry| {
        let heading = text(row, entry.column);
        let name = heading.split('#').next()?.trim_matches(['*', '!', '[', ']', ' ']);
        (!name.is_empty()).then(|| (name.to_lowercase(), entry.column))
    });
    named.collect()
}

fn require<'a>(
    columns: &Columns,
    mut names: impl Iterator<Item = &'a &'a str>,
) -> Result<(), Problem> {
    let Some(name) = names.find(|name| !columns.contains_key(**name)) else { return Ok(()) };
    let problem = match nearest(name, columns.keys().map(String::as_str)) {
        Some(found) => mistake("misspelt-column").arg("found", found),
        None => mistake("no-column"),
    };
    Err(problem.arg("name", *name))
}
