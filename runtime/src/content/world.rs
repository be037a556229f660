//! Rooms, what stands in them, and the doors between them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cell, Fault, Grid};

/// Every room and door: a bundle's `world.json` and `position.json` together.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct World {
    /// The rooms, which a [`Position`] names by index.
    pub rooms: Vec<Room>,
    /// The door pairs.
    pub doors: Vec<Door>,
}

impl World {
    /// A world of these rooms and doors.
    pub fn new(rooms: Vec<Room>, doors: Vec<Door>) -> Self {
        Self { rooms, doors }
    }

    pub(crate) fn room_index(&self, id: &str) -> Option<usize> {
        self.rooms.iter().position(|room| room.id == id)
    }

    /// The room with this id.
    pub fn room(&self, id: &str) -> Option<&Room> {
        self.rooms.iter().find(|room| room.id == id)
    }

    /// The position of a cell that a customer can stand on, or why they cannot.
    pub fn locate(&self, location: &Location) -> Result<Position, Fault> {
        let room = self.room_index(&location.room).ok_or(Fault::UnknownRoom)?;
        self.rooms[room].check_standing(location.at)?;
        Ok(Position::new(room, location.at))
    }

    pub(crate) fn location(&self, position: Position) -> Location {
        Location::new(&self.rooms[position.room].id, position.at)
    }

    pub(crate) fn is_walkable(&self, position: Position) -> bool {
        self.rooms.get(position.room).is_some_and(|room| room.grid.is_walkable(position.at))
    }
}

/// One room, which fills one screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Room {
    /// What doors call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// Its place in the world, in screens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<[i32; 2]>,
    /// The sprite drawn behind everything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub background: Option<String>,
    /// A cell's side in pixels of a 720×1280 screen. Without it the grid is as large as fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell_size: Option<f64>,
    /// The grid's top-left corner in pixels. Without it the grid is centred.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<[f64; 2]>,
    /// Named sets of cells. Each cell of `waiter` is a waiter.
    pub markers: BTreeMap<String, Vec<Cell>>,
    /// Named polylines. The first cell of `queue` is the entrance.
    pub routes: BTreeMap<String, Vec<Cell>>,
    /// The furniture placed here, bought or not.
    pub furniture: Vec<Placement>,
    /// The cells, with those under furniture already blocked.
    #[serde(skip)]
    pub grid: Grid,
}

impl Room {
    /// A bare room.
    pub fn new(id: impl Into<String>, grid: Grid) -> Self {
        Self { id: id.into(), grid, ..Self::default() }
    }

    pub(crate) fn check_standing(&self, cell: Cell) -> Result<(), Fault> {
        match self.grid.index(cell) {
            None => Err(Fault::OffGrid),
            Some(_) if !self.grid.is_walkable(cell) => Err(Fault::Blocked),
            Some(_) => Ok(()),
        }
    }
}

/// Where one group of furniture stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Placement {
    /// The `group` of its rows in `furniture`.
    pub group: String,
    /// Its top-left cell.
    pub at: Cell,
    /// Where a customer sits or stands.
    pub spot: Cell,
    /// How far its art is shifted, in pixels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offset: Option<[f64; 2]>,
}

impl Placement {
    /// A placement whose art is not shifted.
    pub fn new(group: impl Into<String>, at: Cell, spot: Cell) -> Self {
        Self { group: group.into(), at, spot, offset: None }
    }
}

/// Two cells, with no time or cost between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Door {
    /// One end.
    pub a: Location,
    /// The other.
    pub b: Location,
    /// Whether it leads only from `a` to `b`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub one_way: bool,
}

impl Door {
    /// A door between two cells.
    pub fn new(a: Location, b: Location, one_way: bool) -> Self {
        Self { a, b, one_way }
    }
}

/// A cell in a room named by its id, as files have it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Location {
    /// The room's id.
    pub room: String,
    /// The cell.
    pub at: Cell,
}

impl Location {
    /// A cell in the room with this id.
    pub fn new(room: impl Into<String>, at: Cell) -> Self {
        Self { room: room.into(), at }
    }
}

/// A cell in a room named by its index in [`World::rooms`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The room's index.
    pub room: usize,
    /// The cell.
    pub at: Cell,
}

impl Position {
    /// A cell in the room at this index.
    pub const fn new(room: usize, at: Cell) -> Self {
        Self { room, at }
    }
}
