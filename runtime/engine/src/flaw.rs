//! Why content cannot be played, and where. What can be wrong is for each game to say.

use crate::world::{Cell, Location};

/// One reason why content cannot be played. `F` is the game's kind of fault.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{site}: {fault}")]
#[non_exhaustive]
pub struct Flaw<F> {
    /// Where it is.
    pub site: Site,
    /// What is wrong there.
    pub fault: F,
}

impl<F> Flaw<F> {
    /// A fault at a site.
    pub fn new(site: Site, fault: F) -> Self {
        Self { site, fault }
    }

    /// A fault in one value of a table.
    pub fn in_row(table: &'static str, row: usize, column: &'static str, fault: F) -> Self {
        Self::new(Site::Row { table, row, column }, fault)
    }

    /// A fault at a cell of the room with this id.
    pub fn in_room(room: &str, at: Cell, fault: F) -> Self {
        Self::new(Site::Room { room: room.into(), at }, fault)
    }
}

/// The place of a [`Flaw`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Site {
    /// The rooms as a whole.
    #[error("world")]
    World,
    /// A table as a whole.
    #[error("{0}")]
    Table(&'static str),
    /// A column as a whole.
    #[error("{table}.{column}")]
    Column {
        /// The table's name.
        table: &'static str,
        /// The column's name.
        column: &'static str,
    },
    /// One value of a table.
    #[error("{table}[{row}].{column}")]
    Row {
        /// The table's name.
        table: &'static str,
        /// The row's index, from 0.
        row: usize,
        /// The column's name.
        column: &'static str,
    },
    /// The setting with this key, which may be at its default.
    #[error("settings.{0}")]
    Setting(&'static str),
    /// A cell of a room.
    #[error("{room}:{at}")]
    Room {
        /// The room's id.
        room: String,
        /// The cell.
        at: Cell,
    },
    /// One end of a door.
    #[error("doors[{index}] at {}:{}", end.room, end.at)]
    Door {
        /// The door's index in the world.
        index: usize,
        /// The end at fault.
        end: Location,
    },
}
