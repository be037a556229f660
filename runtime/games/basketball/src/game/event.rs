//! What happens in a game.

use bistro_engine::world::Cell;
use serde::{Deserialize, Serialize};

use crate::side::Side;

/// A way to put the ball up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Shot {
    /// From afar, and let go by the player.
    Jump,
    /// From near the hoop.
    Layup,
    /// From nearer still, on the run.
    Dunk,
}

/// Something that has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A seat has changed hands.
    Seated {
        /// Whose.
        side: Side,
        /// Whether a computer player has it now.
        is_computer: bool,
    },
    /// The ball has been thrown up.
    TipOff,
    /// The ball has hit the floor, dribbled or loose.
    Bounced,
    /// This player has begun a drive.
    Drove(Side),
    /// This player has stood firm against one.
    Stopped(Side),
    /// The ball has left a player's hand.
    Shot {
        /// Whose.
        by: Side,
        /// How.
        kind: Shot,
        /// That it goes in if it is not blocked, in thousandths.
        chance: i32,
        /// Whether it is a jump shot that left at the very top of the jump.
        is_perfect: bool,
    },
    /// A shot has gone in.
    Scored {
        /// Whose.
        by: Side,
        /// How it was taken.
        kind: Shot,
        /// What it is worth.
        points: u8,
        /// The court's number, among the rooms that have hoops.
        court: usize,
        /// The cell that it was taken from.
        cell: Cell,
    },
    /// This player's shot has hit the rim.
    Missed(Side),
    /// This player has blocked a shot.
    Blocked(Side),
    /// This player has taken the ball from the other.
    Stole(Side),
    /// This player has caught a shot that missed or was blocked.
    Rebounded(Side),
    /// This player has used their skill.
    Skill(Side),
    /// This player has held the ball too long, and lost it.
    ShotClock(Side),
    /// The game is over.
    Ended {
        /// `None` for a draw.
        winner: Option<Side>,
    },
}
