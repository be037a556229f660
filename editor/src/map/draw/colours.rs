//! What is drawn over a room's art has the same colours in both themes, as the art does.

use std::collections::BTreeMap;

use bistro_pipeline::config::Terrains;
use egui::Color32;
use egui::ecolor::Hsva;

pub const INK: Color32 = Color32::from_rgb(0x24, 0x1b, 0x13);
pub const CHALK: Color32 = Color32::from_rgb(0xff, 0xfa, 0xf0);
pub const SHADOW: Color32 = Color32::from_rgba_unmultiplied_const(0x18, 0x10, 0x0a, 150);
pub const PILL: Color32 = Color32::from_rgba_unmultiplied_const(0x20, 0x18, 0x12, 215);
pub const GRID: Color32 = Color32::from_rgba_unmultiplied_const(0x30, 0x20, 0x10, 44);
pub const SELECTED: Color32 = Color32::from_rgb(0xff, 0xc5, 0x3d);
pub const SPOT: Color32 = Color32::from_rgb(0x6e, 0xe0, 0x9a);
pub const FURNITURE: Color32 = Color32::from_rgb(0x9a, 0x62, 0x36);
pub const WALK: Color32 = Color32::from_rgb(0x4d, 0xe3, 0xff);
pub const ERROR: Color32 = Color32::from_rgb(0xf0, 0x2d, 0x45);
pub const WARNING: Color32 = Color32::from_rgb(0xf5, 0xb8, 0x1c);
pub const CUT_OFF: Color32 = Color32::from_rgba_unmultiplied_const(0xb8, 0x1e, 0x52, 112);
pub const NO_WAY_BACK: Color32 = Color32::from_rgba_unmultiplied_const(0xf5, 0x9e, 0x0b, 125);

const UNKNOWN_TERRAIN: Color32 = Color32::from_rgb(0xff, 0x2e, 0xd2);

const TEAMS: [Color32; 2] =
    [Color32::from_rgb(0xff, 0x5a, 0x4d), Color32::from_rgb(0x3d, 0x8f, 0xff)];

const DISTINCT: [Color32; 8] = [
    Color32::from_rgb(0x5a, 0xb8, 0xff),
    Color32::from_rgb(0xff, 0x9f, 0x45),
    Color32::from_rgb(0xc4, 0x9b, 0xff),
    Color32::from_rgb(0x4f, 0xd8, 0xc0),
    Color32::from_rgb(0xff, 0x8f, 0xb8),
    Color32::from_rgb(0xb6, 0xdc, 0x50),
    Color32::from_rgb(0xf2, 0xd4, 0x5c),
    Color32::from_rgb(0x9a, 0xa8, 0xff),
];

/// Colours that tell the items of a list apart. Past the chosen ones, hues go round by the golden angle.
pub fn nth(index: usize) -> Color32 {
    let further = || Hsva::new((index as f32 * 0.381_966).fract(), [0.9, 0.6][index % 2], 0.9, 1.0);
    DISTINCT.get(index).copied().unwrap_or_else(|| further().into())
}

/// A colour for each name of a route or a marker, the same in every room.
#[derive(Default)]
pub struct NameColours(BTreeMap<String, Color32>);

impl NameColours {
    /// No two are alike. `red_spawn` is a red, and `blue_base` a blue.
    pub fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let (mut colours, mut counts) = (BTreeMap::new(), [0; 3]);
        for name in names {
            let family = match name.split('_').next() {
                Some("red" | "enemy") => 0,
                Some("blue") => 1,
                _ => 2,
            };
            colours.entry(name.to_owned()).or_insert_with(|| {
                counts[family] += 1;
                let index = counts[family] - 1;
                let paler = (index as f32 * 0.381_966).fract() * 0.75;
                TEAMS.get(family).map_or_else(|| nth(index), |it| it.lerp_to_gamma(CHALK, paler))
            });
        }
        Self(colours)
    }

    /// A name that nothing has yet is drawn plain.
    pub fn get(&self, name: &str) -> Color32 {
        self.0.get(name).copied().unwrap_or(CHALK)
    }
}

pub fn of_terrain(terrains: &Terrains, symbol: char) -> Color32 {
    let rgb = terrains.by_symbol(symbol).map(|terrain| terrain.rgb());
    rgb.map_or(UNKNOWN_TERRAIN, crate::look::from_rgb)
}

/// From pale at 0 to dark at 1, so that it reads without telling hues apart.
pub fn heat(share: f32) -> Color32 {
    const STOPS: [Color32; 5] = [
        Color32::from_rgb(0xfc, 0xf6, 0xa8),
        Color32::from_rgb(0xfb, 0xb0, 0x3b),
        Color32::from_rgb(0xe8, 0x5d, 0x3a),
        Color32::from_rgb(0xa8, 0x2d, 0x72),
        Color32::from_rgb(0x44, 0x1a, 0x7a),
    ];
    let along = share.clamp(0.0, 1.0) * (STOPS.len() - 1) as f32;
    let stop = (along as usize).min(STOPS.len() - 2);
    STOPS[stop].lerp_to_gamma(STOPS[stop + 1], along - stop as f32).gamma_multiply(0.82)
}
