//! The `[[goals]]` and `[tune]` sections of `bistro.toml`.

use bistro_runtime::content::Category;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Span;

pub const DEFAULT_PLAYER: &str = "active";

/// A pacing goal: most players of one kind reach something within a window of time.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// What reports call it. Without one, they describe it.
    pub name: Option<String>,
    /// A built-in player, or a row of `players`.
    #[serde(default = "default_player")]
    pub player: String,
    /// The share of runs that must fall in the window.
    #[serde(default = "default_percent")]
    pub percent: f64,
    pub reach: Milestone,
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

fn default_player() -> String {
    DEFAULT_PLAYER.into()
}

fn default_percent() -> f64 {
    90.0
}

fn default_runs() -> u32 {
    50
}

/// Something that a player gets to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Milestone {
    /// Owning this many tables.
    Tables(u64),
    /// Owning this many pieces of decor.
    Decor(u64),
    /// Owning this many dishes.
    Foods(u64),
    /// Owning this many kinds of customer.
    Skins(u64),
    /// Having served this many meals.
    Served(u64),
    /// Having collected this much gold.
    Earned(u64),
    /// Owning the dish with this id.
    FoodId(i64),
    /// Owning the furniture with this id.
    FurnitureId(i64),
    /// Owning the kind of customer with this id.
    SkinId(i64),
    /// Reaching the achievement with this id.
    AchievementId(i64),
    /// Owning all that the shops sell.
    Everything,
}

impl Milestone {
    /// The key of the milestone that names a row of this table.
    pub(crate) fn key_for_id_in(table: &str) -> Option<&'static str> {
        match table {
            "foods" => Some("food_id"),
            "furniture" => Some("furniture_id"),
            "skins" => Some("skin_id"),
            "achievements" => Some("achievement_id"),
            _ => None,
        }
    }
}

/// What `bistro tune` may change.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TuneConfig {
    pub prices: Vec<PriceRule>,
}

/// Prices in gold that may change. They are scaled together if that is enough.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PriceRule {
    pub table: ShopTable,
    /// Without it, every row.
    pub ids: Option<Vec<i64>>,
    /// The least that a changed price may be.
    pub min: Option<u64>,
    /// The most that a changed price may be.
    pub max: Option<u64>,
    /// A changed price is a multiple of this.
    pub round_to: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ShopTable {
    Foods,
    Furniture,
    Skins,
}

impl From<ShopTable> for Category {
    fn from(table: ShopTable) -> Self {
        match table {
            ShopTable::Foods => Self::Food,
            ShopTable::Furniture => Self::Furniture,
            ShopTable::Skins => Self::Skin,
        }
    }
}
