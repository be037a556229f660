//! The cells that a flood fill reaches.

use std::collections::BTreeMap;

use bistro_engine::world::Cell;

use super::Grid;
use super::area::Area;

/// Cells of one terrain that touch along their sides, as runs: from a row and its first column to
/// its last column.
pub struct Patch(BTreeMap<(i32, i32), i32>);

impl Patch {
    /// It stops at `max_runs`, with only a part of the patch.
    pub fn around(grid: &Grid, start: Cell, max_runs: usize) -> Self {
        let symbol = grid.get(start);
        let matches = |x, y| symbol.is_some() && grid.get(Cell::new(x, y)) == symbol;
        let (mut patch, mut seeds) = (Self(BTreeMap::new()), vec![start]);
        while let Some(seed @ Cell { x, y }) = seeds.pop().filter(|_| patch.0.len() < max_runs) {
            if patch.contains(seed) {
                continue;
            }
            let left = x - (1..).take_while(|step| matches(x - step, y)).count() as i32;
            let right = x + (1..).take_while(|step| matches(x + step, y)).count() as i32;
            patch.0.insert((y, left), right);
            for y in [y - 1, y + 1] {
                let starts_a_run = |x: &i32| matches(*x, y) && (*x == left || !matches(x - 1, y));
                seeds.extend((left..=right).filter(starts_a_run).map(|x| Cell::new(x, y)));
            }
        }
        patch
    }

    pub fn contains(&self, Cell { x, y }: Cell) -> bool {
        self.0.range((y, i32::MIN)..=(y, x)).next_back().is_some_and(|(_, right)| x <= *right)
    }

    pub fn runs(&self) -> impl ExactSizeIterator<Item = Area> {
        self.0.iter().map(|(&(y, left), &right)| Area::between([left, y].into(), [right, y].into()))
    }

    /// Gives all of the patch at `start` this symbol.
    pub fn fill(grid: &mut Grid, start: Cell, symbol: char) {
        Self::around(grid, start, usize::MAX).runs().for_each(|run| run.fill(grid, symbol));
    }
}
