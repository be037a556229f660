//! Where each row of a sheet went, blank rows included, between two of its states.
//!
//! A row that changes places with others is still the same row, and a range keeps its rows.

use std::collections::{BTreeMap, HashSet};
use std::iter::Peekable;
use std::ops::Range;

use super::places::{ENDLESS, Places, Run, joined, new_row, old_row, paired};
use crate::sheet::positions_by_handle;
use crate::{Row, Sheet, Workbook};

pub(super) use crate::formulas::area::{LAST_COLUMN, LAST_ROW};

/// Old rows that no run covers were deleted, and new rows that none covers were inserted.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shift {
    /// In their old order. The last goes on past the end of any sheet.
    runs: Vec<Run>,
    /// The same runs, in their new order.
    arrivals: Vec<Run>,
    places: Places,
    /// Present if rows changed order.
    extremes: Option<Extremes>,
    /// The old first and last row of the sheet's table, if rows were added to it.
    table: Option<[u32; 2]>,
}

/// What a change of order has done to the rows of a range.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    /// They fill the same places between them.
    Stayed,
    /// They fill these rows, among which is no other old row.
    Moved([u32; 2]),
    Scattered,
}

impl Default for Shift {
    fn default() -> Self {
        Self::of(vec![Run { old: 0, new: 0, len: ENDLESS }])
    }
}

impl Shift {
    pub fn between(old: &Sheet, new: &Sheet) -> Self {
        let partners = old.rows.iter().zip(positions_by_handle(&old.rows, &new.rows));
        let pairs: Vec<_> = partners.filter_map(|(row, at)| Some((row, &new.rows[at?]))).collect();
        let handles = pairs.iter().map(|(row, _)| row.handle);
        let filled_before: HashSet<_> = handles.filter(|handle| handle.fills_a_blank()).collect();
        // A blank row that was typed into is still that row.
        let is_filled =
            |row: &&Row| !row.handle.fills_a_blank() || filled_before.contains(&row.handle);
        let mut from = Walk { rows: old.rows.iter().peekable(), next: 0 };
        let mut to = Walk { rows: new.rows.iter().filter(is_filled).peekable(), next: 0 };

        // Blank rows have no handles, so they are paired in order between the rows that no other
        // has crossed.
        let mut new_order: Vec<_> = pairs.iter().map(|(_, new)| new.index).collect();
        new_order.sort_unstable();
        let (mut runs, mut lowest) = (Vec::new(), 0);
        for ((old, new), place) in pairs.into_iter().zip(new_order) {
            lowest = new.index.max(lowest);
            if new.index == place && lowest == place {
                runs.extend(paired(from.blanks_until(old.index), to.blanks_until(new.index)));
            }
            runs.push(Run { old: old.index, new: new.index, len: 1 });
        }
        runs.extend(paired(from.blanks_until(ENDLESS), to.blanks_until(ENDLESS)));
        runs.sort_by_key(|run| run.old);
        let mut ends = old.rows.iter().filter(|row| new.table_ends.contains(&row.handle));
        let table = ends.next().map(|top| [top.index, ends.next_back().unwrap_or(top).index]);
        Self { table, ..Self::of(joined(runs)) }
    }

    fn of(runs: Vec<Run>) -> Self {
        let mut arrivals = runs.clone();
        arrivals.sort_by_key(|run| run.new);
        let places = Places::new(
            runs.iter().map(|run| [run.old, run.old + run.len]).collect(),
            arrivals.iter().map(|run| [run.new, run.new + run.len]).collect(),
        );
        let extremes = (runs != arrivals).then(|| Extremes::new(&runs));
        Self { runs, arrivals, places, extremes, table: None }
    }

    pub fn is_still(&self) -> bool {
        matches!(self.runs[..], [Run { old: 0, new: 0, .. }])
    }

    /// Whether any rows changed order.
    pub fn reorders(&self) -> bool {
        self.extremes.is_some()
    }

    /// For what belongs to a place in the sheet, and not to the row that fills it.
    pub fn places(&self) -> &Places {
        &self.places
    }

