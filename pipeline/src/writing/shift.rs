//! Where each row of a sheet went, blank rows included, between two of its states.

use std::collections::BTreeMap;
use std::iter::Peekable;

use super::sheet_edit::partners;
use crate::tables::{Row, Sheet, Workbook};

pub(super) use super::area::{LAST_COLUMN, LAST_ROW};

/// Old rows that no run covers were deleted, and new rows that none covers were inserted.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shift {
    /// In order on both sides. The last goes on past the end of any sheet.
    runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Run {
    old: u32,
    new: u32,
    len: u32,
}

const ENDLESS: u32 = u32::MAX / 2;

impl Default for Shift {
    fn default() -> Self {
        Self { runs: vec![Run { old: 0, new: 0, len: ENDLESS }] }
    }
}

impl Shift {
    /// A row that changed places with others counts as deleted and inserted again.
    pub fn between(old: &Sheet, new: &Sheet) -> Self {
        let mut shift = Self { runs: Vec::new() };
        let mut from = Walk { rows: old.rows.iter().peekable(), next: 0 };
        // A blank row that was typed into is still that row.
        let mut to = Walk {
            rows: new.rows.iter().filter(|row| !row.handle.fills_a_blank()).peekable(),
            next: 0,
        };
        for (old_position, new_position) in in_order(&partners(&old.rows, &new.rows)) {
            let (old_row, new_row) = (old.rows[old_position].index, new.rows[new_position].index);
            shift.pair_blanks(from.blanks_until(old_row), to.blanks_until(new_row));
            shift.push(Run { old: old_row, new: new_row, len: 1 });
        }
        shift.pair_blanks(from.blanks_until(ENDLESS), to.blanks_until(ENDLESS));
        shift
    }

    pub fn is_still(&self) -> bool {
        self.runs.iter().all(|run| run.old == run.new)
            && self.runs.len() == 1
            && self.runs[0].old == 0
    }

    /// Where an old row is now, unless it was deleted.
    pub fn row(&self, old: u32) -> Option<u32> {
        let run = self.runs[..self.runs.partition_point(|run| run.old <= old)].last()?;
        (old - run.old < run.len).then(|| run.new + (old - run.old))
    }

    /// Where a row was, unless it was inserted.
    pub fn origin(&self, new: u32) -> Option<u32> {
        let run = self.runs[..self.runs.partition_point(|run| run.new <= new)].last()?;
        (new - run.new < run.len).then(|| run.old + (new - run.new))
    }

    /// Where the nearest row above this one that was not inserted was.
    pub fn origin_above(&self, new: u32) -> Option<u32> {
        let run = self.runs[..self.runs.partition_point(|run| run.new < new)].last()?;
        Some(run.old + (new - run.new).min(run.len) - 1)
    }

    /// Where the first surviving row from `old` on is now.
    pub fn row_or_next(&self, old: u32) -> u32 {
        let run = self.runs.get(self.runs.partition_point(|run| run.old + run.len <= old));
        run.map_or(old, |run| run.new.saturating_add(old.saturating_sub(run.old)))
    }

    /// The row after the last surviving one above `old`.
    fn after_those_above(&self, old: u32) -> u32 {
        let run = self.runs[..self.runs.partition_point(|run| run.old < old)].last();
        run.map_or(0, |run| run.new + (old - run.old).min(run.len))
    }

    /// What is left of a range of rows, as a formula sees it. Rows that were added where its first
    /// or last was deleted take that one's place.
    pub fn span(&self, rows @ [first, last]: [u32; 2]) -> Option<[u32; 2]> {
        let [top, bottom] = self.grown(rows)?;
        match self.row(last) {
            _ if last >= LAST_ROW => Some([top, bottom]),
            Some(kept) => Some([top, kept.min(bottom)]),
            None => (first < last).then_some([top, bottom]),
        }
    }

    /// Like [`span`](Self::span), taking in rows that were added right below, as a format does.
    pub fn grown(&self, [first, last]: [u32; 2]) -> Option<[u32; 2]> {
        let top = self.row(first).unwrap_or_else(|| self.after_those_above(first));
        let bottom = match last {
            // A range that reached the foot of the sheet still does.
            LAST_ROW.. => LAST_ROW,
            _ => self.row_or_next(last + 1).checked_sub(1)?.min(LAST_ROW),
        };
        (top <= bottom).then_some([top, bottom])
    }

    /// Whether the rows are all still there, and still together.
    pub fn keeps_together(&self, [first, last]: [u32; 2]) -> bool {
        let run = self.runs[..self.runs.partition_point(|run| run.old <= first)].last();
        run.is_some_and(|run| last - run.old < run.len)
    }

    /// Blank rows have no handles, so those between the same two rows are paired in order.
    fn pair_blanks(&mut self, mut old: Vec<[u32; 2]>, mut new: Vec<[u32; 2]>) {
        old.reverse();
        new.reverse();
        while let (Some(from), Some(to)) = (old.last_mut(), new.last_mut()) {
            let len = (from[1] - from[0]).min(to[1] - to[0]);
            self.push(Run { old: from[0], new: to[0], len });
            from[0] += len;
            to[0] += len;
            old.pop_if(|gap| gap[0] == gap[1]);
            new.pop_if(|gap| gap[0] == gap[1]);
        }
    }

    fn push(&mut self, next: Run) {
        match self.runs.last_mut() {
            Some(run) if run.old + run.len == next.old && run.new + run.len == next.new => {
                run.len += next.len;
            }
            _ => self.runs.push(next),
        }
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

/// The most pairs of old and new positions that are in order on both sides.
pub(crate) fn in_order(partners: &[Option<usize>]) -> Vec<(usize, usize)> {
    let pairs: Vec<_> =
        partners.iter().enumerate().filter_map(|(old, new)| Some((old, (*new)?))).collect();
    if pairs.is_sorted_by_key(|pair| pair.1) {
        return pairs;
    }
    let mut ends: Vec<usize> = Vec::new();
    let mut previous = Vec::with_capacity(pairs.len());
    for (at, pair) in pairs.iter().enumerate() {
        let length = ends.partition_point(|&end| pairs[end].1 < pair.1);
        previous.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) => *end = at,
            None => ends.push(at),
        }
    }
    let chain = std::iter::successors(ends.last().copied(), |&at| previous[at]);
    let mut kept: Vec<_> = chain.map(|at| pairs[at]).collect();
    kept.reverse();
    kept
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

    pub fn origin(&self, sheet: &str, row: u32) -> Option<u32> {
        self.of(sheet).map_or(Some(row), |shift| shift.origin(row))
    }
}
