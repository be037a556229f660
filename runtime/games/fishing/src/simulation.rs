//! The game as the engine and the tools see any game.

use std::sync::LazyLock;

use bistro_engine::{BuiltInPlayers, Outcome, Simulation, ticking_simulation};

use crate::content::{Content, Fault, GAME, MAX_RIVALS};
use crate::round::{Command, Event, FIELDS, Gone, Phase, Refusal, Round, Scenario, State};
use crate::units::TICKS;

/// `player`, `rival1`, `rival2` and so on.
static SIDES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let rivals = (1..=MAX_RIVALS).map(|number| &*format!("rival{number}").leak());
    ["player"].into_iter().chain(rivals).collect()
});

impl Simulation for Round {
    const NAME: &str = GAME;
    const RULES: u32 = 1;
    const FIELDS: &[&str] = &FIELDS;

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
        &SIDES[..self.state.swimmers.len()]
    }

    fn outcome(&self) -> Option<Outcome> {
        let Phase::Over { at, winner } = self.state.phase else { return None };
        Some(Outcome { at, winner: winner.map(|index| SIDES[usize::from(index)]) })
    }

    fn field_hashes(&self) -> Vec<u64> {
        self.state.hashes().into()
    }
}
