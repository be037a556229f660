//! Makes room for a column in a table's sheets, moves one, or takes one out.

use bistro_base::disk::Blob;
use bistro_base::problems::{CellRef, Problem};
use bistro_workbook::{ColumnChange, ColumnOrder, Recalculator, change_columns, check_writable};

use super::{Renaming, follow_addresses};
use crate::project::Sources;
use crate::tables::{Layout, Table};
use crate::write_back::rows::gone;

/// Gives the new column of each sheet. Where one lacks `after`, it is the last.
pub(super) fn add(sources: &mut Sources, table: &Table, after: &str) -> Result<Vec<u32>, Problem> {
    let after = table.schema.position(after);
    let place = |layout: &Layout| {
        let own = after.and_then(|at| layout.columns[at].iter().max());
        own.or(layout.columns.iter().flatten().max()).map_or(0, |last| last + 1)
    };
    let added: Vec<_> = table.layouts.iter().map(place).collect();
    let order = |&at: &u32| Some(ColumnOrder::new(at, (0..at).map(Some).chain([None]).collect()));
    reorder(sources, table, added.iter().map(order).collect())?;
    Ok(added)
}

pub(super) fn delete(
    sources: &mut Sources,
    table: &Table,
    names: &[Renaming],
) -> Result<(), Problem> {
    let order = |layout: &Layout| {
        let columns = names.iter().filter_map(|(name, _)| table.schema.position(name));
        let gone: Vec<u32> = columns.flat_map(|at| layout.columns[at].clone()).collect();
        let width = gone.iter().max()? + 1;
        Some(ColumnOrder::new(
            width,
            (0..width).filter(|it| !gone.contains(it)).map(Some).collect(),
        ))
    };
    reorder(sources, table, table.layouts.iter().map(order).collect())
}

/// For each sheet, the order in which a column has changed places with its neighbour, if it has
/// one. Translations that stand beside their text go with it, and the key stays where it is.
pub(super) fn moved(table: &Table, name: &str, leftwards: bool) -> Vec<Option<ColumnOrder>> {
    let base = |at: usize| {
        let column = &table.schema.columns[at];
        column.suffix().map_or(column.name.as_str(), |(base, _)| base)
    };
    let order = |layout: &Layout| {
        let movable =
            (0..layout.columns.len()).filter(|at| Some(*at) != table.schema.key_position());
        let mut slots: Vec<_> =
            movable.flat_map(|at| layout.columns[at].iter().map(move |slot| (*slot, at))).collect();
        slots.sort_unstable();
        let groups: Vec<_> = slots.chunk_by(|one, next| base(one.1) == base(next.1)).collect();
        let column = table.schema.position(name)?;
        let own = groups.iter().position(|group| group.iter().any(|(_, at)| *at == column))?;
        let first = if leftwards { own.checked_sub(1)? } else { own };
        let (left, right) = (groups[first], groups.get(first + 1)?);
        let width = right.last()?.0 + 1;
        let mut origins: Vec<_> = (0..width).map(Some).collect();
        for ((new, _), (old, _)) in left.iter().chain(*right).zip(right.iter().chain(left)) {
            origins[*new as usize] = Some(*old);
        }
        Some(ColumnOrder::new(width, origins))
    };
    table.layouts.iter().map(order).collect()
}

/// Replaces each file by one that has its unsaved edits and the new order.
pub(in crate::write_back) fn reorder(
    sources: &mut Sources,
    table: &Table,
    orders: Vec<Option<ColumnOrder>>,
) -> Result<(), Problem> {
    for (layout, order) in table.layouts.iter().zip(&orders) {
        let (Some(order), file) = (order, &layout.file) else { continue };
        check_writable(file, sources.workbook(file).ok_or_else(|| gone(layout))?)?;
        check_links(sources, layout, order)?;
        let bytes = sources.bytes(file).ok_or_else(|| gone(layout))??;
        sources.put_bytes(file, bytes.clone());
        let workbook = sources.workbook(file).ok_or_else(|| gone(layout))?;
        let (sheet, header_rows) = (layout.sheet.name.as_str(), layout.first_data_row);
        let change = ColumnChange { sheet, order, header_rows };
        let bytes = change_columns(file, bytes.bytes(), workbook, change)?;
        sources.put_bytes(file, Blob::new(bytes));
        let moved = |cell: CellRef| Some(CellRef { column: order.column(cell.column)?, ..cell });
        follow_addresses(sources, layout, moved)?;
    }
    Ok(())
}

/// A link from another workbook would go on reading the old places.
fn check_links(sources: &Sources, layout: &Layout, order: &ColumnOrder) -> Result<(), Problem> {
    for (file, now) in sources.workbooks().filter(|(file, _)| *file != layout.file) {
        let original = sources.original_workbook(file);
        let read =
            original.and_then(|(bytes, saved)| Recalculator::new(file, bytes.bytes(), saved));
        let Some(Ok(recalculator)) = read else { continue };
        for (number, target) in recalculator.links() {
            let linked = sources.linked_workbook(file, target).filter(|it| it.0 == layout.file);
            let Some((_, linked)) = linked else { continue };
            let inputs = recalculator.inputs(now)?.into_iter().filter(|it| it.link == Some(number));
            let mut cells = inputs.flat_map(|it| it.filled_cells(linked).collect::<Vec<_>>());
            if let Some((_, cell)) = cells.find(|(sheet, cell)| {
                sheet.name == layout.sheet.name && order.column(cell.column) != Some(cell.column)
            }) {
                let problem = Problem::error("column-in-use").form("linked").arg("file", file);
                return Err(problem.at(layout.place().cell(cell)));
            }
        }
    }
    Ok(())
}
