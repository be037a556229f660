//! A checked table, whose values know their cells.

use std::collections::{BTreeMap, HashMap};

use bistro_base::problems::{CellRef, Place};
use bistro_base::words::Language;
use bistro_workbook::{Raw, Row};

use super::{Layout, Mention, NamedFile, Origin, Schema, Value};
use crate::config::HeaderRow;

/// Rows with errors are kept, with [`Value::Invalid`] in the cells that have them.
///
/// The rows that are switched on have the indices `0..len()`, in sheet order, as in the exported
/// JSON. Rows that tags have switched off come after them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// Every column: the declared ones, then whatever else the sheets have.
    pub schema: Schema,
    /// How many of the first columns are the game's. The rest are the project's own.
    pub game_columns: usize,
    /// Several if the table is joined from several sheets; none if it has no sheet.
    pub layouts: Vec<Layout>,
    pub(super) lines: Vec<Line>,
    pub(super) switched_on: usize,
    /// Row after row, one for each column of the schema.
    pub(super) values: Vec<Value>,
    /// For each column, the one that stands in for it in the chosen tier.
    pub(super) stand_ins: Vec<Option<usize>>,
    /// What is exported in place of cells that name something that the variant leaves out.
    pub(super) trimmed: BTreeMap<(Line, usize), Value>,
    /// The first row with each key, among those switched on.
    pub(super) keys: HashMap<Value, usize>,
    /// Every tag that a row has, with the first cell that has it.
    pub tags: BTreeMap<String, Place>,
    /// Likewise for a column that is named much like that of tags, and so switches nothing.
    pub idle_tags: BTreeMap<String, Place>,
    /// In a table of keys and values, those of the keys that are switched off, as typed.
    pub off_values: Vec<String>,
    /// Whether rows or keys are missing because of an error, which has been reported.
    pub(super) is_partial: bool,
    /// The references in its values of named types.
    pub mentions: Vec<Mention>,
    /// The game's files that its values name with `path=`.
    pub files: Vec<NamedFile>,
    /// Whether it is the [cells](Self::in_sheet_order) of a table of records, and not the records.
    pub is_cell_view: bool,
}

/// Which layout a row comes from, and its position in that sheet's `rows`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line {
    pub layout: u32,
    pub position: u32,
}

/// One row of a table. Columns are given by their index in the schema.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub table: &'a Table,
    pub index: usize,
}

impl Table {
    /// The column of the rows' names: that of the reader's language, if there is one.
    pub fn name_column(&self) -> String {
        let translated = format!("name@{}", Language::current().tag());
        if self.schema.position(&translated).is_some() { translated } else { "name".into() }
    }

    pub fn name(&self) -> &str {
        &self.schema.name
    }

    /// Whether it is a table of records, or the cells of one.
    pub fn has_records(&self) -> bool {
        self.schema.record.is_some() || self.layouts.iter().any(|it| it.records.is_some())
    }

    /// How many rows are switched on.
    pub fn len(&self) -> usize {
        self.switched_on
    }

    pub fn is_empty(&self) -> bool {
        self.switched_on == 0
    }

    /// Whether rows or keys are missing because of an error.
    pub fn is_partial(&self) -> bool {
        self.is_partial
    }

    /// The rows that are switched on.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Record<'_>> + Clone {
        (0..self.switched_on).map(|index| Record { table: self, index })
    }

    /// Every row, on or off, in sheet order.
    pub fn all_rows(&self) -> Vec<Record<'_>> {
        let mut rows: Vec<_> = (0..self.lines.len()).filter_map(|index| self.row(index)).collect();
        rows.sort_by_key(|row| self.lines[row.index]);
        rows
    }

    pub fn row(&self, index: usize) -> Option<Record<'_>> {
        (index < self.lines.len()).then_some(Record { table: self, index })
    }

    /// The row with this key, if it is switched on.
    pub fn find(&self, key: &Value) -> Option<Record<'_>> {
        self.row(*self.keys.get(key)?)
    }

    /// The cell of this row and column, or the nearest place that there is.
    pub fn place(&self, row: usize, column: &str) -> Place {
        match (self.row(row), self.schema.position(column)) {
            (Some(row), Some(column)) => row.place(column),
            (Some(row), None) => row.own_place(),
            (None, _) => self.own_place(),
        }
    }

    /// The cell that names a column, or a key.
    pub fn name_place(&self, column: usize) -> Place {
        let named = self.layouts.iter().find_map(|layout| {
            let (row, column) = match &layout.pairs {
                Some(pairs) => (layout.sheet.rows[pairs.rows[column]?].index, pairs.key_column),
                None => (layout.row_of(HeaderRow::Names)?, *layout.columns[column].first()?),
            };
            Some(layout.place().cell(CellRef::new(row, column)))
        });
        named.unwrap_or_else(|| self.own_place())
    }

    /// The table's first sheet.
    pub fn own_place(&self) -> Place {
        self.layouts.first().map(Layout::place).unwrap_or_default()
    }
}

impl<'a> Record<'a> {
    pub fn is_on(self) -> bool {
        self.index < self.table.switched_on
    }

