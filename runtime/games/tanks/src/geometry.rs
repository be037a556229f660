//! The field's measures, in fixed point: places, sizes and the four directions.

use bistro_engine::TickRate;
pub use bistro_engine::fixed::PIXEL;
use bistro_engine::world::Cell;
use serde::{Deserialize, Serialize};

pub(crate) const TICKS: TickRate = TickRate(60);

/// The cells along each side of the field.
pub const CELLS: i32 = 26;
pub(crate) const QUARTER: i32 = 8 * PIXEL;
pub(crate) const CELL: i32 = 16 * PIXEL;
pub(crate) const FIELD: i32 = CELLS * CELL;
/// From the middle of a tank, a base or a power-up to its edge.
pub(crate) const HALF_TANK: i32 = 16 * PIXEL;
pub(crate) const HALF_SHELL: i32 = 4 * PIXEL;

/// The middle of something on the field, in 256ths of a pixel. In JSON it is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Point {
    /// From the left.
    pub x: i32,
    /// From the top.
    pub y: i32,
}

impl Point {
    /// The middle of the 2 × 2 block with this top left cell.
    pub fn of_block(cell: Cell) -> Self {
        Self { x: (cell.x + 1) * CELL, y: (cell.y + 1) * CELL }
    }

    /// The top left cell of the nearest 2 × 2 block.
    pub fn block(self) -> Cell {
        let nearest = |middle: i32| ((middle + CELL / 2) / CELL - 1).clamp(0, CELLS - 2);
        Cell::new(nearest(self.x), nearest(self.y))
    }

    pub(crate) fn moved(self, way: Direction, distance: i32) -> Self {
        let (x, y) = way.offset();
        Self { x: self.x + x * distance, y: self.y + y * distance }
    }

    /// On the nearest line between cells that runs this way.
    pub(crate) fn snapped(self, way: Direction) -> Self {
        let on_grid = Self::of_block(self.block());
        if way.is_vertical() {
            Self { x: on_grid.x, ..self }
        } else {
            Self { y: on_grid.y, ..self }
        }
    }

    /// Whether two squares overlap, if their half sizes add up to `reach`.
    pub(crate) fn is_within(self, reach: i32, other: Self) -> bool {
        (self.x - other.x).abs() < reach && (self.y - other.y).abs() < reach
    }

    /// Across plus down, as a tank drives.
    pub(crate) fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// Whether a square of this half size lies wholly on the field.
    pub(crate) fn is_on_field(self, half: i32) -> bool {
        [self.x, self.y].iter().all(|it| (half..=FIELD - half).contains(it))
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// Where a tank faces, or a shell flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// ↑
    Up,
    /// →
    Right,
    /// ↓
    Down,
    /// ←
    Left,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The horizontal and the vertical way from one point to another, the longer first.
    pub(crate) fn toward(from: Point, to: Point) -> [Self; 2] {
        let across = if to.x < from.x { Self::Left } else { Self::Right };
        let down = if to.y < from.y { Self::Up } else { Self::Down };
        if (to.x - from.x).abs() > (to.y - from.y).abs() { [across, down] } else { [down, across] }
    }

    pub(crate) fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// After this many quarter turns clockwise.
    pub(crate) fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub(crate) fn opposite(self) -> Self {
        self.turned(2)
    }

    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// Whether a coordinate rises this way.
    pub(crate) fn is_rising(self) -> bool {
        matches!(self, Self::Right | Self::Down)
    }

    /// A point's coordinate on this axis, and on the other.
    pub(crate) fn split(self, point: Point) -> (i32, i32) {
        if self.is_vertical() { (point.y, point.x) } else { (point.x, point.y) }
    }

    /// How far `to` is in front of `from`. It is negative behind.
    pub(crate) fn ahead(self, from: Point, to: Point) -> i32 {
        let gap = self.split(to).0 - self.split(from).0;
        if self.is_rising() { gap } else { -gap }
    }

    /// How far `to` is from the line that runs this way through `from`.
    pub(crate) fn aside(self, from: Point, to: Point) -> i32 {
        (self.split(to).1 - self.split(from).1).abs()
    }

    /// The next cell this way.
    pub(crate) fn next(self, cell: Cell) -> Cell {
        let (x, y) = self.offset();
        Cell::new(cell.x + x, cell.y + y)
    }
}

/// Whether the 2 × 2 block with this top left cell is on the field.
pub(crate) fn is_block(cell: Cell) -> bool {
    (0..CELLS - 1).contains(&cell.x) && (0..CELLS - 1).contains(&cell.y)
}

/// The four cells of a block.
pub(crate) fn cells_of(block: Cell) -> [Cell; 4] {
    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Cell::new(block.x + x, block.y + y))
}

/// Every cell, row by row.
pub(crate) fn all_cells() -> impl Iterator<Item = Cell> {
    (0..CELLS * CELLS).map(|index| Cell::new(index % CELLS, index / CELLS))
}

/// The middle of one cell.
pub(crate) fn middle_of(cell: Cell) -> Point {
    Point { x: cell.x * CELL + CELL / 2, y: cell.y * CELL + CELL / 2 }
}

/// Whether a cell touches the base at `base`, by a side or a corner.
pub(crate) fn is_round_base(cell: Cell, base: Point) -> bool {
    middle_of(cell).is_within(HALF_TANK + CELL, base)
}
