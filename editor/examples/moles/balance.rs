//! Who plays the simulated rounds, what is measured of them, and what a goal may ask.

use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_engine::Millis;
use bistro_engine::world::{Cell, Location};
use bistro_pipeline::balance::{
    Balance, Measure, Measured, Milestone, Names, Plan, Playthrough, Unit,
};
use bistro_pipeline::tables::Tables;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::content::Garden;
use super::definition::Moles;
use super::simulation::{Event, Game};

/// Every round starts alike, so a scenario has nothing to say.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {}

impl Balance for Moles {
    type ScenarioFile = ScenarioFile;
    type Milestone = Reach;
    type Seen = ();
    type Mark = Cell;

    const DEFAULT_PLAYER: &str = "average";
    const IS_MATCH: bool = true;

    fn players(_: &Arc<Garden>, _: &Tables) -> Vec<(String, Millis)> {
        let reactions = [("slow", 750), ("average", 500), ("quick", 300)];
        reactions.map(|(name, time)| (name.into(), Millis(time))).into()
    }

    fn scenario(_: ScenarioFile, _: &Tables, _: &mut dyn FnMut(&str, Problem)) {}

    fn scenario_of(_: &Game) -> ScenarioFile {
        ScenarioFile {}
    }

    fn measures(_: &Plan<Self>) -> Vec<Measure> {
        vec![
            Measure::main("score", tr!("moles-score"), Unit::Number),
            Measure::main("escapes", tr!("moles-escapes"), Unit::Number),
        ]
    }

    fn measure(run: &mut Playthrough<Self>) -> Measured<()> {
        let mut escapes = 0;
        run.play(|_, event| escapes += u32::from(matches!(event, Event::Escaped { .. })));
        let figures = [run.game.state().score, escapes].map(|count| Some(count.into()));
        Measured { figures: figures.into(), own_keys: None, seen: () }
    }

    fn heat_words() -> [String; 2] {
        [tr!("moles-heat"), tr!("moles-escapes")]
    }

    fn mark(event: Event) -> Option<Cell> {
        if let Event::Escaped { hole, .. } = event { Some(hole) } else { None }
    }

    fn cells_of(garden: &Arc<Garden>, hole: &Cell) -> Vec<Location> {
        vec![Location::new(&garden.room.id, *hole)]
    }
}

/// A goal's `reach`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reach {
    /// The least score at the end of the round.
    score: u32,
}

impl Milestone<Moles> for Reach {
    fn remaining(&self, _: &Game) -> u64 {
        1
    }

    fn steps(&self, _: &Arc<Garden>, event: Event) -> u64 {
        matches!(event, Event::Ended { score } if score >= self.score).into()
    }

    fn words(&self, _: &Arc<Garden>, (): &(), _: &Names) -> String {
        tr!("moles-reach", score = self.score)
    }
}
