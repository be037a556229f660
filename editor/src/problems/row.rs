//! One line of the list: what is wrong, over where it is.

use bistro_pipeline::problems::Problem;
use egui::text::{LayoutJob, TextWrapping};
use egui::{FontId, Response, Role, Sense, TextStyle, Ui, WidgetInfo, WidgetText, vec2};

use crate::look;

pub(super) const HEIGHT: f32 = 42.0;

pub(super) fn show(ui: &mut Ui, problem: &Problem, selected: bool) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click());
    let message = problem.message();
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, &message));
    let (palette, painter) = (look::palette(ui), ui.painter());
    if selected || response.hovered() {
        painter.rect_filled(rect, 0, if selected { palette.accent_soft } else { palette.stripe });
    }
    let icon = WidgetText::from(look::severity_icon(ui, problem.severity()));
    let icon = icon.into_galley(ui, None, f32::INFINITY, TextStyle::Body);
    painter.galley(rect.min + vec2(10.0, 6.0), icon, palette.text);
    for (text, size, colour, top) in [
        (message, 13.0, palette.text, 5.0),
        (problem.place().to_string(), 11.5, palette.weak, 23.0),
    ] {
        let mut line = LayoutJob::simple_singleline(text, FontId::proportional(size), colour);
        line.wrap = TextWrapping::truncate_at_width(rect.width() - 42.0);
        painter.galley(rect.min + vec2(32.0, top), painter.layout_job(line), colour);
    }
    response.on_hover_ui(|ui| {
        ui.set_max_width(ui.spacing().tooltip_width);
        look::problem_line(ui, problem);
    })
}
