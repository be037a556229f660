//! A sheet whose rows and columns have names that survive sorting and inserting.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use crate::problems::CellRef;
use crate::tables::{self, Entry, HeaderRow, Row, Sheet, Table, TableConfig, Workbook};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// A row's id or a column's name, and how many before it have the same.
    Named(String, usize),
    /// A row above the data: its role, and how many before it have the same.
    Header(u8, usize),
    /// A row with no id, such as a note: the id above it, and how far below that it is.
    Below(String, usize),
    /// Where nothing else tells rows or columns apart.
    Index(u32),
}

/// What a cell holds, for comparing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Held {
    Value(String),
    /// Without its row numbers, which change whenever rows move.
    Formula(String),
}

pub(super) struct KeyedSheet<'a> {
    pub sheet: &'a Sheet,
    pub rows: IndexMap<Key, &'a Row>,
    pub columns: IndexMap<Key, u32>,
    /// Whether rows are known by id. If not, they are known only by where they are.
    pub has_ids: bool,
    /// Whether it has named columns, so that a row is a record rather than a line of a drawing.
    pub is_table: bool,
}

impl<'a> KeyedSheet<'a> {
    pub fn new(workbook: &Workbook, sheet: &'a Sheet) -> Self {
        let table = table_in(workbook, sheet, None, &mut Vec::new());
        let is_name =
            |name: &str| name.chars().count() > 1 && name.chars().any(char::is_alphabetic);
        let is_table = table
            .as_ref()
            .is_some_and(|it| it.schema.columns.iter().all(|column| is_name(&column.name)));
        let by_id = table.and_then(|table| Self::by_id(sheet, &table));
        by_id.unwrap_or_else(|| Self { is_table, ..Self::by_position(sheet) })
    }

    /// Forgets the ids, for comparing with a version that has none.
    pub fn without_ids(&self) -> Self {
        Self { is_table: self.is_table, ..Self::by_position(self.sheet) }
    }

    /// Whether every row is where it is in `other`, so that equal formulas mean the same.
    pub fn has_rows_as_in(&self, other: &Self) -> bool {
        let places = |sheet: &Self| {
            sheet.rows.iter().map(|(key, row)| (key.clone(), row.index)).collect::<Vec<_>>()
        };
        places(self) == places(other)
    }

    pub fn by_position(sheet: &'a Sheet) -> Self {
        let mut columns: Vec<_> = filled_columns(sheet).into_iter().collect();
        columns.sort_unstable();
        Self {
            sheet,
            rows: sheet.rows.iter().map(|row| (Key::Index(row.index), row)).collect(),
            columns: columns.into_iter().map(|column| (Key::Index(column), column)).collect(),
            has_ids: false,
            is_table: false,
        }
    }

    fn by_id(sheet: &'a Sheet, table: &Table) -> Option<Self> {
        let layout = table.layouts.first()?;
        let names = sheet.row_at(layout.row_of(HeaderRow::Names)?)?;
        let data = || sheet.rows.iter().filter(|row| row.index >= layout.first_data_row);
        // Without an `id`, a first column that never repeats, such as a setting's key, will do.
        let first = || {
            let column = *layout.columns.iter().flatten().min()?;
            let mut seen = HashSet::new();
            let is_word = names.value(column).to_string().chars().any(char::is_alphabetic);
            (is_word && data().all(|row| seen.insert(row.value(column).to_string())))
                .then_some(column)
        };
        let key = table
            .schema
            .key_position()
            .and_then(|key| layout.columns[key].first().copied())
            .or_else(first)?;

        let mut it = Self::by_position(sheet);
        let mut counts = Counts::default();
        let column = |column: u32| match names.value(column).to_string().trim() {
            "" => (Key::Index(column), column),
            name => (Key::Named(name.to_owned(), counts.next(name)), column),
        };
        it.columns = it.columns.into_values().map(column).collect();

        let (mut ids, mut roles, mut above, mut since) =
            (Counts::default(), Counts::default(), String::new(), 0);
        let row = |row: &'a Row| {
            let role = layout
                .header
                .iter()
                .find(|(index, _)| *index == row.index)
                .map(|(_, role)| *role as u8);
            let id = row.value(key).to_string().trim().to_owned();
            since += 1;
            let key = match role {
                Some(role) => Key::Header(role, roles.next(&role.to_string())),
                None if id.is_empty() => Key::Below(above.clone(), since),
                None => {
                    (above, since) = (id.clone(), 0);
                    Key::Named(id, ids.next(&above))
                }
            };
            (key, row)
        };
        let rows: IndexMap<_, _> = sheet.rows.iter().map(row).collect();
        // Of two rows with one id, there is no telling which was which.
        let repeats = rows.keys().any(|key| matches!(key, Key::Named(_, 1..)));
        (!repeats).then_some(Self { rows, has_ids: true, is_table: true, ..it })
    }

    pub fn cell(&self, row: &Key, column: &Key) -> Option<CellRef> {
        let index = |key: &Key| if let Key::Index(index) = key { Some(*index) } else { None };
        // In a table, that position may be a named column's.
        let column =
            self.columns.get(column).copied().or(index(column).filter(|_| !self.has_ids))?;
        Some(CellRef::new(self.row_index(row)?, column))
    }

    pub fn row_index(&self, row: &Key) -> Option<u32> {
        match row {
            Key::Index(index) => Some(*index),
            _ => Some(self.rows.get(row)?.index),
        }
    }

    /// A cell merged down over several rows is in each of them.
    pub fn entry(&self, row: &Key, column: &Key) -> Option<&'a Entry> {
        let cell = self.cell(row, column)?;
        let top = self.sheet.merge_at(cell).map_or(cell.row, |[first, _]| first.row);
        self.sheet.row_at(top)?.entry(cell.column)
    }

    pub fn held(&self, row: &Key, column: &Key) -> Held {
        match self.entry(row, column) {
            Some(Entry { formula: Some(formula), .. }) => {
                Held::Formula(without_row_numbers(formula))
            }
            Some(entry) => Held::Value(entry.value.to_string()),
            None => Held::Value(String::new()),
        }
    }

    /// As the formula bar shows it.
    pub fn shown(&self, row: &Key, column: &Key) -> String {
        self.entry(row, column).map_or_else(String::new, |entry| match &entry.formula {
            Some(formula) => format!("={formula}"),
            None => entry.value.to_string(),
        })
    }
}

pub(super) fn table_in(
    workbook: &Workbook,
    sheet: &Sheet,
    schema: Option<&tables::Schema>,
    problems: &mut Vec<crate::problems::Problem>,
) -> Option<Table> {
    let config = TableConfig {
        sheet: Some(sheet.name.clone()).filter(|it| !it.is_empty()),
        ..TableConfig::default()
    };
    tables::read_table("", workbook, schema, &config, problems)
}

#[derive(Default)]
struct Counts(HashMap<String, usize>);

impl Counts {
    fn next(&mut self, name: &str) -> usize {
        let count = self.0.entry(name.to_owned()).or_default();
        std::mem::replace(count, *count + 1)
    }
}

fn filled_columns(sheet: &Sheet) -> HashSet<u32> {
    sheet.rows.iter().flat_map(|row| row.entries.iter()).map(|entry| entry.column).collect()
}

pub(super) fn without_row_numbers(formula: &str) -> String {
    let mut after_letter = false;
    let keep = |c: &char| {
        let is_row = after_letter && c.is_ascii_digit();
        after_letter = is_row || c.is_ascii_uppercase() || *c == '$';
        !is_row
    };
    formula.chars().filter(keep).collect()
}
