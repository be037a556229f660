//! Rectangles of cells, and moving what is in them.

use bistro_engine::world::Cell;
use bistro_pipeline::config::FLOOR;
use bistro_pipeline::room_files::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub at: Cell,
    pub size: [i32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flip {
    Horizontal,
    Vertical,
}

impl Area {
    pub fn of_cell(at: Cell) -> Self {
        Self { at, size: [1, 1] }
    }

    pub fn of_grid(grid: &Grid) -> Self {
        Self { at: Cell::new(0, 0), size: grid.size() }
    }

    /// The smallest area that has both cells.
    pub fn between(a: Cell, b: Cell) -> Self {
        let size = [(a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1];
        Self { at: Cell::new(a.x.min(b.x), a.y.min(b.y)), size }
    }

    pub fn last(self) -> Cell {
        shifted(self.at, self.size.map(|side| side - 1))
    }

    pub fn count(self) -> i32 {
        self.size[0] * self.size[1]
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    pub fn is_edge(self, cell: Cell) -> bool {
        [self.at, self.last()].iter().any(|corner| corner.x == cell.x || corner.y == cell.y)
    }

    pub fn nearest(self, cell: Cell) -> Cell {
        let last = self.last();
        Cell::new(cell.x.min(last.x).max(self.at.x), cell.y.min(last.y).max(self.at.y))
    }

    /// The part of this area that is in `other`, if any is.
    pub fn within(self, other: Self) -> Option<Self> {
        let part = Self::between(other.nearest(self.at), other.nearest(self.last()));
        self.contains(part.at).then_some(part)
    }

    /// This area, pushed as little as it takes to lie in `other`.
    pub fn pushed_into(self, other: Self) -> Self {
        let size = [0, 1].map(|axis| other.size[axis] - self.size[axis] + 1);
        Self { at: Self { size, ..other }.nearest(self.at), ..self }
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { at, size: [width, height] } = self;
        (0..height).flat_map(move |y| (0..width).map(move |x| shifted(at, [x, y])))
    }

    pub fn copy_from(self, grid: &Grid) -> Grid {
        grid.resized(self.size, [-self.at.x, -self.at.y], FLOOR)
    }

    pub fn fill(self, grid: &mut Grid, symbol: char) {
        self.cells().for_each(|cell| grid.set(cell, symbol));
    }
}

pub(super) fn shifted(cell: Cell, [x, y]: [i32; 2]) -> Cell {
    Cell::new(cell.x + x, cell.y + y)
}

/// How far `to` is from `from`.
pub(super) fn offset(from: Cell, to: Cell) -> [i32; 2] {
    [to.x - from.x, to.y - from.y]
}

/// Writes `stamp` into `grid` with its top left cell at `at`. What falls outside is left out.
pub(super) fn stamp(grid: &mut Grid, at: Cell, stamp: &Grid) {
    for (y, row) in (0..).zip(stamp.rows()) {
        (0..).zip(row).for_each(|(x, symbol)| grid.set(shifted(at, [x, y]), *symbol));
    }
}

impl Flip {
    pub fn of(self, grid: &Grid) -> Grid {
        Grid::from_fn(grid.size(), |Cell { x, y }| {
            let opposite = match self {
                Self::Horizontal => Cell::new(grid.width() - 1 - x, y),
                Self::Vertical => Cell::new(x, grid.height() - 1 - y),
            };
            grid.get(opposite).unwrap_or(FLOOR)
        })
    }
}
