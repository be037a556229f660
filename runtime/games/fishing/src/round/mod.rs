//! A round in progress: its state, its commands, and the ticks that move it.

mod command;
mod event;
mod save;
mod state;
mod tick;

use std::cmp::Reverse;

use bistro_engine::buckets::Buckets;
use bistro_engine::fixed::Point;
use bistro_engine::{Chance, Millis, TickTimes};

pub use command::{Command, Refusal};
pub use event::{Cause, Event, Who};
pub(crate) use save::FIELDS;
pub use save::Gone;
pub(crate) use state::{APPEARING, Look, Visual};
pub use state::{Driver, Fish, Follower, Phase, Plan, State, Swimmer};
pub(crate) use tick::{FISH_RADIUS, RECENT};

use crate::content::{Content, Mode, ModeId, ModeRules, Rival};
use crate::units::Tick;
use tick::{Lookup, Play};

/// Not generic, so that the rules are compiled once, here.
type Observer<'a> = &'a mut dyn FnMut(Millis, Event);

/// Where a round starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenario {
    /// The mode. Without it, or if there is no such row, the first.
    pub mode: Option<ModeId>,
}

impl Scenario {
    /// The mode that it starts.
    pub fn mode_in<'a>(&self, content: &'a Content) -> &'a Mode {
        &content.draft().modes[self.row_in(content)]
    }

    fn row_in(&self, content: &Content) -> usize {
        self.mode.and_then(|id| content.rules().mode_row(id)).unwrap_or(0)
    }
}

/// One round of one mode. It waits until somebody takes the player's fish.
#[derive(Clone, Debug)]
pub struct Round {
    pub(crate) content: Content,
    mode_row: usize,
    pub(crate) state: State,
    lookup: Lookup,
}

impl Round {
    pub(crate) fn new(content: Content, scenario: &Scenario, seed: u64) -> Self {
        let row = scenario.row_in(&content);
        Self::set_up(content, row, Millis::ZERO, Chance(seed))
    }

    fn set_up(content: Content, mode_row: usize, now: Millis, chance: Chance) -> Self {
        let state = State {
            now,
            mode: content.rules().modes[mode_row].id,
            tick: 0,
            chance,
            phase: Phase::Waiting,
            countdown: None,
            swimmers: Vec::new(),
            fish: Vec::new(),
            recent: Vec::new(),
        };
        let mut round = Self::with_state(content, mode_row, state);
        round.play(&mut |_, _| {}).stock();
        round
    }

    fn with_state(content: Content, mode_row: usize, state: State) -> Self {
        let lookup = Lookup::new(content.rules(), &content.rules().modes[mode_row]);
        Self { content, mode_row, state, lookup }
    }

    /// The row of the mode that is being played.
    pub fn mode(&self) -> &Mode {
        &self.content.draft().modes[self.mode_row]
    }

    /// The row of the swimmer at this index, unless it is the player.
    pub fn rival_at(&self, index: usize) -> Option<&Rival> {
        self.content.rival(*self.mode().rivals.get(index.checked_sub(1)?)?)
    }

    /// How far it has got.
    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    /// The ticks that have been swum.
    pub fn tick(&self) -> Tick {
        self.state.tick
    }

    /// The player, and then the mode's rivals, dead or alive.
    pub fn swimmers(&self) -> &[Swimmer] {
        &self.state.swimmers
    }

    /// All that there is to eat or to avoid.
    pub fn fish(&self) -> impl Iterator<Item = &Fish> {
        self.state.fish.iter().filter(|fish| fish.eaten_at.is_none())
    }

    /// The grid in which the fish are looked up.
    pub fn buckets(&self) -> &Buckets {
        &self.lookup.fish
    }

    /// The swimmers' indices from the first to the last: the living by their scores, and then the
    /// dead, of whom the last to die is the first.
    pub fn ranking(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.state.swimmers.len());
        order.sort_by_key(|index| {
            let swimmer = &self.state.swimmers[*index];
            Reverse((swimmer.death.map_or(Tick::MAX, |death| death.tick), swimmer.score))
        });
        order
    }

    /// The player's place in the [`ranking`](Self::ranking), from 1.
    pub fn rank(&self) -> usize {
        self.ranking().iter().take_while(|index| **index != 0).count() + 1
    }

    /// A swimmer's radius.
    pub fn radius_of(&self, swimmer: &Swimmer) -> i32 {
        self.content.rules().radius_at(self.mode_rules(), swimmer.score)
    }

    /// The ticks until the largest wins, if that is known yet.
    pub fn ticks_left(&self) -> Option<Tick> {
        let end = self.state.countdown.or(self.mode_rules().limit)?;
        Some(end.saturating_sub(self.state.tick))
    }

    /// The fish that may be in a rectangle, given its top left and bottom right.
    pub(crate) fn fish_between(&self, min: Point, max: Point) -> impl Iterator<Item = &Fish> {
        self.lookup.fish.between(min, max).map(|index| &self.state.fish[index])
    }

    pub(crate) fn mode_rules(&self) -> &ModeRules {
        &self.content.rules().modes[self.mode_row]
    }

    pub(crate) fn run_ticks(&mut self, mut times: TickTimes, observer: Observer) {
        let mut play = self.play(observer);
        while let Some(now) = times.next().filter(|_| play.state.is_running()) {
            play.state.now = now;
            play.tick();
        }
    }

    fn play<'a>(&'a mut self, observer: Observer<'a>) -> Play<'a> {
        let (rules, row) = (self.content.rules(), self.mode_row);
        let rivals = &self.content.draft().modes[row].rivals;
        let (state, lookup) = (&mut self.state, &mut self.lookup);
        Play { rules, mode: &rules.modes[row], rivals, state, lookup, observer }
    }
}
