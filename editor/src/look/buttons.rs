//! Buttons. Each has a name, by which screen readers and tests find it.

use egui::{Align2, Button, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::{Icon, icon_font, palette, strong};

/// A button that shows only an icon. `label` is its name and its tooltip.
pub fn icon_button(ui: &mut Ui, icon: Icon, label: &str) -> Response {
    bare_icon(ui, icon, label, None).on_hover_text(label).on_disabled_hover_text(label)
}

/// An icon button that is lit while `on`.
pub fn icon_toggle(ui: &mut Ui, icon: Icon, label: &str, on: bool) -> Response {
    bare_icon(ui, icon, label, Some(on)).on_hover_text(label).on_disabled_hover_text(label)
}

/// An icon button with no tooltip yet.
pub(crate) fn bare_icon(ui: &mut Ui, icon: Icon, label: &str, on: Option<bool>) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(26.0, 26.0), Sense::click());
    response.widget_info(|| WidgetInfo {
        selected: on,
        ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), label)
    });
    let palette = palette(ui);
    let (fill, ink) = match (on, response.hovered()) {
        (Some(true), _) => (palette.accent_soft, palette.accent),
        (_, true) => (palette.hover, palette.strong),
        _ => (egui::Color32::TRANSPARENT, palette.text),
    };
    let ring = if response.has_focus() { Stroke::new(1.0, palette.accent) } else { Stroke::NONE };
    ui.painter().rect(rect, 5, fill, ring, StrokeKind::Inside);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon.unicode(), icon_font(16.0), ink);
    response
}

/// A button with an icon and words.
pub fn button(ui: &mut Ui, icon: Icon, label: &str) -> Response {
    ui.add(Button::new((super::icon(icon), label))).accessible_name(label)
}

/// Like [`button`], with no frame until the pointer is over it.
pub fn quiet_button(ui: &mut Ui, icon: Icon, label: &str) -> Response {
    let button = Button::new((super::icon(icon), label)).frame_when_inactive(false);
    ui.add(button).accessible_name(label)
}

/// The one button of a dialog or a page that is most likely wanted.
pub fn primary_button(ui: &mut Ui, label: &str) -> Response {
    let palette = palette(ui);
    ui.scope(|ui| {
        let lit = palette.accent.lerp_to_gamma(palette.strong, 0.18);
        let widgets = &mut ui.visuals_mut().widgets;
        for (state, fill) in [
            (&mut widgets.inactive, palette.accent),
            (&mut widgets.hovered, lit),
            (&mut widgets.active, lit),
        ] {
            state.weak_bg_fill = fill;
            state.bg_stroke.color = fill;
        }
        ui.spacing_mut().button_padding.x = 12.0;
        ui.button(strong(label).color(palette.on_accent))
    })
    .inner
}
