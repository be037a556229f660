//! The list of a room's layers, topmost first, and the form for the one that is painted.

use bistro_base::tr;
use bistro_pipeline::room_files::RoomLayer;
use egui::{Align, Layout, Response, Ui, vec2};

use super::Form;
use super::choice::{choice, name_and_note};
use crate::look::{self, Icon};
use crate::map::scene::PlacedRoom;
use crate::map::tool_context::ToolContext;

const ROW: f32 = 26.0;

pub(super) fn show(ui: &mut Ui, context: &mut ToolContext) {
    let Some(room) =
        context.tool_options.current_room(context.scene).filter(|_| context.scene.format >= 2)
    else {
        return;
    };
    look::section(ui, &tr!("map-layers"));
    let painted = context.tool_options.layers.painted.clone();
    let index = room.doc.layers.iter().position(|layer| Some(&layer.name) == painted.as_ref());
    if let Some(name) = painted.as_ref().filter(|_| index.is_none()) {
        let width = ui.available_width();
        row(ui, width, name, &tr!("map-layer-absent"), true)
            .on_hover_text(tr!("map-layer-absent.tip"));
    }
    // Those that are drawn over everything are listed over the rest.
    let mut order: Vec<_> = room.doc.layers.iter().enumerate().collect();
    order.sort_by_key(|(_, layer)| layer.above);
    for (at, layer) in order.iter().rev() {
        layer_row(ui, context, layer, Some(*at) == index);
    }
    let (width, note) = (ui.available_width(), tr!("map-layer-grid.note"));
    let grid = row(ui, width, &tr!("map-layer-grid"), &note, painted.is_none());
    if grid.on_hover_text(tr!("map-layer-grid.tip")).clicked() {
        context.tool_options.layers.choose(None);
    }
    ui.horizontal(|ui| buttons(ui, context, room, index));
    if let Some(index) = index {
        form(ui, context, room, index);
    }
}

fn layer_row(ui: &mut Ui, context: &mut ToolContext, layer: &RoomLayer, is_painted: bool) {
    let (layers, name) = (&mut context.tool_options.layers, &layer.name);
    let (icon, label) = match layers.hidden.contains(name) {
        true => (Icon::EyeOff, tr!("map-show-layer", name = name)),
        false => (Icon::Eye, tr!("map-hide-layer", name = name)),
    };
    let note = if layer.above { tr!("map-layer-above.note") } else { String::new() };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), ROW),
        Layout::right_to_left(Align::Center),
        |ui| {
            if look::icon_button(ui, icon, &label).clicked() {
                layers.toggle(name);
            }
            let width = ui.available_width();
            if row(ui, width, name, &note, is_painted).clicked() {
                layers.choose(Some(name));
            }
        },
    );
}

fn row(ui: &mut Ui, width: f32, name: &str, note: &str, is_chosen: bool) -> Response {
    let (rect, response) = choice(ui, vec2(width, ROW), name, is_chosen);
    name_and_note(ui, rect, rect.left() + 6.0, name, note);
    response
}

fn buttons(ui: &mut Ui, context: &mut ToolContext, room: &PlacedRoom, index: Option<usize>) {
    if look::quiet_button(ui, Icon::Plus, &tr!("map-add-layer")).clicked() {
        context.add_layer();
    }
    let Some(index) = index else { return };
    let layers = &room.doc.layers;
    let is_alike = |other: &usize| layers[*other].above == layers[index].above;
    for (icon, label, other) in [
        (Icon::ArrowUp, tr!("map-raise-layer"), (index + 1..layers.len()).find(is_alike)),
        (Icon::ArrowDown, tr!("map-lower-layer"), (0..index).rfind(is_alike)),
    ] {
        let button = ui.add_enabled_ui(other.is_some(), |ui| look::icon_button(ui, icon, &label));
        if let Some(other) = other.filter(|_| button.inner.clicked()) {
            context.swap_layers(index, other);
        }
    }
    if look::icon_button(ui, Icon::Trash2, &tr!("map-delete-layer")).clicked() {
        context.delete_layer(index);
    }
}

fn form(ui: &mut Ui, context: &mut ToolContext, room: &PlacedRoom, index: usize) {
    let old = &room.doc.layers[index];
    let (mut layer, form) =
        (old.clone(), &mut Form::new(ui, &format!("layer {} {index}", room.id)));
    if let Some(name) = form.text(&tr!("map-layer-name"), &old.name).filter(|it| !it.is_empty()) {
        layer.name = name;
    }
    form.tags_called(&tr!("map-layer-tags"), &mut layer.tags);
    form.switch(&tr!("map-layer-above"), &mut layer.above);
    if layer != *old {
        context.change_layer(index, layer);
    }
}
