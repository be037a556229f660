//! The balance panel: simulated players, and what an edit does to their pacing.

use egui::Ui;

use crate::panel::{Command, Desk, Panel, Spec};

#[derive(Default)]
pub struct BalancePanel {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BalanceCommand {}

impl Command for BalanceCommand {
    const ALL: &[Self] = &[];

    fn spec(self) -> Spec {
        match self {}
    }
}

impl Panel for BalancePanel {
    type Command = BalanceCommand;

    fn show(&mut self, _ui: &mut Ui, _desk: &mut Desk) {}

    fn run(&mut self, command: BalanceCommand, _desk: &mut Desk) {
        match command {}
    }
}
