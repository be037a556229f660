//! What a run of the restaurant is measured by, and what its reports show.

mod bottleneck;
mod days;
mod measures;
mod payback;
mod run;
mod shopping;
mod tallies;
mod watcher;

use bistro_base::tr;
use bistro_engine::Millis;
use bistro_runtime::content::Offer;
use bistro_runtime::game::Game;
use serde_json::json;

pub(super) use measures::measures;
pub(super) use payback::measure as measure_paybacks;
pub use run::Run;

use super::Restaurant;
use super::levels::all_offers;
use crate::balance::{
    Curve, Figure, Measured, Plan, Playthrough, Sections, Unlock, UnlockList, ratio,
};
use measures::{Source, by_source};
use watcher::Watcher;

pub(super) fn measure(run: &mut Playthrough<Restaurant>) -> Measured<Run> {
    let plan = run.plan;
    let mut watcher = Watcher::new(plan, &run.game);
    run.play(|at, event| watcher.see(at, event));
    let seen = watcher.finish(&run.game);
    Measured { figures: measures::figures(&seen), own_keys: Some(json!(seen)), seen }
}

pub(super) fn sum_up(plan: &Plan<Restaurant>, figures: &[Figure], runs: &[Run]) -> Sections {
    let ends = tallies::period_ends(&plan.players[0], plan.question.length);
    let times: Vec<_> = ends.iter().map(|end| end.seconds()).collect();
    let bought = |run: &Run, index: usize| run.periods[index].purchases as f64;
    let wallet = |run: &Run, index: usize| run.periods[index].wallet as f64;
    let sources = Source::all_in(&plan.content);
    Sections {
        by_level: None,
        days: days::curves(sources, runs),
        finding: Some(bottleneck::finding(figures)),
        first_run: runs.first().map(ending),
        lists: vec![purchases(plan, runs), achievements(plan, runs)],
        curves: vec![
            income(sources, &times, runs),
            Curve::new("purchases", tr!("restaurant-purchases-made"), times.len(), runs, bought),
            Curve::new("wallet", tr!("restaurant-wallet"), times.len(), runs, wallet),
        ],
        times,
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

fn income(sources: &[Source], times: &[f64], runs: &[Run]) -> Curve {
    let minutes = |index: usize| (times[index] - times[..index].last().unwrap_or(&0.0)) / 60.0;
    let total = |run: &Run, index: usize| {
        run.periods[index].gold.iter().map(|gold| ratio(*gold as f64, minutes(index))).sum()
    };
    let curve =
        Curve::new("gold_per_minute", tr!("restaurant-gold-per-minute"), times.len(), runs, total);
    let gold = |run: &Run, index: usize| run.periods[index].gold;
    Curve { parts: by_source(sources, times.len(), runs, gold, minutes), ..curve }
}

/// A game that owns what the runs start with.
fn start_of(plan: &Plan<Restaurant>) -> Game {
    let mut owned = plan.scenario.clone();
    owned.running_for = Millis::ZERO;
    Game::from_scenario(plan.content.clone(), &owned, plan.question.seed)
}

/// Each item that the runs start without.
fn purchases(plan: &Plan<Restaurant>, runs: &[Run]) -> UnlockList {
    let start = start_of(plan);
    let unlock = |Offer { item, name, .. }: Offer| {
        let times = runs.iter().map(|run| Some(run.purchases.get(&item)?.seconds));
        Unlock::new(item.category().table(), item.id(), name, &plan.names, times.collect())
    };
    let offers = all_offers(&plan.content);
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
        Unlock::new("achievements", row.id.0, &row.name, &plan.names, times.collect())
    });
    let (title, caption) = (tr!("restaurant-achievements"), tr!("restaurant-achievements.caption"));
    UnlockList::new("achievements", title, caption, rows.collect())
}
