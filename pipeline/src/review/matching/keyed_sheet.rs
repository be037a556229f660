//! A sheet whose rows and columns have names that survive sorting and inserting.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use bistro_base::problems::{CellRef, Problem};
use bistro_base::tr;
use bistro_workbook::{Entry, Raw, Row, Sheet, Workbook};
use indexmap::IndexMap;

use super::cell_content::CellContent;
use crate::config::{HeaderRow, TableConfig};
use crate::review::repeats::Repeats;
use crate::tables::{self, Table};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::review) enum Key {
    /// A row's id or a column's name, and how many before it have the same.
    Named(String, usize),
    /// A row above the data: its role, and how many before it have the same.
    Header(u8, usize),
    /// A row with no id, such as a note or a record's next item: the id above it in the version
    /// that first had it, and a number that tells it from the others there.
    Below(String, usize),
    /// Where nothing else tells rows or columns apart.
    Index(u32),
}

#[derive(Clone)]
pub(in crate::review) struct KeyedSheet<'a> {
    pub sheet: &'a Sheet,
    pub rows: IndexMap<Key, &'a Row>,
    pub columns: IndexMap<Key, u32>,
    /// Without keys, rows and columns are known only by where they are.
    has_keys: bool,
    /// The column whose values name the rows, if one does alone.
    ids: Option<u32>,
    /// Whether its records are columns.
    pub is_sideways: bool,
    /// The columns in which each row of a record holds an item of a list.
    pub item_columns: HashSet<Key>,
    /// Whether it has named columns, so that a row is a record rather than a line of a drawing.
    pub is_table: bool,
    /// Whether `1` as a number and as text are different values.
    has_types: bool,
    /// The last row of each merged cell, by its column and its first row.
    merged_down: BTreeMap<(u32, u32), u32>,
}

impl<'a> KeyedSheet<'a> {
    pub fn new(workbook: &Workbook, sheet: &'a Sheet) -> Self {
        Self::with_key(workbook, sheet, None)
    }

    /// By the column that `key` names, if the sheet has it.
    pub(super) fn with_key(workbook: &Workbook, sheet: &'a Sheet, key: Option<&str>) -> Self {
        let table = table_in(workbook, sheet, None, &mut Vec::new());
        let is_name =
            |name: &str| name.chars().count() > 1 && name.chars().any(char::is_alphabetic);
        let is_table = table.as_ref().is_some_and(|it| {
            let columns = &it.schema.columns;
            2 * columns.iter().filter(|column| is_name(&column.name)).count() > columns.len()
        });
        let by_id = table.and_then(|table| Self::by_id(sheet, &table, key));
        by_id.unwrap_or_else(|| Self { is_table, ..Self::by_position(sheet) })
    }

    pub fn with_types(self, has_types: bool) -> Self {
        Self { has_types, ..self }
    }

    /// Another state of this sheet, given the keys of the rows and the columns in each place.
    pub fn like(
        &self,
        sheet: &'a Sheet,
        rows: &HashMap<u32, Key>,
        columns: &HashMap<u32, Key>,
    ) -> Self {
        let key = |keys: &HashMap<u32, Key>, at| keys.get(&at).cloned().unwrap_or(Key::Index(at));
        let by_position = Self::by_position(sheet);
        let rows = sheet.rows.iter().map(|row| (key(rows, row.index), row)).collect();
        let places: BTreeSet<_> =
            by_position.columns.values().chain(columns.keys()).copied().collect();
        let columns = places.into_iter().map(|at| (key(columns, at), at)).collect();
        let item_columns = self.item_columns.clone();
        Self { sheet, rows, columns, item_columns, merged_down: by_position.merged_down, ..*self }
    }

    /// With these keys, for each row that holds anything and for these columns.
    pub(super) fn with_keys(
        &self,
        rows: impl Iterator<Item = Key>,
        columns: IndexMap<Key, u32>,
    ) -> Self {
        let rows = rows.zip(&self.sheet.rows).collect();
        Self { rows, columns, has_keys: true, ids: None, ..self.clone() }
    }

    pub fn has_ids(&self) -> bool {
        self.has_keys
    }

