//! The screen's colours.

use bistro_engine::draw::Color;
use bistro_engine::view::dialog::Theme;

use super::scene::FIELD;
use crate::side::Side;

pub const BACKDROP: Color = Color::rgb(0x1b, 0x1e, 0x28);
pub const INK: Color = Color::rgb(0x11, 0x12, 0x18);
pub const CARD: Color = Color::rgb(0x29, 0x2e, 0x3d);
pub const RIM: Color = Color::rgb(0x48, 0x51, 0x68);
pub const TEXT: Color = Color::rgb(0xf4, 0xf1, 0xe8);
pub const DIM: Color = Color::rgb(0xa0, 0xa9, 0xbe);
pub const GOLD: Color = Color::rgb(0xff, 0xc8, 0x3d);
pub const FIRE: Color = Color::rgb(0xff, 0x8a, 0x2b);
pub const GLOW: Color = Color::rgb(0xff, 0xf2, 0xb0);
pub const RED: Color = Color::rgb(0xff, 0x55, 0x48);
pub const GREEN: Color = Color::rgb(0x5f, 0xe0, 0x8a);
pub const BLUE: Color = Color::rgb(0x4d, 0xa6, 0xff);
pub const FROST: Color = Color::rgb(0xb8, 0xec, 0xff);
pub const SMOKE: Color = Color::rgb(0x8d, 0x8f, 0x9a);

pub const GROUND: Color = Color::rgb(0x3a, 0x3f, 0x47);
pub const WALL: Color = Color::rgb(0x22, 0x24, 0x2c);
pub const BRICK: Color = Color::rgb(0xd9, 0x6f, 0x4a);
pub const STEEL: Color = Color::rgb(0xb4, 0xbf, 0xcc);
pub const WATER: Color = Color::rgb(0x3b, 0x7c, 0xc9);
pub const GRASS: Color = Color::rgb(0x47, 0x94, 0x4f);
pub const ICE: Color = Color::rgb(0xa9, 0xd3, 0xe4);

pub const THEME: Theme =
    Theme { area: FIELD, card: BACKDROP, rim: RIM, accent: GOLD, text: TEXT, ink: INK };

/// A side's colour. The two seats of `players` have one each.
pub fn of(side: Side, seat: Option<u8>) -> Color {
    match (side, seat) {
        (Side::Players, Some(1)) => GREEN,
        (Side::Players, _) => GOLD,
        (Side::Enemies, _) => Color::rgb(0xc3, 0xa6, 0xe6),
        (Side::Red, _) => RED,
        (Side::Blue, _) => BLUE,
    }
}
