//! Chooses the moment of a match to show, so that ticks which come unevenly are played evenly.

use std::collections::VecDeque;

/// All in milliseconds. It stays as far behind as the worst tick of this long was late.
const MEMORY: f64 = 2500.0;
const MARGIN: f64 = 4.0;
/// Past this, a stall is better than slow controls.
const MAX_BUFFER: f64 = 250.0;
/// A longer gap is a pause or a lost link, and says nothing of jitter.
const MAX_GAP: f64 = 500.0;
/// How soon it makes up a difference, and how much faster or slower it runs to do so.
const EASING: f64 = 400.0;
const MAX_SPEED_CHANGE: f64 = 0.15;

#[derive(Default)]
pub(super) struct Pace {
    arrivals: VecDeque<Arrival>,
    /// When ticks last came.
    heard_at: f64,
    /// The time in the match that they reach to.
    limit: f64,
}

struct Arrival {
    at: f64,
    /// The limit before it, and after.
    limits: [f64; 2],
}

impl Pace {
    /// At `now`, ticks have come that reach to `limit`.
    pub fn hear(&mut self, now: f64, limit: f64) {
        if limit <= self.limit {
            return;
        }
        let is_steady = (now - self.heard_at).max(limit - self.limit) <= MAX_GAP;
        self.arrivals.retain(|it| is_steady && now - it.at < MEMORY);
        let before = if is_steady { self.limit } else { limit };
        self.arrivals.push_back(Arrival { at: now, limits: [before, limit] });
        (self.heard_at, self.limit) = (now, limit);
    }

    /// The time to show at `now`, in a frame that comes `elapsed` after one that showed `shown`.
    pub fn next(&self, shown: f64, now: f64, elapsed: f64) -> f64 {
        let lateness = |end: usize| self.arrivals.iter().map(move |it| it.at - it.limits[end]);
        let least = lateness(1).fold(f64::INFINITY, f64::min);
        let most = lateness(0).fold(f64::NEG_INFINITY, f64::max);
        let wanted = (now - MARGIN - most.min(least + MAX_BUFFER)).min(self.limit + elapsed);
        let behind = wanted - (shown + elapsed);
        let speed = 1.0 + (behind / EASING).clamp(-MAX_SPEED_CHANGE, MAX_SPEED_CHANGE);
        let next = if behind > MAX_BUFFER { wanted } else { shown + elapsed * speed };
        next.min(self.limit).max(shown)
    }
}

#[cfg(test)]
mod tests {
    use bistro_engine::Chance;

    use super::*;

    const FRAME: f64 = 1000.0 / 60.0;

    /// Each frame's step, and how far it is behind the relay, after the first three seconds of a minute.
    fn frames(delay: f64, jitter: usize) -> Vec<(f64, f64)> {
        let (mut pace, mut chance, mut shown) = (Pace::default(), Chance(1), 0.0);
        let (mut tick, mut arrives, mut frames) = (0.0, delay, Vec::new());
        for now in (1..3600).map(|frame| f64::from(frame) * FRAME + 5.0) {
            while arrives <= now {
                tick += 1.0;
                pace.hear(arrives, tick * FRAME);
                arrives = arrives.max(tick * FRAME + delay + chance.below(jitter) as f64);
            }
            let next = pace.next(shown, now, FRAME);
            frames.push((next - shown, now - next));
            shown = next;
        }
        frames.split_off(180)
    }

    #[test]
    fn under_jitter_no_frame_stalls_or_jumps() {
        for (step, behind) in frames(100.0, 100) {
            assert!((step / FRAME - 1.0).abs() < 0.16 && behind < 215.0, "{step} {behind}");
        }
    }

    #[test]
    fn on_a_good_link_it_is_less_than_a_tick_behind() {
        assert!(frames(2.0, 3).iter().all(|(_, behind)| *behind < FRAME));
    }
}
