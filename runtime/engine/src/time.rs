//! Game time: whole milliseconds, and the ticks of a game that moves in steps.

use std::ops::{Add, Range, Sub};

use serde::{Deserialize, Serialize};

/// A moment of game time, or a duration, in whole milliseconds. `+` and `-` saturate.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Millis(pub u64);

impl Millis {
    /// The start of a game, or no time at all.
    pub const ZERO: Self = Self(0);
    /// Where the clock stops, after some 285,000 years.
    pub const END: Self = Self(1 << 53);

    /// Rounds to the nearest millisecond. Negative seconds give zero.
    pub fn from_seconds(seconds: f64) -> Self {
        // Through microseconds, since 1.0005 is stored a hair below the half that was typed.
        Self(((seconds * 1e6).round() / 1e3).round() as u64)
    }

    /// The same time in seconds.
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1e3
    }

    /// This duration `count` times over. It saturates.
    #[inline]
    pub fn times(self, count: u64) -> Self {
        Self(self.0.saturating_mul(count))
    }
}

impl Add for Millis {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Millis {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// Ticks a second, from 1 to 1,000. Tick `n` runs at ⌈1000 `n` ÷ rate⌉ ms, and the first is tick 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TickRate(pub u16);

impl TickRate {
    /// When a tick runs.
    #[inline]
    pub fn time_of(self, tick: u64) -> Millis {
        Millis(tick.saturating_mul(1000).div_ceil(self.0.into()))
    }

    /// How many ticks have run by `time`, one at that very instant included.
    #[inline]
    pub fn ticks_by(self, time: Millis) -> u64 {
        time.0.saturating_mul(self.0.into()) / 1000
    }

    /// When each tick runs that is later than `after`, and no later than `until`.
    #[inline]
    pub fn between(self, after: Millis, until: Millis) -> TickTimes {
        TickTimes { rate: self, ticks: self.ticks_by(after) + 1..self.ticks_by(until) + 1 }
    }

    /// The whole ticks nearest to a duration in a table.
    pub fn ticks_in(self, seconds: f64) -> u64 {
        Millis::from_seconds(seconds).0.saturating_mul(self.0.into()).saturating_add(500) / 1000
    }
}

/// The times of the ticks [between](TickRate::between) two moments.
pub struct TickTimes {
    rate: TickRate,
    ticks: Range<u64>,
}

impl Iterator for TickTimes {
    type Item = Millis;

    #[inline]
    fn next(&mut self) -> Option<Millis> {
        self.ticks.next().map(|tick| self.rate.time_of(tick))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tick_has_run_from_its_own_millisecond_on() {
        let rate = TickRate(60);
        assert_eq!([1, 2, 3, 60].map(|tick| rate.time_of(tick).0), [17, 34, 50, 1000]);
        assert_eq!(Vec::from_iter(rate.between(Millis(17), Millis(50))), [Millis(34), Millis(50)]);
        for tick in 1..200 {
            let at = rate.time_of(tick);
            assert_eq!([rate.ticks_by(at - Millis(1)), rate.ticks_by(at)], [tick - 1, tick]);
        }
        assert_eq!([0.0, 0.008, 0.009, 1.5].map(|it| rate.ticks_in(it)), [0, 0, 1, 90]);
    }
}
