//! The two sections that are only listed here: goals, which have a dialog, and past renames.

use bistro_base::tr;
use bistro_engine::renames::{Id, Kind};
use bistro_pipeline::definition::Subject;
use egui::{ScrollArea, Ui};

use super::inputs::{Removal, text_of, translated_name};
use super::view::{FormView, Slot};
use crate::look::{self, Icon};
use crate::panel::Request;

impl FormView<'_, '_> {
    pub fn goals(&mut self, ui: &mut Ui, slot: Slot) {
        for (at, goal) in slot.value.as_array().into_iter().flatten().enumerate() {
            let name = translated_name(goal).or(goal["name"].as_str());
            let name = name.map_or_else(|| text_of(&goal["reach"]), str::to_owned);
            self.within(&at.to_string(), |this| {
                ui.horizontal(|ui| {
                    this.entry_buttons(ui, &name, Removal::Delete, None);
                    if look::quiet_button(ui, Icon::Flag, &name).clicked() {
                        let place = this.snapshot.config.place(&["goals", &at.to_string()]);
                        this.cx.request(Request::Reveal(place));
                    }
                });
                this.finish(ui);
            });
        }
        let label = slot.say("add").unwrap_or_default();
        let add = ui
            .add_enabled_ui(self.cx.last_good.is_some(), |ui| look::button(ui, Icon::Plus, &label));
        if add.inner.clicked() {
            self.cx.request(Request::AddGoal);
        }
    }

    pub fn renames(&mut self, ui: &mut Ui) {
        let all = self.snapshot.config.renames.0.all();
        if all.is_empty() {
            ui.weak(tr!("form-none"));
        }
        let height = ui.text_style_height(&egui::TextStyle::Body);
        let list =
            ScrollArea::vertical().id_salt("renames").max_height(200.0).auto_shrink([false, true]);
        list.show_rows(ui, height, all.len(), |ui, rows| {
            for rename in rows.map(|at| &all[all.len() - 1 - at]) {
                let subject = match rename.kind {
                    Kind::Row => Subject::Row(rename.table.clone()),
                    Kind::Room => Subject::Room,
                    Kind::Group => Subject::Group,
                };
                let [from, to] = [&rename.from, &rename.to].map(|id| match id {
                    Id::Number(number) => number.to_string(),
                    Id::Text(text) => text.clone(),
                });
                ui.label(tr!("form-renamed", kind = subject.noun(), from = from, to = to));
            }
        });
    }
}
