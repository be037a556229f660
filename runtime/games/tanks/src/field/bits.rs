//! A square of bits that is kept by row and by column, so that a line either way is one word.

use crate::geometry::{CELLS, Direction};

/// Enough for the field's quarters.
pub(super) const SIDE: i32 = 2 * CELLS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bits {
    rows: [u64; SIDE as usize],
    columns: [u64; SIDE as usize],
}

impl Bits {
    pub const EMPTY: Self = Self { rows: [0; SIDE as usize], columns: [0; SIDE as usize] };

    pub fn get(&self, x: i32, y: i32) -> bool {
        self.rows[y as usize] >> x & 1 == 1
    }

    pub fn set(&mut self, x: i32, y: i32, on: bool) {
        let (row, column) = (&mut self.rows[y as usize], &mut self.columns[x as usize]);
        *row = *row & !(1 << x) | u64::from(on) << x;
        *column = *column & !(1 << y) | u64::from(on) << y;
    }

    /// The line with this index that runs along `way`. It is empty off the square.
    pub fn along(&self, way: Direction, index: i32) -> u64 {
        let lines = if way.is_vertical() { &self.columns } else { &self.rows };
        lines.get(index as usize).copied().unwrap_or(0)
    }

    /// The line with this index that runs across `way`.
    pub fn across(&self, way: Direction, index: i32) -> u64 {
        self.along(way.turned(1), index)
    }
}

/// The bits of the squares of this size that the stretch from `from` up to `to` touches.
pub(super) fn span(from: i32, to: i32, size: i32) -> u64 {
    let below = |count: i32| (1_u64 << count.clamp(0, SIDE)) - 1;
    if from < to { below((to + size - 1) / size) & !below(from / size) } else { 0 }
}
