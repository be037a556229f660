//! How the editor looks: its colours, type and icons, and the widgets that every panel shares.

mod buttons;
mod colours;
mod file_dialog;
mod fonts;
mod modal;
mod panel_parts;
mod path_field;
mod text;
mod theme;

pub use colours::Palette;
pub use file_dialog::StandInDialog;
pub use lucide_icons::Icon;

pub(crate) use buttons::{
    bare_icon, button, icon_button, icon_toggle, primary_button, quiet_button,
};
pub(crate) use colours::{from_rgb, palette, seat_colour};
pub(crate) use fonts::{icon, icon_font, lacks_chinese, strong, strong_font, system_has_fonts};
pub(crate) use modal::{
    Answer, BACKDROP, close_row, confirm_row, form_footer, modal, modal_buttons,
};
pub(crate) use panel_parts::{
    banner, checkerboard, crashed, divider, empty_state, fixed_plot, padded, problem_line,
    progress_bar, search_field, section, severity_icon, tool_bar,
};
pub(crate) use path_field::PathField;
pub(crate) use text::{focus_at_first, one_line, select_text};
pub(crate) use theme::dock_style;

/// Gives a context the editor's fonts and both its themes.
pub fn install(ctx: &egui::Context) {
    fonts::install(ctx);
    for theme in [egui::Theme::Light, egui::Theme::Dark] {
        ctx.style_mut_of(theme, |style| theme::apply(style, theme));
    }
}
