//! The tool bar above the canvas, and the status line below it.

use bistro_base::tr;
use bistro_engine::world::Location;
use egui::{Align, Frame, Label, Layout, Margin, RichText, Ui};

use super::reach::Access;
use super::things;
use super::{MapCommand, MapPanel, ToolKind, ViewOption};
use crate::look;
use crate::panel::{Panel, PanelContext};

const BUTTONS: [&[MapCommand]; 5] = {
    use MapCommand::{AddRoom, FitRoom, FitWorld, Take, Toggle};
    use ToolKind as T;
    [
        &[
            Take(T::Move),
            Take(T::Brush),
            Take(T::Eraser),
            Take(T::Fill),
            Take(T::Rectangle),
            Take(T::Picker),
            Take(T::Select),
            Take(T::Stamp),
        ],
        &[
            Take(T::Door),
            Take(T::Furniture),
            Take(T::Object),
            Take(T::Marker),
            Take(T::Route),
            AddRoom,
        ],
        &[
            Take(T::Probe),
            Toggle(ViewOption::CutOff),
            Toggle(ViewOption::WalkTime),
            Toggle(ViewOption::Heat),
        ],
        &[Toggle(ViewOption::Art), Toggle(ViewOption::Grid), Toggle(ViewOption::Rulers)],
        &[FitWorld, FitRoom, Toggle(ViewOption::Inspector)],
    ]
};

impl MapPanel {
    pub(super) fn tool_bar(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        look::tool_bar(ui, |ui| {
            for (index, group) in BUTTONS.into_iter().enumerate() {
                if index > 0 {
                    look::divider(ui);
                }
                for command in group {
                    self.button(ui, *command, cx);
                }
            }
        });
    }

    /// What the tool does on the left, and what is under the pointer on the right.
    pub(super) fn status_line(&self, ui: &mut Ui) {
        let at = self.pointer_state.pointer.as_ref().and_then(|pointer| pointer.at.as_ref());
        let facts =
            self.walk.verdict(&self.scene).into_iter().chain(at.map(|at| self.describe(at)));
        let small = |text: String| RichText::new(text).size(11.5);
        Frame::new().inner_margin(Margin::symmetric(8, 2)).show(ui, |ui| {
            let line = egui::vec2(ui.available_width(), 20.0);
            ui.allocate_ui_with_layout(line, Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 16.0;
                for fact in facts {
                    ui.add(Label::new(small(fact)).truncate());
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(small(self.hint()).weak()).truncate());
                });
            });
        });
    }

    fn hint(&self) -> String {
        let (options, tool) = (&self.tool_options, self.tool_options.active_tool());
        let hint = self.pointer_state.tool().hint(options, &self.scene);
        match options
            .layers
            .painted
            .as_ref()
            .filter(|_| tool.works_on_cells() || tool == ToolKind::Stamp)
        {
            Some(name) => tr!("map-on-layer", name = name, hint = hint),
            None => hint,
        }
    }

    fn describe(&self, at: &Location) -> String {
        let symbol = self.scene.rooms.get(&at.room).and_then(|room| room.grid.get(at.at));
        let terrain = symbol.and_then(|symbol| self.scene.terrains.by_symbol(symbol));
        let thing =
            self.scene.things_at(at).first().map(|it| things::label(it, &at.room, &self.scene));
        let access = match self.reach().and_then(|reach| reach.access(&at.room, at.at)) {
            Some(Access::Steps(steps)) => Some(match self.scene.seconds(steps.into()) {
                Some(seconds) => tr!("map-seconds-away", seconds = seconds),
                None => tr!("map-steps-away", steps = steps),
            }),
            Some(Access::CutOff) => Some(tr!("map-is-cut-off")),
            Some(Access::NoWayBack) => Some(tr!("map-no-way-back")),
            Some(Access::Blocked) | None => None,
        };
        let heat = self.heat();
        let count = heat.and_then(|it| it.counts.get(&at.room)?.get(&<[i32; 2]>::from(at.at)));
        let parts = [
            Some(format!("{}:{}", at.room, at.at)),
            thing.or(terrain.map(|terrain| terrain.label())),
            heat.zip(count)
                .map(|(heat, count)| tr!("map-heat-here", what = &heat.legend, count = *count))
                .or(access),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
