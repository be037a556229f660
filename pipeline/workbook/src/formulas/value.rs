//! The values that formulas work with, and how one kind is taken for another.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use compact_str::{CompactString, ToCompactString};

use super::refusal::{DISPUTED, Outcome, UNSUPPORTED, require};
use super::{Epoch, numbers};
use crate::Raw;

/// Excel's limit on the text of a cell.
pub(super) const MAX_TEXT: usize = 32_767;

/// A number is always finite.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Value {
    #[default]
    Blank,
    Number(f64),
    Text(CompactString),
    Bool(bool),
    Error(ErrorValue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum ErrorValue {
    DivisionByZero,
    NotAvailable,
    Number,
    Value,
    Reference,
    Name,
}

impl ErrorValue {
    const ALL: [Self; 6] = [
        Self::DivisionByZero,
        Self::NotAvailable,
        Self::Number,
        Self::Value,
        Self::Reference,
        Self::Name,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::DivisionByZero => "#DIV/0!",
            Self::NotAvailable => "#N/A",
            Self::Number => "#NUM!",
            Self::Value => "#VALUE!",
            Self::Reference => "#REF!",
            Self::Name => "#NAME?",
        }
    }

    pub fn at_start_of(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|error| text.starts_with(error.name()))
    }
}

impl Value {
    pub fn of(raw: &Raw, epoch: Epoch) -> Outcome<Self> {
        Ok(match raw {
            Raw::Blank => Self::Blank,
            Raw::Text(text) => Self::Text(text.clone()),
            Raw::Number(number) => Self::Number(*number),
            Raw::Date(days) => Self::Number(epoch.serial(*days)),
            Raw::Bool(truth) => Self::Bool(*truth),
            Raw::Error(name) => Self::Error(ErrorValue::at_start_of(name).ok_or(UNSUPPORTED)?),
        })
    }

    /// As the result of a formula, in a cell whose value was `like`.
    pub fn into_raw(self, like: &Raw, epoch: Epoch) -> Raw {
        match (self, like) {
            (Self::Blank, _) => Self::Number(0.0).into_raw(like, epoch),
            (Self::Number(serial), Raw::Date(_)) => Raw::Date(epoch.days(serial)),
            (Self::Number(number), _) => Raw::Number(number + 0.0),
            (Self::Text(text), _) => Raw::Text(text),
            (Self::Bool(truth), _) => Raw::Bool(truth),
            (Self::Error(error), _) => Raw::Error(error.name().into()),
        }
    }

    /// Whether this result is the one that a file saved. Files keep 15 to 17 digits, LibreOffice
    /// may save a truth as a number, and it has other names for some errors.
    pub fn agrees_with(&self, saved: &Raw, epoch: Epoch) -> bool {
        let (result, saved) = (self, Self::of(saved, epoch).unwrap_or_default());
        match (result, &saved) {
            (Self::Text(text), Self::Blank) => text.is_empty(),
            (Self::Blank, Self::Text(text)) => text.is_empty(),
            (Self::Error(_), Self::Error(_)) => true,
            (Self::Blank | Self::Number(_) | Self::Bool(_), Self::Number(_) | Self::Bool(_)) => {
                let [one, other] = [result, &saved].map(|value| value.number().unwrap_or(0.0));
                (one - other).abs() <= 1e-14 * one.abs().max(other.abs())
            }
            _ => *result == saved,
        }
    }

    /// The bytes of its text. They count as work, so that the limit on that bounds memory too.
    pub fn size(&self) -> usize {
        if let Self::Text(text) = self { text.len() } else { 0 }
    }

    pub fn number(&self) -> Outcome<f64> {
        match self {
            Self::Blank => Ok(0.0),
            Self::Number(number) => Ok(*number),
            Self::Bool(truth) => Ok(f64::from(*truth)),
            Self::Text(text) => numbers::parse(text).ok_or_else(|| {
                // It may be a date, a time or money in the program's language.
                let is_doubtful = text.contains(char::is_numeric) || is_truth(text);
                if is_doubtful { DISPUTED } else { ErrorValue::Value.into() }
            }),
            Self::Error(error) => Err((*error).into()),
        }
    }

