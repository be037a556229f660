//! The game's single numbers and sprites, with their defaults.

use serde::{Deserialize, Serialize};

/// The `settings` table. Each field is a key, and every key has a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A new swimmer's score.
    pub start_score: i64,
    /// The shield on a swimmer that starts or comes back.
    pub start_shield_seconds: f64,
    /// A swimmer's radius at a score of 0.
    pub min_radius: f64,
    /// The radius at which it stops growing.
    pub max_radius: f64,
    /// The speed of the smallest swimmer.
    pub speed: f64,
    /// The speed of the largest.
    pub large_speed: f64,
    /// The time from rest to full speed.
    pub turn_seconds: f64,
    /// The share of the loser's score that its eater gains.
    pub eater_share: f64,
    /// The share of it that scatters as gold fish.
    pub gold_share: f64,
    /// The most gold fish from one loser.
    pub gold_fish: i64,
    /// When they vanish.
    pub gold_seconds: f64,
    /// The length of the countdown.
    pub countdown_seconds: f64,
    /// The share of its score that a revived player keeps.
    pub revival_share: f64,
    /// The distance between the fish of a tail.
    pub tail_gap: f64,
    /// A follower's radius.
    pub follower_radius: f64,
    /// Its top speed, as a multiple of its leader's.
    pub follower_speed: f64,
    /// How far it sees.
    pub follower_sight: f64,
    /// How far from its leader it still goes for food and prey.
    pub follower_range: f64,
    /// The score that changes sides with a follower that is caught.
    pub follower_score: i64,
    /// The weight of making for food.
    pub seek: f64,
    /// The weight of keeping from larger crowds and harmful fish.
    pub flee: f64,
    /// The weight of coming to rest behind the leader.
    pub arrive: f64,
    /// The weight of drifting at random.
    pub wander: f64,
    /// The weight of chasing a smaller crowd.
    pub pursuit: f64,
    /// The weight of swimming as the neighbours do.
    pub alignment: f64,
    /// The weight of making for their middle.
    pub cohesion: f64,
    /// The weight of keeping from them.
    pub separation: f64,
    /// The cap on the forces' sum, in cells a second each second.
    pub max_force: f64,
    /// The most time by which a pursuer aims ahead of its prey.
    pub lead_seconds: f64,
    /// A gold fish, facing right.
    pub gold_sprite: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            start_score: 5,
            start_shield_seconds: 4.0,
            min_radius: 0.45,
            max_radius: 3.0,
            speed: 5.5,
            large_speed: 4.5,
            turn_seconds: 0.2,
            eater_share: 0.25,
            gold_share: 0.5,
            gold_fish: 10,
            gold_seconds: 15.0,
            countdown_seconds: 10.0,
            revival_share: 0.5,
            tail_gap: 0.6,
            follower_radius: 0.24,
            follower_speed: 1.35,
            follower_sight: 2.0,
            follower_range: 4.0,
            follower_score: 3,
            seek: 1.0,
            flee: 1.5,
            arrive: 1.0,
            wander: 0.3,
            pursuit: 1.0,
            alignment: 0.5,
            cohesion: 0.2,
            separation: 1.5,
            max_force: 30.0,
            lead_seconds: 0.6,
            gold_sprite: None,
        }
    }
}
