//! Buttons, and a column of them that the keys can choose from.

use bistro_engine::draw::{Align, Color, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::{Frame, Key, Touch};

use super::palette;
use super::scene::FIELD;

const GAP: f32 = 8.0;

/// A finger needs 44 of a phone's pixels, and an upright phone shows the screen at about 43%.
pub fn height(frame: Frame) -> f32 {
    if frame.input.has_stick { 104.0 } else { 48.0 }
}

/// The button that the keys are on. The pointer does not move it, as it may only be resting there.
#[derive(Debug, Default)]
pub struct Choice {
    index: usize,
}

pub fn was_pressed(frame: Frame, keys: &[Key]) -> bool {
    frame.input.keys_pressed.iter().any(|key| keys.contains(key))
}

/// A button's face, with no words on it. `id` is the same in every language.
pub fn blank(frame: Frame, id: (&str, usize), rect: Rect, label: &str, is_chosen: bool) -> Touch {
    let touch = frame.button(id, rect, label.into());
    let fill = if is_chosen { palette::GOLD } else { palette::RIM };
    let fill = fill.mix(Color::WHITE, if touch.hovered { 0.15 } else { 0.0 });
    let edge = if touch.focused { (2.0, palette::TEXT).into() } else { Stroke::NONE };
    frame.canvas.fill(rect, 10.0, fill.mix(palette::INK, 0.45));
    let face = if touch.held {
        rect.with_top(rect.min.y + 3.0)
    } else {
        rect.with_bottom(rect.max.y - 4.0)
    };
    frame.canvas.card(face, 10.0, fill, edge);
    touch
}

pub fn button(frame: Frame, id: (&str, usize), rect: Rect, label: &str, is_chosen: bool) -> Touch {
    let touch = blank(frame, id, rect, label, is_chosen);
    let at = rect.center() + vec2(0.0, if touch.held { 1.0 } else { -2.0 });
    let size = if frame.input.has_stick { 36.0 } else { 22.0 };
    let style = TextStyle::bold(size, if is_chosen { palette::INK } else { palette::TEXT });
    frame.canvas.text(at, Align::CENTER, rect.width() - 16.0, label, style);
    touch
}

/// A card of this height in the middle of the dimmed field.
pub fn dialog(frame: Frame, height: f32) -> Rect {
    let width = if frame.input.has_stick { 560.0 } else { 430.0 };
    let card = Rect::from_center_size(FIELD.center(), vec2(width, height));
    frame.canvas.fill(FIELD, 0.0, palette::INK.faded(0.3));
    frame.canvas.fill(
        card.expand(Vec2::splat(4.0)).translate(vec2(0.0, 4.0)),
        22.0,
        palette::INK.faded(0.4),
    );
    frame.canvas.card(card, 18.0, palette::BACKDROP.faded(0.93), (2.0, palette::RIM));
    card
}

/// The height of a column of so many buttons.
pub fn column_height(frame: Frame, count: usize) -> f32 {
    (height(frame) + GAP) * count as f32 + 16.0
}

impl Choice {
    /// Draws buttons at the foot of a card, and gives the one that was tapped or chosen by key.
    pub fn column(&mut self, frame: Frame, id: &str, card: Rect, labels: &[&str]) -> Option<usize> {
        let count = Some(labels.len()).filter(|count| *count > 0)?;
        let up = usize::from(was_pressed(frame, &[Key::Up, Key::Char('W')]));
        let down = usize::from(was_pressed(frame, &[Key::Down, Key::Char('S')]));
        self.index = (self.index + count + down - up) % count;
        let mut tapped = None;
        for (index, label) in labels.iter().enumerate() {
            let top = card.max.y - column_height(frame, count - index);
            let rect = Rect::new(card.min.x + 28.0, top, card.max.x - 28.0, top + height(frame));
            let touch = button(frame, (id, index), rect, label, index == self.index);
            tapped = tapped.or(touch.tapped.then_some(index));
        }

        tapped.or(was_pressed(frame, &[Key::Enter, Key::Space]).then_some(self.index))
    }
}
