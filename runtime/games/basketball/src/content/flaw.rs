//! What can make the game unplayable.

use bistro_engine::rows::RowFault;

/// One reason why a [`Draft`](super::Draft) cannot be played.
pub type Flaw = bistro_engine::Flaw<Fault>;

/// What is wrong at a [`Site`](bistro_engine::Site).
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// A table that is needed has no rows.
    #[error("no rows")]
    NoRows,
    /// An id, a number or a reference is wrong.
    #[error(transparent)]
    Row(#[from] RowFault),
    /// The level with this number has a blank in a gate.
    #[error("level {0} lacks a gate")]
    NoGate(i64),
    /// These nodes are each under the next, and the last is under the first.
    #[error("the nodes {0:?} are under each other")]
    Loop(Vec<i64>),
    /// A node has no parent, and neither has the earlier one with this id.
    #[error("node {0} is the root already")]
    SecondRoot(i64),
    /// A node is under one with this behaviour, which is not a branch.
    #[error("nothing can be under {0}")]
    UnderLeaf(&'static str),
    /// A node has a value, and its behaviour takes none.
    #[error("{0} takes no value")]
    NeedlessValue(&'static str),
    /// The tree has more nodes than this.
    #[error("more than {0} nodes")]
    TooManyNodes(usize),
    /// A node is more than this many steps from the root.
    #[error("more than {0} deep")]
    TooDeep(usize),
    /// A sprite lacks a point, or has it outside the picture.
    #[error("{sprite} has no point {point} inside it")]
    NoPoint {
        /// The sprite's name.
        sprite: String,
        /// The point's.
        point: &'static str,
    },
    /// No room has a hoop.
    #[error("no room has a hoop")]
    NoCourt,
    /// A court does not have exactly two cells of this marker.
    #[error("not two of the marker {0}")]
    NotTwo(&'static str),
    /// A cell of this marker is not in the row of the first hoop, or not between the hoops.
    #[error("the marker {0} is not on the line between the hoops")]
    OffLine(&'static str),
    /// One player would start nearer to the middle than the other.
    #[error("the tip-off is not in the middle")]
    UnevenTipOff,
    /// The hoops are too near or too far apart.
    #[error("the hoops are {cells} cells apart, not {min} to {max}")]
    WrongLength {
        /// How far apart they are.
        cells: i32,
        /// The least allowed.
        min: i32,
        /// The most allowed.
        max: i32,
    },
    /// A cell between the hoops cannot be walked on.
    #[error("the court is blocked")]
    Blocked,
}
