//! How a round begins and ends.

use super::Play;
use crate::round::{Event, Phase};
use crate::units::{SECOND, Tick};

/// How long the joining screen stays once it is full.
const READY: Tick = SECOND * 3 / 2;

impl Play<'_> {
    /// Somebody has taken the player's fish.
    pub fn open(&mut self) {
        match self.mode.join_every {
            Some(_) => self.state.phase = Phase::Joining { joined: 0, ticks: 0 },
            None => self.begin(),
        }
    }

    pub(super) fn join(&mut self, joined: u8, ticks: u16) {
        let is_full = usize::from(joined) >= self.mode.rivals.len();
        let wait = if is_full { READY } else { self.mode.join_every.unwrap_or(0) };
        if Tick::from(ticks) + 1 < wait {
            self.state.phase = Phase::Joining { joined, ticks: ticks + 1 };
        } else if is_full {
            self.begin();
        } else {
            self.state.phase = Phase::Joining { joined: joined + 1, ticks: 0 };
            self.tell(Event::Joined(self.who(usize::from(joined) + 1)));
        }
    }

    fn begin(&mut self) {
        self.state.phase = Phase::Playing;
        self.tell(Event::Began(self.mode.id));
    }

    /// Starts and runs the countdown, and ends the round when it is decided.
    pub(super) fn judge(&mut self) {
        let (tick, mode, alive) = (self.state.tick, self.mode, self.state.alive().count());
        let is_knockout = mode.return_every.is_none();
        let has_rivals = !mode.rivals.is_empty();
        if self.state.countdown.is_none() {
            let full = tick + self.rules.countdown;
            let limit = mode.limit.filter(|limit| *limit <= full);
            let are_few = is_knockout && has_rivals && alive <= mode.few_left;
            self.state.countdown = limit.or(are_few.then_some(full));
        }
        let left = self.state.countdown.map(|end| end.saturating_sub(tick));
        let is_decided = if has_rivals { alive <= 1 } else { alive == 0 && !mode.has_revival };
        if left == Some(0) || is_knockout && is_decided {
            self.end();
        } else if let Some(left) = left.filter(|left| left.is_multiple_of(SECOND)) {
            self.tell(Event::Countdown((left / SECOND) as u32));
        }
    }

    /// The largest of the living wins, unless another is just as large.
    fn end(&mut self) {
        let best = self.state.alive().map(|(_, swimmer)| swimmer.score).max();
        let mut largest = self.state.alive().filter(|(_, swimmer)| Some(swimmer.score) == best);
        let winner = largest.next().filter(|_| largest.next().is_none()).map(|it| self.who(it.0));
        drop(largest);
        self.state.phase = Phase::Over { at: self.state.now, winner: winner.map(|who| who.index) };
        self.tell(Event::Ended { winner });
    }
}
