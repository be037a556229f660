//! Rooms and doors: their checks and the world that they make.
//!
//! `check` turns their files into the runtime's world, and [`operations`] makes the editor's
//! larger changes.

mod autotile;
mod check;
mod door_check;
mod footprints;
mod later_keys;
mod layer_check;
mod misspelt_keys;
mod needs;
mod object_check;
mod object_placement;
mod object_types;
mod open_world;
pub mod operations;
mod room_check;
mod routes;
mod sheet_grid;
mod tileset;

pub use check::Maps;
pub(crate) use check::{Inputs, Memo, check};
pub use footprints::Footprints;
pub use later_keys::in_format;
pub use needs::{MarkerKind, RoomNeeds};
pub use object_types::{ObjectType, ObjectTypes};
pub(crate) use open_world::open_world;
pub use routes::{QUEUE, entrance, line};
pub use tileset::{Backdrop, Tileset};

use bistro_base::problems::Place;
use bistro_base::{disk, json};

use crate::project::{Sources, room_path};

bistro_base::catalogue!["objects"];

/// The most rooms in one project.
const MAX_ROOMS: usize = 1000;

/// The code of the warning for furniture on a wall. Where `[checks]` allows it, edits do too.
pub(crate) const ON_WALL: &str = "furniture-on-wall";

/// A room as a whole. Add `.at(cell)` for a cell of it.
pub fn room_place(id: &str) -> Place {
    Place::file(room_path(id)).room(id)
}

/// The line that a value is on in a JSON file, or will be on once the file is saved.
fn line_in(sources: &Sources, file: &str, path: &[json::Step]) -> Option<usize> {
    let text = disk::text(file, sources.bytes(file)?.ok()?.bytes()).ok()?;
    Some(json::line_of(&text, path))
}

/// The line of a room's file that has this key.
fn place_of_key(sources: &Sources, id: &str, key: &str) -> Place {
    Place { line: line_in(sources, &room_path(id), &[json::Step::Key(key)]), ..room_place(id) }
}
