//! The game's single numbers and sprites, with their defaults and their ranges.

use bistro_engine::rows::Range;
use serde::{Deserialize, Serialize};

use super::LevelId;

macro_rules! settings {
    ($(#[doc = $doc:literal] $key:ident: $kind:ty = $usual:literal in $min:literal..=$max:literal,)*) => {
        /// The `settings` table. Each field is a key, and every key has a default.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            $(#[doc = $doc] pub $key: $kind,)*
            /// Who plays for a person who has left a match. Without it, the middle level.
            pub stand_in_level: Option<LevelId>,
            /// The left hoop on its post, which stands at the middle of the lower edge. Shots go to
            /// its point `rim`.
            pub hoop_sprite: Option<String>,
            /// The net, which hangs from the rim in front of the ball.
            pub net_sprite: Option<String>,
            /// The ball.
            pub ball_sprite: Option<String>,
            /// A white kit of the characters' size. Two who look the same each wear it in their
            /// side's colour; without it, they are tinted all over.
            pub team_kit_sprite: Option<String>,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self {
                    $($key: $usual,)*
                    stand_in_level: None,
                    hoop_sprite: None,
                    net_sprite: None,
                    ball_sprite: None,
                    team_kit_sprite: None,
                }
            }
        }

        impl Settings {
            /// Each number's key and value, and the least and the most that it may be.
            pub(super) fn numbers(&self) -> Vec<Range> {
                vec![$((stringify!($key), self.$key as f64, $min as f64, $max as f64),)*]
            }
        }
    };
}

settings! {
    /// The score that wins.
    points_to_win: i64 = 11 in 1..=999,
    /// When whoever leads has won.
    time_limit_seconds: f64 = 240.0 in 1.0..=3600.0,
    /// How long a player may hold the ball.
    shot_clock_seconds: f64 = 12.0 in 1.0..=600.0,
    /// The pause before the tip-off, and after a basket.
    restart_seconds: f64 = 2.0 in 0.0..=10.0,
    /// For a basket from inside the arc.
    close_points: i64 = 2 in 1..=99,
    /// For one from beyond it.
    far_points: i64 = 3 in 1..=99,
    /// From the rim to the arc.
    arc_metres: f64 = 5.0 in 0.5..=30.0,
    /// Within this of the rim, a shot is a lay-up.
    layup_metres: f64 = 2.6 in 0.0..=10.0,
    /// Within this, a shot on the run is a dunk.
    dunk_metres: f64 = 1.6 in 0.0..=10.0,
    /// Of an open, well-timed jump shot from under the rim.
    near_chance: f64 = 0.7 in 0.0..=1.0,
    /// Of one from the arc. It goes on falling beyond that.
    arc_chance: f64 = 0.5 in 0.0..=1.0,
    /// Of an open lay-up.
    layup_chance: f64 = 0.65 in 0.0..=1.0,
    /// Of an open dunk.
    dunk_chance: f64 = 0.9 in 0.0..=1.0,
    /// A jump shot that leaves this long from the top of the jump loses all of `timing_penalty`.
    timing_seconds: f64 = 0.3 in 0.02..=5.0,
    /// The share of its chance that the worst timing takes from a jump shot.
    timing_penalty: f64 = 0.75 in 0.0..=1.0,
    /// A defender within this spoils a shot.
    contest_metres: f64 = 2.0 in 0.1..=10.0,
    /// The share of its chance that the closest defender takes from a shot.
    contest_penalty: f64 = 0.6 in 0.0..=1.0,
    /// How far to each side a jumping defender reaches.
    block_metres: f64 = 0.9 in 0.0..=5.0,
    /// That a shot within that reach is blocked.
    block_chance: f64 = 0.5 in 0.0..=1.0,
    /// Multiplies the speed of whoever has the ball.
    dribble_speed: f64 = 0.85 in 0.05..=2.0,
    /// Multiplies that again, against a defender.
    push_speed: f64 = 0.25 in 0.0..=1.0,
    /// Multiplies the speed of a drive.
    drive_speed: f64 = 2.1 in 0.1..=5.0,
    /// How long a drive lasts.
    drive_seconds: f64 = 0.32 in 0.02..=5.0,
    /// From one drive to the next.
    drive_rest_seconds: f64 = 2.2 in 0.0..=60.0,
    /// That a drive gets past a defender who is on their feet.
    drive_chance: f64 = 0.55 in 0.0..=1.0,
    /// The reach of a steal.
    steal_metres: f64 = 1.2 in 0.0..=5.0,
    /// That a steal within that reach takes the ball.
    steal_chance: f64 = 0.3 in 0.0..=1.0,
    /// How long a steal that fails leaves the way open.
    stumble_seconds: f64 = 0.4 in 0.0..=5.0,
    /// Metres a second, each second.
    gravity: f64 = 16.0 in 4.0..=60.0,
    /// The share of its speed that the ball keeps in a bounce.
    ball_bounce: f64 = 0.7 in 0.0..=0.95,
    /// The metres that the hoop's sprite is scaled to.
    hoop_height: f64 = 4.6 in 1.0..=8.0,
}
