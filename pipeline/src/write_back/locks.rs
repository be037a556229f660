//! What stands in the way of editing a table, as far as that is known before trying.

use bistro_base::names::same_name;
use bistro_base::problems::Problem;
use bistro_workbook::check_writable;

use crate::project::{Sources, may_hold_tables, table_name_of};
use crate::tables::{Record, Table};

/// Why a program may not set a cell: it is a formula, or its file is read-only.
pub fn lock_of(sources: &Sources, row: Record, column: usize) -> Option<Problem> {
    read_only_file(sources, row, column).or_else(|| {
        let refusal = bistro_workbook::formula_cell(formula_of(row, column)?);
        Some(refusal.at(row.origin(column)?.place()))
    })
}

/// Why nobody can edit a cell.
pub fn read_only_file(sources: &Sources, row: Record, column: usize) -> Option<Problem> {
    let own = row.origin(column).map(|at| at.layout).or(row.source().map(|(layout, _)| layout));
    let layout = own.or(row.table.layouts.last())?;
    check_writable(&layout.file, sources.workbook(&layout.file)?).err()
}

/// The formula that a value comes from, without its `=`.
pub fn formula_of<'a>(row: Record<'a>, column: usize) -> Option<&'a str> {
    let origin = row.origin(column)?;
    Some(origin.layout.sheet.entry_at(origin.cell)?.formula.as_deref()?)
}

/// Why a table has no sheet, if that is because its file failed to load.
pub fn unreadable_file<'a>(sources: &'a Sources, table: &Table) -> Option<&'a Problem> {
    let mut failures = sources.unreadable().filter(|_| table.layouts.is_empty());
    failures.find(|(path, _)| is_named_after(path, table.name())).map(|(_, problem)| problem)
}

/// Whether a file may hold tables, and has a table's name.
pub(super) fn is_named_after(path: &str, table: &str) -> bool {
    may_hold_tables(path) && same_name(table_name_of(path), table)
}
