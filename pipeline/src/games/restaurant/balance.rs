//! How the restaurant is played by simulated players, measured and tuned.

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_base::tr;
use bistro_engine::Millis;
use bistro_engine::world::{Location, Position};
use bistro_runtime::content::Content;
use bistro_runtime::game::{Event, Game, Scenario, Stock};
use bistro_runtime::player::Habits;

use super::milestone::Milestone;
use super::scenario::ScenarioFile;
use super::{Restaurant, figures, players};
use crate::balance::{Balance, Figure, Measure, Measured, Plan, Playthrough, Sections, Unlock};
use crate::tables::Tables;

impl Balance for Restaurant {
    type ScenarioFile = ScenarioFile;
    type Milestone = Milestone;
    type Seen = figures::Run;
    /// The ends of a walk.
    type Mark = (Position, Position);

    const DEFAULT_PLAYER: &str = "active";
    const IS_MATCH: bool = false;
    const SHOPS: &[&str] = &["foods", "furniture", "skins", "upgrades", "areas"];
    const STARTING_SHOPS: &[&str] = &["foods", "furniture", "skins"];

    fn players(_: &Content, tables: &Tables) -> Vec<(String, Habits)> {
        players::read(tables).into_iter().map(|habits| (habits.name.clone(), habits)).collect()
    }

    fn scenario(
        file: ScenarioFile,
        tables: &Tables,
        report: &mut dyn FnMut(&str, Problem),
    ) -> Scenario {
        file.checked(tables, report)
    }

    fn scenario_of(game: &Game) -> ScenarioFile {
        ScenarioFile::of(&Scenario::of(game))
    }

    fn owning_all(scenario: &Scenario) -> Option<Scenario> {
        let mut all = scenario.clone();
        (all.foods, all.furniture, all.skins) = (Stock::All, Stock::All, Stock::All);
        (all.upgrades, all.areas) = (Stock::All, Stock::All);
        Some(all)
    }

    fn play_time(player: &Habits, clock: Millis) -> Millis {
        player.play_time(clock)
    }

    fn clock_time(player: &Habits, played: Millis) -> Millis {
        player.clock_time(played)
    }

    fn measures(plan: &Plan<Self>) -> Vec<Measure> {
        figures::measures(&plan.content)
    }

    fn measure(run: &mut Playthrough<Self>) -> Measured<figures::Run> {
        figures::measure(run)
    }

    fn sum_up(plan: &Plan<Self>, figures: &[Figure], runs: &[figures::Run]) -> Sections {
        figures::sum_up(plan, figures, runs)
    }

    fn measure_paybacks(
        plan: &Plan<Self>,
        runs: &[figures::Run],
        rows: &mut [Unlock],
        progress: &Progress,
    ) {
        figures::measure_paybacks(plan, runs, rows, progress);
    }

    fn heat_words() -> [String; 2] {
        [tr!("restaurant-heat"), tr!("restaurant-heat.legend")]
    }

    fn mark(event: Event) -> Option<Self::Mark> {
        if let Event::SetOff { from, to, .. } = event { Some((from, to)) } else { None }
    }

    fn cells_of(content: &Content, &(from, to): &Self::Mark) -> Vec<Location> {
        let cells = content.route(from, to).into_iter().flat_map(|walk| walk.cells);
        cells.map(|cell| content.world().location(cell)).collect()
    }
}
