//! What a cell shows.

use std::fmt;

use super::{Entry, Raw};
use crate::calendar;

/// As a spreadsheet shows it, given no number format.
impl fmt::Display for Raw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => Ok(()),
            Self::Text(text) | Self::Error(text) => f.write_str(text),
            Self::Number(number) => as_shown(*number).fmt(f),
            Self::Bool(truth) => f.write_str(if *truth { "TRUE" } else { "FALSE" }),
            Self::Date(days) => match calendar::from_days(*days) {
                Some(date) => f.write_str(&date),
                None => days.fmt(f),
            },
        }
    }
}

impl Raw {
    /// Nothing, or nothing but spaces.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Text(text) => trim(text).is_empty(),
            other => matches!(other, Self::Blank),
        }
    }
}

impl Entry {
    /// Whether the cell has something to read, if only a formula with no saved value.
    pub fn is_filled(&self) -> bool {
        !self.value.is_blank() || (self.value == Raw::Blank && self.formula.is_some())
    }
}

/// The number that a spreadsheet shows: 15 significant digits, so 0.1 + 0.2 is 0.3.
pub fn as_shown(number: f64) -> f64 {
    // Most numbers have few decimals, and this is far quicker than printing them.
    if number.abs() < 1e9 && (number * 1e6).round() / 1e6 == number {
        return number + 0.0;
    }
    let rounded = compact_str::format_compact!("{number:.14e}").parse::<f64>();
    rounded.ok().filter(|rounded| rounded.is_finite()).unwrap_or(number)
}

/// Without the spaces around it, seen or unseen.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'))
}
