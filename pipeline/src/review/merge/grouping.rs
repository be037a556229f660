//! The one piece of formatting that is carried over. A number shown as `100,200` may have been typed
//! as a list, and is an error in a list column; without its separator it would pass as `[100200]`.

use bistro_base::problems::CellRef;
use bistro_workbook::Raw;

use super::pair::Pairs;
use crate::review::keyed_sheet::{Key, KeyedSheet};

/// The sheet and the cell of each number of the result that must gain or lose its separator.
pub(super) fn changes(pairs: &Pairs) -> Vec<(usize, CellRef, bool)> {
    let Pairs { their_base, our_merged, .. } = pairs;
    let mut changes = Vec::new();
    for number in 0..our_merged.to.workbook.sheets.len() {
        let [base, theirs, ours, merged] =
            [their_base.to, their_base.from, our_merged.from, our_merged.to]
                .map(|book| &book.sheets[number]);
        if theirs.sheet.grouped.is_empty() && base.sheet.grouped.is_empty() {
            continue;
        }
        for column in theirs.columns.keys() {
            // Which columns are lists may be said in bistro.toml, but a list of two items is text.
            let has_text = [base, theirs].iter().any(|sheet| {
                let rows = sheet.rows.keys().filter(|row| !matches!(row, Key::Header(..)));
                let mut entries = rows.filter_map(|row| sheet.entry(row, column));
                entries.any(|entry| matches!(entry.value, Raw::Text(_)))
            });
            for row in theirs.rows.keys() {
                let is_grouped = |sheet: &KeyedSheet| {
                    let cell = sheet.rows.get(row).zip(sheet.columns.get(column));
                    cell.is_some_and(|(row, at)| {
                        sheet.sheet.grouped.binary_search(&(row.handle, *at)).is_ok()
                    })
                };
                let (content, wanted) = (theirs.content(row, column), is_grouped(theirs));
                let is_their_change = match content == base.content(row, column) {
                    true => has_text && wanted != is_grouped(base),
                    false => wanted || (has_text && is_grouped(base)),
                };
                if is_their_change
                    && wanted != is_grouped(ours)
                    && content == merged.content(row, column)
                {
                    changes.extend(merged.cell(row, column).map(|cell| (number, cell, wanted)));
                }
            }
        }
    }
    changes
}
