//! One choice in a palette.

use egui::{Align2, FontId, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::look;

/// Its frame.
pub(super) fn choice(ui: &mut Ui, size: Vec2, label: &str, is_chosen: bool) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo {
        selected: Some(is_chosen),
        ..WidgetInfo::labeled(Role::Button, true, label)
    });
    let palette = look::palette(ui);
    if is_chosen {
        ui.painter().rect(rect, 5, palette.accent_soft, (1.0, palette.accent), StrokeKind::Inside);
    } else if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 5, palette.hover);
    }
    (rect, response)
}

/// A name from `left` on, which is cut off where it would run into the note at the right.
pub(super) fn name_and_note(ui: &Ui, rect: Rect, left: f32, name: &str, note: &str) {
    let (palette, painter) = (look::palette(ui), ui.painter_at(rect));
    let (right, small) = (rect.right_center() - vec2(6.0, 0.0), FontId::proportional(11.0));
    let note = painter.text(right, Align2::RIGHT_CENTER, note, small, palette.weak);
    let (start, font) = (rect.with_min_x(left).left_center(), FontId::proportional(13.0));
    let painter = painter.with_clip_rect(rect.with_max_x(note.left() - 4.0));
    painter.text(start, Align2::LEFT_CENTER, name, font, palette.text);
}
