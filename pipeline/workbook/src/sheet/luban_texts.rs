//! The cells in which Luban's reader finds another text than Bistro's does.
//!
//! Luban keeps carriage returns, trims other spaces, and tells empty text from a blank cell.

use std::collections::BTreeMap;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use crate::{Entry, Raw, Row, RowHandle, Sheet, WorkbookFormat};

/// As the file was read. Most sheets have none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LubanTexts {
    /// A row, a column, Bistro's text and Luban's.
    pub(crate) cells: Vec<(RowHandle, u32, [CompactString; 2])>,
    /// The lines of a CSV file that have fewer fields than its widest, with how many.
    pub(crate) short_lines: BTreeMap<RowHandle, u32>,
}

impl Sheet {
    /// The same rows, with Luban's texts in the cells that have not been edited since. A cell of
    /// empty text has an entry.
    pub fn as_luban_reads(&self, format: &WorkbookFormat) -> Option<Self> {
        let LubanTexts { cells, short_lines } = &*self.luban_texts;
        let is_csv = matches!(format, WorkbookFormat::Text { .. });
        if cells.is_empty() && !is_csv {
            return None;
        }
        let mut by_row = BTreeMap::<_, Vec<_>>::new();
        cells
            .iter()
            .for_each(|(row, at, texts)| by_row.entry(*row).or_default().push((*at, texts)));
        let end = |row: &Row| row.entries.last().map_or(0, |entry| entry.column + 1);
        let width = if is_csv { self.width() } else { 0 };
        let mut sheet = self.clone();
        for row in &mut sheet.rows {
            let texts = by_row.remove(&row.handle).unwrap_or_default();
            let fields = short_lines.get(&row.handle).map_or(width, |it| end(row).max(*it));
            if texts.is_empty() && row.entries.len() >= fields as usize {
                continue;
            }
            let empty = (0..fields).map(|at| Entry::new(at, Raw::Text("".into())));
            let entries = empty.chain(row.entries.iter().cloned());
            let mut entries: BTreeMap<_, _> = entries.map(|it| (it.column, it)).collect();
            for (at, [own, lubans]) in texts {
                let is_unedited = match row.value(at) {
                    Raw::Text(text) => text == own,
                    other => own.is_empty() && *other == Raw::Blank,
                };
                if is_unedited {
                    let entry = entries.entry(at).or_insert(Entry::new(at, Raw::Blank));
                    entry.value = Raw::Text(lubans.clone());
                }
            }
            row.entries = entries.into_values().collect();
        }
        Some(sheet)
    }
}
