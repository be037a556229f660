//! Dialogs that bring a room in from another program, and write one out.

use std::path::PathBuf;

use crate::panel::{Desk, Dialog};

/// Opened from the File menu, or with the map that was dropped on the window.
pub struct ImportRoomDialog {}

impl ImportRoomDialog {
    pub fn new(_file: Option<PathBuf>) -> Self {
        Self {}
    }
}

impl Dialog for ImportRoomDialog {
    fn show(&mut self, _ctx: &egui::Context, _desk: &mut Desk) -> bool {
        false
    }
}

/// Opened from the File menu, with the room that the map has selected.
pub struct ExportRoomDialog {}

impl ExportRoomDialog {
    pub fn new(_room: Option<String>) -> Self {
        Self {}
    }
}

impl Dialog for ExportRoomDialog {
    fn show(&mut self, _ctx: &egui::Context, _desk: &mut Desk) -> bool {
        false
    }
}
