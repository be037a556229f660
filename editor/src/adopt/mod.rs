//! The guided import of an existing game.

use std::path::PathBuf;

use crate::panel::{Desk, Dialog};

/// Opened from the File menu, or with the folder that was dropped on the window.
pub struct AdoptDialog {}

impl AdoptDialog {
    pub fn new(_folder: Option<PathBuf>) -> Self {
        Self {}
    }
}

impl Dialog for AdoptDialog {
    fn show(&mut self, _ctx: &egui::Context, _desk: &mut Desk) -> bool {
        false
    }
}
