//! The game's single numbers and sprites, with their defaults.

use serde::{Deserialize, Serialize};

use super::EffectId;

/// The `settings` table. Each field is a key, and every key has a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// When a battle that nobody has won is decided.
    pub time_limit_seconds: f64,
    /// The flash before an enemy appears.
    pub spawn_seconds: f64,
    /// The shield on a seat's new tank.
    pub shield_seconds: f64,
    /// The wait for the first wave, and for the next when the field is clear.
    pub wave_pause_seconds: f64,
    /// How far a tank slides on ice.
    pub slide_cells: f64,
    /// The `power` that breaks steel.
    pub top_power: i64,
    /// How long a power-up lies on the field.
    pub powerup_seconds: f64,
    /// For taking one.
    pub powerup_score: i64,
    /// Open ground, two cells across.
    pub ground_sprite: Option<String>,
    /// A cell of wall.
    pub wall_sprite: Option<String>,
    /// A cell of brick.
    pub brick_sprite: Option<String>,
    /// A cell of steel.
    pub steel_sprite: Option<String>,
    /// A cell of water.
    pub water_sprite: Option<String>,
    /// A cell of grass.
    pub grass_sprite: Option<String>,
    /// A cell of ice.
    pub ice_sprite: Option<String>,
    /// A base that has fallen.
    pub ruin_sprite: Option<String>,
    /// Played where a tank is about to appear.
    pub spawn_effect: Option<EffectId>,
    /// Played where a shell ends.
    pub hit_effect: Option<EffectId>,
    /// Played when a base falls.
    pub base_effect: Option<EffectId>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time_limit_seconds: 360.0,
            spawn_seconds: 0.9,
            shield_seconds: 3.0,
            wave_pause_seconds: 3.0,
            slide_cells: 1.5,
            top_power: 4,
            powerup_seconds: 15.0,
            powerup_score: 500,
            ground_sprite: None,
            wall_sprite: None,
            brick_sprite: None,
            steel_sprite: None,
            water_sprite: None,
            grass_sprite: None,
            ice_sprite: None,
            ruin_sprite: None,
            spawn_effect: None,
            hit_effect: None,
            base_effect: None,
        }
    }
}
