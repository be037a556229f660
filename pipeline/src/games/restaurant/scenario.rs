//! The restaurant's `scenarios/NAME.toml`.

use std::collections::{HashMap, HashSet};

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_runtime::content::{Category, Millis};
use bistro_runtime::game::{Scenario, Stock};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::config::{Span, spoken};
use crate::tables::{Record, Tables};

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
    #[serde(skip_serializing_if = "Owned::is_empty")]
    upgrades: Owned,
    #[serde(skip_serializing_if = "Owned::is_empty")]
    areas: Owned,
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

impl Owned {
    fn is_empty(&self) -> bool {
        matches!(self, Self::Ids(ids) if ids.is_empty())
    }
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

impl ScenarioFile {
    pub(super) fn of(scenario: &Scenario) -> Self {
        Self {
            gold: scenario.gold,
            diamonds: scenario.diamonds.min(i64::MAX as u64),
            foods: (&scenario.foods).into(),
            furniture: (&scenario.furniture).into(),
            skins: (&scenario.skins).into(),
            upgrades: (&scenario.upgrades).into(),
            areas: (&scenario.areas).into(),
            running_for: Span(Millis(scenario.running_for.0 / 1000 * 1000)),
        }
    }

    /// Refuses a past too long to play, and warns of ids that no row has, whether switched on or off.
    pub(super) fn checked(
        self,
        tables: &Tables,
        report: &mut dyn FnMut(&str, Problem),
    ) -> Scenario {
        let mut scenario = Scenario::default();
        (scenario.gold, scenario.diamonds) = (self.gold, self.diamonds);
        (scenario.foods, scenario.skins) = (self.foods.into(), self.skins.into());
        (scenario.furniture, scenario.running_for) = (self.furniture.into(), self.running_for.0);
        (scenario.upgrades, scenario.areas) = (self.upgrades.into(), self.areas.into());
        if let Some(problem) = too_long(&scenario, tables) {
            report("running_for", problem);
        }
        for shop in Category::all() {
            // A shop that needs rows, and has none, has its own error.
            let table = tables.get(shop.table()).filter(|it| it.schema.optional || !it.is_empty());
            let (Stock::Ids(ids), Some(table)) = (scenario.stock(shop), table) else { continue };
            let known: HashSet<_> =
                table.all_rows().iter().filter_map(|row| row.key().as_i64()).collect();
            let unknown: Vec<_> =
                ids.iter().filter(|id| !known.contains(id)).map(i64::to_string).collect();
            if !unknown.is_empty() {
                let problem = Problem::warning("stale-scenario").arg("table", shop.table());
                report(shop.table(), problem.arg("ids", unknown.join(", ")));
            }
        }
        scenario
    }
}

fn too_long(scenario: &Scenario, tables: &Tables) -> Option<Problem> {
    let past = scenario.running_for;
    if past > Scenario::MAX_RUNNING {
        let cause =
            tr!("restaurant-past-too-long", limit = spoken(Scenario::MAX_RUNNING.seconds()));
        return Some(Problem::error("bad-scenario").arg("cause", cause));
    }
    let gap = tables.get("settings")?.row(0)?.get("arrival_seconds").as_f64()?;
    let gap = gap / arrival_speed(&scenario.upgrades, tables);
    (gap > 0.0 && past.seconds() / gap > MAX_ARRIVALS.into())
        .then(|| Problem::error("scenario-too-long").arg("limit", MAX_ARRIVALS))
}

/// At most what the owned upgrades give.
fn arrival_speed(owned: &Stock, tables: &Tables) -> f64 {
    let table = tables.get("upgrades").filter(|table| table.game_columns > 0);
    let is_owned = |row: &Record| match owned {
        Stock::Ids(ids) => row.key().as_i64().is_some_and(|id| ids.contains(&id)),
        _ => true,
    };
    let mut by_group = HashMap::new();
    for row in table.into_iter().flat_map(|table| table.rows()).filter(is_owned) {
        if row.get("effect").as_str() == Some("arrival_speed") {
            let best = by_group.entry(row.get("group")).or_insert(1.0);
            *best = row.get("value").as_f64().unwrap_or_default().max(*best);
        }
    }
    by_group.values().product()
}
