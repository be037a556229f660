//! The cells that a name stands for.

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_workbook::{Raw, check_writable};

use crate::check::Snapshot;
use crate::project::Sources;
use crate::tables::{Column, Kind, Record, Value, parse_cell};
use crate::write_back::{lock_of, set_value, typed_value};

/// One cell, or one for each row of a table. It belongs to the snapshot that it was found in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub(super) name: String,
    pub(super) target: Target,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Target {
    /// Values of a table, whether or not its sheet has cells for them.
    Table { table: String, rows: Vec<usize>, column: usize },
    /// A cell that is no value of a table, such as a formula's parameter.
    Sheet { file: String, sheet: String, at: CellRef },
}

impl Cell {
    /// One value of a table.
    pub fn of(row: Record, column: usize) -> Self {
        let (table, own) = (row.table.name(), &row.table.schema.columns[column].name);
        let name = match (row.source(), row.key(), row.origin(column)) {
            (None, ..) => format!("{table}.{own}"),
            (_, Value::Blank, Some(at)) => address(&at.layout.file, &at.layout.sheet.name, at.cell),
            (_, key, _) => format!("{table}.{key}.{own}"),
        };
        Self { name, target: Target::Table { table: table.into(), rows: vec![row.index], column } }
    }

    /// As it was asked for.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number that it holds, or that stands in for a blank. `None` for several cells.
    pub fn number(&self, snapshot: &Snapshot) -> Option<f64> {
        match &self.values(snapshot)[..] {
            [only] => only.as_f64(),
            _ => None,
        }
    }

    /// Whether the two are the same cells, by whatever names.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.target == other.target
    }

    pub fn place(&self, snapshot: &Snapshot) -> Place {
        match &self.target {
            Target::Sheet { file, sheet, at } => Place::file(file).sheet(sheet).cell(*at),
            _ => self.records(snapshot).next().map(|(row, at)| row.place(at)).unwrap_or_default(),
        }
    }

    /// One for each row that is switched on, each by its usual name.
    pub fn singles(&self, snapshot: &Snapshot) -> Vec<Self> {
        let rows: Vec<_> = self.records(snapshot).collect();
        let on = rows.iter().filter(|(row, column)| row.is_on() && row.has(*column));
        match rows.len() {
            0 => vec![self.clone()],
            1 => rows.iter().map(|(row, column)| Self::of(*row, *column)).collect(),
            _ => on.map(|(row, column)| Self::of(*row, *column)).collect(),
        }
    }

    /// Its row's name, in the reader's language.
    pub fn row_name(&self, snapshot: &Snapshot) -> Option<String> {
        let (row, _) = self.records(snapshot).next()?;
        row.source().and(row.name()).map(Into::into)
    }

    /// Whether it is a formula, or in a file that cannot be written.
    pub fn is_locked(&self, snapshot: &Snapshot) -> bool {
        let sources = &snapshot.sources;
        let Target::Sheet { file, sheet, at } = &self.target else {
            return self.records(snapshot).any(|(row, at)| lock_of(sources, row, at).is_some());
        };
        sources.workbook(file).is_none_or(|workbook| {
            let entry = workbook.sheet(sheet).and_then(|it| it.entry_at(*at));
            check_writable(file, workbook).is_err() || entry.is_some_and(|it| it.formula.is_some())
        })
    }

    pub(super) fn write(
        &self,
        draft: &mut Sources,
        snapshot: &Snapshot,
        number: f64,
    ) -> Result<(), Problem> {
        if let Target::Sheet { file, sheet, at } = &self.target
            && let Some(sheet) = draft.workbook_mut(file).and_then(|it| it.sheet_mut(sheet))
        {
            sheet.set_at(*at, Raw::Number(number));
        }
        self.records(snapshot).try_for_each(|(row, column)| {
            set_value(draft, row, column, &typed_value(row.table, column, &number.to_string()))
        })
    }

    pub(super) fn table(&self) -> Option<&str> {
        if let Target::Table { table, .. } = &self.target { Some(table) } else { None }
    }

    pub(super) fn files<'a>(&'a self, snapshot: &'a Snapshot) -> Vec<&'a str> {
        match &self.target {
            Target::Sheet { file, .. } => vec![file],
            Target::Table { table, .. } => {
                let layouts = snapshot.tables.get(table).into_iter().flat_map(|it| &it.layouts);
                layouts.map(|layout| layout.file.as_str()).collect()
            }
        }
    }

    /// Its column, if it is of a table.
    pub fn column<'a>(&self, snapshot: &'a Snapshot) -> Option<&'a Column> {
        let Target::Table { table, column, .. } = &self.target else { return None };
        snapshot.tables.get(table)?.schema.columns.get(*column)
    }

    /// Whether its column takes only whole numbers.
    pub fn is_whole(&self, snapshot: &Snapshot) -> bool {
        self.column(snapshot).is_some_and(|column| column.kind == Kind::Int)
    }

    /// Each row, with the column.
    pub(super) fn records<'a>(
        &self,
        snapshot: &'a Snapshot,
    ) -> impl Iterator<Item = (Record<'a>, usize)> {
        let (table, rows, column) = match &self.target {
            Target::Table { table, rows, column } => {
                (snapshot.tables.get(table), &rows[..], *column)
            }
            Target::Sheet { .. } => (None, &[][..], 0),
        };
        rows.iter().filter_map(move |row| Some((table?.row(*row)?, column)))
    }

    pub(super) fn values(&self, snapshot: &Snapshot) -> Vec<Value> {
        let Target::Sheet { file, sheet, at } = &self.target else {
            return self.records(snapshot).map(|(row, at)| value_of(row, at).clone()).collect();
        };
        let sheet = snapshot.sources.workbook(file).and_then(|it| it.sheet(sheet));
        sheet.map(|sheet| untyped_value(sheet.value_at(*at))).into_iter().collect()
    }
}

/// What the cell holds, or else its column's default.
pub(super) fn value_of<'a>(row: Record<'a>, column: usize) -> &'a Value {
    match (row.value(column), &row.table.schema.columns[column].default) {
        (Value::Blank, Some(default)) if row.has(column) => default,
        (value, _) => value,
    }
}

/// What a cell with no column means: a number if it reads as one.
pub(super) fn untyped_value(raw: &Raw) -> Value {
    let text = raw.to_string();
    let truth = || text.trim().to_lowercase().parse().ok().map(Value::Bool);
    let number = parse_cell(&Column::new("", Kind::Float), raw).ok();
    number.or_else(truth).unwrap_or_else(|| text.as_str().into())
}

/// As Excel writes it.
pub(super) fn address(file: &str, sheet: &str, at: CellRef) -> String {
    format!("[{}]{sheet}!{at}", file.strip_prefix("tables/").unwrap_or(file))
}
