//! Route finding across rooms and doors.
//!
//! A step goes in one of eight directions and costs 10 straight or 14 diagonally; a diagonal needs
//! both cells beside it free. Doors cost nothing. The best walk is the cheapest, and among those
//! the one with the fewest steps.

mod field;
mod jumps;
mod network;
mod room_cache;
mod step;
mod step_counts;

pub use field::Field;
pub use network::{Network, Reach};
pub(crate) use room_cache::RoomCache;
pub use step_counts::StepCounts;

use crate::world::{Position, WorldOf};

/// The best way from one cell to another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walk {
    /// 10 for each straight step and 14 for each diagonal one.
    pub cost: u64,
    /// The number of steps. Going through a door is not one.
    pub steps: u64,
    /// Every cell on the way: the start, and both ends of each door too.
    pub cells: Vec<Position>,
    /// The indexes in `cells` that are reached through a door, in rising order.
    door_exits: Vec<usize>,
}

impl Walk {
    /// The cells that step `index`, from 0, leaves and reaches. They are always neighbours in one
    /// room. `None` past the last step.
    pub fn step(&self, index: u64) -> Option<(Position, Position)> {
        let first = usize::try_from(index).ok()?.checked_add(1)?;
        let end = self
            .door_exits
            .iter()
            .fold(first, |end, exit| end.saturating_add(usize::from(*exit <= end)));
        Some((*self.cells.get(end - 1)?, *self.cells.get(end)?))
    }
}

/// The best walk, or `None` if there is none or either cell cannot be stood on. Doors with an end
/// that cannot be stood on are ignored.
pub fn route<F>(world: &WorldOf<F>, from: Position, to: Position) -> Option<Walk> {
    Network::new(world).route(world, from, to)
}
