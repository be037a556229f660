//! The game: a pure function of content, a seed and timed commands. It counts in integers and jumps
//! from event to event, so how time is sliced into frames changes nothing. A snapshot is a clone.

mod boosts;
mod command;
mod event;
mod floor;
mod offline;
mod owned;
mod progress;
mod queries;
mod rules;
mod save;
mod scenario;
mod schedule;
mod state;

pub use bistro_engine::recording::{Difference, Verdict};
pub use boosts::{BoostStanding, BoostState};
pub use command::{Command, CustomerId, Date, PileId, Quest, Refusal};
pub use event::Event;
pub use floor::{Flight, Pile};
pub use offline::OfflinePayment;
pub use progress::{CurrentSettings, Requirement, Staff};
pub use queries::{Activity, Customer, Errand, Standing};
pub(crate) use save::{Document, FIELDS};
pub use save::{Gone, Save, migrate};
pub use scenario::{Scenario, Stock};
pub use state::{Counts, Ledger, Stage};

use crate::content::{Content, Millis};
use rules::Turn;
use state::State;

/// The version of the rules. It rises whenever the same commands could give another game.
pub const RULES: u32 = 1;

/// A stretch of play that can be played again and checked.
pub type Recording = bistro_engine::recording::Recording<Game>;

/// Where a recording begins.
pub type Start = bistro_engine::recording::Start<Game>;

/// A game in progress.
///
/// Methods that move it on take an observer, which is told each [`Event`] and its time. Pass
/// `|_, _| {}` to watch nothing, which costs nothing.
#[derive(Clone, Debug)]
pub struct Game {
    content: Content,
    pub(crate) state: State,
}

impl Game {
    /// A new game at time 0, with its first customer about to arrive.
    pub fn new(content: Content, seed: u64) -> Self {
        let mut game = Self { state: State::new(content.checked(), seed), content };
        game.turn(|_, _| {}).open_achievements();
        game
    }

    /// Plays up to `time`, and runs the events at that very instant too. An earlier time than
    /// [`now`](Self::now) counts as now.
    pub fn advance_to(&mut self, time: Millis, observer: impl FnMut(Millis, Event)) {
        let limit = time.min(Millis::END).max(self.state.now);
        self.turn(observer).catch_up(limit);
    }

    /// Carries out a command now, after any events that are due. A refused command adds nothing to those.
    pub fn apply(
        &mut self,
        command: Command,
        observer: impl FnMut(Millis, Event),
    ) -> Result<(), Refusal> {
        let now = self.state.now;
        let mut turn = self.turn(observer);
        turn.catch_up(now);
        let approved = rules::approve(turn.content, turn.state, command)?;
        turn.carry_out(approved);
        turn.catch_up(now);
        Ok(())
    }

    /// Whether [`apply`](Self::apply) would accept a command, and why not.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        if self.next_event_at() <= self.now() {
            return self.clone().apply(command, |_, _| {});
        }
        rules::approve(self.content.checked(), &self.state, command).map(drop)
    }

    /// The content that it is played on.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The time played.
    pub fn now(&self) -> Millis {
        self.state.now
    }

    /// When something next happens by itself.
    #[inline]
    pub fn next_event_at(&self) -> Millis {
        self.state.schedule.next_time()
    }

    fn turn<O: FnMut(Millis, Event)>(&mut self, observer: O) -> Turn<'_, O> {
        Turn { content: self.content.checked(), state: &mut self.state, observer }
    }
}
