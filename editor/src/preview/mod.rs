//! The preview panel: the game, running on the project as it is edited.

use egui::Ui;

use crate::panel::{Command, Desk, Panel, Spec};

#[derive(Default)]
pub struct PreviewPanel {}

impl PreviewPanel {
    pub(crate) fn open_recording(
        &mut self,
        _recording: bistro_runtime::game::Recording,
        _desk: &mut Desk,
    ) {
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PreviewCommand {}

impl Command for PreviewCommand {
    const ALL: &[Self] = &[];

    fn spec(self) -> Spec {
        match self {}
    }
}

impl Panel for PreviewPanel {
    type Command = PreviewCommand;

    fn show(&mut self, _ui: &mut Ui, _desk: &mut Desk) {}

    fn run(&mut self, command: PreviewCommand, _desk: &mut Desk) {
        match command {}
    }
}
