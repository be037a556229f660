//! One line of the list: what is wrong, over where it is.

use bistro_base::problems::Problem;
use egui::text::{LayoutJob, TextWrapping};
use egui::{FontId, Response, Role, Sense, TextStyle, Ui, WidgetInfo, WidgetText, vec2};

use crate::look;

const LINE: f32 = 16.0;
const AROUND_MESSAGE: f32 = 24.0;

/// A narrow list gives each message two lines.
pub(super) fn height(ui: &Ui) -> f32 {
    AROUND_MESSAGE + LINE * if ui.available_width() < 560.0 { 2.0 } else { 1.0 }
}

pub(super) fn show(ui: &mut Ui, problem: &Problem, selected: bool, height: f32) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    let message = problem.message();
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, &message));
    let (palette, painter) = (look::palette(ui), ui.painter());
    if selected || response.hovered() {
        painter.rect_filled(rect, 0, if selected { palette.accent_soft } else { palette.stripe });
    }
    let words = |text, size, colour, max_rows| {
        let mut job = LayoutJob::simple_singleline(text, FontId::proportional(size), colour);
        job.wrap = TextWrapping { max_rows, ..TextWrapping::wrap_at_width(rect.width() - 42.0) };
        painter.layout_job(job)
    };
    let message = words(message, 13.0, palette.text, ((height - AROUND_MESSAGE) / LINE) as usize);
    let place = words(problem.place().to_string(), 11.5, palette.weak, 1);
    let corner = rect.left_center() - vec2(0.0, (message.size().y + 2.0 + place.size().y) / 2.0);
    let icon = WidgetText::from(look::severity_icon(ui, problem.severity()));
    let icon = icon.into_galley(ui, None, f32::INFINITY, TextStyle::Body);
    painter.galley(corner + vec2(10.0, 0.0), icon, palette.text);
    painter.galley(corner + vec2(32.0, message.size().y + 2.0), place, palette.weak);
    painter.galley(corner + vec2(32.0, 0.0), message, palette.text);
    response.on_hover_ui(|ui| {
        ui.set_max_width(ui.spacing().tooltip_width);
        look::problem_line(ui, problem);
    })
}
