//! Calculates the formulas of a file whose saved values cannot be taken at their word.

use std::sync::Arc;

use super::{BookCell, Calculator, Metadata, Saved, formula_cells};
use crate::{Entry, Raw, Workbook};

/// What a file says of its saved values, from the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Freshness {
    /// Excel or WPS has calculated them.
    #[default]
    Calculated,
    /// Another program saved them. LibreOffice keeps a script's zeros as it finds them.
    Unknown,
    /// Calculation is manual, so they may be from before the last edit.
    Manual,
    /// A script wrote the file, with 0 wherever it had no value.
    Uncalculated,
}

impl Freshness {
    pub fn casts_doubt_on(self, workbook: &Workbook) -> bool {
        let is_doubtful = |saved: &Raw| self > Self::Unknown || is_placeholder(saved);
        self != Self::Calculated && formula_cells(workbook).any(|(_, it, _)| is_doubtful(&it.value))
    }
}

/// A formula that cannot be calculated, and whose value is in doubt, is left with none. One
/// that has none, or has saved an error, stays the error that it is.
pub fn recalculate(workbook: &mut Workbook, metadata: &Metadata, mut freshness: Freshness) {
    if freshness == Freshness::Unknown {
        let zeros = changes(workbook, metadata, is_placeholder, &|_, _| Saved::Doubtful);
        let is_noise = |value: &Raw| matches!(value, Raw::Number(number) if number.abs() < 1e-6);
        if zeros.iter().all(|(_, [_, result])| is_noise(result)) {
            return;
        }
        freshness = Freshness::Uncalculated;
    }
    let is_missing = |saved: &Raw| freshness == Freshness::Uncalculated && is_placeholder(saved);
    let worth = |_, saved: &Raw| if is_missing(saved) { Saved::Outdated } else { Saved::Doubtful };
    let mut found = changes(workbook, metadata, has_value, &worth);
    // One value that is out of date shows that any may be.
    if found.iter().any(|(_, [saved, _])| !is_missing(saved)) {
        found = changes(workbook, metadata, has_value, &|_, _| Saved::Outdated);
    }
    for ((sheet, cell), [_, value]) in found {
        let rows = &mut Arc::make_mut(&mut workbook.sheets[sheet]).rows;
        let position = rows.partition_point(|row| row.index < cell.row);
        let entries: &mut [Entry] = Arc::make_mut(&mut rows[position].entries);
        entries[entries.partition_point(|entry| entry.column < cell.column)].value = value;
    }
}

/// The chosen formulas that do not come to their saved value, with that and the right one.
fn changes(
    workbook: &Workbook,
    metadata: &Metadata,
    is_chosen: fn(&Raw) -> bool,
    worth: &dyn Fn(BookCell, &Raw) -> Saved,
) -> Vec<(BookCell, [Raw; 2])> {
    let mut calculator = Calculator::new(workbook, metadata, worth);
    let change = |(spot, entry, _): (BookCell, &Entry, &str)| {
        let lost = || (worth(spot, &entry.value) == Saved::Outdated).then_some(Raw::Blank);
        let value = calculator.result(spot).ok().or_else(lost)?;
        (value != entry.value).then(|| (spot, [entry.value.clone(), value]))
    };
    formula_cells(workbook)
        .filter(|(_, entry, _)| is_chosen(&entry.value))
        .filter_map(change)
        .collect()
}

fn is_placeholder(saved: &Raw) -> bool {
    match saved {
        Raw::Number(number) | Raw::Date(number) => *number == 0.0,
        Raw::Text(text) => text.is_empty(),
        _ => false,
    }
}

fn has_value(saved: &Raw) -> bool {
    !matches!(saved, Raw::Blank | Raw::Error(_))
}
