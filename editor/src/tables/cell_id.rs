//! Names a row or a cell in a way that outlives the check that it was found in.

use bistro_base::problems::Place;
use bistro_pipeline::tables::{Kind, Layout, Record, Table, Tables, Value};
use bistro_workbook::RowHandle;

/// A row's sheet and its handle there. The one row of a table of keys and values has neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Default)]
pub(super) struct RowId(Option<(usize, RowHandle)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Default)]
pub(super) struct CellId {
    pub row: RowId,
    /// In the table's schema.
    pub column: usize,
}

impl RowId {
    pub fn of(row: Record) -> Self {
        Self(row.source().map(|(layout, source)| {
            let sheet = row.table.layouts.iter().position(|own| std::ptr::eq(own, layout));
            (sheet.unwrap_or(0), source.handle)
        }))
    }

    /// A row that was just added to the sheet of `neighbour`, or else to the table's last.
    pub fn added(table: &Table, neighbour: Option<Self>, handle: RowHandle) -> Self {
        let sheet = neighbour.and_then(|row| row.0).map(|(sheet, _)| sheet);
        Self(Some((sheet.unwrap_or(table.layouts.len().saturating_sub(1)), handle)))
    }

    pub fn find(self, table: &Table) -> Option<Record<'_>> {
        (0..).map_while(|index| table.row(index)).find(|row| Self::of(*row) == self)
    }
}

impl CellId {
    pub fn of(row: Record, column: usize) -> Self {
        Self { row: RowId::of(row), column }
    }
}

/// Whether a place is in this sheet.
pub(super) fn holds(layout: &Layout, place: &Place) -> bool {
    place.file.as_ref() == Some(&layout.file)
        && place.sheet.as_ref().is_none_or(|sheet| *sheet == layout.sheet.name)
}

/// The cell at a place, if that is in one of the table's rows.
pub(super) fn cell_at(table: &Table, place: &Place) -> Option<CellId> {
    let (layout, cell) = (table.layouts.iter().find(|layout| holds(layout, place))?, place.cell?);
    if let Some(pairs) = &layout.pairs {
        let is_here =
            |row: &Option<usize>| row.is_some_and(|row| layout.sheet.rows[row].index == cell.row);
        return Some(CellId::of(table.row(0)?, pairs.rows.iter().position(is_here)?));
    }
    let column = layout.columns.iter().position(|own| own.contains(&cell.column));
    let is_here = |row: &Record| {
        row.source().is_some_and(|(own, row)| std::ptr::eq(own, layout) && row.index == cell.row)
    };
    Some(CellId::of((0..).map_while(|index| table.row(index)).find(is_here)?, column.unwrap_or(0)))
}

/// What people call a row: its name, or its first words.
pub(super) fn title<'a>(row: Record<'a>) -> Option<&'a str> {
    let schema = &row.table.schema;
    let key = schema.key_position();
    let is_words =
        |column: &usize| Some(*column) != key && schema.columns[*column].kind == Kind::Text;
    let column = schema.position("name").or_else(|| (0..schema.columns.len()).find(is_words))?;
    row.name().or(row.value(column).as_str())
}

/// The first sprite that a row names.
pub(super) fn picture<'a>(row: Record<'a>) -> Option<&'a str> {
    let column = row.table.schema.columns.iter().position(|column| column.kind == Kind::Sprite)?;
    row.value(column).as_str()
}

/// A row's key and title, such as `12 Dumplings`.
pub(super) fn caption(row: Record) -> String {
    match (row.key(), title(row)) {
        (Value::Blank | Value::Invalid, title) => title.unwrap_or_default().to_owned(),
        (key, Some(title)) => format!("{key} {title}"),
        (key, None) => key.to_string(),
    }
}

/// The row that a value of a column refers to.
pub(super) fn target<'a>(tables: &'a Tables, kind: &Kind, key: &Value) -> Option<Record<'a>> {
    let Kind::Reference(table) = kind.item() else { return None };
    tables.get(table)?.find(key)
}
