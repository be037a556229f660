//! Bistro's restaurant game: a bundle in, a game out.

#![warn(missing_docs)]

pub mod content;
mod format;
pub mod game;
pub mod nav;
pub mod player;
#[cfg(feature = "view")]
pub mod view;

pub use format::{FORMAT, FormatError};
