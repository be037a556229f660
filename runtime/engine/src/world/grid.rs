//! A room's cells: the terrain value of each, and whether it can be walked on.

use std::fmt;
use std::sync::Arc;

use super::Cell;
use super::nav::RoomCache;

/// The cells of one room. Clones share them, and the walks found across them, so keep the grid of
/// a room that has not changed.
#[derive(Clone, Default)]
pub struct Grid(Arc<Cells>);

#[derive(Default)]
struct Cells {
    width: u32,
    height: u32,
    values: Vec<i32>,
    walkable_values: Vec<i32>,
    free: Vec<bool>,
    cache: RoomCache,
}

impl Grid {
    /// The most cells along either side of a room.
    pub const MAX_SIDE: u32 = 1024;

    /// A grid of terrain `values`, row by row, in which those among `walkable_values` can be walked
    /// on. `None` if a side is 0 or too long, or the values do not fill the grid exactly.
    pub fn new(width: u32, height: u32, values: Vec<i32>, walkable_values: &[i32]) -> Option<Self> {
        let sides_fit = [width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side));
        if !sides_fit || values.len() != (width * height) as usize {
            return None;
        }
        let mut walkable_values = walkable_values.to_vec();
        walkable_values.sort_unstable();
        walkable_values.dedup();
        let free = match walkable_values[..] {
            [only] => values.iter().map(|value| *value == only).collect(),
            _ => values.iter().map(|value| walkable_values.binary_search(value).is_ok()).collect(),
        };
        let cache = RoomCache::default();
        Some(Self(Arc::new(Cells { width, height, values, walkable_values, free, cache })))
    }

    /// Cells across.
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// Cells down.
    pub fn height(&self) -> u32 {
        self.0.height
    }

    /// Each cell's terrain value, row by row. Cells under furniture are 1.
    pub fn values(&self) -> &[i32] {
        &self.0.values
    }

    /// The terrain values that can be walked on, in rising order.
    pub(crate) fn walkable_values(&self) -> &[i32] {
        &self.0.walkable_values
    }

    /// Where a cell is in [`values`](Self::values), or `None` off the grid.
    #[inline]
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (u32::try_from(cell.x).ok()?, u32::try_from(cell.y).ok()?);
        (x < self.0.width && y < self.0.height).then(|| (y * self.0.width + x) as usize)
    }

    /// Whether somebody can stand here.
    #[inline]
    pub fn is_walkable(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.0.free[index])
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        let index = index as u32;
        Cell::new((index % self.0.width) as i32, (index / self.0.width) as i32)
    }

    /// For each cell, row by row, whether it can be walked on.
    pub fn free(&self) -> &[bool] {
        &self.0.free
    }

    pub(crate) fn cache(&self) -> &RoomCache {
        &self.0.cache
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.width() == other.width()
                && self.values() == other.values()
                && self.walkable_values() == other.walkable_values())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({}×{})", self.width(), self.height())
    }
}
