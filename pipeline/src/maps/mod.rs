//! Rooms and doors: their files, their checks and the world they make.

mod door_list;
mod grid;
mod json;
mod room_doc;
mod room_edit;
mod routes;
mod terrain;

pub use door_list::{DoorEnd, DoorList, DoorPair};
pub use grid::{Grid, MAX_SIDE};
pub use json::Extra;
pub use room_doc::{Piece, RoomDoc, SheetSource, check_size};
pub use room_edit::RoomEdit;
pub use routes::RouteConfig;
pub use terrain::{Color, FLOOR, Terrain, Terrains, WALL};
