//! The screen's size and colours.

use bistro_engine::draw::{Color, Rect};
use bistro_engine::view::dialog::Theme;

pub const SCREEN: Rect = Rect::new(0.0, 0.0, 900.0, 660.0);

pub const INK: Color = Color::rgb(0x0b, 0x22, 0x45);
pub const CARD: Color = Color::rgb(0x12, 0x3a, 0x6b);
pub const RIM: Color = Color::rgb(0x2f, 0x74, 0xb8);
pub const TEXT: Color = Color::rgb(0xff, 0xfd, 0xf7);
pub const DIM: Color = Color::rgb(0xb4, 0xd6, 0xf2);
pub const GOLD: Color = Color::rgb(0xff, 0xd1, 0x45);
pub const RED: Color = Color::rgb(0xff, 0x62, 0x55);
pub const GREEN: Color = Color::rgb(0x7d, 0xf0, 0x92);
pub const FOAM: Color = Color::rgb(0xd9, 0xf7, 0xff);

pub const SKY: Color = Color::rgb(0xc4, 0xec, 0xf8);
pub const SHALLOWS: Color = Color::rgb(0x45, 0xb8, 0xe0);
pub const DEPTHS: Color = Color::rgb(0x16, 0x45, 0x8c);
pub const ROCK: Color = Color::rgb(0x3d, 0x47, 0x68);

pub const THEME: Theme =
    Theme { area: SCREEN, card: CARD, rim: RIM, accent: GOLD, text: TEXT, ink: INK };