    /// What the cell itself holds.
    pub fn value(self, column: usize) -> &'a Value {
        &self.table.values[self.index * self.table.schema.columns.len() + column]
    }

    /// What the cell holds, less what the variant leaves out.
    pub(super) fn in_variant(self, column: usize) -> &'a Value {
        self.table.trimmed.get(&(self.line(), column)).unwrap_or(self.value(column))
    }

    pub(super) fn line(self) -> Line {
        self.table.lines[self.index]
    }

    /// What is exported: the tier's value, else the cell's, else the default.
    pub fn exported(self, column: usize) -> &'a Value {
        match (self.in_variant(self.source_of(column)), &self.table.schema.columns[column].default)
        {
            (Value::Blank, Some(default)) if self.has(column) => default,
            (value, _) => value,
        }
    }

    /// The exported value of the column with this name; blank if there is no such column.
    pub fn get(self, column: &str) -> &'a Value {
        self.table.schema.position(column).map_or(&Value::Blank, |column| self.exported(column))
    }

    /// Its `name`, in the reader's language if it has been translated.
    pub fn name(self) -> Option<&'a str> {
        self.get(&self.table.name_column()).as_str().or(self.get("name").as_str())
    }

    /// Blank if the table has no key.
    pub fn key(self) -> &'a Value {
        self.table.schema.key_position().map_or(&Value::Blank, |column| self.value(column))
    }

    /// Whether this row's variant has the column, and so whether a form should show it.
    pub fn has(self, column: usize) -> bool {
        let variants = &self.table.schema.columns[column].variants;
        variants.is_empty() || self.variant().is_some_and(|own| variants.iter().any(|v| v == own))
    }

    pub fn variant(self) -> Option<&'a str> {
        let column = self.table.schema.variant_position()?;
        let default = self.table.schema.columns[column].default.as_ref();
        self.value(column).as_str().or_else(|| default?.as_str())
    }

    /// The sheet and the row in it. The one row of a table of keys and values has none, nor has
    /// a record that runs sideways.
    pub fn source(self) -> Option<(&'a Layout, &'a Row)> {
        let line = self.table.lines[self.index];
        let layout = self.table.layouts.get(line.layout as usize)?;
        let row = layout.sheet.rows.get(line.position as usize)?;
        let is_a_row = layout.pairs.is_none() && (self.table.is_cell_view || !layout.is_sideways());
        is_a_row.then_some((layout, row))
    }

    /// In a table of records, its sheet and the indices of its rows in the upright one.
    pub fn record_rows(self) -> Option<(&'a Layout, &'a [u32])> {
        let layout =
            self.table.layouts.get(self.layout_index()).filter(|_| !self.table.is_cell_view)?;
        let sheet = layout.record_sheet()?;
        Some((layout, sheet.record_at(sheet.upright.rows[self.line().position as usize].index)?))
    }

    /// The position of its sheet in the table's layouts.
    pub fn layout_index(self) -> usize {
        self.table.lines[self.index].layout as usize
    }

    /// The cell for this column, blank or not, unless the sheet lacks the column or the key.
    pub fn origin(self, column: usize) -> Option<Origin<'a>> {
        let (layout, row, column) = match self.source() {
            Some((layout, row)) => (layout, row, *layout.columns[column].first()?),
            None if self.record_rows().is_some() => {
                let (layout, rows) = self.record_rows()?;
                (layout, layout.sheet.row_at(*layout.columns[column].first()?)?, rows[0])
            }
            None => self.table.layouts.iter().find_map(|layout| {
                let pairs = layout.pairs.as_ref()?;
                Some((layout, &layout.sheet.rows[pairs.rows[column]?], pairs.value_column))
            })?,
        };
        Some(Origin { layout, handle: row.handle, cell: CellRef::new(row.index, column) })
    }

    /// The cell as it was typed, which is all there is to show of an invalid value.
    pub fn raw(self, column: usize) -> &'a Raw {
        let typed =
            |at: Origin<'a>| Some(at.layout.sheet.row_at(at.cell.row)?.value(at.cell.column));
        self.origin(column).and_then(typed).unwrap_or(&Raw::Blank)
    }

    /// The cell for this column, or else the row's own place.
    pub fn place(self, column: usize) -> Place {
        self.origin(column).map_or_else(|| self.own_place(), |origin| origin.place())
    }

    /// The cell of the row's key, or else its first cell.
    pub fn own_place(self) -> Place {
        let Some((layout, row)) = self.source() else {
            let mut columns = self
                .table
                .schema
                .key_position()
                .into_iter()
                .chain(0..self.table.schema.columns.len());
            let origin = self.record_rows().and_then(|_| columns.find_map(|at| self.origin(at)));
            return origin.map_or_else(|| self.table.own_place(), |origin| origin.place());
        };
        let key = self.table.schema.key_position().and_then(|key| layout.columns[key].first());
        let column = key.or(row.entries.first().map(|entry| &entry.column));
        layout.place().cell(CellRef::new(row.index, column.copied().unwrap_or(0)))
    }

    /// The column whose cell gives this one its value in the chosen tier.
    pub(crate) fn source_of(self, column: usize) -> usize {
        let stand_in = self.table.stand_ins.get(column).copied().flatten();
        stand_in.filter(|other| *self.value(*other) != Value::Blank).unwrap_or(column)
    }
}
