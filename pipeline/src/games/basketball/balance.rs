//! How basketball is played by computer players: its levels, its scenarios and its heat map.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_basketball::{CharacterId, Content, Event, Game, LevelId, Scenario, Side};
use bistro_engine::world::{Cell, Location};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::milestone::Milestone;
use super::{Basketball, LEVEL, figures};
use crate::balance::{Balance, Figure, Measure, Measured, Plan, Playthrough, Sections};
use crate::definition::{lacks_row, unknown_id};
use crate::tables::Tables;

/// A starting point for the preview and for balance runs.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    /// The id of a room with hoops. Without it, the first.
    court: Option<String>,
    /// The id of the left side's row of `characters`. Without it, the first.
    left: Option<i64>,
    /// The same for the right side. Without it, the second.
    right: Option<i64>,
}

impl Balance for Basketball {
    type ScenarioFile = ScenarioFile;
    type Milestone = Milestone;
    type Seen = figures::Run;
    /// The court and the place that a basket was scored from.
    type Mark = (usize, Cell);

    const DEFAULT_PLAYER: &str = "level:50";
    const IS_MATCH: bool = true;

    fn players(content: &Content, _: &Tables) -> Vec<(String, LevelId)> {
        content.draft().levels.iter().map(|row| (format!("{LEVEL}{}", row.id), row.id)).collect()
    }

    fn level_of(player: &LevelId) -> Option<i64> {
        Some(player.0)
    }

    fn built_in_scenarios(content: &Content) -> Vec<(String, Scenario)> {
        content.courts().map(|court| (court.to_owned(), Scenario::on(court))).collect()
    }

    fn scenario(
        file: ScenarioFile,
        tables: &Tables,
        report: &mut dyn FnMut(&str, Problem),
    ) -> Scenario {
        for (key, id) in [("left", file.left), ("right", file.right)] {
            if let Some(id) = id.filter(|id| lacks_row(tables, "characters", *id)) {
                report(key, unknown_id("characters", id));
            }
        }
        Scenario {
            court: file.court,
            characters: [file.left, file.right].map(|id| id.map(CharacterId)),
        }
    }

    fn scenario_mistake(content: &Content, scenario: &Scenario) -> Option<(&'static str, Problem)> {
        let court = scenario.court.as_ref().filter(|id| content.courts().all(|it| it != *id))?;
        Some(("court", Problem::error("bad-scenario").form("court").arg("room", court)))
    }

    fn scenario_of(game: &Game) -> ScenarioFile {
        let [left, right] = Side::BOTH.map(|side| Some(game.character(side).0));
        ScenarioFile { court: Some(game.court().into()), left, right }
    }

    fn measures(_: &Plan<Self>) -> Vec<Measure> {
        figures::measures()
    }

    fn measure(run: &mut Playthrough<Self>) -> Measured<figures::Run> {
        figures::measure(run)
    }

    fn sum_up(_: &Plan<Self>, _: &[Figure], runs: &[figures::Run]) -> Sections {
        figures::sum_up(runs)
    }

    fn heat_words() -> [String; 2] {
        [tr!("basketball-heat"), tr!("basketball-heat.legend")]
    }

    fn mark(event: Event) -> Option<Self::Mark> {
        let Event::Scored { court, cell, .. } = event else { return None };
        Some((court, cell))
    }

    fn cells_of(content: &Content, &(court, cell): &Self::Mark) -> Vec<Location> {
        Vec::from_iter(content.courts().nth(court).map(|room| Location::new(room, cell)))
    }
}
