//! `scenarios/NAME.toml`: reading, checking and writing.

use std::collections::HashSet;

use bistro_base::problems::{Place, Problem, nearest};
use bistro_base::tr;
use bistro_runtime::content::{Category, Millis};
use bistro_runtime::game::{Scenario, Stock};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::config::{Span, spoken};
use crate::project::scenario_path;
use crate::tables::Tables;

/// A scenario's past is played before every run, and cannot be cancelled.
const MAX_ARRIVALS: u32 = 3_000_000;

/// A starting point for the preview and for balance runs.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ScenarioFile {
    /// The gold in the wallet. Without it, `start_gold`.
    gold: Option<u64>,
    diamonds: u64,
    foods: Owned,
    furniture: Owned,
    skins: Owned,
    /// How long the restaurant has been open, with nobody playing.
    running_for: Span,
}

/// A list of ids, or "all".
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a list of ids, or \"all\"")]
enum Owned {
    Ids(Vec<i64>),
    All(All),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum All {
    All,
}

impl Default for Owned {
    fn default() -> Self {
        Self::Ids(Vec::new())
    }
}

impl From<Owned> for Stock {
    fn from(owned: Owned) -> Self {
        match owned {
            Owned::Ids(ids) => Self::Ids(ids),
            Owned::All(_) => Self::All,
        }
    }
}

impl From<&Stock> for Owned {
    fn from(stock: &Stock) -> Self {
        match stock {
            Stock::Ids(ids) => Self::Ids(ids.clone()),
            _ => Self::All(All::All),
        }
    }
}

/// The text of a scenario's file.
pub fn scenario_text(scenario: &Scenario) -> String {
    let file = ScenarioFile {
        gold: scenario.gold,
        diamonds: scenario.diamonds.min(i64::MAX as u64),
        foods: (&scenario.foods).into(),
        furniture: (&scenario.furniture).into(),
        skins: (&scenario.skins).into(),
        running_for: Span(Millis(scenario.running_for.0 / 1000 * 1000)),
    };
    toml::to_string(&file).unwrap_or_default()
}

pub(super) fn parse(name: &str, text: &str) -> Result<Scenario, Problem> {
    let file: ScenarioFile = toml::from_str(text).map_err(|error| {
        let cause = error.message().trim();
        // serde words these as "unknown field `x`, expected one of `a`, `b`".
        let mut quoted = cause.split('`').skip(1).step_by(2);
        let typed = quoted.next().filter(|_| cause.starts_with("unknown"));
        let place = Place::file(scenario_path(name))
            .offset_in(text, error.span().map_or(0, |span| span.start));
        let suggestion = typed.and_then(|typed| nearest(typed, quoted));
        Problem::error("bad-scenario").arg("cause", cause).suggest(suggestion).at(place)
    })?;
    if file.running_for.0 > Scenario::MAX_RUNNING {
        let cause =
            tr!("balance-scenario-too-long", limit = spoken(Scenario::MAX_RUNNING.seconds()));
        return Err(Problem::error("bad-scenario").arg("cause", cause).at(place_of(
            name,
            text,
            "running_for",
        )));
    }
    let mut scenario = Scenario::default();
    (scenario.gold, scenario.diamonds) = (file.gold, file.diamonds);
    scenario.foods = file.foods.into();
    scenario.furniture = file.furniture.into();
    scenario.skins = file.skins.into();
    scenario.running_for = file.running_for.0;
    Ok(scenario)
}

/// Refuses a past too long to play, and warns of ids that no row has, whether switched on or off.
pub(super) fn check(
    name: &str,
    text: &str,
    scenario: &Scenario,
    tables: &Tables,
    problems: &mut Vec<Problem>,
) {
    let settings = tables.get("settings").and_then(|settings| settings.row(0));
    let gap = settings
        .and_then(|settings| settings.get("arrival_seconds").as_f64())
        .filter(|gap| *gap > 0.0);
    if gap.is_some_and(|gap| scenario.running_for.seconds() / gap > MAX_ARRIVALS.into()) {
        let problem = Problem::error("scenario-too-long").arg("limit", MAX_ARRIVALS);
        problems.push(problem.at(place_of(name, text, "running_for")));
    }
    for shop in Category::all() {
        let table = tables.get(shop.table()).filter(|table| !table.is_empty());
        let (Stock::Ids(ids), Some(table)) = (scenario.stock(shop), table) else { continue };
        let known: HashSet<_> =
            table.all_rows().iter().filter_map(|row| row.key().as_i64()).collect();
        let unknown: Vec<_> =
            ids.iter().filter(|id| !known.contains(id)).map(i64::to_string).collect();
        if !unknown.is_empty() {
            let problem = Problem::warning("stale-scenario").arg("table", shop.table());
            problems.push(problem.arg("ids", unknown.join(", ")).at(place_of(
                name,
                text,
                shop.table(),
            )));
        }
    }
}

fn place_of(name: &str, text: &str, key: &str) -> Place {
    let table = toml::de::DeTable::parse(text).ok();
    let offset = table.and_then(|table| Some(table.get_ref().get(key)?.span().start));
    Place::file(scenario_path(name)).offset_in(text, offset.unwrap_or(0))
}