    pub fn text(&self) -> Outcome<CompactString> {
        match self {
            Self::Blank => Ok(CompactString::default()),
            Self::Number(number) => Ok(numbers::text(*number).ok_or(DISPUTED)?.into()),
            // `TRUE` in Excel, and `1` in LibreOffice.
            Self::Bool(_) => Err(DISPUTED),
            Self::Text(text) => Ok(text.clone()),
            Self::Error(error) => Err((*error).into()),
        }
    }

    pub fn truth(&self) -> Outcome<bool> {
        require(!matches!(self, Self::Text(text) if numbers::parse(text).is_some()), DISPUTED)?;
        Ok(self.number()? != 0.0)
    }

    pub fn equals(&self, other: &Self) -> Outcome<bool> {
        match (self, other) {
            (Self::Text(one), Self::Text(other)) => Ok(one.to_lowercase() == other.to_lowercase()),
            (Self::Text(_), Self::Bool(_)) | (Self::Bool(_), Self::Text(_)) => Ok(false),
            // Only LibreOffice takes TRUE for 1.
            (Self::Number(_), Self::Bool(_)) | (Self::Bool(_), Self::Number(_)) => {
                require(self.number()? != other.number()?, DISPUTED).map(|()| false)
            }
            _ => Ok(self.compare(other)?.is_eq()),
        }
    }

    pub fn compare(&self, other: &Self) -> Outcome<Ordering> {
        match (self, other) {
            (Self::Error(error), _) | (_, Self::Error(error)) => Err((*error).into()),
            (Self::Text(text), Self::Blank) => Ok(text.len().cmp(&0)),
            (Self::Blank, Self::Text(text)) => Ok(0.cmp(&text.len())),
            (Self::Text(one), Self::Text(other)) => {
                // Anything else is ordered by the program's language.
                let is_plain = one.bytes().chain(other.bytes()).all(|c| c.is_ascii_alphanumeric());
                require(is_plain, DISPUTED)?;
                Ok(one.to_lowercase().cmp(&other.to_lowercase()))
            }
            (Self::Number(_), Self::Text(_)) => Ok(Ordering::Less),
            (Self::Text(_), Self::Number(_)) => Ok(Ordering::Greater),
            (Self::Bool(_), Self::Number(_) | Self::Text(_))
            | (Self::Number(_) | Self::Text(_), Self::Bool(_)) => Err(DISPUTED),
            _ => Ok(compare_numbers(self.number()?, other.number()?)),
        }
    }

    /// One value for all those that any program's search might take for the same.
    pub fn search_key(&self) -> Self {
        match (self, self.number_in()) {
            (_, Some(number)) => Self::Number(numbers::to_digits(number, 12) + 0.0),
            (Self::Text(text), _) if text.is_empty() => Self::Blank,
            (Self::Text(text), _) => Self::Text(text.to_lowercase()),
            _ => self.clone(),
        }
    }

    /// The number that this is, stands for or spells.
    pub fn number_in(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Bool(truth) => Some(f64::from(*truth)),
            Self::Text(text) => numbers::parse(text),
            Self::Blank | Self::Error(_) => None,
        }
    }
}

pub(super) fn compare_numbers(one: f64, other: f64) -> Ordering {
    if numbers::is_close(one, other) { Ordering::Equal } else { one.total_cmp(&other) }
}

pub(super) fn is_truth(text: &str) -> bool {
    ["true", "false"].iter().any(|word| text.trim().eq_ignore_ascii_case(word))
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Blank => {}
            Self::Number(number) => (number + 0.0).to_bits().hash(state),
            Self::Text(text) => text.hash(state),
            Self::Bool(truth) => truth.hash(state),
            Self::Error(error) => error.hash(state),
        }
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        if number.is_finite() { Self::Number(number) } else { Self::Error(ErrorValue::Number) }
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        match text.len() <= MAX_TEXT || text.encode_utf16().count() <= MAX_TEXT {
            true => Self::Text(text.to_compact_string()),
            false => Self::Error(ErrorValue::Value),
        }
    }
}
