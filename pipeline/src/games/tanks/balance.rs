//! How the tank battle is played by computer players: its scenarios, its figures and its heat map.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_engine::world::{Cell, Location};
use bistro_tanks::{Battle, Content, Event, Scenario, StageId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::milestone::Milestone;
use super::{Tanks, figures};
use crate::balance::{Balance, Figure, Measure, Measured, Plan, Playthrough, Sections};
use crate::definition::{lacks_row, stage_names};
use crate::tables::Tables;

/// A starting point for the preview and for balance runs.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    /// The id of a row of `stages`. Without it, the first.
    stage: Option<i64>,
}

impl Balance for Tanks {
    type ScenarioFile = ScenarioFile;
    type Milestone = Milestone;
    type Seen = figures::Run;
    /// Where a tank was destroyed.
    type Mark = (StageId, [i32; 2]);

    const DEFAULT_PLAYER: &str = "average";
    const IS_MATCH: bool = true;

    fn players(content: &Content, _: &Tables) -> Vec<(String, String)> {
        content.players().iter().map(|player| (player.name.clone(), player.name.clone())).collect()
    }

    fn built_in_scenarios(content: &Content) -> Vec<(String, Scenario)> {
        let stages = &content.draft().stages;
        let names = stage_names(stages.iter().map(|stage| (stage.room.as_str(), stage.id.0)));
        names.into_iter().zip(stages.iter().map(|it| Scenario { stage: Some(it.id) })).collect()
    }

    fn scenario(
        file: ScenarioFile,
        tables: &Tables,
        report: &mut dyn FnMut(&str, Problem),
    ) -> Scenario {
        if let Some(id) = file.stage.filter(|id| lacks_row(tables, "stages", *id)) {
            report("stage", Problem::error("bad-scenario").form("stage").arg("id", id));
        }
        Scenario { stage: file.stage.map(StageId) }
    }

    fn scenario_of(battle: &Battle) -> ScenarioFile {
        ScenarioFile { stage: Some(battle.stage().0) }
    }

    fn measures(_: &Plan<Self>) -> Vec<Measure> {
        figures::measures()
    }

    fn measure(run: &mut Playthrough<Self>) -> Measured<figures::Run> {
        figures::measure(run)
    }

    fn sum_up(plan: &Plan<Self>, _: &[Figure], runs: &[figures::Run]) -> Sections {
        figures::sum_up(plan, runs)
    }

    fn heat_words() -> [String; 2] {
        [tr!("tanks-heat"), tr!("tanks-heat.legend")]
    }

    fn mark(event: Event) -> Option<Self::Mark> {
        let Event::Destroyed { stage, cell, .. } = event else { return None };
        Some((stage, cell.into()))
    }

    fn cells_of(content: &Content, &(stage, [x, y]): &Self::Mark) -> Vec<Location> {
        let Some(stage) = content.stage(stage) else { return Vec::new() };
        let under =
            |[right, down]: [i32; 2]| Location::new(&stage.room, Cell::new(x + right, y + down));
        [[0, 0], [1, 0], [0, 1], [1, 1]].map(under).into()
    }
}
