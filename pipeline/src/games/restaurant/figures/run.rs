//! What one run came to.

use std::collections::BTreeMap;

use bistro_runtime::content::{AchievementId, Item};
use bistro_runtime::game::Ledger;
use serde::Serialize;

use super::Source;
use super::tallies::{Day, Period};

/// The counts and `gold` are the game's lifetime totals. The rest covers only the run itself, and
/// not the time for which its scenario had been running.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Run {
    pub arrived: u64,
    pub served: u64,
    pub refused: u64,
    pub gold: Ledger,
    pub diamonds: u64,
    /// Paid for time away, with what boosts added to that.
    pub offline_gold: u64,
    /// For each 24 hours of the player's clock.
    pub ads_per_day: f64,
    /// Arrivals lost to the cap.
    pub skipped: u64,
    /// For each minute that the game is open.
    pub(super) gold_per_minute: BTreeMap<Source, f64>,
    /// The share of the time that an owned table is somebody's.
    pub table_use: f64,
    /// The mean wait for a table.
    pub queue_seconds: f64,
    pub refused_share: f64,
    pub lost_share: f64,
    /// The longest stretch of play in which something was for sale and nothing could be afforded.
    pub longest_wait_seconds: f64,
    /// This, and the times below, are on the player's clock.
    pub owns_everything_seconds: Option<f64>,
    #[serde(skip)]
    pub(super) meals: u64,
    #[serde(skip)]
    pub(super) purchases: BTreeMap<Item, Purchase>,
    #[serde(skip)]
    pub(super) achievements: BTreeMap<AchievementId, f64>,
    #[serde(skip)]
    pub(super) periods: Vec<Period>,
    #[serde(skip)]
    pub(super) days: Vec<Day>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Purchase {
    pub seconds: f64,
    /// How many purchases came before it.
    pub order: usize,
}
