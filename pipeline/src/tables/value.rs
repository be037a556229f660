//! What a cell means, once its column's type is known.

use std::fmt;
use std::hash::{Hash, Hasher};

use bistro_workbook::Raw;
use compact_str::{CompactString, ToCompactString};
use serde::{Serialize, Serializer};

/// Dates, enums, sprites and assets are `Text`. A reference is like the key that it names.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Blank,
    /// The cell has an error, which has been reported.
    Invalid,
    Bool(bool),
    Int(i64),
    /// Always finite.
    Float(f64),
    Text(CompactString),
    List(Box<[Value]>),
    Json(Box<serde_json::Value>),
}

impl Value {
    /// Neither blank nor invalid.
    pub fn is_present(&self) -> bool {
        !matches!(self, Self::Blank | Self::Invalid)
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_i64(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_f64(&self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(*number as f64),
            Self::Float(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(truth) => Some(*truth),
            _ => None,
        }
    }

    /// A list's items; otherwise the value itself, if it is present.
    pub fn items(&self) -> &[Value] {
        match self {
            Self::Blank | Self::Invalid => &[],
            Self::List(items) => items,
            single => std::slice::from_ref(single),
        }
    }

    /// Like [`items`](Self::items), through lists of lists too.
    pub fn leaves(&self) -> impl Iterator<Item = &Value> {
        let (mut level, mut outer) = (self.items().iter(), Vec::new());
        std::iter::from_fn(move || {
            loop {
                match level.next() {
                    Some(Self::List(items)) => {
                        outer.push(std::mem::replace(&mut level, items.iter()))
                    }
                    Some(leaf) => return Some(leaf),
                    None => level = outer.pop()?,
                }
            }
        })
    }

    /// `null` if the value is not present.
    pub fn to_json(&self) -> serde_json::Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    /// What to put in a cell so that it reads as this value.
    pub fn to_raw(&self) -> Raw {
        match self {
            Self::Blank | Self::Invalid => Raw::Blank,
            Self::Bool(truth) => Raw::Bool(*truth),
            Self::Int(number) if number.unsigned_abs() < EXACT_IN_A_SHEET as u64 => {
                Raw::Number(*number as f64)
            }
            Self::Float(number) => Raw::Number(*number),
            other => Raw::Text(other.to_compact_string()),
        }
    }
}

/// A spreadsheet keeps 15 digits, so whole numbers are exact below this.
pub(super) const EXACT_IN_A_SHEET: f64 = 1e15;

/// What separates the items of a list in a cell.
pub(crate) const LIST_SEPARATORS: [char; 8] = ['|', ',', ';', '｜', '，', '；', '、', '\n'];

/// As one would type it in a cell: a list is `1|2`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |item: &Value| match item {
            Self::Text(text) => {
                !text.is_empty()
                    && text.trim() == text
                    && !text.starts_with('[')
                    && !text.contains(LIST_SEPARATORS)
            }
            other => !matches!(other, Self::List(_) | Self::Json(_)),
        };
        match self {
            Self::Blank | Self::Invalid => Ok(()),
            Self::Bool(truth) => truth.fmt(f),
            Self::Int(number) => number.fmt(f),
            Self::Float(number) => number.fmt(f),
            Self::Text(text) => f.write_str(text),
            Self::List(items) if !items.is_empty() && items.iter().all(is_plain) => {
                f.write_str(&items.iter().map(Self::to_string).collect::<Vec<_>>().join("|"))
            }
            Self::List(_) | Self::Json(_) => self.to_json().fmt(f),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Blank | Self::Invalid => serializer.serialize_unit(),
            Self::Bool(truth) => serializer.serialize_bool(*truth),
            Self::Int(number) => serializer.serialize_i64(*number),
            // `20`, as it was typed, rather than `20.0`.
            Self::Float(number) if number.fract() == 0.0 && number.abs() < EXACT_IN_A_SHEET => {
                serializer.serialize_i64(*number as i64)
            }
            Self::Float(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => items.serialize(serializer),
            Self::Json(json) => json.serialize(serializer),
        }
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Blank | Self::Invalid => {}
            Self::Bool(truth) => truth.hash(state),
            Self::Int(number) => number.hash(state),
            // Adding zero turns -0 into the 0 that it equals.
            Self::Float(number) => (number + 0.0).to_bits().hash(state),
            Self::Text(text) => text.hash(state),
            Self::List(items) => items.hash(state),
            Self::Json(json) => json.hash(state),
        }
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Int(number.into())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Float(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}
