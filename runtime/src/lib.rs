//! Bistro's restaurant game: a bundle in, a game out.

#[cfg(feature = "view")]
pub mod view;
