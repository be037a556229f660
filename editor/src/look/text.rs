//! Text that is painted rather than shown in a label, and the cursor in a text field.

use std::sync::Arc;

use egui::text::{CCursor, CCursorRange, LayoutJob, TextWrapping};
use egui::text_edit::TextEditState;
use egui::{Color32, Context, FontId, Galley, Id, Painter, Response};

/// One line, cut short at `width`.
pub(crate) fn one_line(
    painter: &Painter,
    text: impl Into<String>,
    font: FontId,
    ink: Color32,
    width: f32,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), font, ink);
    job.wrap = TextWrapping::truncate_at_width(width);
    painter.layout_job(job)
}

/// Puts a field's cursor at the end of its text, with all of it or none selected.
pub(crate) fn select_text(ctx: &Context, field: Id, text: &str, all: bool) {
    let end = CCursor::new(text.chars().count());
    let start = if all { CCursor::new(0) } else { end };
    let mut state = TextEditState::default();
    state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
    state.store(ctx, field);
}

/// Gives a field the keyboard as its dialog opens, with its text selected.
pub(crate) fn focus_at_first(field: &Response, text: &str, has_started: &mut bool) {
    *has_started |= field.ctx.memory(|memory| memory.has_focus(field.id));
    if !*has_started && field.visible() {
        field.request_focus();
        select_text(&field.ctx, field.id, text, true);
    }
}
