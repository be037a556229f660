//! The tables panel, and the dialog that imports a workbook.

use egui::Ui;

use crate::panel::{Command, Desk, Dialog, Panel, Spec};

#[derive(Default)]
pub struct TablesPanel {}

/// Opened from the File menu, or with the workbook that was dropped on the window.
pub struct ImportDialog {}

impl ImportDialog {
    pub fn new(_file: Option<std::path::PathBuf>) -> Self {
        Self {}
    }
}

impl Dialog for ImportDialog {
    fn show(&mut self, _ctx: &egui::Context, _desk: &mut Desk) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablesCommand {}

impl Command for TablesCommand {
    const ALL: &[Self] = &[];

    fn spec(self) -> Spec {
        match self {}
    }
}

impl Panel for TablesPanel {
    type Command = TablesCommand;

    fn show(&mut self, _ui: &mut Ui, _desk: &mut Desk) {}

    fn run(&mut self, command: TablesCommand, _desk: &mut Desk) {
        match command {}
    }
}
