//! The lane battle as the engine and the tools see any game.

use bistro_engine::seats::Seating;
use bistro_engine::{BuiltInPlayers, Outcome, Simulation, ticking_simulation};

use crate::battle::{Battle, Command, Event, FIELDS, Gone, Refusal, Scenario, State};
use crate::content::{Content, Fault, GAME};
use crate::ground::TICKS;
use crate::seating::SEATING;
use crate::side::Side;

impl Simulation for Battle {
    const NAME: &str = GAME;
    const RULES: u32 = 1;
    const FIELDS: &[&str] = &FIELDS;
    const SEATING: Option<Seating<Self>> = Some(SEATING);

    type Content = Content;
    type Fault = Fault;
    type Scenario = Scenario;
    type Command = Command;
    type Refusal = Refusal;
    type Event = Event;
    type Saved = State;
    type Gone = Gone;
    type Computer = BuiltInPlayers<Self>;

    ticking_simulation!(TICKS);

    fn sides(&self) -> &'static [&'static str] {
        &["blue", "red"]
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.finish.map(|it| Outcome { at: it.at, winner: it.winner.map(Side::name) })
    }

    fn field_hashes(&self) -> Vec<u64> {
        self.state.hashes().into()
    }
}
