//! What can make the game unplayable.

use bistro_engine::rows::RowFault;

/// One reason why a [`Draft`](super::Draft) cannot be played.
pub type Flaw = bistro_engine::Flaw<Fault>;

/// What is wrong at a [`Site`](bistro_engine::Site). What a room lacks is at its top left cell.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// A repeated id, a number out of range, or a reference that leads nowhere.
    #[error(transparent)]
    Row(#[from] RowFault),
    /// This table has no rows.
    #[error("{0} has no rows")]
    NoRows(&'static str),
    /// An earlier personality or mode goes by this name too.
    #[error("an earlier row is called {0} too")]
    RepeatedName(String),
    /// The chances of `spawns` add up to this.
    #[error("the chances add up to {0}, not 100")]
    WrongSum(i64),
    /// A mode has too many rivals.
    #[error("{count} rivals are more than {max}")]
    TooManyRivals {
        /// How many it lists.
        count: usize,
        /// The most allowed.
        max: usize,
    },
    /// A mode has more fish than its room holds, which is this many.
    #[error("the room holds only {0} fish")]
    TooManyFish(usize),
    /// A mode names this room, which does not exist.
    #[error("there is no room {0}")]
    UnknownRoom(String),
    /// The room lacks this marker.
    #[error("no {0}")]
    NoStart(&'static str),
    /// This marker is not in the water.
    #[error("{0} is not in the water")]
    StartBlocked(&'static str),
    /// No way leads from the player's start to this marker.
    #[error("{0} is cut off from the player")]
    StartCutOff(&'static str),
}