    /// The rows that have an id, from the top.
    pub fn records(&self) -> impl DoubleEndedIterator<Item = (&Key, &'a Row)> {
        self.rows
            .iter()
            .filter(|(key, _)| matches!(key, Key::Named(..)))
            .map(|(key, row)| (key, *row))
    }

    /// The row and the column of each cell that has a formula.
    pub fn formula_cells(&self) -> impl Iterator<Item = (&Key, &Key)> {
        let rows =
            self.rows.iter().filter(|(_, row)| row.entries.iter().any(|it| it.formula.is_some()));
        rows.flat_map(|(key, row)| {
            let has_formula = |at: &u32| row.entry(*at).is_some_and(|it| it.formula.is_some());
            self.columns
                .iter()
                .filter(move |(_, at)| has_formula(at))
                .map(move |(column, _)| (key, column))
        })
    }

    pub fn has_id(&self, id: &str) -> bool {
        self.rows.contains_key(&Key::Named(id.to_owned(), 0))
    }

    pub fn id_column(&self) -> Option<&Key> {
        self.columns.iter().find(|(_, at)| Some(**at) == self.ids).map(|(name, _)| name)
    }

    /// Forgets the ids, for comparing with a version that has none.
    pub fn without_ids(&self) -> Self {
        Self { is_table: self.is_table, has_types: self.has_types, ..Self::by_position(self.sheet) }
    }

    pub fn by_position(sheet: &'a Sheet) -> Self {
        let mut columns: Vec<_> = filled_columns(sheet).into_iter().collect();
        columns.sort_unstable();
        Self {
            sheet,
            rows: sheet.rows.iter().map(|row| (Key::Index(row.index), row)).collect(),
            columns: columns.into_iter().map(|column| (Key::Index(column), column)).collect(),
            has_keys: false,
            ids: None,
            is_sideways: false,
            item_columns: HashSet::new(),
            is_table: false,
            has_types: true,
            merged_down: sheet
                .merges
                .iter()
                .map(|[first, last]| ((first.column, first.row), last.row))
                .collect(),
        }
    }

    fn by_id(sheet: &'a Sheet, table: &Table, declared: Option<&str>) -> Option<Self> {
        let layout = table.layouts.first()?;
        let names = sheet.row_at(layout.row_of(HeaderRow::Names)?)?;
        let data = || sheet.rows.iter().filter(|row| row.index >= layout.first_data_row);
        // Without an `id`, a first column that never repeats, such as a setting's key, will do.
        let first = || {
            let column = *layout.columns.iter().flatten().min()?;
            let mut seen = HashSet::new();
            let is_word = names.value(column).to_string().chars().any(char::is_alphabetic);
            let is_log = data().all(|row| is_a_date(&row.value(column).to_string()));
            (is_word && !is_log && data().all(|row| seen.insert(row.value(column).to_string())))
                .then_some(column)
        };
        let key = (declared.and_then(|name| table.schema.position(name)))
            .or(table.schema.key_position())
            .and_then(|key| layout.columns[key].first().copied())
            .or_else(first)?;

        let mut it = Self::by_position(sheet);
        let mut counts = Repeats::default();
        let column = |column: u32| match names.value(column).to_string().trim() {
            "" => (Key::Index(column), column),
            name => (Key::Named(name.to_owned(), counts.count(name)), column),
        };
        it.columns = it.columns.into_values().map(column).collect();

        let id = |row: &Row| {
            Some(row.value(key).to_string().trim().to_owned()).filter(|it| !it.is_empty())
        };
        let keys = row_keys(sheet.rows.iter().map(|row| (row.index, id(row))), &layout.header);
        let rows: IndexMap<_, _> = keys.zip(&sheet.rows).collect();
        // Of two rows with one id, there is no telling which was which.
        let repeats = rows.keys().any(|key| matches!(key, Key::Named(_, 1..)));
        (!repeats).then_some(Self { rows, has_keys: true, ids: Some(key), is_table: true, ..it })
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
        let above = self.merged_down.range((cell.column, 0)..=(cell.column, cell.row)).next_back();
        let top =
            above.filter(|(_, last)| cell.row <= **last).map_or(cell.row, |((_, top), _)| *top);
        self.sheet.row_at(top)?.entry(cell.column)
    }

