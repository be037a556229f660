//! The screen's colours.

use bistro_engine::draw::Color;
use bistro_engine::view::dialog::Theme;

use super::scene::SCREEN;
use crate::side::Side;

pub const INK: Color = Color::rgb(0x14, 0x15, 0x26);
pub const CARD: Color = Color::rgb(0x21, 0x25, 0x42);
pub const RIM: Color = Color::rgb(0x49, 0x52, 0x84);
pub const TEXT: Color = Color::rgb(0xff, 0xfd, 0xf7);
pub const DIM: Color = Color::rgb(0xb0, 0xb8, 0xdc);
pub const GOLD: Color = Color::rgb(0xff, 0xc8, 0x3d);
pub const ORANGE: Color = Color::rgb(0xf5, 0x8f, 0x34);
pub const GREEN: Color = Color::rgb(0x5f, 0xe0, 0x8a);
pub const FLOOR: Color = Color::rgb(0xe3, 0xb2, 0x7a);
pub const RED: Color = Color::rgb(0xff, 0x5f, 0x52);
const BLUE: Color = Color::rgb(0x4d, 0xb0, 0xff);

pub const THEME: Theme =
    Theme { area: SCREEN, card: CARD, rim: RIM, accent: GOLD, text: TEXT, ink: INK };

/// A side keeps its colour in a mirrored view, so that two people can speak of it.
pub fn of(side: Side) -> Color {
    [BLUE, RED][side.index()]
}
