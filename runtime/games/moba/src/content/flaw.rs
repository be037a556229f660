//! What can make a lane battle unplayable.

use bistro_engine::rows::RowFault;
use bistro_engine::world::Cell;

use super::{ItemId, UnitKind};
use crate::side::Side;

/// One reason why a [`Draft`](super::Draft) cannot be played.
pub type Flaw = bistro_engine::Flaw<Fault>;

/// What is wrong at a [`Site`](bistro_engine::Site). What a room lacks is at its top left cell.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// `matches` has no rows.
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
    /// A list is too short or too long.
    #[error("{count} are listed, not from {min} to {max}")]
    WrongCount {
        /// How many it has.
        count: usize,
        /// The fewest allowed.
        min: usize,
        /// The most allowed.
        max: usize,
    },
    /// A unit is used as what it is not.
    #[error("unit {id} is not a {wanted:?}")]
    WrongKind {
        /// Which.
        id: i64,
        /// What it would have to be.
        wanted: UnitKind,
    },
    /// A hero, or a minion of a wave, has no speed.
    #[error("it cannot walk")]
    CannotWalk,
    /// A `summon` has no unit, or an `enchant` no state.
    #[error("the skill does nothing")]
    DoesNothing,
    /// A skill for enemies has neither range nor radius, or a `leap` has no range.
    #[error("the skill reaches nobody")]
    ReachesNobody,
    /// What a skill summons comes to cast that skill too.
    #[error("what it summons casts it too")]
    SummonLoop,
    /// An item is among its own parts, by way of these.
    #[error("the recipe loops")]
    RecipeLoop(Vec<ItemId>),
    /// An item has more than this many parts, with the parts of its parts.
    #[error("more than {0} parts")]
    TooManyParts(usize),
    /// An item's price is below that of its parts, which is this.
    #[error("its parts cost {0}")]
    CheaperThanParts(i64),
    /// A match names this room, which does not exist.
    #[error("there is no room {0}")]
    UnknownRoom(String),
    /// A room has more than this many of something: `cells` a side, `lanes`, `waypoints` in a lane,
    /// or cells of a marker.
    #[error("more than {max} {what}")]
    TooLarge {
        /// Of what.
        what: &'static str,
        /// The most allowed.
        max: usize,
    },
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
    /// A cell of this marker cannot be stood on.
    #[error("{0} is not on open ground")]
    Blocked(&'static str),
    /// A cell of this marker already has a building.
    #[error("{0} is on another building")]
    Taken(&'static str),
    /// No walk leads from the blue base to a cell of this marker.
    #[error("{0} cannot be reached")]
    CutOff(&'static str),
    /// No route's name starts with `lane`.
    #[error("no lane")]
    NoLane,
    /// An end of a lane is too far from the base that it should be at.
    #[error("{lane} misses the base of {side}")]
    LaneMissesBase {
        /// The route's name.
        lane: String,
        /// Whose base.
        side: Side,
    },
    /// This lane crosses a cell that cannot be walked on.
    #[error("{0} is blocked")]
    LaneBlocked(String),
    /// A tower of this side is further than `leash` from every lane.
    #[error("a tower of {0} is on no lane")]
    TowerOffLane(Side),
}
