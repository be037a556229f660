//! The game's lengths and times.

use bistro_engine::TickRate;
use bistro_engine::fixed::{PIXEL, Point, point};
pub use bistro_engine::fixed::{WHOLE, thousandths};
use bistro_engine::world::Cell;

/// A count of ticks, or a moment of a round.
pub type Tick = u64;

pub const TICKS: TickRate = TickRate(30);
pub const SECOND: Tick = TICKS.0 as Tick;
/// The ticks in a step. Once a step the fish move, collisions are found and computer swimmers steer.
pub const STEP: Tick = 4;
/// A room's cell is 40 pixels, in the units of [`bistro_engine::fixed`].
pub const CELL: i32 = 40 * PIXEL;

pub fn length(cells: f64) -> i32 {
    (cells * f64::from(CELL)).round() as i32
}

pub fn per_tick(cells_a_second: f64) -> i32 {
    length(cells_a_second / SECOND as f64)
}

pub fn middle_of(cell: Cell) -> Point {
    point(cell.x, cell.y) * CELL + Point::splat(CELL / 2)
}

#[inline]
pub fn cell_at(at: Point) -> Cell {
    Cell::new(at.x.div_euclid(CELL), at.y.div_euclid(CELL))
}
