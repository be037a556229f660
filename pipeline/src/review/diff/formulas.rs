//! The formulas that differ between two versions of a workbook. One that only moved with its rows
//! and columns does not.

use bistro_workbook::Workbook;
use bistro_workbook::formulas::formula_cells;
use indexmap::IndexSet;

use super::{Change, What};
use crate::review::declared_keys::DeclaredKeys;
use crate::review::matching::{Book, CellContent, Pair, with_plain_booleans};
use crate::review::three::Three;

/// In the cells that both versions have. `subject` says what to call each sheet.
pub(super) fn formulas(
    old: &Workbook,
    new: &Workbook,
    subject: impl Fn(&str) -> String,
) -> Vec<Change> {
    if [old, new].iter().all(|it| formula_cells(it).next().is_none()) {
        return Vec::new();
    }
    let [old, new] = [old, new].map(with_plain_booleans);
    let books = Book::all(
        Three { base: &old, ours: &old, theirs: &new }.map(|it| (&[][..], it)),
        &DeclaredKeys::default(),
    );
    let (pair, mut changes) = (Pair::new(&books.theirs, &books.base), Vec::new());
    for (number, (old, new)) in books.base.sheets.iter().zip(&books.theirs.sheets).enumerate() {
        if books.base.sheet(number).and(books.theirs.sheet(number)).is_none() {
            continue;
        }
        for (row, column) in new.formula_cells().chain(old.formula_cells()).collect::<IndexSet<_>>()
        {
            let Some(cell) = old.cell(row, column).and(new.cell(row, column)) else { continue };
            let contents @ [was, now] = [old, new].map(|sheet| sheet.content(row, column));
            if pair.holds_same(number, now, was) {
                continue;
            }
            let (row, field) = match new.names_of(row, column) {
                Some([id, name]) => (Some(id).filter(|it| !it.is_empty()), name),
                None => (None, cell.to_string()),
            };
            let [was, now] = contents.map(|content| match content {
                CellContent::Formula(text, _) => Some(format!("={text}")),
                _ => None,
            });
            let what = What::Formula { field, old: was, new: now };
            changes.push(Change { subject: subject(&new.sheet.name), row, what });
        }
    }
    changes
}
