//! The palette of the types of object.

use bistro_base::tr;
use bistro_pipeline::maps::ObjectType;
use egui::{Label, Rect, RichText, ScrollArea, Ui, Vec2, vec2};

use super::choice::{choice, name_and_note};
use crate::look::{self, Icon};
use crate::map::tool_context::ToolContext;
use crate::panel::Request;

const ROW: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, context: &mut ToolContext) {
    look::section(ui, &tr!("map-object-types"));
    let types: Vec<_> = context.scene.object_types().collect();
    if types.is_empty() {
        let words = if context.scene.format < 2 {
            tr!("map-objects-need-format")
        } else {
            tr!("map-no-object-types")
        };
        ui.add(Label::new(RichText::new(words).weak()).wrap());
    }
    let list = ScrollArea::vertical().id_salt("object types").max_height(6.5 * ROW);
    list.show_rows(ui, ROW, types.len(), |ui, shown| {
        types[shown].iter().for_each(|kind| row(ui, context, kind));
    });
    if look::quiet_button(ui, Icon::Shapes, &tr!("map-edit-object-types")).clicked() {
        context.cx.request(Request::ShowSettings("objects"));
    }
}

fn row(ui: &mut Ui, context: &mut ToolContext, kind: &ObjectType) {
    let is_chosen = context.tool_options.object_type == kind.name;
    let (rect, response) = choice(ui, vec2(ui.available_width(), ROW), &kind.name, is_chosen);
    let painter = ui.painter_at(rect);
    let swatch = Rect::from_min_size(rect.min, Vec2::splat(ROW)).shrink(3.0);
    if !kind.look.sprite.as_ref().is_some_and(|it| context.cx.paint_sprite(&painter, it, swatch)) {
        painter.rect_filled(swatch.shrink(4.0), 4, look::from_rgb(kind.look.color));
    }
    let [width, height] = kind.size();
    let blocks =
        if kind.look.blocks { format!(" · {}", tr!("map-blocks")) } else { String::new() };
    let note = format!("{width} × {height}{blocks}");
    name_and_note(ui, rect, swatch.right() + 6.0, &kind.name, &note);
    if response.clicked() {
        context.tool_options.object_type.clone_from(&kind.name);
    }
}
