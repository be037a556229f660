//! `bistro-editor --play`: the game alone in a window.

use std::path::Path;

pub struct Player {}

impl Player {
    /// `folder` holds a project or a bundle. `home` is the user's own folder, for the save.
    pub fn new(_ctx: &egui::Context, _folder: &Path, _home: &Path) -> Self {
        Self {}
    }

    /// Whether it is still loading. `--screenshot` waits for that.
    pub fn is_busy(&self) -> bool {
        false
    }
}

impl eframe::App for Player {
    fn ui(&mut self, _ui: &mut egui::Ui, _frame: &mut eframe::Frame) {}
}
