//! Where a sheet's places went when rows were inserted and deleted, whichever rows now fill them.
//!
//! Places never change order. Sorting moves rows from place to place, and leaves the places still.

use super::shift::LAST_ROW;

/// A length that goes on past the end of any sheet.
pub(super) const ENDLESS: u32 = u32::MAX / 2;

/// Rows that lie together, in the same order, before and after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Run {
    pub old: u32,
    pub new: u32,
    pub len: u32,
}

/// Old places that no run covers were deleted, and new places that none covers were inserted.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Places {
    /// In order on both sides.
    runs: Vec<Run>,
    /// For each run, how many places those before it have.
    above: Vec<u32>,
}

impl Places {
    /// From the stretches that the surviving rows filled, and those that they fill.
    pub fn new(old: Vec<[u32; 2]>, new: Vec<[u32; 2]>) -> Self {
        let runs = joined(paired(old, new));
        let above = runs.iter().scan(0, |sum, run| Some(std::mem::replace(sum, *sum + run.len)));
        Self { above: above.collect(), runs }
    }

    /// Where an old place is now, unless it was deleted.
    pub fn row(&self, old: u32) -> Option<u32> {
        new_row(&self.runs, old)
    }

    /// Where a place was, unless it was inserted.
    pub fn origin(&self, new: u32) -> Option<u32> {
        old_row(&self.runs, new)
    }

    /// Where the first surviving place from `old` on is now.
    pub fn row_or_next(&self, old: u32) -> u32 {
        let run = self.runs.get(self.runs.partition_point(|run| run.old + run.len <= old));
        run.map_or(old, |run| run.new.saturating_add(old.saturating_sub(run.old)))
    }

    /// The place after the last surviving one above `old`.
    pub fn after_those_above(&self, old: u32) -> u32 {
        let run = self.runs[..self.runs.partition_point(|run| run.old < old)].last();
        run.map_or(0, |run| run.new + (old - run.old).min(run.len))
    }

    /// How many of the places above `old` survive.
    pub fn survivors_above(&self, old: u32) -> u32 {
        let last = self.runs.partition_point(|run| run.old < old).checked_sub(1);
        last.map_or(0, |at| self.above[at] + (old - self.runs[at].old).min(self.runs[at].len))
    }

    /// What is left of a range, as a formula sees it. Rows that were added where its first or last
    /// was deleted take that one's place.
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
}

/// `runs` are in their old order.
pub(super) fn new_row(runs: &[Run], old: u32) -> Option<u32> {
    let run = runs[..runs.partition_point(|run| run.old <= old)].last()?;
    (old - run.old < run.len).then(|| run.new + (old - run.old))
}

/// `runs` are in their new order.
pub(super) fn old_row(runs: &[Run], new: u32) -> Option<u32> {
    let run = runs[..runs.partition_point(|run| run.new <= new)].last()?;
    (new - run.new < run.len).then(|| run.old + (new - run.new))
}

/// Pairs the rows of two lists of stretches in order. A stretch is its first row and the row after
/// its last.
pub(super) fn paired(mut old: Vec<[u32; 2]>, mut new: Vec<[u32; 2]>) -> Vec<Run> {
    let mut runs = Vec::new();
    old.reverse();
    new.reverse();
    while let (Some(from), Some(to)) = (old.last_mut(), new.last_mut()) {
        let len = (from[1] - from[0]).min(to[1] - to[0]);
        runs.push(Run { old: from[0], new: to[0], len });
        from[0] += len;
        to[0] += len;
        old.pop_if(|stretch| stretch[0] == stretch[1]);
        new.pop_if(|stretch| stretch[0] == stretch[1]);
    }
    runs
}

/// Makes one run of those that follow each other on both sides.
pub(super) fn joined(mut runs: Vec<Run>) -> Vec<Run> {
    runs.dedup_by(|next, run| {
        let follows = run.old + run.len == next.old && run.new + run.len == next.new;
        run.len += if follows { next.len } else { 0 };
        follows
    });
    runs
}
