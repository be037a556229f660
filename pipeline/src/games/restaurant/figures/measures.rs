//! The restaurant's single figures.

use bistro_base::tr;
use serde::Serialize;

use super::Run;
use crate::balance::{Measure, Rank, Unit};

pub(super) const TABLE_USE: &str = "table_use";
pub(super) const QUEUE_TIME: &str = "queue_seconds";
pub(super) const REFUSALS: &str = "refused_share";
pub(super) const LOST_ARRIVALS: &str = "lost_share";

/// Where gold comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Source {
    Dishes,
    Tables,
    Tips,
    Decor,
    Awards,
}

impl Source {
    pub const ALL: [Self; 5] = [Self::Dishes, Self::Tables, Self::Tips, Self::Decor, Self::Awards];

    pub fn key(self) -> &'static str {
        ["dishes", "tables", "tips", "decor", "awards"][self as usize]
    }

    pub fn label(self) -> String {
        tr!(&format!("restaurant-source.{}", self.key()))
    }
}

pub fn measures() -> Vec<Measure> {
    let totals = [
        Measure::main("served", tr!("restaurant-served"), Unit::Number),
        Measure::main("gold_per_minute", tr!("restaurant-gold-per-minute"), Unit::Number),
    ];
    let sources = Source::ALL.map(|source| Measure {
        key: format!("gold_per_minute_{}", source.key()),
        label: tr!("restaurant-gold-from", source = source.label()),
        unit: Unit::Number,
        rank: Rank::Part(source.label()),
    });
    let others = [
        Measure::main(TABLE_USE, tr!("restaurant-table-use"), Unit::Share),
        Measure::detail(QUEUE_TIME, tr!("restaurant-queue-time"), Unit::Seconds),
        Measure::main(REFUSALS, tr!("restaurant-refusals"), Unit::Share),
        Measure::detail(LOST_ARRIVALS, tr!("restaurant-lost-arrivals"), Unit::Share),
        Measure::main("longest_wait_seconds", tr!("restaurant-longest-wait"), Unit::Seconds),
        Measure::detail(
            "owns_everything_seconds",
            tr!("restaurant-owns-everything"),
            Unit::Seconds,
        ),
    ];
    totals.into_iter().chain(sources).chain(others).collect()
}

/// In the order of [`measures`].
pub(super) fn figures(run: &Run) -> Vec<Option<f64>> {
    let totals = [run.meals as f64, run.gold_per_minute.values().sum()];
    let others = [
        run.table_use,
        run.queue_seconds,
        run.refused_share,
        run.lost_share,
        run.longest_wait_seconds,
    ];
    let certain = totals.into_iter().chain(run.gold_per_minute.values().copied()).chain(others);
    certain.map(Some).chain([run.owns_everything_seconds]).collect()
}
