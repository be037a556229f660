//! Why a formula has no value.

use std::rc::Rc;

use super::BookCell;
use super::value::ErrorValue;

/// A formula that is not calculated: the one that was asked for, or one that it reads.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub spot: BookCell,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// It calls this function, which is unknown or gives another value each time.
    Function(Rc<str>),
    /// Its syntax is unknown, or it uses a function in a way that is not tested.
    Unsupported,
    /// Spreadsheet programs give different results for these values.
    Disputed,
    Circular,
    RoundsAsShown,
    TooMuchWork,
    /// The file has saved another value for it, from the same cells.
    Differs,
}

/// What ends a calculation before it has a value.
#[derive(Clone, Debug)]
pub(super) enum Stop {
    /// An error that the spreadsheet would show, which is a value like any other.
    Error(ErrorValue),
    Refused(Reason),
    /// A cell that it reads was refused.
    RefusedAt(Refusal),
    /// These formulas must be calculated first.
    Waiting(Rc<[BookCell]>),
}

pub(super) type Outcome<T> = Result<T, Stop>;

pub(super) const UNSUPPORTED: Stop = Stop::Refused(Reason::Unsupported);
pub(super) const DISPUTED: Stop = Stop::Refused(Reason::Disputed);

impl From<ErrorValue> for Stop {
    fn from(error: ErrorValue) -> Self {
        Self::Error(error)
    }
}

/// Goes on only if `holds`.
pub(super) fn require(holds: bool, otherwise: impl Into<Stop>) -> Outcome<()> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}
