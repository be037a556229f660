//! A [`Setup`] whose game is not known to the caller. Each call goes once through this, and then
//! plays its runs in code that was compiled for that game.

use std::any::Any;
use std::collections::BTreeMap;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_engine::Simulation;
use bistro_engine::recording::Recording;

use super::goals::{self, ReachChoice, Times, Trial};
use super::{Balance, Question, RecordingFile, Replayed, Setup, Study, levels, replay, study};
use crate::config::{Config, Span};

/// Where there is an `Option`, `None` means that the work was cancelled.
pub trait Playable: Any + Send + Sync {
    fn players(&self) -> Vec<&str>;
    fn default_player(&self) -> &'static str;
    fn scenarios(&self) -> Vec<&str>;
    /// Whether its games are matches, which end by themselves unless `ends` says otherwise.
    fn is_match(&self) -> bool;
    /// Whether its players have levels, so that a study can be [`by_level`](Question::by_level).
    fn has_levels(&self) -> bool;
    /// Whether a game from this scenario ends by itself.
    fn ends(&self, scenario: Option<&str>) -> bool;
    /// What people call the sides of a match that starts from this scenario.
    fn sides(&self, scenario: Option<&str>) -> Vec<String>;
    /// What the heat map is called.
    fn heat_title(&self) -> String;
    fn shops(&self) -> &'static [&'static str];
    /// Whether a game owns this shop's first row from the start.
    fn starts_with_first(&self, shop: &str) -> bool;

    /// Plays every run on all cores. If it is cancelled, it sums up any that were finished.
    fn study(&self, question: &Question, progress: &Progress) -> Result<Option<Study>, Problem>;
    fn heat(&self, question: &Question, progress: &Progress) -> Result<Option<HeatMap>, Problem>;
    /// One of the runs, as the text of a recording.
    fn record(&self, question: &Question, run: u32) -> Result<String, Problem>;
    fn replay(&self, recording: &RecordingFile) -> Result<Replayed, Problem>;

    /// What a goal may ask for.
    fn reach_choices(&self) -> Vec<ReachChoice>;
    /// The goals that make sense, and a problem for each mistake under `goals` or `tune`.
    fn trials(&self, config: &Config) -> (Vec<Trial>, Vec<Problem>);
    /// When each run of each trial gets there.
    fn times(&self, trials: &[Trial], progress: &Progress) -> Option<Vec<Times>>;
    /// Whether a run that gets to the one trial's milestone has always got to the other's by then.
    fn implies(&self, one: &Trial, other: &Trial) -> bool;

    fn is_same_as(&self, other: &dyn Playable) -> bool;
}

impl dyn Playable {
    /// Whether it has prices, or `bistro.toml` names other cells to tune.
    pub fn can_tune(&self, config: &Config) -> bool {
        !self.shops().is_empty() || !config.tune.cells.is_empty()
    }

    /// The setup, if it is of this game.
    pub fn setup<D: Balance>(&self) -> Option<&Setup<D>> {
        (self as &dyn Any).downcast_ref()
    }
}

impl PartialEq for dyn Playable {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_as(other)
    }
}

/// How often something happened on each cell, over all runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HeatMap {
    /// What was counted.
    pub legend: String,
    /// By room id.
    pub counts: BTreeMap<String, BTreeMap<[i32; 2], u64>>,
}

impl<D: Balance> Playable for Setup<D> {
    fn players(&self) -> Vec<&str> {
        self.players.iter().map(|(name, _)| name.as_str()).collect()
    }

    fn default_player(&self) -> &'static str {
        D::DEFAULT_PLAYER
    }

    fn scenarios(&self) -> Vec<&str> {
        self.scenarios.iter().map(|(name, _)| name.as_str()).collect()
    }

    fn has_levels(&self) -> bool {
        self.players.iter().any(|(_, player)| D::level_of(player).is_some())
    }

    fn is_match(&self) -> bool {
        D::IS_MATCH
    }

    fn ends(&self, scenario: Option<&str>) -> bool {
        self.scenario(scenario).map_or(D::IS_MATCH, |it| D::ends(&self.content, &it))
    }

    fn sides(&self, scenario: Option<&str>) -> Vec<String> {
        let scenario = self.scenario(scenario).ok().filter(|_| D::IS_MATCH);
        let game = scenario.map(|it| D::Game::start(self.content.clone(), &it, 0));
        let names = game.map(|game| study::side_names::<D>(&game, &self.names));
        names.unwrap_or_default().into_values().collect()
    }

    fn heat_title(&self) -> String {
        let [title, _] = D::heat_words();
        title
    }

    fn shops(&self) -> &'static [&'static str] {
        D::SHOPS
    }

    fn starts_with_first(&self, shop: &str) -> bool {
        D::STARTING_SHOPS.contains(&shop)
    }

    fn study(&self, question: &Question, progress: &Progress) -> Result<Option<Study>, Problem> {
        let plan = self.plan(question)?;
        let Some(mut study) = study::study(&plan, progress) else { return Ok(None) };
        if question.by_level {
            study.summary.sections.by_level = levels::measure(self, plan, progress);
        }
        Ok(Some(study))
    }

    fn heat(&self, question: &Question, progress: &Progress) -> Result<Option<HeatMap>, Problem> {
        Ok(study::heat(&self.plan(question)?, progress))
    }

    fn record(&self, question: &Question, run: u32) -> Result<String, Problem> {
        let (plan, longest) = (self.plan(question)?, Recording::<D::Game>::MAX_LENGTH);
        if plan.play_time() > longest && !plan.ends() {
            return Err(
                Problem::error("recording-too-long").arg("limit", Span(longest).to_string())
            );
        }
        Ok(plan.record(run).to_json())
    }

    fn replay(&self, recording: &RecordingFile) -> Result<Replayed, Problem> {
        Ok(replay::verify::<D::Game>(&recording.parse()?, &self.content))
    }

    fn reach_choices(&self) -> Vec<ReachChoice> {
        goals::reach_choices(self)
    }

    fn trials(&self, config: &Config) -> (Vec<Trial>, Vec<Problem>) {
        goals::trials(self, config)
    }

    fn times(&self, trials: &[Trial], progress: &Progress) -> Option<Vec<Times>> {
        goals::times(self, trials, progress)
    }

    fn implies(&self, one: &Trial, other: &Trial) -> bool {
        goals::implies(self, one, other)
    }

    fn is_same_as(&self, other: &dyn Playable) -> bool {
        other.setup::<D>() == Some(self)
    }
}
