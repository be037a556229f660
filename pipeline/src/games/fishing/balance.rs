//! How the fishing game is played by computer players: its scenarios, its figures and its heat map.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_engine::world::{Cell, Location};
use bistro_fishing::{Content, Event, ModeId, PersonalityId, Round, Scenario};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::milestone::Milestone;
use super::{Fishing, figures};
use crate::balance::{Balance, Figure, Measure, Measured, Names, Plan, Playthrough, Sections};
use crate::tables::Tables;

/// A starting point for the preview and for balance runs.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    /// The id of a row of `modes`. Without it, the first.
    mode: Option<i64>,
}

impl Balance for Fishing {
    type ScenarioFile = ScenarioFile;
    type Milestone = Milestone;
    type Seen = figures::Run;
    /// Where a swimmer died.
    type Mark = (ModeId, Cell);

    const DEFAULT_PLAYER: &str = "average";
    const IS_MATCH: bool = true;

    fn players(content: &Content, _: &Tables) -> Vec<(String, PersonalityId)> {
        let rows = content.draft().personalities.iter();
        let others = rows.filter(|row| row.name != Self::DEFAULT_PLAYER);
        let average = (Self::DEFAULT_PLAYER.to_owned(), content.average());
        [average].into_iter().chain(others.map(|row| (row.name.clone(), row.id))).collect()
    }

    fn side_name(round: &Round, side: usize, names: &Names) -> Option<String> {
        round.rival_at(side).map(|rival| names.row("rivals", rival.id, &rival.name).to_owned())
    }

    fn built_in_scenarios(content: &Content) -> Vec<(String, Scenario)> {
        let modes = content.draft().modes.iter();
        modes.map(|mode| (mode.scenario_name(), Scenario { mode: Some(mode.id) })).collect()
    }

    fn ends(content: &Content, scenario: &Scenario) -> bool {
        !scenario.mode_in(content).is_endless()
    }

    fn scenario(file: ScenarioFile, _: &Tables, _: &mut dyn FnMut(&str, Problem)) -> Scenario {
        Scenario { mode: file.mode.map(ModeId) }
    }

    fn scenario_mistake(content: &Content, scenario: &Scenario) -> Option<(&'static str, Problem)> {
        let id = scenario.mode.filter(|id| content.mode(*id).is_none())?;
        Some(("mode", Problem::error("bad-scenario").form("fishing-mode").arg("id", id.0)))
    }

    fn scenario_of(round: &Round) -> ScenarioFile {
        ScenarioFile { mode: Some(round.mode().id.0) }
    }

    fn measures(plan: &Plan<Self>) -> Vec<Measure> {
        figures::measures(plan)
    }

    fn measure(run: &mut Playthrough<Self>) -> Measured<figures::Run> {
        figures::measure(run)
    }

    fn sum_up(_: &Plan<Self>, _: &[Figure], runs: &[figures::Run]) -> Sections {
        figures::sum_up(runs)
    }

    fn heat_words() -> [String; 2] {
        [tr!("fishing-heat"), tr!("fishing-heat.legend")]
    }

    fn mark(event: Event) -> Option<Self::Mark> {
        let Event::Died { mode, cell, .. } = event else { return None };
        Some((mode, cell))
    }

    fn cells_of(content: &Content, (mode, cell): &Self::Mark) -> Vec<Location> {
        Vec::from_iter(content.mode(*mode).map(|mode| Location::new(&mode.room, *cell)))
    }
}
