//! Rooms and doors: their files, their checks and the world they make.
//!
//! [`RoomDoc`] and [`DoorList`] are the files, which may be wrong. [`check`] turns them into the
//! runtime's world, and [`operations`] and [`furnishing`] make the editor's larger changes.

mod alone;
mod door_check;
mod door_list;
mod footprints;
pub mod furnishing;
mod grid;
pub mod operations;
mod room_check;
mod room_doc;
mod room_edit;
mod routes;
mod sheet_grid;
mod spelling;
mod stage;
mod terrain;

pub use alone::open_world;
pub use door_list::{DoorEnd, DoorList, DoorPair};
pub use footprints::Footprints;
pub use grid::{Grid, MAX_SIDE};
pub use room_doc::{Piece, RoomDoc, SheetSource, check_size};
pub use room_edit::RoomEdit;
pub use routes::{QUEUE, RouteConfig, line};
pub use stage::{Inputs, Maps, Memo, check};
pub use terrain::{Color, FLOOR, Terrain, Terrains, WALL};

use crate::problems::Place;
use crate::project::{Sources, room_path};
use crate::{disk, json};

/// The most rooms in one project.
pub const MAX_ROOMS: usize = 1000;

/// A room as a whole. Add `.at(cell)` for a cell of it.
pub fn room_place(id: &str) -> Place {
    Place::file(room_path(id)).room(id)
}

/// The line that a value is on in a JSON file, or will be on once the file is saved.
fn line_in(sources: &Sources, file: &str, path: &[json::Step]) -> Option<usize> {
    let text = disk::text(file, sources.bytes(file)?.ok()?.bytes()).ok()?;
    Some(json::line_of(&text, path))
}
