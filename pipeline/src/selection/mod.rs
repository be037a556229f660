//! Selecting what is in a room, and moving, flipping, deleting, copying and pasting it.
//!
//! A [`Selection`] names cells and things in one room, and a [`Clip`] is a copy of them that can go
//! anywhere: to the clipboard, into a stamp, or into another room. What each kind of thing does
//! when that happens is in `kinds`.

mod clip;
mod contents;
mod duplicate_room;
mod edits;
mod kinds;
mod paste;
mod selected;
pub mod stamps;
mod transform;
mod unique_fields;
mod way_in;

pub use clip::Clip;
pub use contents::{Contents, Rules};
pub use duplicate_room::{Duplicated, duplicate_room};
pub use edits::{add_door, add_point, delete, flip, move_to, rename_point};
pub use kinds::{Marks, Thing, free_spot};
pub use paste::{Pasted, paste};
pub use selected::Selection;
pub use transform::Flip;
