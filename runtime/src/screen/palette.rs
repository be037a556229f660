//! The game's colours: warm paper, cocoa outlines and a few sweet accents.

use bistro_engine::draw::Color;

pub(super) const INK: Color = Color::rgb(88, 52, 36);
pub(super) const SOFT_INK: Color = Color::rgb(143, 104, 76);
pub(super) const PAPER: Color = Color::rgb(255, 253, 246);
pub(super) const CREAM: Color = Color::rgb(255, 242, 214);
pub(super) const BISCUIT: Color = Color::rgb(238, 213, 170);
pub(super) const NIGHT: Color = Color::rgb(52, 36, 34);
pub(super) const RED: Color = Color::rgb(235, 72, 62);
pub(super) const SHADOW: Color = Color([56, 24, 8, 64]);
pub(super) const SHINE: Color = Color([255, 255, 255, 70]);

/// A colour with the darker one that gives it depth.
#[derive(Clone, Copy)]
pub(super) struct Tone {
    pub face: Color,
    pub edge: Color,
}

const fn tone([r, g, b]: [u8; 3], edge: [u8; 3]) -> Tone {
    Tone { face: Color::rgb(r, g, b), edge: Color::rgb(edge[0], edge[1], edge[2]) }
}

pub(super) const GOLD: Tone = tone([255, 205, 64], [204, 134, 26]);
pub(super) const LEAF: Tone = tone([118, 196, 84], [62, 130, 52]);
pub(super) const CORAL: Tone = tone([247, 120, 90], [178, 66, 48]);
pub(super) const AMBER: Tone = tone([255, 170, 56], [186, 104, 22]);
pub(super) const SKY: Tone = tone([104, 200, 240], [44, 124, 176]);
pub(super) const TEAL: Tone = tone([78, 190, 174], [36, 122, 116]);
pub(super) const PLUM: Tone = tone([180, 136, 222], [114, 76, 160]);
pub(super) const WOOD: Tone = tone([205, 142, 84], [140, 88, 50]);
pub(super) const STONE: Tone = tone([205, 192, 174], [146, 130, 112]);
