//! A battle in progress: its state, its commands, and the ticks that move it.

mod aim;
mod command;
mod event;
mod fighter;
mod save;
mod setup;
mod shop;
mod state;
mod tick;

use bistro_engine::{Chance, Millis, TickTimes};

pub use command::{Command, Refusal};
pub use event::{Ending, Event, Who};
pub use fighter::{Fighter, Role, Stats, Status};
pub(crate) use save::FIELDS;
pub use save::Gone;
pub(crate) use shop::{Advice, Offer, sale_price};
pub use state::{Driver, Seat, State};
pub(crate) use state::{Happening, Missile, Order, SLOTS, Visual};

use crate::content::{Content, Layout, MatchId, MatchRules};
use crate::side::Side;
use tick::{Play, Scratch};

/// Not generic, so that the rules are compiled once, here. Events are too rare for it to cost.
type Observer<'a> = &'a mut dyn FnMut(Millis, Event);

/// Where a battle starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenario {
    /// The match. Without it, or if there is no such row, the first.
    pub match_id: Option<MatchId>,
}

/// A lane battle. It waits until somebody is seated, and stands still once it is over.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(crate) content: Content,
    /// Of `matches`.
    row: usize,
    pub(crate) state: State,
    scratch: Scratch,
}

impl Battle {
    pub(crate) fn new(content: Content, scenario: &Scenario, seed: u64) -> Self {
        let row = scenario.match_id.and_then(|id| content.rules().match_row(id)).unwrap_or(0);
        let state = State::new(content.rules(), row, Millis::ZERO, Chance(seed));
        Self::with(content, row, state)
    }

    fn with(content: Content, row: usize, state: State) -> Self {
        let scratch = Scratch::new(&content.rules().matches[row].layout);
        Self { content, row, state, scratch }
    }

    /// The match that is being fought.
    pub fn match_id(&self) -> MatchId {
        self.state.match_id
    }

    /// Whether it is waiting for somebody to be seated.
    pub fn is_waiting(&self) -> bool {
        !self.state.has_begun
    }

    /// The ticks that this match has been fought for.
    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    /// Blue's, and then red's.
    pub fn seats(&self) -> &[Seat] {
        &self.state.seats
    }

    /// Each seat's hero, then the buildings, then the rest. Ruins and the newly dead are among them.
    pub fn fighters(&self) -> &[Fighter] {
        &self.state.fighters
    }

    /// Each seat's hero.
    pub fn heroes(&self) -> &[Fighter] {
        &self.state.fighters[..self.state.seats.len()]
    }

    /// A side's base, which may be a ruin.
    pub fn base(&self, side: Side) -> &Fighter {
        &self.state.fighters[self.state.seats.len() + side.index()]
    }

    /// The side that a seat is on.
    pub fn side_of(&self, seat: usize) -> Side {
        self.setup().heroes[seat].0
    }

    /// How often the other side's heroes have died.
    pub fn score(&self, side: Side) -> u32 {
        let seats = self.seats().iter().enumerate().filter(|it| self.side_of(it.0) != side);
        seats.fold(0, |sum, (_, seat)| seat.deaths.saturating_add(sum))
    }

    pub(crate) fn setup(&self) -> &MatchRules {
        &self.content.rules().matches[self.row]
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.setup().layout
    }

    pub(crate) fn run_ticks(&mut self, mut times: TickTimes, observer: Observer) {
        let mut play = self.play(observer);
        while let Some(now) = times.next().filter(|_| play.state.is_running()) {
            play.state.now = now;
            play.tick();
        }
    }

    fn play<'a>(&'a mut self, observer: Observer<'a>) -> Play<'a> {
        let rules = self.content.rules();
        let (setup, state, scratch) =
            (&rules.matches[self.row], &mut self.state, &mut self.scratch);
        Play { rules, setup, layout: &setup.layout, state, scratch, observer }
    }
}
