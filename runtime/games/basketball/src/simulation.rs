//! Basketball as the engine and the tools see any game.

use bistro_engine::seats::Seating;
use bistro_engine::{BuiltInPlayers, Outcome, Simulation, ticking_simulation};

use crate::content::{Content, Fault, GAME};
use crate::game::{Command, Event, FIELDS, Game, Gone, Phase, Refusal, Scenario, State};
use crate::seating::SEATING;
use crate::side::Side;
use crate::units::TICKS;

impl Simulation for Game {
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
        const { &[Side::Left.name(), Side::Right.name()] }
    }

    fn outcome(&self) -> Option<Outcome> {
        let Phase::Over { at, winner } = self.state.phase else { return None };
        Some(Outcome { at, winner: winner.map(Side::name) })
    }
}
