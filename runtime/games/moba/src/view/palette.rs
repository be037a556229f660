//! The screen's colours.

use bistro_engine::draw::{Color, Rect};
use bistro_engine::view::dialog::Theme;

use crate::side::Side;

pub const INK: Color = Color::rgb(0x16, 0x1a, 0x26);
pub const CARD: Color = Color::rgb(0x23, 0x2a, 0x3e);
pub const RIM: Color = Color::rgb(0x48, 0x55, 0x78);
pub const TEXT: Color = Color::rgb(0xfb, 0xf6, 0xe8);
pub const DIM: Color = Color::rgb(0xab, 0xb5, 0xd0);
pub const GOLD: Color = Color::rgb(0xff, 0xcb, 0x45);
pub const GREEN: Color = Color::rgb(0x6c, 0xe0, 0x6a);
pub const BLUE: Color = Color::rgb(0x4d, 0xa6, 0xff);
pub const RED: Color = Color::rgb(0xff, 0x5a, 0x4e);
pub const WILD: Color = Color::rgb(0xf2, 0xa9, 0x3b);
pub const MANA: Color = Color::rgb(0x9d, 0x8c, 0xff);
pub const GRASS: Color = Color::rgb(0x8f, 0xc4, 0x5e);
pub const FOREST: Color = Color::rgb(0x2a, 0x5c, 0x44);
pub const ROAD: Color = Color::rgb(0xe6, 0xcd, 0x96);

pub const SCREEN: Rect = Rect::new(0.0, 0.0, 960.0, 640.0);
pub const THEME: Theme =
    Theme { area: SCREEN, card: CARD, rim: RIM, accent: GOLD, text: TEXT, ink: INK };

/// A side's colour, or that of the monsters.
pub fn of(side: Option<Side>) -> Color {
    side.map_or(WILD, |side| [BLUE, RED][side.index()])
}
