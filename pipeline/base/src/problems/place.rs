//! Where a problem is: a file, and a cell of a sheet, a cell of a room or a line within it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A spreadsheet cell, counted from 0 and shown as Excel does: `F9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct CellRef {
    pub row: u32,
    pub column: u32,
}

impl CellRef {
    pub fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The top-left and the bottom-right cell of a range written `B2:N22`.
    pub fn range(text: &str) -> Option<[Self; 2]> {
        let (one, other) = text.split_once([':', '：'])?;
        let [a, b]: [Self; 2] = [one.trim().parse().ok()?, other.trim().parse().ok()?];
        Some([
            Self::new(a.row.min(b.row), a.column.min(b.column)),
            Self::new(a.row.max(b.row), a.column.max(b.column)),
        ])
    }

    /// The letters above a column: `A`, `Z`, `AA`.
    pub fn column_letters(column: u32) -> String {
        let last = char::from(b'A' + (column % 26) as u8);
        match (column / 26).checked_sub(1) {
            Some(rest) => format!("{}{last}", Self::column_letters(rest)),
            None => last.to_string(),
        }
    }
}

impl fmt::Display for CellRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::column_letters(self.column), u64::from(self.row) + 1)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not a cell address")]
pub struct NotACell;

impl FromStr for CellRef {
    type Err = NotACell;

    fn from_str(text: &str) -> Result<Self, NotACell> {
        let digits = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let column = text[..text.len() - digits.len()].bytes().try_fold(0u32, |column, letter| {
            let place = u32::from(letter.to_ascii_uppercase() - b'A') + 1;
            column.checked_mul(26)?.checked_add(place)
        });
        let from_zero = |number: Option<u32>| number?.checked_sub(1);
        Ok(Self {
            row: from_zero(digits.parse().ok()).ok_or(NotACell)?,
            column: from_zero(column).ok_or(NotACell)?,
        })
    }
}

impl From<CellRef> for String {
    fn from(cell: CellRef) -> Self {
        cell.to_string()
    }
}

impl TryFrom<String> for CellRef {
    type Error = NotACell;

    fn try_from(text: String) -> Result<Self, NotACell> {
        text.parse()
    }
}

/// Serialises as the place keys of a diagnostic in `--format json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    /// Within a project, relative to it and written with `/`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<CellRef>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<[i32; 2]>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

impl Place {
    pub fn file(file: impl Into<String>) -> Self {
        Self { file: Some(file.into()), ..Self::default() }
    }

    pub fn path(path: &std::path::Path) -> Self {
        Self::file(path.display().to_string())
    }

    /// An empty name, which the sheet of a CSV file has, is left out.
    pub fn sheet(self, name: &str) -> Self {
        Self { sheet: (!name.is_empty()).then(|| name.to_owned()), ..self }
    }

    pub fn cell(self, cell: CellRef) -> Self {
        Self { cell: Some(cell), ..self }
    }

    pub fn room(self, id: &str) -> Self {
        Self { room: Some(id.to_owned()), ..self }
    }

    pub fn at(self, at: impl Into<[i32; 2]>) -> Self {
        Self { at: Some(at.into()), ..self }
    }

    pub fn line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The line of `text` that holds the byte at `offset`.
    pub fn offset_in(self, text: &str, offset: usize) -> Self {
        self.line(text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1)
    }

    pub fn is_nowhere(&self) -> bool {
        *self == Self::default()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file.as_ref().map(|file| match self.line {
            Some(line) => format!("{file}:{line}"),
            None => file.clone(),
        });
        let in_sheet = match (&self.sheet, self.cell) {
            (Some(sheet), Some(cell)) => Some(format!("{sheet}!{cell}")),
            (Some(sheet), None) => Some(format!("({sheet})")),
            (None, cell) => cell.map(String::from),
        };
        let in_room = self.at.map(|[x, y]| match &self.room {
            Some(room) => format!("{room}:{x},{y}"),
            None => format!("{x},{y}"),
        });
        let parts: Vec<_> = [file, in_sheet, in_room].into_iter().flatten().collect();
        f.write_str(&parts.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cell_addresses_read_and_print_as_in_excel() {
        for (text, row, column) in [("A1", 0, 0), ("Z9", 8, 25), ("AA2", 1, 26), ("XFD7", 6, 16383)]
        {
            assert_eq!(CellRef::new(row, column).to_string(), text);
            assert_eq!(text.parse::<CellRef>().unwrap(), CellRef::new(row, column));
        }
        for text in ["", "A", "7", "A0", "AAAAAAAAAAAA1", "价1"] {
            assert!(text.parse::<CellRef>().is_err(), "{text}");
        }
    }
}
