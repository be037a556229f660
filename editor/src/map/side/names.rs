//! Which marker or route the tool in hand adds to: one that the project or its game has, or a new name.

use std::collections::BTreeSet;

use bistro_base::tr;
use bistro_pipeline::selection::Marks;
use egui::{Button, Ui};

use super::Form;
use crate::look::{self, Icon};
use crate::map::things::kind_of_marks;
use crate::map::tool_context::ToolContext;

/// Any other name can be typed.
const MAX_OFFERED: usize = 40;

pub(super) fn show(ui: &mut Ui, context: &mut ToolContext, kind: Marks) {
    let (title, label, chosen) = match kind {
        Marks::Markers => {
            (tr!("map-markers"), tr!("map-marker-name"), &mut context.tool_options.marker)
        }
        Marks::Routes => {
            (tr!("map-routes"), tr!("map-route-name"), &mut context.tool_options.route)
        }
    };
    look::section(ui, &title);
    Form::new(ui, kind_of_marks(kind)).live_text(&label, chosen);
    let used = context.scene.rooms.values().flat_map(|it| kind.of(&it.doc).keys());
    let known = context.scene.needs.markers.iter().filter(|_| kind == Marks::Markers);
    let names: BTreeSet<_> = used.map(String::as_str).chain(known.map(|it| it.name)).collect();
    ui.horizontal_wrapped(|ui| {
        for name in names.into_iter().take(MAX_OFFERED) {
            let dot = look::icon(Icon::CircleDot).color(context.scene.colours.get(name));
            let chip = Button::selectable(name == chosen.trim(), (dot, name));
            if ui.add(chip.truncate()).accessible_name(name).clicked() {
                name.clone_into(chosen);
            }
        }
    });
}
