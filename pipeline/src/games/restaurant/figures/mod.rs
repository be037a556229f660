//! What a run of the restaurant is measured by, and what its reports show.

mod bottleneck;
mod measures;
mod run;
mod shopping;
mod watcher;

use bistro_base::tr;
use bistro_engine::Millis;
use bistro_runtime::content::{Category, Offer};
use bistro_runtime::game::Game;
use serde_json::json;

pub(super) use measures::measures;
pub use run::Run;

use super::Restaurant;
use crate::balance::{
    Curve, Figure, Measured, Part, Plan, Playthrough, Sections, Spread, Unlock, UnlockList, ratio,
};
use measures::Source;
use watcher::{PERIODS, Watcher};

pub(super) fn measure(run: &mut Playthrough<Restaurant>) -> Measured<Run> {
    let plan = run.plan;
    let mut watcher = Watcher::new(&plan.content, &run.game, plan.play_time());
    run.play(|at, event| watcher.see(at, event));
    let seen = watcher.finish(&run.game, &plan.players[0]);
    Measured { figures: measures::figures(&seen), own_keys: Some(json!(seen)), seen }
}

pub(super) fn sum_up(plan: &Plan<Restaurant>, figures: &[Figure], runs: &[Run]) -> Sections {
    let period = plan.play_time().seconds() / PERIODS as f64;
    let bought = |run: &Run, index: usize| run.periods[index].purchases as f64;
    let wallet = |run: &Run, index: usize| run.periods[index].wallet as f64;
    Sections {
        finding: Some(bottleneck::finding(figures)),
        first_run: runs.first().map(ending),
        lists: vec![purchases(plan, runs), achievements(plan, runs)],
        times: (1..=PERIODS).map(|count| period * count as f64).collect(),
        curves: vec![
            income(period, runs),
            Curve::new("purchases", tr!("restaurant-purchases-made"), PERIODS, runs, bought),
            Curve::new("wallet", tr!("restaurant-wallet"), PERIODS, runs, wallet),
        ],
    }
}

fn ending(Run { arrived, served, refused, gold, .. }: &Run) -> String {
    tr!(
        "restaurant-run",
        arrived = *arrived,
        served = *served,
        refused = *refused,
        wallet = gold.wallet,
        uncollected = gold.uncollected
    )
}

fn income(period_seconds: f64, runs: &[Run]) -> Curve {
    let per_minute = |gold: u64| ratio(gold as f64, period_seconds / 60.0);
    let total = |run: &Run, index: usize| run.periods[index].gold.map(per_minute).iter().sum();
    let part = |source: Source| {
        let mean = |index: usize| {
            let each = runs.iter().map(|run| per_minute(run.periods[index].gold[source as usize]));
            ratio(each.sum(), runs.len() as f64)
        };
        Part { key: source.key(), label: source.label(), means: (0..PERIODS).map(mean).collect() }
    };
    let curve =
        Curve::new("gold_per_minute", tr!("restaurant-gold-per-minute"), PERIODS, runs, total);
    Curve { parts: Source::ALL.map(part).into(), ..curve }
}

/// Each item that the runs start without.
fn purchases(plan: &Plan<Restaurant>, runs: &[Run]) -> UnlockList {
    let mut owned = plan.scenario.clone();
    owned.running_for = Millis::ZERO;
    let start = Game::from_scenario(plan.content.clone(), &owned, plan.question.seed);
    let unlock = |Offer { item, name, .. }: Offer| {
        let purchases = runs.iter().map(|run| run.purchases.get(&item));
        let times = purchases.clone().map(|purchase| Some(purchase?.seconds));
        let paybacks: Vec<_> = purchases.flatten().map(|it| it.payback_seconds).collect();
        Unlock {
            payback_seconds: (!paybacks.is_empty()).then(|| Spread::of(paybacks)),
            ..Unlock::new(item.category().table(), item.id(), name, times.collect())
        }
    };
    let offers = Category::all().flat_map(|shop| plan.content.offers(shop));
    let rows = offers.filter(|offer| !start.owns(offer.item)).map(unlock).collect();
    UnlockList::new(
        "unlocks",
        tr!("restaurant-purchases"),
        tr!("restaurant-purchases.caption"),
        rows,
    )
}

fn achievements(plan: &Plan<Restaurant>, runs: &[Run]) -> UnlockList {
    let rows = plan.content.draft().achievements.iter().map(|row| {
        let times = runs.iter().map(|run| run.achievements.get(&row.id).copied());
        Unlock::new("achievements", row.id.0, &row.name, times.collect())
    });
    let (title, caption) = (tr!("restaurant-achievements"), tr!("restaurant-achievements.caption"));
    UnlockList::new("achievements", title, caption, rows.collect())
}
