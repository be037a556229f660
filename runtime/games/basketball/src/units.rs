//! The rules' units. `x` runs from the centre line towards the right hoop, and `y` up from the floor.
//! Everything rounds towards zero, so neither side is favoured.

use bistro_engine::TickRate;
use bistro_engine::fixed::{self, PIXEL};
pub(crate) use bistro_engine::fixed::{WHOLE, thousandths};

pub(crate) const TICKS: TickRate = TickRate(60);
pub(crate) const CENTIMETRE: i32 = PIXEL;
pub(crate) const METRE: i32 = 100 * CENTIMETRE;
/// The side of a room's cell.
pub(crate) const CELL: i32 = METRE / 2;

pub(crate) fn length(metres: f64) -> i32 {
    fixed::units(metres * 100.0)
}

pub(crate) fn metres(length: i32) -> f64 {
    f64::from(length) / f64::from(METRE)
}

pub(crate) fn per_tick(metres_a_second: f64) -> i32 {
    length(metres_a_second / f64::from(TICKS.0))
}

pub(crate) fn ticks(seconds: f64) -> u32 {
    TICKS.ticks_in(seconds) as u32
}

pub(crate) fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS.0)
}

/// `value` times a factor in thousandths.
pub(crate) fn times(value: i32, factor: i32) -> i32 {
    fixed::scale(value, factor, WHOLE)
}
