//! Rooms and doors as their files have them: of the right shape, but not yet checked.

pub mod area;
mod door_list;
mod grid;
mod json_reader;
mod json_writer;
mod later_keys;
mod patch;
mod room_doc;
mod room_edit;
mod room_layer;
mod room_object;

pub use door_list::{DoorEnd, DoorList, DoorPair};
pub use grid::{Grid, MAX_SIDE};
pub(crate) use json_reader::{Node, Tree};
pub(crate) use json_writer::to_text;
pub use later_keys::{LAYERS, OBJECTS};
pub use patch::Patch;
pub use room_doc::{GridSource, Piece, RoomDoc, check_size};
pub use room_edit::RoomEdit;
pub use room_layer::RoomLayer;
pub use room_object::RoomObject;
