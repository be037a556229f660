//! Where each column of a sheet goes when some are added, moved or deleted.

use std::borrow::Cow;

use bistro_base::problems::Problem;

use super::shift::LAST_COLUMN;
use crate::formulas::area::Area;
use crate::formulas::tokens::{Kind, Scope, rewrite};

/// A new order for the first columns of a sheet. Those after them follow on.
#[derive(Clone, Debug, Default)]
pub struct ColumnOrder {
    /// For each new column, the old one; nothing if it is added.
    origins: Vec<Option<u32>>,
    /// For each old column, the new one; nothing if it is deleted.
    destinations: Vec<Option<u32>>,
}

/// Why a reference cannot follow its columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Obstacle {
    Deleted,
    Scattered,
}

impl Obstacle {
    /// `owner` is the formula or the name that has the reference.
    pub fn refusal(self, owner: &str) -> Problem {
        let problem = Problem::error("column-in-use").arg("owner", owner);
        if self == Self::Scattered { problem.form("scattered") } else { problem }
    }
}

impl ColumnOrder {
    /// The first `width` columns give way to `origins`, each one of them or a new blank one.
    pub fn new(width: u32, origins: Vec<Option<u32>>) -> Self {
        let mut destinations = vec![None; width as usize];
        for (new, old) in (0..).zip(&origins) {
            if let Some(destination) = old.and_then(|old| destinations.get_mut(old as usize)) {
                *destination = Some(new);
            }
        }
        Self { origins, destinations }
    }

    /// Where an old column is now, unless it was deleted.
    pub fn column(&self, old: u32) -> Option<u32> {
        step(&self.destinations, self.origins.len(), old)
    }

    /// Where a column was, unless it was added.
    pub(super) fn origin(&self, new: u32) -> Option<u32> {
        step(&self.origins, self.destinations.len(), new)
    }

    /// How many old columns do not merely follow on.
    pub(super) fn width(&self) -> u32 {
        self.destinations.len() as u32
    }

    /// Where the first surviving column from `old` on is now.
    pub(super) fn column_or_next(&self, old: u32) -> u32 {
        (old..=old.max(self.width())).find_map(|old| self.column(old)).unwrap_or(LAST_COLUMN)
    }

    /// Each added column, with the old one that it takes its looks from.
    pub(super) fn added(&self) -> impl Iterator<Item = (u32, u32)> {
        let added = (0..self.origins.len()).filter(|at| self.origins[*at].is_none());
        added.filter_map(|at| {
            let (left, right) = self.origins.split_at(at);
            Some((at as u32, *left.iter().rev().chain(right).flatten().next()?))
        })
    }

    /// The runs of columns that these old ones have become, from the left.
    pub(super) fn pieces(&self, [first, last]: [u32; 2]) -> Vec<[u32; 2]> {
        let listed = (first..self.width().min(last + 1)).filter_map(|old| self.column(old));
        let mut pieces: Vec<_> = listed.map(|new| [new, new]).collect();
        let start = self.column(first.max(self.width())).filter(|_| last >= self.width());
        // A range that reached the edge of the sheet still does.
        let end = self.column(last).filter(|_| last < LAST_COLUMN).unwrap_or(LAST_COLUMN);
        pieces.extend(start.map(|start| [start, end]));
        sorted_and_joined(pieces)
    }

    /// From the first to the last of what is left of these columns.
    pub(super) fn span(&self, columns: [u32; 2]) -> Option<[u32; 2]> {
        let pieces = self.pieces(columns);
        Some([pieces.first()?[0], pieces.last()?[1]])
    }

    /// Whether other old columns have come between these.
    pub(super) fn scatters(&self, columns: [u32; 2]) -> bool {
        let pieces = self.pieces(columns);
        let mut between = pieces.windows(2).flat_map(|pair| pair[0][1] + 1..pair[1][0]);
        between.any(|new| self.origin(new).is_some())
    }

    /// Whether the columns are all still there, side by side and in the same order.
    pub(super) fn keeps_together(&self, [first, last]: [u32; 2]) -> bool {
        let Some(start) = self.column(first) else { return false };
        (first..=last.min(self.width())).all(|old| self.column(old) == Some(start + old - first))
    }

    pub(super) fn area(&self, area: Area) -> Result<Area, Obstacle> {
        match self.scatters(area.columns) {
            true => Err(Obstacle::Scattered),
            false => area.with_columns(|columns| self.span(columns)).ok_or(Obstacle::Deleted),
        }
    }
}

/// Runs of rows or columns in order, with those that touch made one.
pub(super) fn sorted_and_joined(mut pieces: Vec<[u32; 2]>) -> Vec<[u32; 2]> {
    pieces.sort_unstable();
    pieces.dedup_by(|next, piece| {
        let follows = piece[1] + 1 == next[0];
        piece[1] = if follows { next[1] } else { piece[1] };
        follows
    });
    pieces
}

fn step(listed: &[Option<u32>], others: usize, column: u32) -> Option<u32> {
    let following = || Some(column - listed.len() as u32 + others as u32);
    listed.get(column as usize).copied().unwrap_or_else(following).filter(|it| *it <= LAST_COLUMN)
}

/// The formula, which is on the sheet `own`, with each of its references to `sheet` changed.
pub(super) fn with_areas_of<'a>(
    formula: &'a str,
    [own, sheet]: [&str; 2],
    change: impl Fn(Area) -> Result<Area, Obstacle>,
) -> Result<Cow<'a, str>, Obstacle> {
    let mut obstacle = None;
    let changed = rewrite(formula, |token| {
        let Kind::Area(area) = token.kind else { return None };
        let new = match &token.scope {
            Scope::Here if own == sheet => change(area),
            Scope::Sheet(name) if name.to_lowercase() == sheet.to_lowercase() => change(area),
            // A run of sheets has the same columns in each, so it cannot follow those of one.
            Scope::Sheets if change(area) != Ok(area) => Err(Obstacle::Scattered),
            _ => return None,
        };
        obstacle = obstacle.or(new.err());
        new.ok().filter(|new| *new != area).map(|new| (token.at.start, new.to_string()))
    });
    obstacle.map_or(Ok(changed), Err)
}
