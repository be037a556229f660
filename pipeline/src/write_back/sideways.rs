//! Adds and removes the records of a table that runs sideways, which are columns of its sheets.

use std::collections::BTreeSet;
use std::sync::Arc;

use bistro_base::problems::{CellRef, Problem};
use bistro_workbook::formulas::tokens::copied;
use bistro_workbook::{ColumnOrder, Entry, Row};

use super::FreeKeys;
use super::columns::reorder;
use super::rows::sheet_of;
use crate::project::Sources;
use crate::tables::{Layout, Record, Table};

/// Whether records can be added to a table, and removed from it, as columns.
pub fn has_sideways_records(table: &Table) -> bool {
    !table.schema.single && table.layouts.iter().any(Layout::is_sideways)
}

/// The records that have any of these columns of one of the table's sheets.
pub fn records_at<'a>(table: &'a Table, layout: usize, columns: &BTreeSet<u32>) -> Vec<Record<'a>> {
    let is_there = |it: &Record| {
        it.layout_index() == layout && columns_of(*it).iter().any(|own| columns.contains(own))
    };
    table.all_rows().into_iter().filter(is_there).collect()
}

fn columns_of(record: Record<'_>) -> &[u32] {
    record.record_rows().filter(|(layout, _)| layout.is_sideways()).map_or(&[], |(_, own)| own)
}

/// Adds a record that has only a free key. Returns the cell of that.
pub fn add_record(sources: &mut Sources, table: &Table, layout: usize) -> Result<CellRef, Problem> {
    let (layout, key) = (&table.layouts[layout], table.schema.key_position());
    let row = key.and_then(|key| layout.columns[key].first());
    let keyless = || Problem::error("record-edit").form("keyless").arg("table", table.name());
    let cell = CellRef::new(*row.ok_or_else(keyless)?, layout.sheet.width());
    sheet_of(sources, layout)?.set_at(cell, FreeKeys::of(table).take(table.name()).to_raw());
    Ok(cell)
}

/// Copies records of one sheet to its right, each with a free key. Returns the first new column.
pub fn duplicate_records(
    sources: &mut Sources,
    records: &[Record],
) -> Result<Option<u32>, Problem> {
    let Some(&first) = records.first() else { return Ok(None) };
    let (table, layout) = (first.table, &first.table.layouts[first.layout_index()]);
    let key_row = table.schema.key_position().and_then(|key| layout.columns[key].first());
    let (mut keys, start) = (FreeKeys::of(table), layout.sheet.width());
    let sheet = sheet_of(sources, layout)?;
    let columns = records.iter().flat_map(|it| columns_of(*it).iter().map(move |from| (it, *from)));
    for ((record, from), to) in columns.zip(start..) {
        for row in &layout.sheet.rows {
            let Some(entry) = row.entry(from) else { continue };
            let entry = match Some(&row.index) == key_row {
                true => Entry::new(to, keys.take(&record.key().to_string()).to_raw()),
                false => copy_of(entry, row, to),
            };
            sheet.replace(row.handle, entry);
        }
    }
    Ok(Some(start))
}

fn copy_of(entry: &Entry, row: &Row, column: u32) -> Entry {
    let [from, to] = [entry.column, column].map(|column| CellRef::new(row.index, column));
    let formula = entry.formula.as_ref().map(|it| Arc::new(copied(it, from, to).into_owned()));
    Entry { column, value: entry.value.clone(), formula }
}

/// What lies to their right moves up to them.
pub fn delete_records(sources: &mut Sources, records: &[Record]) -> Result<(), Problem> {
    let Some(table) = records.first().map(|record| record.table) else { return Ok(()) };
    let order = |layout: usize| {
        let own = records.iter().filter(|record| record.layout_index() == layout);
        let gone: BTreeSet<_> = own.flat_map(|record| columns_of(*record)).collect();
        let width = *gone.last()? + 1;
        let kept = (0..width).filter(|column| !gone.contains(column));
        Some(ColumnOrder::new(width, kept.map(Some).collect()))
    };
    reorder(sources, table, (0..table.layouts.len()).map(order).collect())
}
