//! The palette of stamps.

use bistro_base::problems::Severity;
use bistro_base::tr;
use bistro_pipeline::selection::{Clip, stamps};
use egui::emath::TSTransform;
use egui::{Align2, FontId, Label, Pos2, Rect, RichText, ScrollArea, Ui, Vec2, vec2};

use super::choice::choice;
use crate::look::{self, Icon};
use crate::map::dialogs::NameStamp;
use crate::map::draw::MapPainter;
use crate::map::stamps::Stamp;
use crate::map::tool_context::{Step, ToolContext};

const ROW: f32 = 56.0;

pub(super) fn show(ui: &mut Ui, context: &mut ToolContext) {
    look::section(ui, &tr!("map-stamps"));
    let all = &context.scene.stamps;
    if all.is_empty() {
        ui.add(Label::new(RichText::new(tr!("map-no-stamps")).weak()).wrap());
        return;
    }
    let list = ScrollArea::vertical().id_salt("stamps").max_height(4.7 * ROW);
    list.show_rows(ui, ROW, all.len(), |ui, shown| {
        all[shown].iter().for_each(|stamp| row(ui, context, stamp));
    });
    let Some(stamp) = all.iter().find(|stamp| stamp.name == context.tool_options.stamp) else {
        return;
    };
    if let Err(problem) = &stamp.clip {
        look::problem_line(ui, problem);
    }
    ui.horizontal_wrapped(|ui| {
        if look::quiet_button(ui, Icon::Pencil, &tr!("map-rename-stamp")).clicked() {
            context.cx.open(NameStamp::for_existing(&stamp.name));
        }
        if look::quiet_button(ui, Icon::Trash2, &tr!("map-delete-stamp")).clicked() {
            context.edit(Step::Whole, tr!("map-step-delete-stamp", name = &stamp.name), |draft| {
                stamps::delete(draft, &stamp.name);
                Ok(())
            });
        }
    });
}

fn row(ui: &mut Ui, context: &mut ToolContext, stamp: &Stamp) {
    let is_chosen = context.tool_options.stamp == stamp.name;
    let (rect, response) = choice(ui, vec2(ui.available_width(), ROW), &stamp.name, is_chosen);
    let (palette, painter) = (look::palette(ui), ui.painter_at(rect));
    let picture = Rect::from_min_size(rect.min, Vec2::splat(ROW)).shrink(4.0);
    let (note, ink) = match &stamp.clip {
        Ok(clip) => {
            thumbnail(ui, context, clip, picture);
            (format!("{} × {}", clip.size()[0], clip.size()[1]), palette.weak)
        }
        Err(_) => (tr!("map-stamp-unreadable"), palette.severity(Severity::Error)),
    };
    let left = picture.right_center() + vec2(8.0, 0.0);
    let (font, width) = (FontId::proportional(13.0), rect.right() - left.x - 4.0);
    let name = look::one_line(&painter, &stamp.name, font, palette.text, width);
    painter.galley(left - vec2(0.0, name.size().y), name, palette.text);
    painter.text(left + vec2(0.0, 2.0), Align2::LEFT_TOP, note, FontId::proportional(11.0), ink);
    if response.clicked() {
        context.tool_options.stamp = stamp.name.clone();
        context.tool_options.pick_up_stamp(context.scene);
    }
}

/// With cells as large beside its sprites as those of the room in hand.
fn thumbnail(ui: &Ui, context: &ToolContext, clip: &Clip, picture: Rect) {
    let side =
        context.tool_options.current_room(context.scene).map_or(1.0, |room| room.cell_size());
    let floor = Rect::from_min_size(Pos2::ZERO, Vec2::from(clip.size().map(|it| it as f32)) * side);
    // Furniture is taller than its footprint.
    let scale = (picture.size() / floor.expand(side / 2.0).size()).min_elem();
    let map_painter = MapPainter {
        painter: ui.painter_at(picture),
        to_screen: TSTransform::new(picture.center() - floor.center() * scale, scale),
        palette: look::palette(ui),
        scene: context.scene,
        cx: context.cx,
    };
    map_painter.painter.rect_filled(picture, 3, map_painter.palette.canvas);
    map_painter.clip(clip, floor);
}
