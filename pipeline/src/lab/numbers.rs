//! Every number of a project that is worth varying, for a person to choose from.

use bistro_base::problems::CellRef;
use bistro_workbook::{Raw, Sheet};

use super::cell::{Cell, address, value_of};
use crate::check::Snapshot;
use crate::tables::{Kind, Record, Shape, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    /// The name of its cell.
    pub name: String,
    /// Its row's name, its description, or the label beside it.
    pub about: String,
    pub value: f64,
}

/// Formulas' parameters, then settings, then the other tables.
pub fn numbers(snapshot: &Snapshot) -> Vec<Number> {
    let mut numbers = Vec::new();
    for (file, workbook) in snapshot.sources.workbooks() {
        let is_table = |sheet: &Sheet| {
            let mut layouts = snapshot.tables.iter().flat_map(|table| &table.layouts);
            layouts.any(|layout| layout.file == file && layout.sheet.name == sheet.name)
        };
        for sheet in workbook.sheets.iter().filter(|sheet| !is_table(sheet)) {
            numbers.extend(parameters(file, sheet).filter(|_| file.starts_with("tables/")));
        }
    }
    let mut tables: Vec<_> = snapshot.tables.iter().collect();
    tables.sort_by_key(|table| table.schema.shape != Shape::KeyValue);
    numbers.extend(tables.into_iter().flat_map(|table| in_table(table)));
    numbers
}

/// The typed numbers of a sheet that holds no table.
fn parameters<'a>(file: &'a str, sheet: &'a Sheet) -> impl Iterator<Item = Number> + 'a {
    sheet.rows.iter().flat_map(move |row| {
        row.entries.iter().enumerate().filter_map(move |(position, entry)| {
            let (Raw::Number(value), None) = (&entry.value, &entry.formula) else { return None };
            let label = row.entries[..position].iter().rfind(|it| matches!(it.value, Raw::Text(_)));
            let name = address(file, &sheet.name, CellRef::new(row.index, entry.column));
            let about = label.map(|label| label.value.to_string()).unwrap_or_default();
            Some(Number { name, about, value: *value })
        })
    })
}

fn in_table(table: &Table) -> impl Iterator<Item = Number> {
    let columns = 0..table.schema.columns.len();
    table.rows().flat_map(move |row| columns.clone().filter_map(move |at| Number::at(row, at)))
}

impl Number {
    /// `None` for a key, a reference, and whatever else is no amount.
    pub fn at(row: Record, column: usize) -> Option<Self> {
        let schema = &row.table.schema;
        let own = schema.columns.get(column).filter(|_| Some(column) != schema.key_position())?;
        let value = value_of(row, column).as_f64();
        let value = value.filter(|_| matches!(own.kind, Kind::Int | Kind::Float))?;
        let about = match schema.shape {
            Shape::KeyValue => own.description.clone(),
            Shape::Rows => row.get("name").as_str().unwrap_or_default().to_owned(),
        };
        Some(Self { name: Cell::of(row, column).name, about, value })
    }
}
