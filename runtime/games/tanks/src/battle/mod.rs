//! A battle in progress: its state, its commands, and the ticks that move it.

mod command;
mod driver;
mod event;
mod save;
mod state;
mod tick;

use bistro_engine::{Chance, Millis, TickTimes};

pub use command::{Command, Refusal};
pub use event::{Ending, Event, Fighter};
pub(crate) use save::FIELDS;
pub use save::Gone;
pub use state::{Controls, Driver, Seat, Shell, State, Vehicle};
pub(crate) use state::{Finish, Happening, Visual};

use crate::content::{Content, PowerupId, StageId, StageRules};
use crate::field::Field;
use crate::geometry::Point;
use tick::Play;

/// Not generic, so that the rules are compiled once, here. Events are too rare for it to cost.
type Observer<'a> = &'a mut dyn FnMut(Millis, Event);

/// Where a battle starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenario {
    /// The stage. Without it, or if there is no such row, the first.
    pub stage: Option<StageId>,
}

/// A tank battle. It waits until somebody is seated, and stands still once it is over.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(crate) content: Content,
    stage_row: usize,
    pub(crate) state: State,
}

impl Battle {
    pub(crate) fn new(content: Content, scenario: &Scenario, seed: u64) -> Self {
        let stage_row = scenario.stage.and_then(|id| content.rules().stage_row(id)).unwrap_or(0);
        let state = State::new(&content.rules().stages[stage_row], Millis::ZERO, Chance(seed));
        Self { content, stage_row, state }
    }

    /// The stage that is being fought.
    pub fn stage(&self) -> StageId {
        self.state.stage
    }

    /// Whether it is three against three.
    pub fn is_arena(&self) -> bool {
        self.stage_rules().layout.is_arena()
    }

    /// Whether it is waiting for somebody to be seated.
    pub fn is_waiting(&self) -> bool {
        self.state.finish.is_none() && !self.state.is_running()
    }

    /// What decided it, once it is over.
    pub fn ending(&self) -> Option<Ending> {
        self.state.finish.map(|finish| finish.ending)
    }

    /// The ticks that this stage has been fought for.
    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    /// Every seat, taken or not.
    pub fn seats(&self) -> &[Seat] {
        &self.state.seats
    }

    /// The tanks on the field, and those about to appear.
    pub fn tanks(&self) -> &[Vehicle] {
        &self.state.tanks
    }

    /// The shells in flight.
    pub fn shells(&self) -> &[Shell] {
        &self.state.shells
    }

    /// The power-ups that lie on the field.
    pub fn pickups(&self) -> impl Iterator<Item = (PowerupId, Point)> {
        self.state.pickups.iter().map(|pickup| (pickup.powerup, pickup.at))
    }

    /// The ground, as it is now.
    pub fn field(&self) -> &Field {
        &self.state.field
    }

    /// The enemies on the field and still to come.
    pub fn enemies_left(&self) -> usize {
        let arrived = self.state.waves.arrived as usize;
        self.stage_rules().enemies.len().saturating_sub(arrived) + self.state.enemies().count()
    }

    pub(crate) fn stage_rules(&self) -> &StageRules {
        &self.content.rules().stages[self.stage_row]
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
        Play { rules, stage: &rules.stages[self.stage_row], state: &mut self.state, observer }
    }
}
