//! A match's clock, and all that has happened at its seats in numbered ticks.

use std::time::Duration;

use bistro_engine::Millis;
use bistro_engine::protocol::{TICKS, Ticks};
use bistro_engine::seats::Act;

const COUNTDOWN: Duration = Duration::from_secs(3);
/// A computer that has slept does not make the time up.
const MAX_STEP: Duration = Duration::from_millis(250);
/// About this many go in one message to a client that is catching up.
const ACTS_AT_ONCE: usize = 2000;

pub(super) struct TickLog {
    acts: Vec<(u32, u8, Act<String>)>,
    /// How many ticks are closed, which is the number of the open one.
    total: u32,
    played: Duration,
    /// The moment that the clock has come to, or the end of the countdown.
    clock: Duration,
}

impl TickLog {
    /// `seating` says whether each seat's person is there, and becomes tick 0.
    pub fn start(seating: impl Iterator<Item = bool>, now: Duration) -> Self {
        let acts = (0..).zip(seating).map(|(seat, is_here)| (0, seat, presence(is_here)));
        Self { acts: acts.collect(), total: 1, played: Duration::ZERO, clock: now + COUNTDOWN }
    }

    pub fn total(&self) -> u32 {
        self.total
    }

    pub fn countdown(&self, now: Duration) -> Duration {
        self.clock.saturating_sub(now)
    }

    pub fn add(&mut self, seat: u8, act: Act<String>) {
        self.acts.push((self.total, seat, act));
    }

    /// Closes the ticks that are due, and gives how long it is to the next.
    pub fn pass(&mut self, now: Duration, is_running: bool) -> Duration {
        let step = now.saturating_sub(self.clock).min(MAX_STEP);
        self.clock = self.clock.max(now);
        self.played += if is_running { step } else { Duration::ZERO };
        self.total = TICKS.ticks_by(Millis(self.played.as_millis() as u64)) as u32 + 1;
        Duration::from_millis(TICKS.time_of(self.total.into()).0).saturating_sub(self.played)
    }

    /// Whole ticks, from this one on.
    pub fn since(&self, from: u32) -> Ticks {
        let index_of = |tick: u32| self.acts.partition_point(|act| act.0 < tick);
        let last = self.acts.get(index_of(from) + ACTS_AT_ONCE);
        let until = last.map_or(self.total, |act| self.total.min(act.0 + 1));
        let acts = self.acts[index_of(from)..index_of(until)].to_vec();
        Ticks { until, total: self.total, acts }
    }
}

pub(super) fn presence(is_here: bool) -> Act<String> {
    if is_here { Act::Returned } else { Act::Left }
}
