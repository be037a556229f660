//! What the player's hands have done since the last frame.

use super::{AdStatus, Language};
use crate::draw::{RegionId, Vec2};

/// One frame's input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    /// Seconds on the wall clock, from any fixed moment. It runs on in a paused game.
    pub time: f64,
    /// Seconds since the last frame, or a frame's worth after a pause in drawing.
    pub elapsed: f32,
    /// The regions of the last frame that anything is happening to.
    pub touches: Vec<Touch>,
    /// The keys that are down, in the order that they went down.
    pub keys_held: Vec<Key>,
    /// The keys that have gone down since the last frame, even if they are up again.
    pub keys_pressed: Vec<Key>,
    /// Whether the host shows a stick, for a player who has fingers and perhaps no keys.
    pub has_stick: bool,
    /// Where a stick points. It is at most one long, and zero at rest.
    pub stick: Vec2,
    /// What the host says about advertisements.
    pub ad: AdStatus,
    /// In a match of several devices, the seat that this one plays and shows. The view then gives
    /// only that seat's commands, and has no menu or pause: the host starts and leaves a match.
    pub seat: Option<u8>,
}

impl Input {
    /// Whether any of these keys has gone down since the last frame.
    pub fn was_pressed(&self, keys: &[Key]) -> bool {
        self.keys_pressed.iter().any(|key| keys.contains(key))
    }

    /// Where the arrows and W, A, S and D point, or else the stick. It is at most one long.
    pub fn direction(&self) -> Vec2 {
        let held = |arrow, letter| {
            f32::from(self.keys_held.iter().any(|key| [arrow, Key::Char(letter)].contains(key)))
        };
        let x = held(Key::Right, 'D') - held(Key::Left, 'A');
        let keys = Vec2 { x, y: held(Key::Down, 'S') - held(Key::Up, 'W') };
        if keys == Vec2::ZERO { self.stick } else { keys / keys.length() }
    }
}

/// What is happening to one region.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Which.
    pub region: RegionId,
    /// The pointer is over it.
    pub hovered: bool,
    /// The keyboard's focus is on it.
    pub focused: bool,
    /// It is being pressed.
    pub held: bool,
    /// It has just been tapped.
    pub tapped: bool,
    /// Where on the screen the pointer is, while it is over the region, presses it or taps it.
    pub at: Option<Vec2>,
    /// While it is being dragged, how far the pointer has moved on the screen since it was pressed.
    pub dragged: Option<Vec2>,
    /// How far the wheel would move it on the screen.
    pub wheel: Vec2,
}

impl Touch {
    /// Nothing at all.
    pub fn none(region: RegionId) -> Self {
        let (at, dragged, wheel, [hovered, focused, held, tapped]) = Default::default();
        Self { region, hovered, focused, held, tapped, at, dragged, wheel }
    }
}

/// A key, by its place on a QWERTY keyboard, whatever the player's layout prints on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// ↑
    Up,
    /// ↓
    Down,
    /// ←
    Left,
    /// →
    Right,
    /// The space bar.
    Space,
    /// Either Enter key.
    Enter,
    /// A capital letter or a digit.
    Char(char),
}

/// A button on a touch screen that stands for a key.
#[derive(Clone, Copy, Debug)]
pub struct StickButton {
    /// The key that is down while it is held.
    pub key: Key,
    /// What it says.
    pub label: fn(Language) -> &'static str,
}
