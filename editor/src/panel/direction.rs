//! The four directions that a panel's commands take from the arrow keys.

use egui::Key;

use crate::look::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Its icon, its key, and its name in messages.
    pub(crate) fn arrow(self) -> (Icon, Key, &'static str) {
        match self {
            Self::Up => (Icon::ArrowUp, Key::ArrowUp, "up"),
            Self::Down => (Icon::ArrowDown, Key::ArrowDown, "down"),
            Self::Left => (Icon::ArrowLeft, Key::ArrowLeft, "left"),
            Self::Right => (Icon::ArrowRight, Key::ArrowRight, "right"),
        }
    }
}
