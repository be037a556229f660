//! The fixed parts of a panel: its tool bar, headings, banners, and what it shows when empty.

use bistro_base::problems::{Problem, Severity};
use bistro_base::progress::Progress;
use egui::{
    Color32, Frame, Label, Margin, Rect, Response, RichText, Sense, TextEdit, Ui, Vec2, pos2, vec2,
};

use super::{Icon, icon, icon_font, palette, strong};

/// A row of controls across the top of a panel, which wraps when the panel is narrow.
pub fn tool_bar<R>(ui: &mut Ui, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let gap = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
    let bar = Frame::new().inner_margin(Margin::symmetric(6, 5)).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.spacing_mut().interact_size.y = 26.0;
        ui.horizontal_wrapped(controls).inner
    });
    ui.spacing_mut().item_spacing.y = gap;
    let rect = bar.response.rect;
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, (1.0, palette(ui).line));
    bar.inner
}

/// A thin upright line between groups in a tool bar.
pub fn divider(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(9.0, 16.0), Sense::hover());
    ui.painter().vline(rect.center().x, rect.y_range(), (1.0, palette(ui).line));
}

/// A panel has no margin of its own, so that a canvas can fill it. This gives text and forms one.
pub fn padded<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Frame::new().inner_margin(Margin::symmetric(10, 8)).show(ui, contents).inner
}

/// A small heading over a group of controls.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(strong(title).size(11.5).color(palette(ui).weak));
}

/// Fills a panel that has nothing to show with the reason, and what to do next.
pub fn empty_state(ui: &mut Ui, picture: Icon, title: &str, hint: &str) {
    let palette = palette(ui);
    ui.add_space((ui.available_height() / 2.0 - 52.0).max(4.0));
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(380.0) - 16.0);
        ui.label(icon(picture).font(icon_font(28.0)).color(palette.accent.gamma_multiply(0.7)));
        ui.label(strong(title).size(14.0));
        ui.label(RichText::new(hint).color(palette.weak));
    });
}

/// A tinted strip across a panel, with room for buttons after its words.
pub fn banner<R>(
    ui: &mut Ui,
    severity: Severity,
    text: &str,
    after: impl FnOnce(&mut Ui) -> R,
) -> R {
    let palette = palette(ui);
    let frame = Frame::new().fill(palette.tint(palette.severity(severity)));
    let strip = frame.inner_margin(Margin::symmetric(10, 4)).show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal_wrapped(|ui| {
            ui.label(severity_icon(ui, severity));
            ui.label(text);
            after(ui)
        })
    });
    strip.inner.inner
}

pub fn severity_icon(ui: &Ui, severity: Severity) -> RichText {
    let picture = match severity {
        Severity::Error => Icon::CircleX,
        Severity::Warning => Icon::TriangleAlert,
        Severity::Note => Icon::Info,
    };
    icon(picture).color(palette(ui).severity(severity))
}

/// A problem in full: what is wrong, where, and how to mend it.
pub fn problem_line(ui: &mut Ui, problem: &Problem) {
    ui.horizontal_top(|ui| {
        ui.label(severity_icon(ui, problem.severity()));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(problem.message()).wrap());
            let place = (!problem.place().is_nowhere()).then(|| problem.place().to_string());
            for detail in place.into_iter().chain(problem.help()) {
                ui.add(Label::new(RichText::new(detail).weak()).wrap());
            }
        });
    });
}

/// A filter box. `hint` is its name too.
pub fn search_field(ui: &mut Ui, text: &mut String, hint: &str, width: f32) -> Response {
    let glass = icon(Icon::Search).size(13.0).color(palette(ui).weak);
    let field = TextEdit::singleline(text).hint_text(hint.to_owned()).prefix(glass);
    ui.add(field.desired_width(width).align(egui::Align2::LEFT_CENTER)).accessible_name(hint)
}

/// A slim bar that follows a job, and keeps the window repainting while it is shown.
pub fn progress_bar(ui: &mut Ui, progress: &Progress, width: f32) {
    let bar = egui::ProgressBar::new(progress.fraction()).fill(palette(ui).accent);
    ui.add(bar.desired_width(width).desired_height(5.0));
    ui.request_repaint_after_secs(0.1);
}

/// The squares that stand for transparency behind a picture.
pub fn checkerboard(ui: &Ui, rect: Rect) {
    const SQUARE: f32 = 10.0;
    let palette = palette(ui);
    let seen = rect.intersect(ui.clip_rect());
    if !seen.is_positive() {
        return;
    }
    let mut mesh = egui::Mesh::default();
    let mut fill =
        |area: Rect, colour: Color32| mesh.add_colored_rect(area.intersect(seen), colour);
    fill(seen, palette.panel);
    for row in 0..(seen.height() / SQUARE).ceil() as usize {
        for column in (row % 2..(seen.width() / SQUARE).ceil() as usize).step_by(2) {
            let corner = pos2(column as f32, row as f32) * SQUARE + seen.min.to_vec2();
            fill(Rect::from_min_size(corner, Vec2::splat(SQUARE)), palette.control);
        }
    }
    ui.painter().add(mesh);
}

/// In place of what a background job was to give, when it panicked.
pub fn crashed(ui: &mut Ui) {
    empty_state(
        ui,
        Icon::Bug,
        &bistro_base::tr!("shell-crashed"),
        &bistro_base::tr!("shell-crashed.text"),
    );
}

/// A plot that cannot be panned or zoomed, so that the wheel still scrolls its panel.
pub fn fixed_plot<'a>(ui: &Ui, id: impl egui::AsIdSalt) -> egui_plot::Plot<'a> {
    egui_plot::Plot::new(id)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        // It makes room for its labels a frame late, and an idle window draws no such frame.
        .y_axis_min_width(48.0)
        .grid_color(palette(ui).line)
}
