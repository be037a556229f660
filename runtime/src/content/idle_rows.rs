//! The rows of the tables that format 2 adds: upgrades, areas and boosts. Each field is a column.

use serde::{Deserialize, Serialize};

use super::blanks::{one, or_default, or_one};
use super::{AreaId, BoostId, Category, UpgradeId};

/// One level of a lasting improvement. One with an icon is a member of staff.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Upgrade {
    /// Its key.
    pub id: UpgradeId,
    /// What players call it.
    pub name: String,
    /// Its sprite, or empty.
    #[serde(default, deserialize_with = "or_default")]
    pub icon: String,
    /// What it is a level of. Staff stand at the marker with this name.
    pub group: String,
    /// Counted from 1.
    #[serde(default = "one", deserialize_with = "or_one")]
    pub level: i64,
    /// Its price in gold.
    pub price: i64,
    /// Its price in diamonds, paid as well.
    #[serde(default, deserialize_with = "or_default")]
    pub price_diamond: i64,
    /// What it changes.
    pub effect: Effect,
    /// By how much, with at most three decimals.
    pub value: f64,
    /// The ids, in [`Effect::shop`], that it is limited to. With none it applies to all.
    #[serde(default, deserialize_with = "or_default")]
    pub target: Vec<i64>,
    /// What must hold before it can be bought: each text is a [`Condition`](super::Condition).
    #[serde(default, deserialize_with = "or_default")]
    pub requires: Vec<String>,
    /// What it adds to the restaurant's rating.
    #[serde(default, deserialize_with = "or_default")]
    pub stars: i64,
}

/// A room that is shuttered until it is bought.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Area {
    /// Its key.
    pub id: AreaId,
    /// What players call it.
    pub name: String,
    /// The room's id.
    pub room: String,
    /// Its price in gold.
    pub price: i64,
    /// Its price in diamonds, paid as well.
    #[serde(default, deserialize_with = "or_default")]
    pub price_diamond: i64,
    /// What must hold before it can be bought: each text is a [`Condition`](super::Condition).
    #[serde(default, deserialize_with = "or_default")]
    pub requires: Vec<String>,
    /// What it adds to the restaurant's rating.
    #[serde(default, deserialize_with = "or_default")]
    pub stars: i64,
}

/// An effect that lasts a while, or acts at once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Boost {
    /// Its key.
    pub id: BoostId,
    /// What players call it.
    pub name: String,
    /// Its sprite, or empty.
    #[serde(default, deserialize_with = "or_default")]
    pub icon: String,
    /// What it changes.
    pub effect: Effect,
    /// By how much, with at most three decimals.
    pub value: f64,
    /// How long it lasts, unless it acts at once.
    #[serde(default, deserialize_with = "or_default")]
    pub seconds: f64,
    /// The wait from one use to the next.
    #[serde(default, deserialize_with = "or_default")]
    pub cooldown_seconds: f64,
    /// The most uses on one date. With 0 there is no limit.
    #[serde(default, deserialize_with = "or_default")]
    pub per_day: i64,
    /// The diamonds that each use costs.
    #[serde(default, deserialize_with = "or_default")]
    pub price_diamond: i64,
    /// Whether the host shows a rewarded advertisement first.
    #[serde(default, deserialize_with = "or_default")]
    pub ad: bool,
    /// What must hold before it can be used: each text is a [`Condition`](super::Condition).
    #[serde(default, deserialize_with = "or_default")]
    pub requires: Vec<String>,
}

/// What an upgrade or a boost does with its `value`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Effect {
    /// Multiplies a dish's income.
    #[default]
    FoodIncome,
    /// Multiplies a table's income.
    TableIncome,
    /// Multiplies decor's income.
    DecorIncome,
    /// Multiplies a skin's tip.
    Tip,
    /// Divides `arrival_seconds`.
    ArrivalSpeed,
    /// Divides `eat_seconds`.
    EatSpeed,
    /// Divides `step_seconds`.
    WalkSpeed,
    /// Is added to `max_customers`.
    MaxCustomers,
    /// Is added to `offline_rate`.
    OfflineRate,
    /// Is added to `offline_hours`.
    OfflineHours,
    /// Somebody lifts the oldest pile every so many seconds.
    Collect,
    /// Invites so many customers at once. Only for boosts.
    Customers,
    /// Multiplies the last offline payment, once. Only for boosts.
    Offline,
}

impl Effect {
    /// The shop whose ids a `target` lists, for an effect that may have one.
    pub fn shop(self) -> Option<Category> {
        match self {
            Self::FoodIncome => Some(Category::Food),
            Self::TableIncome | Self::DecorIncome => Some(Category::Furniture),
            Self::Tip => Some(Category::Skin),
            _ => None,
        }
    }

    /// Whether it acts at once and does not last, so that only a boost can have it.
    pub fn is_instant(self) -> bool {
        matches!(self, Self::Customers | Self::Offline)
    }
}
