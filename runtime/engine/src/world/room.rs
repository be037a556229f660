//! A room, what stands in it, and the ways to name one of its cells.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, Layer, Object, ObjectType, Tiles};

/// Why nobody can stand at a [`Location`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misplaced {
    /// There is no such room.
    UnknownRoom,
    /// The cell is outside its room.
    OffGrid,
    /// The cell is a wall, or under furniture.
    Blocked,
}

/// One room.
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
    /// Named sets of cells.
    pub markers: BTreeMap<String, Vec<Cell>>,
    /// Named polylines.
    pub routes: BTreeMap<String, Vec<Cell>>,
    /// The furniture placed here, bought or not.
    pub furniture: Vec<Placement>,
    /// The objects placed here.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub objects: Vec<Object>,
    /// The types of those objects, by name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub object_types: BTreeMap<String, ObjectType>,
    /// How its terrain is drawn, if any of it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tiles: Option<Tiles>,
    /// What is drawn over that, from the bottom up.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub layers: Vec<Layer>,
    /// The cells, with those under furniture and blocking objects already blocked.
    #[serde(skip)]
    pub grid: Grid,
}

impl Room {
    /// A bare room.
    pub fn new(id: impl Into<String>, grid: Grid) -> Self {
        Self { id: id.into(), grid, ..Self::default() }
    }

    /// What players call it: its name, or else its id.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { &self.id } else { &self.name }
    }

    /// Each object's top-left cell and type.
    pub fn typed_objects(&self) -> impl Iterator<Item = (Cell, &ObjectType)> {
        self.objects.iter().filter_map(|it| Some((it.at, self.object_types.get(&it.kind)?)))
    }

    /// Whether a cell is blocked by an object, and so need not be drawn as a wall.
    pub fn is_under_object(&self, cell: Cell) -> bool {
        self.typed_objects().any(|(at, kind)| kind.blocks && kind.covers(at, cell))
    }

    /// Whether somebody can stand on a cell, and why not.
    pub fn check_standing(&self, cell: Cell) -> Result<(), Misplaced> {
        match self.grid.index(cell) {
            None => Err(Misplaced::OffGrid),
            Some(_) if !self.grid.is_walkable(cell) => Err(Misplaced::Blocked),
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

/// A cell in a room named by its index in [`World::rooms`](super::WorldOf::rooms).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "schemas",
    schemars(description = "A cell of a room, as `world.json` lists them.")
)]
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
