//! Follows a sheet that was renamed.

use std::collections::HashSet;

use bistro_workbook::{Sheet, Workbook};

use crate::review::repeats::{Likeness, old_positions};

/// For each sheet of `side`, the one of `base` that it was: by name, or by most of what it holds.
pub(in crate::review) fn sheet_origins(base: &Workbook, side: &Workbook) -> Vec<Option<usize>> {
    let values = |sheet: &Sheet| {
        let entries = sheet.rows.iter().flat_map(|row| row.entries.iter());
        entries
            .filter(|it| it.formula.is_none())
            .map(|it| it.value.to_string())
            .collect::<HashSet<_>>()
    };
    let is_alike = |one: &Sheet, other: &Sheet| {
        let [one, other] = [one, other].map(values);
        2 * one.intersection(&other).count() >= one.len().max(other.len())
    };
    let is_only = base.sheets.len() == 1 && side.sheets.len() == 1;
    let likenesses: [Likeness<_>; 3] = [
        &|old: &&Sheet, new: &&Sheet| old.name.to_lowercase() == new.name.to_lowercase(),
        &|old, new| old.rows == new.rows,
        &|old, new| is_only || is_alike(old, new),
    ];
    let [old, new] = [base, side].map(|it| it.sheets.iter().map(|it| &**it).collect::<Vec<_>>());
    old_positions(&old, &new, &likenesses)
}
