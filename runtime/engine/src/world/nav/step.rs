//! Single steps: which are allowed, and what they cost.

use std::ops::Add;

use crate::world::{Cell, Grid};

pub(super) const STRAIGHT: u64 = 10;
pub(super) const DIAGONAL: u64 = 14;

/// How long a walk is. The order of the fields is the order of preference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Length {
    pub(super) cost: u64,
    pub(super) steps: u64,
}

impl Length {
    /// The length across an empty room, which no walk within a room can beat.
    pub(super) fn at_least(from: Cell, to: Cell) -> Self {
        let (across, down) = (u64::from(from.x.abs_diff(to.x)), u64::from(from.y.abs_diff(to.y)));
        let (steps, diagonals) = (across.max(down), across.min(down));
        Self { cost: steps * STRAIGHT + diagonals * (DIAGONAL - STRAIGHT), steps }
    }
}

impl Add for Length {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { cost: self.cost + other.cost, steps: self.steps + other.steps }
    }
}

/// Calls `visit` with the index and cost of each step that can be taken from the cell at `index`.
#[inline]
pub(super) fn each_step(grid: &Grid, index: usize, mut visit: impl FnMut(usize, u64)) {
    let (free, width) = (grid.free(), grid.width() as usize);
    let x = index % width;
    let left = (x > 0 && free[index - 1]).then(|| index - 1);
    let right = (x + 1 < width && free[index + 1]).then(|| index + 1);
    let up = (index >= width && free[index - width]).then(|| index - width);
    let down = (index + width < free.len() && free[index + width]).then(|| index + width);
    for next in [left, right, up, down].into_iter().flatten() {
        visit(next, STRAIGHT);
    }
    for sides in [(left, up), (right, up), (left, down), (right, down)] {
        if let (Some(beside), Some(ahead)) = sides
            && free[beside + ahead - index]
        {
            visit(beside + ahead - index, DIAGONAL);
        }
    }
}
