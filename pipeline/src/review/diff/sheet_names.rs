//! A renamed sheet is one change, and not one in every formula that reads it.

use bistro_workbook::{Tab, Workbook, change_sheets, read_workbook_in};

use super::{Change, What};
use crate::review::matching::sheet_origins;

/// The workbook in `bytes` with its sheets named as in `new`, and those changes. Nothing if there
/// are none, or if it cannot be written.
pub(super) fn followed(
    file: &str,
    (bytes, old): (&[u8], &Workbook),
    new: &Workbook,
) -> Option<(Workbook, Vec<Change>)> {
    let (mut tabs, mut changes) = (Tab::all(old), Vec::new());
    for (sheet, origin) in new.sheets.iter().zip(sheet_origins(old, new)) {
        if let Some(tab) = origin.map(|at| &mut tabs[at]).filter(|tab| tab.name != sheet.name) {
            let old = std::mem::replace(&mut tab.name, sheet.name.clone());
            let what = What::Value {
                field: "sheet".into(),
                old: old.into(),
                new: sheet.name.clone().into(),
            };
            changes.push(Change::new(file, what));
        }
    }
    // The name of a file's only sheet means nothing.
    (!changes.is_empty() && old.sheets.len().max(new.sheets.len()) > 1).then_some(())?;
    let renamed = change_sheets(file, bytes, old, &tabs).ok()?;
    Some((read_workbook_in(file, &renamed, None).ok()?, changes))
}
