//! All the runs of a plan, as percentiles.

use std::collections::BTreeMap;

use bistro_runtime::content::{Category, Content, Millis, Offer};
use bistro_runtime::game::Game;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::run::ratio;
use super::watcher::PERIODS;
use super::{Figure, Measure, Run, Source};
use crate::balance::{Plan, Spread};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub player: String,
    pub runs: usize,
    /// A run's length on the player's clock.
    pub seconds: f64,
    /// How much of that the game is open.
    pub played_seconds: f64,
    pub figures: Vec<Figure>,
    /// Each item that the runs start without, soonest first.
    pub unlocks: Vec<Unlock>,
    /// Soonest first.
    pub achievements: Vec<Unlock>,
    pub timeline: Vec<Moment>,
}

/// When an item is bought, or an achievement reached.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Unlock {
    pub table: &'static str,
    pub id: i64,
    pub name: String,
    /// On the player's clock.
    pub seconds: Spread,
    /// The share of runs that do not get there.
    pub never: f64,
    /// The time of play until it has earned its price, among the runs that buy it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payback_seconds: Option<Spread>,
}

/// One of the equal periods of play that make up a run.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Moment {
    /// When the period ends.
    pub played_seconds: f64,
    pub gold_per_minute: Spread,
    /// The mean over the runs, so that the sources add up.
    pub gold_per_minute_from: BTreeMap<Source, f64>,
    pub wallet: Spread,
    /// How many purchases have been made so far.
    pub purchases: Spread,
}

impl Summary {
    pub(super) fn new(content: &Content, plan: &Plan, runs: &[Run]) -> Self {
        let figure = |measure| Figure {
            measure,
            spread: Spread::of(runs.iter().map(|run| run.measure(measure))),
        };
        let mut owned = plan.scenario.clone();
        owned.running_for = Millis::ZERO;
        let start = Game::from_scenario(content.clone(), &owned, plan.seed);
        let offers = Category::all().flat_map(|shop| content.offers(shop));
        let unlocks = offers
            .filter(|offer| !start.owns(offer.item))
            .map(|offer| Unlock::of_item(offer, runs));
        let achievements = content.draft().achievements.iter().map(|row| {
            let times = runs.iter().map(|run| run.achievements.get(&row.id).copied());
            Unlock::new("achievements", row.id.0, &row.name, times.collect())
        });
        let played_seconds = plan.play_time().seconds();
        Self {
            player: plan.player.name.clone(),
            runs: runs.len(),
            seconds: plan.length.seconds(),
            played_seconds,
            figures: Measure::all().map(figure).collect(),
            unlocks: soonest_first(unlocks.collect()),
            achievements: soonest_first(achievements.collect()),
            timeline: (0..PERIODS).map(|index| Moment::new(index, played_seconds, runs)).collect(),
        }
    }

    pub fn figure(&self, measure: Measure) -> Spread {
        let found = self.figures.iter().find(|figure| figure.measure == measure);
        found.map(|figure| figure.spread).unwrap_or_default()
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("player", &self.player)?;
        map.serialize_entry("runs", &self.runs)?;
        map.serialize_entry("seconds", &self.seconds)?;
        map.serialize_entry("played_seconds", &self.played_seconds)?;
        let bottleneck =
            json!({ "kind": self.bottleneck(), "message": self.bottleneck_sentence() });
        map.serialize_entry("bottleneck", &bottleneck)?;
        for figure in &self.figures {
            map.serialize_entry(figure.measure.key(), &figure.spread)?;
        }
        map.serialize_entry("unlocks", &self.unlocks)?;
        map.serialize_entry("achievements", &self.achievements)?;
        map.serialize_entry("timeline", &self.timeline)?;
        map.end()
    }
}

impl Unlock {
    fn new(table: &'static str, id: i64, name: &str, times: Vec<Option<f64>>) -> Self {
        let never =
            ratio(times.iter().filter(|time| time.is_none()).count() as f64, times.len() as f64);
        Self {
            table,
            id,
            name: name.to_owned(),
            seconds: Spread::of(times),
            never,
            payback_seconds: None,
        }
    }

    fn of_item(offer: Offer, runs: &[Run]) -> Self {
        let purchases = runs.iter().map(|run| run.purchases.get(&offer.item));
        let times = purchases.clone().map(|purchase| Some(purchase?.seconds));
        let paybacks: Vec<_> =
            purchases.flatten().map(|purchase| purchase.payback_seconds).collect();
        Self {
            payback_seconds: (!paybacks.is_empty()).then(|| Spread::of(paybacks)),
            ..Self::new(offer.item.category().table(), offer.item.id(), offer.name, times.collect())
        }
    }
}

fn soonest_first(mut unlocks: Vec<Unlock>) -> Vec<Unlock> {
    let median = |unlock: &Unlock| unlock.seconds.p50.unwrap_or(f64::INFINITY);
    unlocks.sort_by(|a, b| median(a).total_cmp(&median(b)).then(a.never.total_cmp(&b.never)));
    unlocks
}

impl Moment {
    fn new(index: usize, played_seconds: f64, runs: &[Run]) -> Self {
        let seconds = played_seconds / PERIODS as f64;
        let per_minute = |gold: u64| ratio(gold as f64, seconds / 60.0);
        let periods = runs.iter().map(|run| &run.periods[index]);
        let mean = |source: Source| {
            let sum = periods.clone().map(|period| per_minute(period.gold[source as usize])).sum();
            (source, ratio(sum, runs.len() as f64))
        };
        let totals = periods.clone().map(|period| period.gold.map(per_minute).iter().sum::<f64>());
        Self {
            played_seconds: seconds * (index + 1) as f64,
            gold_per_minute: Spread::of(totals),
            gold_per_minute_from: Source::ALL.map(mean).into(),
            wallet: Spread::of(periods.clone().map(|period| period.wallet as f64)),
            purchases: Spread::of(periods.clone().map(|period| period.purchases as f64)),
        }
    }
}
