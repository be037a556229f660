//! A sheet whose rows and columns have names that survive sorting and inserting.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::repeats::Repeats;
use crate::problems::{CellRef, Problem};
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
    /// The column whose values name the rows. Without one they are known only by where they are.
    ids: Option<u32>,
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

    pub fn has_ids(&self) -> bool {
        self.ids.is_some()
    }

    pub fn id_column(&self) -> Option<&Key> {
        self.columns.iter().find(|(_, at)| Some(**at) == self.ids).map(|(name, _)| name)
    }

    /// The old and the new name of each column that stands where one of `base` stood, and still has
    /// most of that one's values.
    pub fn renamed_columns(&self, base: &Self) -> Vec<[Key; 2]> {
        let is_same = |old: &Key, new: &Key| {
            let rows = base.rows.keys().filter(|row| matches!(row, Key::Named(..)));
            let rows = rows.filter(|row| self.rows.contains_key(*row));
            let filled = rows.filter(|row| base.entry(row, old).or(self.entry(row, new)).is_some());
            let (same, other): (Vec<_>, Vec<_>) =
                filled.partition(|row| base.held(row, old) == self.held(row, new));
            same.len() > other.len()
        };
        let is_only_in = |sheet: &Self, other: &Self, name: &Key| {
            sheet.has_ids() && matches!(name, Key::Named(..)) && !other.columns.contains_key(name)
        };
        let gone = base.columns.iter().filter(|(old, _)| is_only_in(base, self, old));
        let renamed = gone.filter_map(|(old, at)| {
            let (new, _) = self.columns.iter().find(|(_, own)| *own == at)?;
            (is_only_in(self, base, new) && is_same(old, new)).then(|| [old.clone(), new.clone()])
        });
        renamed.collect()
    }

    /// Goes on knowing a renamed column by its old name, so that the new one is just an edited cell.
    pub fn keep_name(&mut self, [old, new]: &[Key; 2]) {
        if let Some((index, _, at)) = self.columns.shift_remove_full(new) {
            self.columns.shift_insert(index, old.clone(), at);
        }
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
            ids: None,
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
        let mut counts = Repeats::default();
        let column = |column: u32| match names.value(column).to_string().trim() {
            "" => (Key::Index(column), column),
            name => (Key::Named(name.to_owned(), counts.count(name)), column),
        };
        it.columns = it.columns.into_values().map(column).collect();

        let (mut ids, mut roles, mut above, mut since) =
            (Repeats::default(), Repeats::default(), String::new(), 0);
        let row = |row: &'a Row| {
            let role = layout
                .header
                .iter()
                .find(|(index, _)| *index == row.index)
                .map(|(_, role)| *role as u8);
            let id = row.value(key).to_string().trim().to_owned();
            since += 1;
            let key = match role {
                Some(role) => Key::Header(role, roles.count(&role.to_string())),
                None if id.is_empty() => Key::Below(above.clone(), since),
                None => {
                    (above, since) = (id.clone(), 0);
                    Key::Named(id, ids.count(&above))
                }
            };
            (key, row)
        };
        let rows: IndexMap<_, _> = sheet.rows.iter().map(row).collect();
        // Of two rows with one id, there is no telling which was which.
        let repeats = rows.keys().any(|key| matches!(key, Key::Named(_, 1..)));
        (!repeats).then_some(Self { rows, ids: Some(key), is_table: true, ..it })
    }

    pub fn cell(&self, row: &Key, column: &Key) -> Option<CellRef> {
        let index = |key: &Key| if let Key::Index(index) = key { Some(*index) } else { None };
        // In a table, that position may be a named column's.
        let column =
            self.columns.get(column).copied().or(index(column).filter(|_| !self.has_ids()))?;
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
    problems: &mut Vec<Problem>,
) -> Option<Table> {
    let config = TableConfig {
        sheet: Some(sheet.name.clone()).filter(|it| !it.is_empty()),
        ..TableConfig::default()
    };
    tables::read_table("", workbook, schema, &config, problems)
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
