//! The `[[goals]]` and `[tune]` sections of `bistro.toml`.

use bistro_base::words::Language;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Span;

/// A share of the runs of one kind of player reach something, within a window of time.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// What reports call it. Without one, they describe it.
    pub name: Option<String>,
    /// Its name for those who read English, where `name` is in another language.
    #[serde(rename = "name@en")]
    pub english_name: Option<String>,
    /// Its name for those who read Chinese.
    #[serde(rename = "name@zh-CN")]
    pub chinese_name: Option<String>,
    /// A built-in player or a row of `players`; or a list, with one for each side.
    #[serde(default)]
    pub player: Players,
    /// The least share of runs that must get there: 90, unless `max_percent` is given.
    pub percent: Option<f64>,
    /// The greatest share of runs that may get there.
    pub max_percent: Option<f64>,
    /// What the player gets to. Each game has its own.
    pub reach: serde_json::Value,
    /// The latest time, on the player's clock.
    pub within: Option<Span>,
    /// The earliest time.
    pub not_before: Option<Span>,
    /// How many runs decide it, from seed 1.
    #[serde(default = "default_runs")]
    pub runs: u32,
    /// Where each run starts. Without one, a new game.
    pub scenario: Option<String>,
}

fn default_runs() -> u32 {
    Goal::DEFAULT_RUNS
}

impl Goal {
    pub const DEFAULT_RUNS: u32 = 50;

    /// Its name, in the reader's language if it has been translated.
    pub fn shown_name(&self) -> Option<&str> {
        let translated = match Language::current() {
            Language::English => &self.english_name,
            Language::Chinese => &self.chinese_name,
        };
        translated.as_deref().or(self.name.as_deref())
    }

    /// Changes the name that is [shown](Self::shown_name), and leaves the others.
    pub fn rename(&mut self, name: Option<String>) {
        let translated = match Language::current() {
            Language::English => &mut self.english_name,
            Language::Chinese => &mut self.chinese_name,
        };
        *(if translated.is_some() { translated } else { &mut self.name }) = name;
    }

    pub fn least_percent(&self) -> f64 {
        self.percent.unwrap_or(if self.max_percent.is_some() { 0.0 } else { 90.0 })
    }

    /// The window's ends in seconds, if it has any. An end that is not given is open.
    pub fn window(&self) -> Option<(f64, f64)> {
        let [first, last] = [self.not_before, self.within].map(|end| Some(end?.0.seconds()));
        first.or(last).map(|_| (first.unwrap_or(0.0), last.unwrap_or(f64::INFINITY)))
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a player's name, or a list of them")]
pub enum Players {
    One(String),
    EachSide(Vec<String>),
}

impl Default for Players {
    fn default() -> Self {
        Self::EachSide(Vec::new())
    }
}

impl Players {
    pub fn names(&self) -> Vec<String> {
        match self {
            Self::One(name) => vec![name.clone()],
            Self::EachSide(names) => names.clone(),
        }
    }
}

/// What `bistro tune` may change.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TuneConfig {
    pub prices: Vec<PriceRule>,
    pub cells: Vec<CellRule>,
}

/// A number that may change, or a column of them.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CellRule {
    /// `foods.12.income`, `foods.*.income`, `settings.eat_seconds` or `[foods.xlsx]#params!B2`.
    pub cell: String,
    /// The least that a changed number may be.
    pub min: Option<f64>,
    /// The most that a changed number may be.
    pub max: Option<f64>,
    /// A changed number is a multiple of this.
    pub round_to: Option<f64>,
}

/// Prices that may change. They are scaled together if that is enough.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PriceRule {
    /// A table that one of the game's shops sells from.
    pub table: String,
    /// Without it, every row.
    pub ids: Option<Vec<i64>>,
    /// The least that a changed price may be.
    pub min: Option<u64>,
    /// The most that a changed price may be.
    pub max: Option<u64>,
    /// A changed price is a multiple of this.
    pub round_to: Option<u64>,
}
