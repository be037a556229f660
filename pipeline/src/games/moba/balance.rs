//! How the lane battle is played by computer players: its scenarios, its figures and its heat map.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_engine::world::{Cell, Location};
use bistro_moba::{Battle, Content, Event, MatchId, Scenario};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::milestone::Milestone;
use super::{Moba, figures};
use crate::balance::{Balance, Figure, Measure, Measured, Plan, Playthrough, Sections};
use crate::definition::{lacks_row, stage_names};
use crate::tables::Tables;

/// A starting point for the preview and for balance runs.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    /// The id of a row of `matches`. Without it, the first.
    #[serde(rename = "match")]
    match_id: Option<i64>,
}

impl Balance for Moba {
    type ScenarioFile = ScenarioFile;
    type Milestone = Milestone;
    type Seen = figures::Run;
    /// Where a hero died.
    type Mark = (MatchId, Cell);

    const DEFAULT_PLAYER: &str = "average";
    const IS_MATCH: bool = true;

    fn players(content: &Content, _: &Tables) -> Vec<(String, String)> {
        content.players().iter().map(|player| (player.name.clone(), player.name.clone())).collect()
    }

    fn built_in_scenarios(content: &Content) -> Vec<(String, Scenario)> {
        let matches = &content.draft().matches;
        let names = stage_names(matches.iter().map(|it| (it.room.as_str(), it.id.0)));
        names.into_iter().zip(matches.iter().map(|it| Scenario { match_id: Some(it.id) })).collect()
    }

    fn scenario(
        file: ScenarioFile,
        tables: &Tables,
        report: &mut dyn FnMut(&str, Problem),
    ) -> Scenario {
        if let Some(id) = file.match_id.filter(|id| lacks_row(tables, "matches", *id)) {
            report("match", Problem::error("bad-scenario").form("match").arg("id", id));
        }
        Scenario { match_id: file.match_id.map(MatchId) }
    }

    fn scenario_of(battle: &Battle) -> ScenarioFile {
        ScenarioFile { match_id: Some(battle.match_id().0) }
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
        [tr!("moba-heat"), tr!("moba-heat.legend")]
    }

    fn mark(event: Event) -> Option<Self::Mark> {
        let Event::HeroFell { on, cell, .. } = event else { return None };
        Some((on, cell))
    }

    fn cells_of(content: &Content, &(on, cell): &Self::Mark) -> Vec<Location> {
        Vec::from_iter(content.room_of(on).map(|room| Location::new(&room.id, cell)))
    }
}
