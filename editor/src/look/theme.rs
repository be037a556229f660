//! Turns a palette into the styles of egui and of the dock.

use egui::style::{Selection, WidgetVisuals, Widgets};
use egui::{
    Color32, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, Theme, Ui, Visuals,
    vec2,
};
use egui_dock::TabInteractionStyle;

use super::{Palette, palette, strong_font};

pub(super) fn apply(style: &mut Style, theme: Theme) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(11.0)),
        (TextStyle::Body, FontId::proportional(13.0)),
        (TextStyle::Button, FontId::proportional(13.0)),
        (TextStyle::Heading, strong_font(16.0)),
        (TextStyle::Monospace, FontId::monospace(12.0)),
    ]
    .into();
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 5.0);
    spacing.button_padding = vec2(8.0, 3.0);
    spacing.interact_size = vec2(36.0, 24.0);
    spacing.icon_spacing = 6.0;
    spacing.window_margin = Margin::same(12);
    spacing.menu_margin = Margin::same(6);
    spacing.slider_rail_height = 4.0;
    spacing.tooltip_width = 360.0;
    spacing.combo_height = 360.0;
    spacing.scroll.bar_width = 8.0;
    spacing.scroll.dormant_handle_opacity = 0.25;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    style.animation_time = 0.1;
    style.compact_menu_style = false;
    colour(&mut style.visuals, Palette::of(theme));
}

fn colour(visuals: &mut Visuals, palette: &Palette) {
    let shade =
        Color32::from_rgba_unmultiplied(30, 16, 4, if visuals.dark_mode { 130 } else { 36 });
    visuals.widgets = widgets(palette);
    visuals.selection =
        Selection { bg_fill: palette.accent_soft, stroke: Stroke::new(1.0, palette.accent) };
    visuals.weak_text_color = Some(palette.weak);
    visuals.hyperlink_color = palette.accent;
    visuals.faint_bg_color = palette.stripe;
    visuals.extreme_bg_color = palette.field;
    visuals.code_bg_color = palette.control;
    visuals.warn_fg_color = palette.warning;
    visuals.error_fg_color = palette.error;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.raised;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.window_shadow = Shadow { offset: [0, 10], blur: 32, spread: 0, color: shade };
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 14, spread: 0, color: shade };
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.accent);
    // A blinking cursor would keep an idle editor repainting.
    visuals.text_cursor.blink = false;
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.disabled_alpha = 0.4;
}

fn widgets(palette: &Palette) -> Widgets {
    let state = |fill, outline, ink| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, outline),
        fg_stroke: Stroke::new(1.3, ink),
        corner_radius: CornerRadius::same(5),
        expansion: 0.0,
    };
    Widgets {
        noninteractive: state(palette.panel, palette.line, palette.text),
        // `bg_fill` is for check boxes and rails, which must stand out more than a button's face.
        inactive: WidgetVisuals {
            bg_fill: palette.hover.lerp_to_gamma(palette.weak, 0.12),
            ..state(palette.control, palette.line, palette.text)
        },
        hovered: state(palette.hover, palette.hover, palette.strong),
        active: state(palette.hover, palette.accent, palette.strong),
        open: state(palette.hover, palette.hover, palette.strong),
    }
}

/// Panels are cards on the window's colour, each under its own tabs.
pub(crate) fn dock_style(ui: &Ui) -> egui_dock::Style {
    let palette = palette(ui);
    let tab = |fill, ink| TabInteractionStyle {
        outline_color: fill,
        corner_radius: CornerRadius { nw: 7, ne: 7, sw: 0, se: 0 },
        bg_fill: fill,
        text_color: ink,
    };
    let mut style = egui_dock::Style::from_egui(ui.style());
    style.dock_area_padding = Some(Margin::symmetric(6, 0));
    style.separator.width = 6.0;
    style.separator.extra = 90.0;
    style.separator.color_idle = palette.window;
    style.separator.color_hovered = palette.hover;
    style.separator.color_dragged = palette.accent_soft;
    style.tab_bar.height = 29.0;
    style.tab_bar.bg_fill = palette.window;
    style.tab_bar.hline_color = palette.window;
    style.tab_bar.show_scroll_bar_on_overflow = false;
    style.tab.spacing = 2.0;
    style.tab.active = tab(palette.panel, palette.text);
    style.tab.focused = tab(palette.panel, palette.accent);
    style.tab.inactive = tab(palette.window, palette.weak);
    style.tab.hovered = tab(palette.control, palette.strong);
    style.tab.active_with_kb_focus = style.tab.focused.clone();
    style.tab.focused_with_kb_focus = style.tab.focused.clone();
    style.tab.inactive_with_kb_focus = style.tab.hovered.clone();
    style.tab.tab_body.inner_margin = Margin::ZERO;
    style.tab.tab_body.stroke = Stroke::NONE;
    style.tab.tab_body.bg_fill = palette.panel;
    style.tab.tab_body.corner_radius = CornerRadius::ZERO;
    style.overlay.selection_color = palette.accent.gamma_multiply(0.3);
    style.overlay.button_color = palette.accent;
    style
}