    /// Where an old row is now, unless it was deleted.
    pub fn row(&self, old: u32) -> Option<u32> {
        new_row(&self.runs, old)
    }

    /// Where a row was, unless it was inserted.
    pub fn origin(&self, new: u32) -> Option<u32> {
        old_row(&self.arrivals, new)
    }

    /// Where the nearest row above this one that was not inserted was.
    pub fn origin_above(&self, new: u32) -> Option<u32> {
        let run = self.arrivals[..self.arrivals.partition_point(|run| run.new < new)].last()?;
        Some(run.old + (new - run.new).min(run.len) - 1)
    }

    /// The range that has the same rows now, as a formula sees it: see [`Places::span`]. If they
    /// were [scattered](Self::scatters) there is none, and it stays in its places.
    pub fn span(&self, rows: [u32; 2]) -> Option<[u32; 2]> {
        match self.outcome(rows) {
            Outcome::Moved(rows) => Some(rows),
            Outcome::Stayed | Outcome::Scattered => self.places.span(rows),
        }
    }

    /// Like [`span`](Self::span), taking in rows that were added right below a range that stayed,
    /// and right above one that had the whole table.
    pub fn grown(&self, rows: [u32; 2]) -> Option<[u32; 2]> {
        if let Outcome::Moved(rows) = self.outcome(rows) {
            return Some(rows);
        }
        let [top, bottom] = self.places.grown(rows)?;
        Some([
            if self.covers_table(rows) { self.places.after_those_above(rows[0]) } else { top },
            bottom,
        ])
    }

    /// Whether these old rows were all those of a table that has gained some.
    pub fn covers_table(&self, [first, last]: [u32; 2]) -> bool {
        self.table.is_some_and(|[top, bottom]| first <= top && bottom <= last)
    }

    /// Where a running total that started in this place starts. Rows added above it are its own,
    /// unless they end an earlier part of the table.
    pub fn start(&self, old: u32) -> u32 {
        let within = self.table.filter(|[top, _]| *top < old).and_then(|_| self.places.row(old));
        within.unwrap_or_else(|| self.places.after_those_above(old))
    }

    /// Whether other old rows have come between these.
    pub fn scatters(&self, rows: [u32; 2]) -> bool {
        self.outcome(rows) == Outcome::Scattered
    }

    /// Like [`grown`](Self::grown), for what may lie in several pieces. They are in order.
    pub fn pieces(&self, rows: [u32; 2]) -> Vec<[u32; 2]> {
        if !self.scatters(rows) {
            return self.grown(rows).into_iter().collect();
        }
        let pieces = self.runs[self.runs_in(rows)].iter().map(|run| arrival(run, rows));
        let with_new_rows = |[top, bottom]: [u32; 2]| {
            let next = self.arrivals.get(self.arrivals.partition_point(|run| run.new <= bottom));
            let next = next.filter(|_| self.origin(bottom + 1).is_none());
            [top, next.map_or(bottom, |run| run.new - 1).min(LAST_ROW)]
        };
        let mut pieces: Vec<_> = pieces.map(with_new_rows).collect();
        pieces.sort_unstable();
        pieces
    }

    /// Whether the rows are all still there, still together and in the same order.
    pub fn keeps_together(&self, [first, last]: [u32; 2]) -> bool {
        let run = self.runs[..self.runs.partition_point(|run| run.old <= first)].last();
        run.is_some_and(|run| last - run.old < run.len)
    }

    fn outcome(&self, rows @ [first, last]: [u32; 2]) -> Outcome {
        let Some(extremes) = &self.extremes else { return Outcome::Stayed };
        let Range { start, end } = self.runs_in(rows);
        if start >= end {
            return Outcome::Stayed;
        }
        let ends = widest(arrival(&self.runs[start], rows), arrival(&self.runs[end - 1], rows));
        let [top, bottom] = widest(ends, extremes.of(start + 1..end - 1));
        let rank = |old| self.places.survivors_above(old);
        let new_rank = |new| self.places.origin(new).map_or(0, rank);
        if new_rank(bottom) - new_rank(top) + 1 != rank(last + 1) - rank(first) {
            Outcome::Scattered
        } else if new_rank(top) == rank(first) {
            Outcome::Stayed
        } else {
            Outcome::Moved([top, bottom.min(LAST_ROW)])
        }
    }

