//! Finds which rows of a sheet are its header, and what each of them holds.

mod flags;
mod guess;
mod marked;
mod row_features;
mod stray_flags;

pub(super) use flags::{Flag, FlagCells, Likeness};
pub(super) use marked::says_sideways;

use bistro_base::problems::{Cause, CellRef, Place, Problem};
use bistro_workbook::{Entry, Raw, Row, Sheet, trim};

use super::capped_problems::CappedProblems;
use crate::config::HeaderRow;

/// A header is looked for among this many rows that are not blank.
const SEARCHED_ROWS: usize = 32;

pub(super) struct Header {
    pub rows: Vec<(u32, HeaderRow)>,
    pub first_data_row: u32,
    /// The column of `##` marks, if the sheet has one.
    pub marks: Option<u32>,
}

/// What is known of a table before its sheet is read.
#[derive(Default)]
pub(super) struct Hints<'a> {
    pub pinned: &'a [HeaderRow],
    pub columns: super::Names<'a>,
    /// For each of those, whether it holds numbers.
    pub numbers: Vec<bool>,
    /// For a table of keys and values, the keys that are known.
    pub keys: Option<Vec<&'a str>>,
    /// Whether `price#number` is a name and a type. In format 1 it is all a name.
    pub has_typed_names: bool,
}

pub(super) enum NoHeader {
    /// The sheet has a table, in a layout that Bistro does not read.
    Unsupported(Problem),
    NotFound(Problem),
}

impl From<NoHeader> for Problem {
    fn from((NoHeader::Unsupported(problem) | NoHeader::NotFound(problem)): NoHeader) -> Self {
        problem
    }
}

impl Header {
    /// `place` is the sheet's.
    pub fn find(
        sheet: &Sheet,
        place: &Place,
        hints: &Hints,
        problems: &mut CappedProblems,
    ) -> Result<Self, NoHeader> {
        let rows = sheet.rows.iter().filter(|row| filled(row).next().is_some());
        let rows: Vec<_> = rows.take(SEARCHED_ROWS).collect();
        marked::refuse_sideways(&rows, place).map_err(NoHeader::Unsupported)?;
        if !hints.pinned.is_empty() {
            return Self::pinned(hints, &rows, place).map_err(NoHeader::NotFound);
        }
        match marked::find(&rows, place).map_err(NoHeader::Unsupported)? {
            Some(header) => Ok(header),
            None => guess::find(&rows, place, hints, problems).map_err(NoHeader::NotFound),
        }
    }

    fn pinned(hints: &Hints, rows: &[&Row], place: &Place) -> Result<Self, Problem> {
        let roles: Vec<_> = (0..).zip(hints.pinned.iter().copied()).collect();
        let is_names = |row: &&&Row| roles.contains(&(row.index, HeaderRow::Names));
        let names = rows.iter().find(is_names);
        let names =
            names.ok_or_else(|| Problem::error("no-header").form("pinned").at(place.clone()))?;
        // Someone has put a title above the table since the header was pinned.
        let has_names = |row: &&&Row| {
            row.index > names.index
                && filled(row).count() >= 2 * filled(names).count()
                && hints.known_names(row) > 0
                && !hints.is_data(row)
        };
        if let Some(row) = rows.iter().find(has_names).filter(|_| hints.known_names(names) == 0) {
            let problem = Problem::error("no-header").form("moved");
            let problem = problem.arg("row", row.index + 1).arg("pinned", names.index + 1);
            return Err(problem.at(place.clone().cell(first_cell(names))));
        }
        let marks = marked::mark(names).map(|(column, _)| column);
        Ok(Self { first_data_row: roles.len() as u32, rows: roles, marks })
    }

    fn of(rows: Vec<(u32, HeaderRow)>, marks: Option<u32>) -> Self {
        Self { first_data_row: rows.last().map_or(0, |(index, _)| index + 1), rows, marks }
    }

    pub fn rows_with<'a>(
        &'a self,
        role: HeaderRow,
        sheet: &'a Sheet,
    ) -> impl Iterator<Item = &'a Row> {
        let indices = self.rows.iter().filter(move |(_, own)| *own == role);
        indices.filter_map(|(index, _)| sheet.row_at(*index))
    }

    /// Whether `##` comments this row out.
    pub fn skips(&self, row: &Row) -> bool {
        self.marks.and_then(|column| text(row.value(column))).is_some_and(|t| t.starts_with("##"))
    }
}

pub(super) fn filled(row: &Row) -> impl Iterator<Item = &Entry> {
    row.entries.iter().filter(|entry| entry.is_filled())
}

fn text(raw: &Raw) -> Option<&str> {
    match raw {
        Raw::Text(text) => Some(trim(text)),
        _ => None,
    }
}

fn first_cell(row: &Row) -> CellRef {
    CellRef::new(row.index, filled(row).next().map_or(0, |entry| entry.column))
}

pub(super) fn unclear_flags() -> Problem {
    Problem::error("unclear-flags").because(Cause::UnclearFlags)
}
