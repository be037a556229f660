//! A column in which each row builds on the one above must still do so after a merge. If both sides
//! added a next level, each of the two would build on the same row.

use bistro_base::problems::{Place, Problem};

use super::Three;
use crate::review::cell_content::CellContent;
use crate::review::formula::Formula;
use crate::review::keyed_sheet::{Key, KeyedSheet};

/// The first cell that reads the row above on each side that has it, and not in `merged`.
pub(super) fn check(
    sheets: Three<&KeyedSheet>,
    merged: &KeyedSheet,
    place: Place,
) -> Option<Problem> {
    let Three { base, ours, theirs } = sheets;
    let is_chain = |column: &&Key| base.rows.keys().any(|row| reads_above(base, row, column));
    let chains = merged.columns.keys().filter(is_chain);
    let mut cells = chains.flat_map(|column| merged.rows.keys().map(move |row| (row, column)));
    let (side, row, column) = cells.find_map(|(row, column)| {
        let sides = || [theirs, ours].into_iter().filter(|side| side.rows.contains_key(row));
        let is_broken =
            sides().all(|side| reads_above(side, row, column)) && !reads_above(merged, row, column);
        Some((sides().next().filter(|_| is_broken)?, row, column))
    })?;
    let CellContent::Formula(formula) = side.content(row, column) else { return None };
    let problem = Problem::error("broken-chain").form("merge").arg("formula", formula);
    Some(problem.at(Place { cell: ours.cell(row, column).or(side.cell(row, column)), ..place }))
}

fn reads_above(sheet: &KeyedSheet, row: &Key, column: &Key) -> bool {
    let (CellContent::Formula(formula), Some(cell)) =
        (sheet.content(row, column), sheet.cell(row, column))
    else {
        return false;
    };
    Formula::parse(formula).references.iter().any(|it| {
        let is_relative = it.sheet.is_none() && it.area.fixed_rows() == [false; 2];
        is_relative && it.area.rows.map(|row| row + 1) == [cell.row; 2]
    })
}