    pub fn content(&self, row: &Key, column: &Key) -> CellContent<'a> {
        let value = match self.entry(row, column) {
            Some(Entry { formula: Some(formula), .. }) => {
                return CellContent::Formula(formula, self.row_index(row).unwrap_or_default());
            }
            Some(entry) => &entry.value,
            None => &Raw::Blank,
        };
        if self.has_types { CellContent::Value(value) } else { CellContent::Untyped(value) }
    }

    /// The id of a cell's record and the name of its field, if it has those.
    pub fn names_of(&self, row: &Key, column: &Key) -> Option<[String; 2]> {
        let (record, field) = if self.is_sideways { (column, row) } else { (row, column) };
        let id = match record {
            Key::Named(id, _) => id,
            Key::Below(id, _) if self.item_columns.contains(field) && self.has_record(id) => id,
            _ => return None,
        };
        match field {
            Key::Named(name, 0) => Some([id.clone(), name.clone()]),
            Key::Named(name, before) => Some([id.clone(), format!("{name} ({})", before + 1)]),
            _ => None,
        }
    }

    /// Those names as a message gives them, with which of the record's items it is.
    pub fn words_for(&self, row: &Key, column: &Key) -> Option<String> {
        let [id, column_name] = self.names_of(row, column)?;
        let item = self.item_rows(&id).position(|it| it == row).map_or(1, |at| at + 2);
        Some(match self.item_columns.contains(column) {
            _ if id.is_empty() => format!("`{column_name}`"),
            true => tr!("merge-row-and-item", id = id, column = column_name, item = item),
            false => tr!("merge-row-and-column", id = id, column = column_name),
        })
    }

    /// The rows under a record's first, which hold its other items.
    pub fn item_rows(&self, id: &str) -> impl Iterator<Item = &Key> {
        let first = self.rows.get_index_of(&Key::Named(id.to_owned(), 0));
        let below = first.map_or(0..0, |at| at + 1..self.rows.len());
        self.rows[below].keys().take_while(|key| matches!(key, Key::Below(..)))
    }

    fn has_record(&self, id: &str) -> bool {
        match self.is_sideways {
            true => self.columns.contains_key(&Key::Named(id.to_owned(), 0)),
            false => self.has_id(id),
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

pub(in crate::review) fn table_in(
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

/// Such as `2026/1/5` or `1月5日`. Dates are no ids: two people may each add to a log on one day.
pub(super) fn is_a_date(text: &str) -> bool {
    let numbers = text.trim_end_matches('日').split(['-', '/', '.', '年', '月']);
    match numbers.map(|it| it.parse::<u16>().ok()).collect::<Option<Vec<_>>>().as_deref() {
        Some([1900..2200, 1..=12, 1..=31]) => true,
        Some([1..=12, 1..=31]) => text.contains('月'),
        _ => false,
    }
}

fn filled_columns(sheet: &Sheet) -> HashSet<u32> {
    sheet.rows.iter().flat_map(|row| row.entries.iter()).map(|entry| entry.column).collect()
}

/// The keys of rows, each given by its index and the id that it starts a record with.
pub(super) fn row_keys(
    rows: impl Iterator<Item = (u32, Option<String>)>,
    header: &[(u32, HeaderRow)],
) -> impl Iterator<Item = Key> {
    let (mut ids, mut roles, mut above, mut since) =
        (Repeats::default(), Repeats::default(), String::new(), 0);
    rows.map(move |(index, id)| {
        let role = header.iter().find(|(own, _)| *own == index).map(|(_, role)| *role as u8);
        since += 1;
        match (role, id) {
            (Some(role), _) => Key::Header(role, roles.count(&role.to_string())),
            (None, None) => Key::Below(above.clone(), since),
            (None, Some(id)) => {
                (above, since) = (id.clone(), 0);
                Key::Named(id, ids.count(&above))
            }
        }
    })
}

pub(super) fn rename<T>(keyed: &mut IndexMap<Key, T>, mut new_keys: HashMap<Key, Key>) {
    if !new_keys.is_empty() {
        let all = std::mem::take(keyed).into_iter();
        *keyed = all.map(|(key, it)| (new_keys.remove(&key).unwrap_or(key), it)).collect();
    }
}
