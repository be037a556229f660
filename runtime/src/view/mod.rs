//! Draws the game into an `egui::Ui`.

mod sprite;

pub use sprite::Sprite;
