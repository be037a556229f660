//! The rows of the restaurant's tables, as a bundle's JSON has them. Each field is a column.

use serde::{Deserialize, Serialize};

use super::blanks::{is_default, is_one, one, or_default, or_one};
use super::{AchievementId, Category, FoodId, FurnitureId, SkinId, TaskId};

/// A dish.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Food {
    /// Its key.
    pub id: FoodId,
    /// What players call it.
    pub name: String,
    /// Its sprite.
    pub icon: String,
    /// Its price in gold.
    pub price: i64,
    /// Its price in diamonds, paid as well.
    #[serde(default)]
    pub price_diamond: i64,
    /// Gold a meal.
    pub income: i64,
    /// What must hold before it can be bought: each text is a [`Condition`](super::Condition).
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub requires: Vec<String>,
    /// What it adds to the restaurant's rating.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub stars: i64,
}

/// A kind of customer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Skin {
    /// Its key.
    pub id: SkinId,
    /// What players call it.
    pub name: String,
    /// The first walking frame.
    pub icon: String,
    /// The second walking frame.
    pub icon2: String,
    /// Its price in gold.
    pub price: i64,
    /// Its price in diamonds, paid as well.
    #[serde(default)]
    pub price_diamond: i64,
    /// The dishes it orders, each entry equally often.
    pub food_list: Vec<FoodId>,
    /// Gold a meal.
    #[serde(default)]
    pub tip: i64,
    /// What must hold before it can be bought: each text is a [`Condition`](super::Condition).
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub requires: Vec<String>,
    /// What it adds to the restaurant's rating.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub stars: i64,
    /// How often it comes, among those owned.
    #[serde(default = "one", deserialize_with = "or_one", skip_serializing_if = "is_one")]
    pub weight: f64,
}

impl Default for Skin {
    fn default() -> Self {
        Self {
            id: SkinId::default(),
            name: String::new(),
            icon: String::new(),
            icon2: String::new(),
            price: 0,
            price_diamond: 0,
            food_list: Vec::new(),
            tip: 0,
            requires: Vec::new(),
            stars: 0,
            weight: 1.0,
        }
    }
}

/// One level of a piece of furniture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Furniture {
    /// Its key.
    pub id: FurnitureId,
    /// What players call it.
    pub name: String,
    /// What customers do with it.
    pub kind: FurnitureKind,
    /// The piece that it is a level of.
    pub group: String,
    /// Counted from 1.
    #[serde(default = "one")]
    pub level: i64,
    /// Its sprite.
    pub icon: String,
    /// Its price in gold.
    pub price: i64,
    /// Its price in diamonds, paid as well.
    #[serde(default)]
    pub price_diamond: i64,
    /// A table's tip a meal, or decor's gold a visit.
    #[serde(default)]
    pub income: i64,
    /// How long a visit to decor lasts.
    #[serde(default)]
    pub stay_seconds: f64,
    /// Cells across.
    #[serde(default = "one")]
    pub width: i64,
    /// Cells down.
    #[serde(default = "one")]
    pub height: i64,
    /// Diamonds paid on purchase.
    #[serde(default)]
    pub award_diamond: i64,
    /// What must hold before it can be bought: each text is a [`Condition`](super::Condition).
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub requires: Vec<String>,
    /// What it adds to the restaurant's rating.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub stars: i64,
}

/// What customers do with a piece of furniture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FurnitureKind {
    /// They eat at it.
    #[default]
    Table,
    /// They visit it after the meal.
    Decor,
}

/// A lifetime goal with an award.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Achievement {
    /// Its key.
    pub id: AchievementId,
    /// What players call it.
    pub name: String,
    /// What it counts.
    pub kind: AchievementKind,
    /// The shop that an unlock is from. Without one, `unlock_count` counts them all.
    #[serde(default)]
    pub category: Option<Category>,
    /// The id, in that shop, that `unlock_item` waits for.
    #[serde(default)]
    pub target: Option<i64>,
    /// How many it takes.
    #[serde(default = "one")]
    pub count: i64,
    /// Gold paid on the claim.
    #[serde(default)]
    pub award_gold: i64,
    /// Diamonds paid on the claim.
    #[serde(default)]
    pub award_diamond: i64,
    /// The achievement that opens when this one is claimed.
    #[serde(default)]
    pub next: Option<AchievementId>,
}

/// What an achievement counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AchievementKind {
    /// Owning one item.
    UnlockItem,
    /// Items owned, those that a game starts with included.
    UnlockCount,
    /// Customers served.
    #[default]
    Serve,
    /// Gold collected from piles.
    Earn,
    /// Customers invited.
    Invite,
}

/// A goal for one day.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DailyTask {
    /// Its key.
    pub id: TaskId,
    /// What players call it.
    pub name: String,
    /// What it counts.
    pub kind: TaskKind,
    /// How many it takes.
    pub count: i64,
    /// Gold paid on the claim.
    #[serde(default)]
    pub award_gold: i64,
    /// Diamonds paid on the claim.
    #[serde(default)]
    pub award_diamond: i64,
}

/// What a daily task counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TaskKind {
    /// Customers served.
    #[default]
    Serve,
    /// Meals served to the guest of the day.
    ServeSkin,
    /// Gold collected from piles.
    Earn,
    /// Customers invited.
    Invite,
}
