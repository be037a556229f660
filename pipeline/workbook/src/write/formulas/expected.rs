//! Compares the formulas that new rows took with the values that those rows were given.

use std::collections::HashMap;
use std::sync::Arc;

use bistro_base::problems::{CellRef, Place, Problem};

use crate::{Entry, Expected, Raw, Row, Sheet, Workbook};

/// A spreadsheet shows and copies 15 digits.
const ROUNDING: f64 = 1e-14;

/// Puts values in `draft` for formulas that missed them in `calculated`, and says whether there
/// were any. It takes one from each row, since those to its right may only have followed it.
pub(super) fn type_over(draft: &mut Workbook, calculated: &Workbook) -> bool {
    let mut has_typed = false;
    for (draft, calculated) in draft.sheets.iter_mut().zip(&calculated.sheets) {
        let mut missed = misses(calculated);
        missed.retain(|(.., expected)| expected.may_be_typed);
        missed.dedup_by_key(|(row, ..)| row.handle);
        for (row, entry, expected) in missed {
            let draft = Arc::make_mut(draft);
            draft.expected.remove(&(row.handle, entry.column));
            let position = draft.rows.partition_point(|own| own.index < row.index);
            draft.rows[position].put(Entry::new(entry.column, expected.value.clone()));
            has_typed = true;
        }
    }
    has_typed
}

/// Refuses a value that its formula does not give, as in a row that was there before.
pub(super) fn check(file: &str, calculated: &Workbook) -> Result<(), Problem> {
    for sheet in &calculated.sheets {
        if let Some((row, entry, _)) = misses(sheet).first() {
            let place = Place::file(file).sheet(&sheet.name);
            let formula = entry.formula.as_deref().map_or("", String::as_str);
            return Err(
                super::formula_cell(formula).at(place.cell(CellRef::new(row.index, entry.column)))
            );
        }
    }
    Ok(())
}

fn misses(sheet: &Sheet) -> Vec<(&Row, &Entry, &Expected)> {
    let rows: HashMap<_, _> = sheet.rows.iter().map(|row| (row.handle, row)).collect();
    let cells = sheet.expected.iter().filter_map(|((handle, column), expected)| {
        let row = *rows.get(handle)?;
        Some((row, row.entry(*column)?, expected))
    });
    cells.filter(|(_, entry, expected)| !is_same(&entry.value, &expected.value)).collect()
}

fn is_same(one: &Raw, other: &Raw) -> bool {
    match (one, other) {
        (Raw::Number(one), Raw::Number(other)) => (one - other).abs() <= one.abs() * ROUNDING,
        _ => one.to_string() == other.to_string(),
    }
}
