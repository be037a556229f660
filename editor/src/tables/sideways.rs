//! The records of a table that runs sideways, which the grid shows as columns.

use bistro_base::problems::{CellRef, Problem};
use bistro_base::tr;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::project::Sources;
use bistro_pipeline::tables::{Record, Table};
use bistro_pipeline::write_back::{self, sideways};

use super::change::ChangeResult;
use super::listing::Listing;
use super::selection::Block;

/// The records that have any of the block's columns, in the sheet of the cursor.
pub(super) fn selected<'a>(
    snapshot: &'a Snapshot,
    seen: &Listing,
    block: &Block,
) -> Vec<Record<'a>> {
    let (Some(table), Some(row)) = (snapshot.tables.get(seen.table.name()), seen.row(block.line))
    else {
        return Vec::new();
    };
    let columns = block.columns.clone().filter_map(|at| Some(row.origin(at)?.cell.column));
    sideways::records_at(table, row.layout_index(), &columns.collect())
}

pub(super) fn add(draft: &mut Sources, table: &Table) -> Result<ChangeResult, Problem> {
    let last = table.layouts.iter().rposition(|it| it.is_sideways()).unwrap_or(0);
    Ok(at_column(sideways::add_record(draft, table, last)?.column))
}

pub(super) fn duplicate(draft: &mut Sources, records: &[Record]) -> Result<ChangeResult, Problem> {
    Ok(sideways::duplicate_records(draft, records)?.map(at_column).unwrap_or_default())
}

pub(super) fn delete(
    draft: &mut Sources,
    snapshot: &Snapshot,
    records: &[Record],
) -> Result<ChangeResult, Problem> {
    sideways::delete_records(draft, records)?;
    let keys = records.iter().map(|record| record.key());
    let count = records.first().map_or(0, |it| write_back::count_uses(snapshot, it.table, keys));
    let warnings = Vec::from_iter((count > 0).then(|| tr!("tables-left-dangling", count = count)));
    Ok(ChangeResult { warnings, ..ChangeResult::default() })
}

fn at_column(column: u32) -> ChangeResult {
    ChangeResult { column: Some(CellRef::column_letters(column)), ..ChangeResult::default() }
}
