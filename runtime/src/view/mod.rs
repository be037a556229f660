//! Draws the game into an `egui::Ui`.
