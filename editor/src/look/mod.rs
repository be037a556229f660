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

pub(crate) use buttons::bare_icon;
pub use buttons::{button, icon_button, icon_toggle, primary_button, quiet_button};
pub(crate) use colours::from_rgb;
pub use colours::{Palette, palette, seat_colour};
pub use file_dialog::StandInDialog;
pub(crate) use fonts::system_has_fonts;
pub use fonts::{icon, icon_font, lacks_chinese, strong, strong_font};
pub use lucide_icons::Icon;
pub use modal::{Answer, confirm_row, modal, modal_buttons};
pub(crate) use modal::{BACKDROP, close_row, form_footer};
pub use panel_parts::{
    banner, checkerboard, crashed, divider, empty_state, fixed_plot, padded, problem_line,
    progress_bar, search_field, section, severity_icon, tool_bar,
};
pub use path_field::PathField;
pub(crate) use text::{focus_at_first, one_line, select_text};
pub(crate) use theme::dock_style;

/// Gives a context the editor's fonts and both its themes.
pub fn install(ctx: &egui::Context) {
    fonts::install(ctx);
    for theme in [egui::Theme::Light, egui::Theme::Dark] {
        ctx.style_mut_of(theme, |style| theme::apply(style, theme));
    }
}
