//! One thing that a workbook holds beside its cells' contents.

use std::collections::HashSet;

use bistro_base::problems::CellRef;
use bistro_workbook::formulas::area::Area;

use crate::review::formula::Formula;
use crate::review::merge::axis::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Formatting,
    Comment,
    Link,
    Validation,
    Name,
    Picture,
    Chart,
    Shape,
    Macros,
    Table,
    Array,
    MergedCells,
    HiddenRow,
    Protection,
    Setting,
    LinkedWorkbook,
    /// Whatever Bistro does not know.
    Other,
}

impl Kind {
    /// What its message is chosen by.
    pub fn word(self) -> &'static str {
        match self {
            Self::Comment => "comments",
            Self::Link => "links",
            Self::Validation => "validation",
            Self::Name => "names",
            Self::Picture => "pictures",
            Self::Chart => "charts",
            Self::Shape => "shapes",
            Self::Macros => "macros",
            Self::Table => "tables",
            Self::Array => "arrays",
            Self::MergedCells => "merges",
            Self::HiddenRow => "hidden",
            Self::Protection => "protection",
            Self::Setting => "settings",
            Self::LinkedWorkbook => "workbooks",
            Self::Formatting | Self::Other => "unknown",
        }
    }

    /// Whether it lies over a range that new rows fall into.
    pub fn is_a_rule(self) -> bool {
        matches!(self, Self::Validation | Self::Formatting)
    }

    /// Whether a spreadsheet may leave it in its place when rows move.
    pub fn may_stay(self) -> bool {
        self.is_a_rule() || self == Self::Picture
    }
}

/// What it is, apart from the cells that it names, in a form that saving the file again leaves alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Identity {
    pub kind: Kind,
    pub sheet: Option<usize>,
    pub words: String,
}

#[derive(Default)]
pub(super) struct Extra {
    /// What to call it, if it is on no cell.
    pub label: String,
    /// Those of a rule are written for the row [`RULE_ROW`] and the column `left`.
    pub formulas: Vec<Formula>,
    pub left: u32,
    pub cells: Cells,
    /// Whether openpyxl leaves it out of any file that it saves.
    pub is_lost_on_openpyxl: bool,
}

/// Far enough from both ends of a sheet for any reference to be written relative to it.
pub(super) const RULE_ROW: u32 = 1 << 19;

#[derive(Default)]
pub(super) struct Cells {
    pub areas: Vec<Area>,
    /// The first cell of each, which finds a comment or a link at once.
    firsts: HashSet<CellRef>,
}

impl Cells {
    pub fn add(&mut self, area: Area) {
        self.firsts.insert(area.first());
        self.areas.push(area);
    }

    pub fn touch(&self, rows: Span, columns: Span) -> bool {
        let meet = |one: Span, other: Span| one[0] <= other[1] && other[0] <= one[1];
        self.firsts.contains(&CellRef::new(rows[0], columns[0]))
            || self.areas.iter().any(|area| meet(area.rows, rows) && meet(area.columns, columns))
    }
}
