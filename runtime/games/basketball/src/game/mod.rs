//! A game in progress: its state, its commands, and the ticks that move it.

mod buttons;
mod command;
mod event;
mod mind;
mod save;
mod situation;
mod state;
mod tick;

use bistro_engine::{Chance, Millis, TickTimes};

pub use buttons::Buttons;
pub use command::{Command, Refusal};
pub use event::{Event, Shot};
pub use mind::Thinking;
pub(crate) use save::FIELDS;
pub use save::Gone;
pub(crate) use situation::Situation;
pub(crate) use state::{Athlete, BallIs, Flight, Move, Phase, Seat};
pub use state::{Driver, State};
pub(crate) use tick::{BALL_RADIUS, DRIBBLE, PERFECT, STEAL};

use crate::content::{CharacterId, Content};
use crate::side::Side;
use tick::Play;

/// Not generic, so that the rules are compiled once, here.
type Observer<'a> = &'a mut dyn FnMut(Millis, Event);

/// Where a game starts. Whatever is left out, or does not exist, is as in a new game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenario {
    /// The id of a room with hoops.
    pub court: Option<String>,
    /// Who plays on the left, and on the right.
    pub characters: [Option<CharacterId>; 2],
}

impl Scenario {
    /// A new game on this court.
    pub fn on(court: &str) -> Self {
        Self { court: Some(court.into()), ..Self::default() }
    }
}

/// A game of basketball. It waits until both seats are taken, and stands still once it is over.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) content: Content,
    court: usize,
    pub(crate) state: State,
}

impl Game {
    pub(crate) fn new(content: Content, scenario: &Scenario, seed: u64) -> Self {
        let rules = content.rules();
        let court = scenario.court.as_ref().and_then(|id| rules.court_index(id)).unwrap_or(0);
        let characters = Side::BOTH.map(|side| {
            let named = scenario.characters[side.index()];
            named.filter(|id| content.character(*id).is_some()).unwrap_or(usual(&content, side))
        });
        let state = State::new(&rules.courts[court], characters, Millis::ZERO, Chance(seed));
        Self { content, court, state }
    }

    /// The id of the room that it is played in.
    pub fn court(&self) -> &str {
        &self.state.court
    }

    /// A side's points.
    pub fn score(&self, side: Side) -> u32 {
        self.state.score[side.index()]
    }

    /// Who a side plays as.
    pub fn character(&self, side: Side) -> CharacterId {
        self.state.seats[side.index()].character
    }

    /// Who is at a side's controls.
    pub fn driver(&self, side: Side) -> Option<Driver> {
        self.state.seats[side.index()].driver
    }

    /// Whether it is waiting for somebody to be seated.
    pub fn is_waiting(&self) -> bool {
        !self.state.is_over() && !self.state.is_running()
    }

    /// Where the computer is in its tree, if it has this side.
    pub fn thinking(&self, side: Side) -> Option<Thinking> {
        let Some(Driver::Computer(_)) = self.driver(side) else { return None };
        Some(self.state.seats[side.index()].mind.thinking())
    }

    pub(crate) fn situation(&self) -> Situation<'_> {
        let (rules, state) = (self.content.rules(), &self.state);
        let bodies = Side::BOTH.map(|side| rules.body(self.character(side)));
        Situation { rules, court: &rules.courts[self.court], bodies, state }
    }

    pub(crate) fn run_ticks(&mut self, mut times: TickTimes, observer: Observer) {
        let rules = self.content.rules();
        let bodies = Side::BOTH.map(|side| rules.body(self.character(side)));
        let mut play = Play { rules, court: self.court, bodies, state: &mut self.state, observer };
        while let Some(now) = times.next().filter(|_| play.state.is_running()) {
            play.state.now = now;
            play.tick();
        }
    }
}

/// The character that a side has in a new game.
fn usual(content: &Content, side: Side) -> CharacterId {
    let characters = &content.draft().characters;
    characters[side.index() % characters.len()].id
}
