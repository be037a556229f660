//! Why a file cannot be read at all.

use bistro_base::encoding::Undecodable;
use bistro_base::problems::{CellRef, Place, Problem};

#[derive(Debug)]
pub enum ReadError {
    Empty,
    Encrypted,
    CutShort,
    /// With a technical word on the cause.
    Damaged(String),
    /// Not a spreadsheet.
    Foreign,
    /// A kind of file that is often mistaken for one.
    Other(&'static str),
    LfsPointer,
    Undecodable(Undecodable),
    Nul(CellRef),
    ConflictMarkers {
        line: usize,
    },
    UnclosedQuote(CellRef),
    /// A number such as `1,200` that was not in quotes.
    SplitNumber(CellRef, String),
    TooManyRows,
    TooManyColumns,
    TooManyCells,
    TooLargeUnpacked,
    TooLargeInMemory,
    TooLongText,
}

impl ReadError {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub fn into_problem(self, file: &str) -> Problem {
        let place = match self {
            Self::Undecodable(
                Undecodable::Damaged { line, .. }
                | Undecodable::TooLittleToTell { line }
                | Undecodable::FitsTwo { line },
            )
            | Self::ConflictMarkers { line } => Place::file(file).line(line),
            Self::UnclosedQuote(cell) | Self::Nul(cell) | Self::SplitNumber(cell, _) => {
                Place::file(file).cell(cell)
            }
            _ => Place::file(file),
        };
        let problem = match self {
            Self::Empty => Problem::error("unreadable-workbook").form("empty"),
            Self::Encrypted => Problem::error("unreadable-workbook").form("encrypted"),
            Self::CutShort => Problem::error("unreadable-workbook").form("cut-short"),
            Self::Damaged(cause) => Problem::error("unreadable-workbook").arg("cause", cause),
            Self::Foreign => Problem::error("unreadable-workbook").form("foreign"),
            Self::Other(kind) => {
                Problem::error("unreadable-workbook").form("other").arg("kind", kind)
            }
            Self::LfsPointer => Problem::error("unreadable-workbook").form("lfs"),
            Self::Undecodable(Undecodable::Damaged { encoding, .. }) => {
                Problem::error("unreadable-workbook").form("encoding").arg("encoding", encoding)
            }
            Self::Undecodable(Undecodable::TooLittleToTell { .. }) => {
                Problem::error("unknown-encoding")
            }
            Self::Undecodable(Undecodable::FitsTwo { .. }) => {
                Problem::error("unknown-encoding").form("two")
            }
            Self::Undecodable(Undecodable::FitsNone) => {
                Problem::error("unknown-encoding").form("none")
            }
            Self::Nul(_) => Problem::error("unreadable-workbook").form("nul"),
            Self::ConflictMarkers { .. } => Problem::error("conflict-markers"),
            Self::UnclosedQuote(_) => Problem::error("unclosed-quote"),
            Self::SplitNumber(_, found) => {
                Problem::error("row-too-long").form("number").arg("found", found)
            }
            Self::TooManyRows => Problem::error("sheet-too-large").form("rows"),
            Self::TooManyColumns => Problem::error("sheet-too-large").form("columns"),
            Self::TooManyCells => Problem::error("sheet-too-large"),
            Self::TooLargeUnpacked => Problem::error("sheet-too-large").form("unpacked"),
            Self::TooLargeInMemory => Problem::error("sheet-too-large").form("memory"),
            Self::TooLongText => Problem::error("sheet-too-large").form("text"),
        };
        problem.at(place)
    }
}
