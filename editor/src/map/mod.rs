//! The map panel: rooms, doors and furniture, edited in place.

use egui::Ui;

use crate::panel::{Command, Desk, Panel, Spec, Traffic};

#[derive(Default)]
pub struct MapPanel {}

impl MapPanel {
    /// Lays foot traffic over the rooms, or takes it off.
    pub(crate) fn show_traffic(&mut self, _traffic: Option<Traffic>) {}

    /// The room that File > Export room offers first.
    pub(crate) fn current_room(&self) -> Option<&str> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapCommand {}

impl Command for MapCommand {
    const ALL: &[Self] = &[];

    fn spec(self) -> Spec {
        match self {}
    }
}

impl Panel for MapPanel {
    type Command = MapCommand;

    fn show(&mut self, _ui: &mut Ui, _desk: &mut Desk) {}

    fn run(&mut self, command: MapCommand, _desk: &mut Desk) {
        match command {}
    }
}
