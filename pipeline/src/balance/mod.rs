//! Balance, for any game: computer players' runs, their figures and reports, goals, and replays.

mod figure;
pub mod goals;
mod levels;
mod names;
mod plan;
mod playable;
mod replay;
pub mod report;
mod setup;
mod spread;
mod study;
mod summary;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_engine::Millis;
use bistro_engine::world::Location;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use figure::{Figure, Measure, Rank, Unit};
pub use levels::{ByLevel, LevelWins};
pub use names::Names;
pub use plan::{ENDLESS_MATCH, MAX_RUNS, Plan, Playthrough, Question};
pub use playable::{HeatMap, Playable};
pub(crate) use replay::compare as compare_recordings;
pub use replay::{RecordingFile, Replayed, ValuePair};
pub use setup::{Setup, scenario_text};
pub use spread::{Ranked, Spread, ratio};
pub use study::{Measured, Run, Study};
pub use summary::{
    Curve, CurveTimes, DAY, Finding, Part, Sections, Summary, Unlock, UnlockList, day_count,
};

use crate::definition::{Content, Definition, Event, Profile, Scenario};
use crate::tables::Tables;

/// What a game's runs yield, and what a goal may ask of them.
pub trait Balance: Definition {
    /// `scenarios/NAME.toml`.
    type ScenarioFile: Serialize + DeserializeOwned + JsonSchema;
    /// What a goal's `reach` may be.
    type Milestone: Milestone<Self>;
    /// What [`measure`](Self::measure) keeps of a run for [`sum_up`](Self::sum_up).
    type Seen: Send;
    /// Something that the heat map counts.
    type Mark: Ord + Send;

    /// Who plays if nobody is named.
    const DEFAULT_PLAYER: &str;
    /// Whether its games end by themselves, with an outcome. [`ends`](Self::ends) may except some.
    const IS_MATCH: bool;
    /// The tables whose `price` may be tuned.
    const SHOPS: &[&str] = &[];
    /// Those of them whose first row a game starts with.
    const STARTING_SHOPS: &[&str] = Self::SHOPS;

    /// Its computer players, by name.
    fn players(content: &Content<Self>, tables: &Tables) -> Vec<(String, Profile<Self>)>;

    /// A player's place among those that are meant to be stronger one by one, if they are.
    fn level_of(_player: &Profile<Self>) -> Option<i64> {
        None
    }

    /// What the content calls one of a game's sides, by its index, if it has a name for it.
    fn side_name(_game: &Self::Game, _side: usize, _names: &Names) -> Option<String> {
        None
    }

    /// The scenarios that need no file, such as a game's stages.
    fn built_in_scenarios(_content: &Content<Self>) -> Vec<(String, Scenario<Self>)> {
        Vec::new()
    }

    /// Whether a game from this scenario ends by itself.
    fn ends(_content: &Content<Self>, _scenario: &Scenario<Self>) -> bool {
        Self::IS_MATCH
    }

    /// A file's scenario. `report` takes each mistake with the key that has it.
    fn scenario(
        file: Self::ScenarioFile,
        tables: &Tables,
        report: &mut dyn FnMut(&str, Problem),
    ) -> Scenario<Self>;

    /// A mistake in a file's scenario that only the whole content shows, with the key that has it.
    fn scenario_mistake(
        _content: &Content<Self>,
        _scenario: &Scenario<Self>,
    ) -> Option<(&'static str, Problem)> {
        None
    }

    /// The scenario most like this moment of a game.
    fn scenario_of(game: &Self::Game) -> Self::ScenarioFile;

    /// A scenario with everything bought, if the game has anything to buy.
    fn owning_all(_scenario: &Scenario<Self>) -> Option<Scenario<Self>> {
        None
    }

    /// How much is played in this much of the player's clock, if they close the game at times.
    fn play_time(_player: &Profile<Self>, clock: Millis) -> Millis {
        clock
    }

    /// The reverse of [`play_time`](Self::play_time).
    fn clock_time(_player: &Profile<Self>, played: Millis) -> Millis {
        played
    }

    /// The figures that each run yields.
    fn measures(plan: &Plan<Self>) -> Vec<Measure>;

    /// Plays one run, and watches it. It may be on any thread, so it says no words.
    fn measure(run: &mut Playthrough<Self>) -> Measured<Self::Seen>;

    /// What reports show besides the figures.
    fn sum_up(_plan: &Plan<Self>, _figures: &[Figure], _runs: &[Self::Seen]) -> Sections {
        Sections::default()
    }

    /// Fills in what each purchase among the rows of one list adds to the income.
    fn measure_paybacks(
        _plan: &Plan<Self>,
        _runs: &[Self::Seen],
        _rows: &mut [Unlock],
        _progress: &Progress,
    ) {
    }

    /// What the heat map is called, and what its legend says.
    fn heat_words() -> [String; 2];

    /// What an event adds to the heat map.
    fn mark(event: Event<Self>) -> Option<Self::Mark>;

    /// The cells that a mark covers.
    fn cells_of(content: &Content<Self>, mark: &Self::Mark) -> Vec<Location>;
}

/// Something that a player gets to, in a number of steps.
pub trait Milestone<D: Definition>: DeserializeOwned + JsonSchema + Sync {
    /// Refuses one that this content does not have.
    fn check(&self, _content: &Content<D>, _scenario: &Scenario<D>) -> Result<(), Problem> {
        Ok(())
    }

    /// For a key whose value is an id, the rows that it may name: each one's id and name.
    fn rows(_key: &str, _content: &Content<D>, _names: &Names) -> Vec<(i64, String)> {
        Vec::new()
    }

    /// The steps still to go.
    fn remaining(&self, game: &D::Game) -> u64;

    /// The steps that an event makes.
    fn steps(&self, content: &Content<D>, event: Event<D>) -> u64;

    /// The steps that an event undoes.
    fn steps_back(&self, _content: &Content<D>, _event: Event<D>) -> u64 {
        0
    }

    /// Whether a run that gets here has always got to `other` by then, as 3 tables are after 2.
    fn implies(&self, _other: &Self, _content: &Content<D>) -> bool {
        false
    }

    /// As the rest of "90% of players …": `own 2 tables`.
    fn words(&self, content: &Content<D>, scenario: &Scenario<D>, names: &Names) -> String;
}
