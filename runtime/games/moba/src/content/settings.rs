//! The game's single numbers, with their defaults.

use serde::{Deserialize, Serialize};

/// The `settings` table. Each field is a key, and every key has a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// When a battle in which both bases stand is a draw.
    pub time_limit_seconds: f64,
    /// Until the first wave.
    pub first_wave_seconds: f64,
    /// Between the minions of a wave.
    pub minion_seconds: f64,
    /// In which new minions and monsters gain a level.
    pub growth_seconds: f64,
    /// How far a unit looks for an enemy, in cells.
    pub sight: f64,
    /// How far a minion goes from its lane, a monster from its camp, and a summon from its hero.
    pub leash: f64,
    /// How far a blow's damage may be above or below its attack, as a share.
    pub luck: f64,
    /// Each hero's pay.
    pub gold_per_second: i64,
    /// How near a death a hero must be to share in it, in cells.
    pub share_range: f64,
    /// The share of a unit's `gold` that each of those gets, other than the killer.
    pub assist_share: f64,
    /// The share of its price that an item sells for.
    pub sell_share: f64,
    /// The experience from level 1 to 2. Each level takes half of this more than the last.
    pub level_experience: i64,
    /// A hero's highest level.
    pub max_level: i64,
    /// How long a hero of level 1 stays dead.
    pub respawn_seconds: f64,
    /// What each level adds to that.
    pub respawn_level_seconds: f64,
    /// How long a hero stands still to go home.
    pub recall_seconds: f64,
    /// The share of a hero's health that comes back each second.
    pub health_regain: f64,
    /// The same for any unit's mana.
    pub mana_regain: f64,
    /// The same for both, near its base.
    pub base_regain: f64,
    /// How near that is, in cells.
    pub base_range: f64,
    /// Until computer players begin to gather on one lane.
    pub gather_seconds: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time_limit_seconds: 5400.0,
            first_wave_seconds: 2.0,
            minion_seconds: 0.5,
            growth_seconds: 60.0,
            sight: 4.5,
            leash: 4.0,
            luck: 0.1,
            gold_per_second: 3,
            share_range: 8.0,
            assist_share: 0.5,
            sell_share: 0.6,
            level_experience: 160,
            max_level: 12,
            respawn_seconds: 6.0,
            respawn_level_seconds: 2.5,
            recall_seconds: 3.0,
            health_regain: 0.006,
            mana_regain: 0.015,
            base_regain: 0.08,
            base_range: 3.0,
            gather_seconds: 240.0,
        }
    }
}
