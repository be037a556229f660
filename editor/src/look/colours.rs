//! The colours of the two themes: linen and terracotta by day, espresso and amber by night.

use bistro_base::problems::Severity;
use egui::{Color32, Theme, Ui};

/// Colours by what they are for. Panels take theirs from here, so both themes stay whole.
#[derive(Debug)]
pub struct Palette {
    /// Behind the panels: the menu bar, the status bar and the gaps.
    pub window: Color32,
    pub panel: Color32,
    /// Menus, dialogs and cards.
    pub raised: Color32,
    /// Text fields.
    pub field: Color32,
    /// Behind a map, a picture or the game.
    pub canvas: Color32,
    /// Every other row, and headers.
    pub stripe: Color32,
    pub control: Color32,
    pub hover: Color32,
    pub line: Color32,
    pub text: Color32,
    pub strong: Color32,
    pub weak: Color32,
    pub accent: Color32,
    /// Behind whatever is selected.
    pub accent_soft: Color32,
    /// Text on `accent`.
    pub on_accent: Color32,
    pub error: Color32,
    pub warning: Color32,
    pub good: Color32,
    pub info: Color32,
    /// For plots and markers, in the order in which to use them.
    pub series: [Color32; 6],
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const LIGHT: Palette = Palette {
    window: rgb(0xEDE4D6),
    panel: rgb(0xFCF9F3),
    raised: rgb(0xFFFDF9),
    field: rgb(0xFFFFFF),
    canvas: rgb(0xF2EBDF),
    stripe: rgb(0xF7F2E9),
    control: rgb(0xF1E9DC),
    hover: rgb(0xE7DBC8),
    line: rgb(0xE0D4C1),
    text: rgb(0x43372C),
    strong: rgb(0x241B13),
    weak: rgb(0x786957),
    accent: rgb(0xA84B19),
    accent_soft: rgb(0xF9E3CC),
    on_accent: rgb(0xFFFAF3),
    error: rgb(0xC2233F),
    warning: rgb(0x946600),
    good: rgb(0x39773F),
    info: rgb(0x2C6B92),
    series: [
        rgb(0xC8622A),
        rgb(0x2A8580),
        rgb(0x8559A8),
        rgb(0xB58A0E),
        rgb(0x4173B8),
        rgb(0xBE4C7E),
    ],
};

const DARK: Palette = Palette {
    window: rgb(0x191411),
    panel: rgb(0x27211C),
    raised: rgb(0x312A23),
    field: rgb(0x1C1714),
    canvas: rgb(0x1F1A16),
    stripe: rgb(0x2D2620),
    control: rgb(0x3B322A),
    hover: rgb(0x4A3F34),
    line: rgb(0x40362D),
    text: rgb(0xE3D7C6),
    strong: rgb(0xFCF5E9),
    weak: rgb(0xA69783),
    accent: rgb(0xF0AB5E),
    accent_soft: rgb(0x523A22),
    on_accent: rgb(0x2A1A08),
    error: rgb(0xFA7C85),
    warning: rgb(0xE6C65A),
    good: rgb(0x8CC785),
    info: rgb(0x7FB8DE),
    series: [
        rgb(0xF0A050),
        rgb(0x5CC2B8),
        rgb(0xB894DB),
        rgb(0xE0CB5E),
        rgb(0x7AA9EB),
        rgb(0xEB87B1),
    ],
};

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    pub fn severity(&self, severity: Severity) -> Color32 {
        match severity {
            Severity::Error => self.error,
            Severity::Warning => self.warning,
            Severity::Note => self.info,
        }
    }

    /// A wash of `colour`, pale enough to put text on.
    pub fn tint(&self, colour: Color32) -> Color32 {
        self.panel.lerp_to_gamma(colour, 0.14)
    }
}

/// Blue for a game's first seat, red for its second, and then the colours of plots.
pub fn seat_colour(ui: &Ui, seat: usize) -> Color32 {
    let palette = palette(ui);
    [palette.info, palette.error]
        .get(seat)
        .copied()
        .unwrap_or(palette.series[seat % palette.series.len()])
}

pub fn palette(ui: &Ui) -> &'static Palette {
    Palette::of(Theme::from_dark_mode(ui.visuals().dark_mode))
}

/// A colour that a project gives.
pub(crate) fn from_rgb([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}
