//! What happens in a round, for logs, sounds and figures.

use bistro_engine::world::Cell;
use serde::{Deserialize, Serialize};

use crate::content::{ModeId, RivalId, SpawnId};

/// A swimmer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Who {
    /// Its place among the swimmers. The player is 0.
    pub index: u8,
    /// Its row, unless it is the player.
    pub rival: Option<RivalId>,
}

impl Who {
    /// Whether it is the first side.
    pub fn is_player(self) -> bool {
        self.index == 0
    }
}

/// What a swimmer died of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// A larger one ate it.
    Eaten,
    /// It touched another's tail.
    Tail,
    /// Harmful fish took its score below zero.
    Harm,
}

/// Something that has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A rival has come on the joining screen.
    Joined(Who),
    /// The swimming has begun.
    Began(ModeId),
    /// Something has appeared in the water. The opening stock is there before any event.
    Spawned(SpawnId),
    /// A swimmer, or one of its followers, has eaten a fish.
    Ate {
        /// Which swimmer.
        by: Who,
        /// `null` for a gold fish.
        spawn: Option<SpawnId>,
    },
    /// A score has changed, for any reason.
    Scored {
        /// Whose.
        who: Who,
        /// By how much.
        change: i32,
    },
    /// A follower has been caught by a larger crowd.
    Caught {
        /// Its leader.
        from: Who,
        /// The other leader.
        by: Who,
    },
    /// A swimmer has died.
    Died {
        /// Which.
        who: Who,
        /// Of what.
        cause: Cause,
        /// The eater, or the tail's owner.
        by: Option<Who>,
        /// In which mode's room.
        mode: ModeId,
        /// Where.
        cell: Cell,
    },
    /// A dead swimmer has come back, or been revived.
    Returned(Who),
    /// The countdown has this many seconds left.
    Countdown(u32),
    /// The round is over.
    Ended {
        /// `null` for a draw.
        winner: Option<Who>,
    },
}
