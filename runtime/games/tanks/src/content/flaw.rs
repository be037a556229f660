//! What can make a tank battle unplayable.

use bistro_engine::rows::RowFault;
use bistro_engine::world::Cell;

use crate::side::Side;

/// One reason why a [`Draft`](super::Draft) cannot be played.
pub type Flaw = bistro_engine::Flaw<Fault>;

/// What is wrong at a [`Site`](bistro_engine::Site). What a room lacks is at its top left cell.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// `stages` has no rows.
    #[error("no rows")]
    NoRows,
    /// A repeated id, a number out of range or a reference to nothing.
    #[error(transparent)]
    Row(#[from] RowFault),
    /// An earlier player has the same name.
    #[error("an earlier row has the same name")]
    RepeatedName,
    /// A player has no name.
    #[error("no name")]
    NoName,
    /// A stage names this room, which does not exist.
    #[error("there is no room {0}")]
    UnknownRoom(String),
    /// No row of `tanks` has the side `player`.
    #[error("no tank is a player's")]
    NoPlayerTank,
    /// The tank with this id is among a stage's `enemies`, but is a player's.
    #[error("tank {0} is not an enemy")]
    NotAnEnemy(i64),
    /// The tank with this id is a stage's `tank`, or an `upgrade`, but is an enemy.
    #[error("tank {0} is not a player's")]
    NotAPlayerTank(i64),
    /// A stage that is not an arena has no enemies.
    #[error("no enemies")]
    NoEnemies,
    /// A stage's room is not 26 × 26.
    #[error("the field is {width} × {height}, not 26 × 26")]
    WrongSize {
        /// Its cells across.
        width: u32,
        /// Its cells down.
        height: u32,
    },
    /// This marker is an arena's in an ordinary stage, or the other way round.
    #[error("the marker {0} belongs to the other kind of stage")]
    StrayMarker(&'static str),
    /// This side has no base.
    #[error("no base for {0}")]
    NoBase(Side),
    /// A side has a base here too.
    #[error("a second base for {side}")]
    ExtraBase {
        /// Whose.
        side: Side,
        /// Its first.
        first: Cell,
    },
    /// This side's base is partly off the field, or not on open ground.
    #[error("the base of {0} does not fit")]
    BaseBlocked(Side),
    /// This side has no spawn.
    #[error("no spawn for {0}")]
    NoSpawn(Side),
    /// A tank of this side would be partly off the field, or not on open ground.
    #[error("a tank of {0} does not fit")]
    SpawnBlocked(Side),
    /// No opposing tank could ever get a shot at this side's base.
    #[error("no tank can reach or shoot the base of {0}")]
    BaseUnreachable(Side),
}
