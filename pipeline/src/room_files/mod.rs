//! Rooms and doors as their files have them: of the right shape, but not yet checked.

mod door_list;
mod grid;
mod room_doc;
mod room_edit;

pub use door_list::{DoorEnd, DoorList, DoorPair};
pub use grid::{Grid, MAX_SIDE};
pub use room_doc::{Piece, RoomDoc, SheetSource, check_size};
pub use room_edit::RoomEdit;
