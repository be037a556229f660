//! A rectangle of cells as a workbook writes it: `B2`, `$A$1:C9`, `A:C` or `2:5`.

use std::fmt;

use bistro_base::problems::CellRef;

pub const LAST_ROW: u32 = 1_048_575;
pub const LAST_COLUMN: u32 = 16_383;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Area {
    pub rows: [u32; 2],
    pub columns: [u32; 2],
    /// Which ends have a `$`.
    fixed_rows: [bool; 2],
    fixed_columns: [bool; 2],
    shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Shape {
    Cell,
    Block,
    Columns,
    Rows,
}

/// A row or a column, and whether it has a `$`.
type End = (u32, bool);

impl Area {
    pub const SHEET: Self = Self::block([0, LAST_ROW], [0, LAST_COLUMN]);

    pub const fn block(rows: [u32; 2], columns: [u32; 2]) -> Self {
        Self {
            rows,
            columns,
            fixed_rows: [false; 2],
            fixed_columns: [false; 2],
            shape: Shape::Block,
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (first, last) = text.split_once(':').unwrap_or((text, text));
        let ranged = first.len() < text.len();
        let (all_rows, all_columns) =
            ([(0, true), (LAST_ROW, true)], [(0, true), (LAST_COLUMN, true)]);
        let (shape, mut columns, mut rows) = match (corner(first)?, corner(last)?) {
            ((Some(left), Some(top)), (Some(right), Some(bottom))) => {
                (if ranged { Shape::Block } else { Shape::Cell }, [left, right], [top, bottom])
            }
            ((Some(left), None), (Some(right), None)) if ranged => {
                (Shape::Columns, [left, right], all_rows)
            }
            ((None, Some(top)), (None, Some(bottom))) if ranged => {
                (Shape::Rows, all_columns, [top, bottom])
            }
            _ => return None,
        };
        rows.sort_by_key(|end| end.0);
        columns.sort_by_key(|end| end.0);
        Some(Self {
            rows: rows.map(|end| end.0),
            columns: columns.map(|end| end.0),
            fixed_rows: rows.map(|end| end.1),
            fixed_columns: columns.map(|end| end.1),
            shape,
        })
    }

    /// The areas of a list that is separated by spaces, less whatever is not one.
    pub fn parse_list(list: &str) -> impl Iterator<Item = Self> {
        list.split(' ').filter_map(Self::parse)
    }

    /// Such a list, in which `B2:B2` is `B2`.
    pub fn write_list(areas: &[Self]) -> String {
        let text =
            |it: &Self| if it.is_one_cell() { it.first().to_string() } else { it.to_string() };
        areas.iter().map(text).collect::<Vec<_>>().join(" ")
    }

    pub fn first(&self) -> CellRef {
        CellRef::new(self.rows[0], self.columns[0])
    }

    pub fn height(&self) -> u32 {
        self.rows[1] - self.rows[0] + 1
    }

    pub fn is_one_cell(&self) -> bool {
        self.rows[0] == self.rows[1] && self.columns[0] == self.columns[1]
    }

    /// Whether it is written with a colon, even as `C2:C2`.
    pub fn is_range(&self) -> bool {
        self.shape != Shape::Cell
    }

    /// Whether it means the same cells wherever its formula is copied.
    pub fn is_fixed(&self) -> bool {
        self.fixed_rows == [true; 2] && self.fixed_columns == [true; 2]
    }

    /// Whether its first and its last row have a `$`.
    pub fn fixed_rows(&self) -> [bool; 2] {
        self.fixed_rows
    }

    pub fn fixed_columns(&self) -> [bool; 2] {
        self.fixed_columns
    }

    pub fn contains(&self, cell: CellRef) -> bool {
        (self.rows[0]..=self.rows[1]).contains(&cell.row)
            && (self.columns[0]..=self.columns[1]).contains(&cell.column)
    }

    /// The same columns, over the rows that `moved` gives. Whole columns stay whole.
    pub fn with_rows(self, moved: impl FnOnce([u32; 2]) -> Option<[u32; 2]>) -> Option<Self> {
        if self.shape == Shape::Columns {
            return Some(self);
        }
        let rows = moved(self.rows)?;
        let grew = self.shape == Shape::Cell && rows[0] != rows[1];
        Some(Self { rows, shape: if grew { Shape::Block } else { self.shape }, ..self })
    }

    /// The same rows, in the columns that `moved` gives. Whole rows stay whole.
    pub fn with_columns(self, moved: impl FnOnce([u32; 2]) -> Option<[u32; 2]>) -> Option<Self> {
        match self.shape {
            Shape::Rows => Some(self),
            _ => Some(Self { columns: moved(self.columns)?, ..self }),
        }
    }

    /// What the area becomes when its formula is copied down by `rows`; nothing, off the sheet.
    pub fn copied_down(self, rows: i64) -> Option<Self> {
        self.copied(rows, 0)
    }

    /// Like [`copied_down`](Self::copied_down), and to the right by `columns`.
    pub fn copied(self, rows: i64, columns: i64) -> Option<Self> {
        let (rows, fixed_rows) = moved(self.rows, self.fixed_rows, rows, LAST_ROW)?;
        let (columns, fixed_columns) =
            moved(self.columns, self.fixed_columns, columns, LAST_COLUMN)?;
        Some(Self { rows, columns, fixed_rows, fixed_columns, ..self })
    }

    fn write_corner(&self, f: &mut fmt::Formatter<'_>, at: usize) -> fmt::Result {
        let dollar = |fixed: bool| if fixed { "$" } else { "" };
        if self.shape != Shape::Rows {
            let letters = CellRef::column_letters(self.columns[at]);
            write!(f, "{}{letters}", dollar(self.fixed_columns[at]))?;
        }
        if self.shape != Shape::Columns {
            write!(f, "{}{}", dollar(self.fixed_rows[at]), self.rows[at] + 1)?;
        }
        Ok(())
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_corner(f, 0)?;
        if self.shape != Shape::Cell {
            f.write_str(":")?;
            self.write_corner(f, 1)?;
        }
        Ok(())
    }
}

/// Moves the ends that have no `$`, which may take one past the other.
fn moved(ends: [u32; 2], fixed: [bool; 2], by: i64, last: u32) -> Option<([u32; 2], [bool; 2])> {
    let end = |at: usize| {
        let index = u32::try_from(i64::from(ends[at]) + if fixed[at] { 0 } else { by }).ok()?;
        (index <= last).then_some((index, fixed[at]))
    };
    let mut ends = [end(0)?, end(1)?];
    ends.sort_by_key(|end| end.0);
    Some((ends.map(|end| end.0), ends.map(|end| end.1)))
}

/// The column and the row of `$B$2`, `B` or `2`.
fn corner(text: &str) -> Option<(Option<End>, Option<End>)> {
    let split = text.rfind(|c: char| c.is_ascii_alphabetic()).map_or(0, |last| last + 1);
    let (letters, digits) = text.split_at(split);
    let end = |text: &str, digit: fn(u8) -> Option<u32>, base: u32, last: u32| {
        if text.is_empty() {
            return Some(None);
        }
        let bare = text.strip_prefix('$').unwrap_or(text);
        let number = bare
            .bytes()
            .try_fold(0u32, |sum, byte| sum.checked_mul(base)?.checked_add(digit(byte)?))?;
        let index = number.checked_sub(1).filter(|index| *index <= last)?;
        Some(Some((index, bare.len() < text.len())))
    };
    let letter = |byte: u8| {
        byte.is_ascii_alphabetic().then(|| u32::from(byte.to_ascii_uppercase() - b'A') + 1)
    };
    let digit = |byte: u8| char::from(byte).to_digit(10);
    Some((end(letters, letter, 26, LAST_COLUMN)?, end(digits, digit, 10, LAST_ROW)?))
}
