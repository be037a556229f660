//! The project panel's forms, and renaming.

mod coverage;
mod forms;
mod renaming;

use egui::Key;

use crate::harness::{Folder, TestEditor};

impl TestEditor {
    /// With the project panel filling the window.
    fn at_page(folder: &Folder, page: &str) -> Self {
        let mut editor = folder.open();
        editor.ctrl(Key::Comma).ctrl(Key::Num0).click(page);
        editor
    }

    fn config_text(&self) -> &str {
        self.sources().config_text().unwrap()
    }

    #[track_caller]
    fn submit(&mut self, label: &str, text: &str) -> &mut Self {
        self.fill(label, text).key(Key::Enter)
    }

    #[track_caller]
    fn pick(&mut self, label: &str, search: &str) -> &mut Self {
        self.click(label).type_text(search).key(Key::Enter)
    }
}
