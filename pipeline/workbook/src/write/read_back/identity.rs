//! Says which rows a range has, in a way that can be compared across an edit.
//!
//! Each row that survives has a weight that goes where it goes, and a range is known by the sum of
//! its rows' weights. So no range is ever moved here.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::Sheet;
use crate::write::shift::{LAST_ROW, Shift};

/// The rows of one sheet, before and after.
#[derive(Default)]
pub(super) struct Identity {
    /// Where each old row is now, down to the blank ones that all moved alike.
    destinations: Vec<Option<u32>>,
    pub before: Numbering,
    pub after: Numbering,
}

#[derive(Default)]
pub(super) struct Numbering {
    /// Above each row but the first, the sum of the survivors' weights and their number.
    above: Vec<(u64, u32)>,
    /// The old index of the first row that `above` does not count.
    tail: u32,
    /// How many rows at the foot of the sheet are pushed off it.
    overflow: u32,
}

/// The surviving rows of a range.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cover {
    /// The same for the same rows, in any order.
    pub rows: u64,
    /// How many survivors are above the range, and above its end: the same for the same places.
    pub places: [u32; 2],
}

impl Identity {
    pub fn between(saved: &Sheet, now: &Sheet) -> Self {
        // Blank rows have no handles, so only the shift says where they were meant to go.
        let shift = Shift::between(saved, now);
        let end = |sheet: &Sheet| sheet.rows.last().map_or(0, |row| row.index + 1);
        let tail = end(saved).max(end(now) + saved.rows.len() as u32);
        let mut destinations: Vec<_> = (0..tail).map(|row| shift.row(row)).collect();
        let indexes: HashMap<_, _> = now.rows.iter().map(|row| (row.handle, row.index)).collect();
        for row in &saved.rows {
            destinations[row.index as usize] = indexes.get(&row.handle).copied();
        }

        let new_tail = shift.row(tail).unwrap_or(tail);
        let mut origins = vec![None; new_tail as usize];
        for (old, new) in (0..).zip(&destinations) {
            if let Some(origin) = new.and_then(|new| origins.get_mut(new as usize)) {
                *origin = Some(old);
            }
        }
        let survivors = (0..).zip(&destinations).map(|(old, new)| new.and(Some(old)));
        Self {
            before: Numbering::new(survivors, tail, new_tail.saturating_sub(tail)),
            after: Numbering::new(origins.into_iter(), tail, 0),
            destinations,
        }
    }

    /// Where an old row should be, if it is still in the sheet.
    pub fn destination(&self, old: u32) -> Option<u32> {
        let in_tail = || old.checked_add(self.after.len())?.checked_sub(self.before.len());
        let new = self.destinations.get(old as usize).copied().unwrap_or_else(in_tail);
        new.filter(|new| *new <= LAST_ROW)
    }

    pub fn is_still(&self) -> bool {
        (0..).zip(&self.destinations).all(|(old, new)| *new == Some(old))
            && self.before.len() == self.after.len()
    }
}

impl Numbering {
    /// `origins` has the old index of each row that is a survivor.
    fn new(origins: impl Iterator<Item = Option<u32>>, tail: u32, overflow: u32) -> Self {
        let above = origins.scan((0u64, 0), |(sum, count), origin| {
            if let Some(old) = origin {
                (*sum, *count) = (sum.wrapping_add(weight(old, old + 1)), *count + 1);
            }
            Some((*sum, *count))
        });
        Self { above: above.collect(), tail, overflow }
    }

    fn len(&self) -> u32 {
        self.above.len() as u32
    }

    pub fn cover(&self, [first, last]: [u32; 2]) -> Cover {
        let (top, bottom) = (self.above(first), self.above(last + 1));
        Cover { rows: bottom.0.wrapping_sub(top.0), places: [top.1, bottom.1] }
    }

    fn above(&self, row: u32) -> (u64, u32) {
        let counted = row.min(self.len());
        let (sum, count) = counted.checked_sub(1).map_or((0, 0), |at| self.above[at as usize]);
        // A range that reaches the foot of the sheet has every row that there could be.
        let more = if row + self.overflow > LAST_ROW { 2 * LAST_ROW } else { row - counted };
        (sum.wrapping_add(weight(self.tail, self.tail + more)), count + more)
    }
}

impl Cover {
    pub fn is_empty(self) -> bool {
        self.places[0] == self.places[1]
    }
}

/// Of the old rows from `first` up to `end`, together.
fn weight(first: u32, end: u32) -> u64 {
    digest(end).wrapping_sub(digest(first))
}

pub(super) fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
