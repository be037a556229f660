//! A workbook as its author typed it. Nothing here has been given a meaning, so nothing is invalid.

mod cells;
mod display;
mod edit;
mod luban_texts;
mod reorder;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

pub(crate) use cells::{changed_columns, edited_cells};
pub use display::{as_shown, trim};
pub use edit::SheetEdit;
pub(crate) use edit::positions_by_handle;
pub use luban_texts::LubanTexts;
pub use reorder::pairs_in_order;

/// One spreadsheet file. Clones share their sheets.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Workbook {
    /// What the file holds, whatever its extension says.
    pub format: WorkbookFormat,
    pub sheets: Vec<Arc<Sheet>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WorkbookFormat {
    /// `.xlsx` or `.xlsm`.
    Xlsx,
    Xlsb,
    Xls,
    Ods,
    /// CSV or TSV. `encoding` is a WHATWG label.
    Text {
        encoding: String,
        /// Whether the encoding was stated, and so is not told from the bytes.
        #[serde(default)]
        is_stated: bool,
        separator: u8,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// Empty for the only sheet of a text file.
    pub name: String,
    pub hidden: bool,
    /// In order of `index`. Blank rows of the file are left out.
    pub rows: Vec<Row>,
    /// Merged ranges, as their first and last cell. Only the first holds the value.
    pub merges: Vec<[bistro_base::problems::CellRef; 2]>,
    /// The row and column of each number that is shown with a thousands separator, sorted. Such a
    /// number may have been typed as a list: `100,200`.
    pub grouped: Vec<(RowHandle, u32)>,
    /// Likewise, of each [`Raw::Date`] that is a length of time outside one day: `36:00:00`.
    #[serde(default)]
    pub elapsed: Vec<(RowHandle, u32)>,
    /// The Total Row of each Excel table, with its first and last column.
    #[serde(default)]
    pub totals: Vec<(RowHandle, [u32; 2])>,
    /// The rows that were its table's first or last when others were added. A range that has them
    /// all is meant to have the whole table.
    #[serde(default)]
    pub table_ends: BTreeSet<RowHandle>,
    #[serde(default)]
    pub luban_texts: Arc<LubanTexts>,
    /// The cells that an edit under way has [replaced](Self::replace), formula and all.
    #[serde(skip)]
    pub replaced: BTreeSet<(RowHandle, u32)>,
    /// The values that an edit under way has for cells of new rows that took a formula.
    #[serde(skip)]
    pub expected: BTreeMap<(RowHandle, u32), Expected>,
}

/// What a formula should give.
#[derive(Clone, Debug, PartialEq)]
pub struct Expected {
    pub value: Raw,
    /// Whether the value replaces a formula that gives another. If not, the edit is refused.
    pub may_be_typed: bool,
}

/// Names a row for as long as its workbook is open, however rows move or ids change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RowHandle(pub u64);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Row {
    /// For a row read from a file, its index there.
    pub handle: RowHandle,
    /// Where the row now stands in the sheet, from 0.
    pub index: u32,
    /// In order of `column`. Blank cells are left out.
    pub entries: Arc<[Entry]>,
}

/// A cell that is not blank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub column: u32,
    pub value: Raw,
    /// The formula that `value` was saved from, without its `=`.
    pub formula: Option<Arc<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Raw {
    /// Nothing; beside a formula, no saved value.
    #[default]
    Blank,
    Text(CompactString),
    Number(f64),
    Bool(bool),
    /// A number shown as a date or time: days since 30 December 1899, in either epoch.
    Date(f64),
    /// `#N/A` and its kin.
    Error(CompactString),
}

// Written out, so that what two states share is not compared cell by cell.
impl PartialEq for Workbook {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.sheets.iter().zip(&other.sheets);
        (&self.format, self.sheets.len()) == (&other.format, other.sheets.len())
            && pairs.all(|(one, other)| Arc::ptr_eq(one, other) || one == other)
    }
}

impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        (self.handle, self.index) == (other.handle, other.index) && edit::same_cells(self, other)
    }
}

impl Workbook {
    pub fn sheet(&self, name: &str) -> Option<&Arc<Sheet>> {
        self.sheets.iter().find(|sheet| sheet.name == name)
    }

    /// The sheet, copied first if a clone of this workbook shares it.
    pub fn sheet_mut(&mut self, name: &str) -> Option<&mut Sheet> {
        let sheet = self.sheets.iter_mut().find(|sheet| sheet.name == name)?;
        Some(Arc::make_mut(sheet))
    }
}

impl Sheet {
    pub fn row_at(&self, index: u32) -> Option<&Row> {
        let found = self.rows.binary_search_by_key(&index, |row| row.index);
        Some(&self.rows[found.ok()?])
    }

    /// How many columns there are up to the last that holds something.
    pub fn width(&self) -> u32 {
        self.rows.iter().filter_map(|row| Some(row.entries.last()?.column + 1)).max().unwrap_or(0)
    }

    /// Whether a cell is in the Total Row of an Excel table.
    pub fn is_total(&self, row: &Row, column: u32) -> bool {
        let mut totals = self.totals.iter();
        totals.any(|(own, [first, last])| *own == row.handle && (*first..=*last).contains(&column))
    }
}

impl Entry {
    pub fn new(column: u32, value: Raw) -> Self {
        Self { column, value, formula: None }
    }
}

impl Row {
    pub fn entry(&self, column: u32) -> Option<&Entry> {
        // Most rows have no gaps.
        let offset = column.checked_sub(self.entries.first()?.column)?;
        if let Some(entry) = self.entries.get(offset as usize).filter(|own| own.column == column) {
            return Some(entry);
        }
        let found = self.entries.binary_search_by_key(&column, |entry| entry.column);
        Some(&self.entries[found.ok()?])
    }

    pub fn value(&self, column: u32) -> &Raw {
        self.entry(column).map_or(&Raw::Blank, |entry| &entry.value)
    }
}

impl WorkbookFormat {
    /// Files are separated by semicolons where the comma is the decimal mark.
    pub fn may_have_decimal_commas(&self) -> bool {
        matches!(self, Self::Text { separator: b';', .. })
    }
}
