//! What the game's client is given: JSON in its own shape, types, a loader and schemas.

mod profile;

pub use profile::{Blanks, Case, Direction, FileProfile, Profile, RowShape};