    /// The positions of the runs that have any of these old rows.
    fn runs_in(&self, [first, last]: [u32; 2]) -> Range<usize> {
        self.runs.partition_point(|run| run.old + run.len <= first)
            ..self.runs.partition_point(|run| run.old <= last)
    }
}

/// Where those of these old rows that the run has are now.
fn arrival(run: &Run, [first, last]: [u32; 2]) -> [u32; 2] {
    [first.max(run.old), last.min(run.old + run.len - 1)].map(|old| run.new + (old - run.old))
}

fn widest(one: [u32; 2], other: [u32; 2]) -> [u32; 2] {
    [one[0].min(other[0]), one[1].max(other[1])]
}

/// A segment tree of the first and last new row of runs, since every row of a shuffled sheet may
/// have a formula over all of them.
#[derive(Clone, Debug, PartialEq)]
struct Extremes(Vec<[u32; 2]>);

impl Extremes {
    const NONE: [u32; 2] = [u32::MAX, 0];

    fn new(runs: &[Run]) -> Self {
        let mut tree = vec![Self::NONE; runs.len()];
        tree.extend(runs.iter().map(|run| [run.new, run.new + run.len - 1]));
        for at in (1..runs.len()).rev() {
            tree[at] = widest(tree[2 * at], tree[2 * at + 1]);
        }
        Self(tree)
    }

    fn of(&self, runs: Range<usize>) -> [u32; 2] {
        let leaves = self.0.len() / 2;
        let (mut start, mut end, mut found) = (runs.start + leaves, runs.end + leaves, Self::NONE);
        while start < end {
            if start % 2 == 1 {
                found = widest(found, self.0[start]);
            }
            if end % 2 == 1 {
                found = widest(found, self.0[end - 1]);
            }
            (start, end) = (start.div_ceil(2), end / 2);
        }
        found
    }
}

/// Goes down a sheet, giving the stretches of blank rows that it passes.
struct Walk<Rows> {
    rows: Rows,
    next: u32,
}

impl<'a, Rows: Iterator<Item = &'a Row>> Walk<Peekable<Rows>> {
    /// Each stretch is its first row and the row after its last.
    fn blanks_until(&mut self, stop: u32) -> Vec<[u32; 2]> {
        let mut blanks = Vec::new();
        while self.next <= stop {
            let filled = self.rows.next_if(|row| row.index <= stop).map_or(stop, |row| row.index);
            if self.next < filled {
                blanks.push([self.next, filled]);
            }
            self.next = filled + 1;
        }
        blanks
    }
}

/// The shifts of a workbook's sheets, for those whose rows moved.
#[derive(Debug, Default)]
pub(super) struct Shifts(BTreeMap<String, Shift>);

impl Shifts {
    pub fn between(old: &Workbook, new: &Workbook) -> Self {
        let pairs = old.sheets.iter().zip(&new.sheets);
        let shifts = pairs
            .filter(|(old, new)| !std::sync::Arc::ptr_eq(old, new))
            .map(|(old, new)| (new.name.to_lowercase(), Shift::between(old, new)));
        Self(shifts.filter(|(_, shift)| !shift.is_still()).collect())
    }

    /// Formulas name a sheet in any case.
    pub fn of(&self, sheet: &str) -> Option<&Shift> {
        if self.0.is_empty() { None } else { self.0.get(&sheet.to_lowercase()) }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether rows changed order in any sheet.
    pub fn reorders(&self) -> bool {
        self.0.values().any(Shift::reorders)
    }

    pub fn origin(&self, sheet: &str, row: u32) -> Option<u32> {
        self.of(sheet).map_or(Some(row), |shift| shift.origin(row))
    }
}
