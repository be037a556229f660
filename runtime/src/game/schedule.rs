//! What is going to happen, and when.

use super::PileId;
use crate::content::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Due {
    Arrival,
    /// The guest in this slot finishes what they are doing.
    Guest(usize),
    Landing(PileId),
    Lift(Collector),
    /// The first of the running boosts ends. It goes before all else at its instant.
    BoostEnd,
}

/// Somebody who lifts piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Collector {
    /// A group of upgrades.
    Staff(usize),
    /// A row of `boosts`.
    Boost(usize),
}

/// Sorted with the next event last. There are only a few entries, about one a customer, so this
/// beats a heap, and keeps events of one instant in the order that they were scheduled.
#[derive(Clone, Debug, Default)]
pub(super) struct Schedule(Vec<(Millis, Due)>);

impl Schedule {
    /// A schedule of entries that are in the order they will happen.
    pub(super) fn of(entries: impl DoubleEndedIterator<Item = (Millis, Due)>) -> Self {
        Self(entries.rev().collect())
    }

    #[inline]
    pub(super) fn add(&mut self, at: Millis, due: Due) {
        let mut index = self.0.len();
        self.0.push((at, due));
        while index > 0 && self.0[index - 1].0 <= at {
            self.0[index] = self.0[index - 1];
            index -= 1;
        }
        self.0[index] = (at, due);
    }

    /// Adds an entry before all others of its instant.
    pub(super) fn add_first(&mut self, at: Millis, due: Due) {
        self.0.insert(self.0.partition_point(|entry| entry.0 >= at), (at, due));
    }

    pub(super) fn time_of(&self, due: Due) -> Option<Millis> {
        self.0.iter().find(|entry| entry.1 == due).map(|entry| entry.0)
    }

    pub(super) fn cancel(&mut self, due: Due) {
        self.0.retain(|entry| entry.1 != due);
    }

    #[inline]
    pub(super) fn take_due_by(&mut self, limit: Millis) -> Option<(Millis, Due)> {
        self.0.pop_if(|entry| entry.0 <= limit)
    }

    /// The entries in the order they will happen.
    pub(super) fn entries(&self) -> impl Iterator<Item = (Millis, Due)> {
        self.0.iter().rev().copied()
    }
}
