//! Cards and buttons for menus, pauses and results, in a game's own colours.

use super::{Frame, Key, Touch};
use crate::draw::{Align, Color, Rect, Stroke, TextStyle, Vec2, vec2};

const GAP: f32 = 8.0;

/// How a game's dialogs look. Their sizes suit a screen about 900 pixels wide.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// What a card dims, and lies in the middle of.
    pub area: Rect,
    /// A card.
    pub card: Color,
    /// A card's edge, and a button.
    pub rim: Color,
    /// The button that the keys are on.
    pub accent: Color,
    /// Words.
    pub text: Color,
    /// Shadows, and the words on the accent.
    pub ink: Color,
}

/// The button that the keys are on. The pointer does not move it, as it may only be resting there.
#[derive(Debug, Default)]
pub struct Choice {
    index: usize,
}

/// The item so many steps from the first that `is_current`. After the last comes the first.
pub fn cycled<T>(items: &[T], is_current: impl Fn(&T) -> bool, step: isize) -> &T {
    let current = items.iter().position(is_current).unwrap_or(0);
    &items[(current as isize + step).rem_euclid(items.len() as isize) as usize]
}

/// A finger needs 44 of a phone's pixels, and an upright phone shows the screen at about 43%.
pub fn button_height(frame: Frame) -> f32 {
    if frame.input.has_stick { 104.0 } else { 48.0 }
}

/// The height of a column of so many buttons.
pub fn column_height(frame: Frame, count: usize) -> f32 {
    (button_height(frame) + GAP) * count as f32 + 16.0
}

impl Theme {
    /// A button's face, with no words on it. `id` is the same in every language.
    pub fn blank(
        &self,
        frame: Frame,
        id: (&str, usize),
        rect: Rect,
        label: &str,
        is_chosen: bool,
    ) -> Touch {
        let touch = frame.button(id, rect, label.into());
        let fill = if is_chosen { self.accent } else { self.rim };
        let fill = fill.mix(Color::WHITE, if touch.hovered { 0.15 } else { 0.0 });
        let edge = if touch.focused { (2.0, self.text).into() } else { Stroke::NONE };
        frame.canvas.fill(rect, 10.0, fill.mix(self.ink, 0.45));
        let face = match touch.held {
            true => rect.with_top(rect.min.y + 3.0),
            false => rect.with_bottom(rect.max.y - 4.0),
        };
        frame.canvas.card(face, 10.0, fill, edge);
        touch
    }

    /// A button with its label on it.
    pub fn button(
        &self,
        frame: Frame,
        id: (&str, usize),
        rect: Rect,
        label: &str,
        is_chosen: bool,
    ) -> Touch {
        let touch = self.blank(frame, id, rect, label, is_chosen);
        let at = rect.center() + vec2(0.0, if touch.held { 1.0 } else { -2.0 });
        let size = if frame.input.has_stick { 36.0 } else { 22.0 };
        let style = TextStyle::bold(size, if is_chosen { self.ink } else { self.text });
        frame.canvas.text(at, Align::CENTER, rect.width() - 16.0, label, style);
        touch
    }

    /// A button with an arrow, which points left if `step` is below zero. Gives whether it was tapped.
    pub fn arrow(&self, frame: Frame, id: &str, rect: Rect, label: &str, step: isize) -> bool {
        let touch = self.blank(frame, (id, usize::from(step > 0)), rect, label, false);
        let corners = [vec2(-7.0, -11.0), vec2(10.0, 0.0), vec2(-7.0, 11.0)];
        let corners = corners.map(|it| rect.center() + it * step.signum() as f32 - vec2(0.0, 2.0));
        frame.canvas.polygon(corners, self.text, Stroke::NONE);
        touch.tapped
    }

    /// A card of this height, as wide as a column of buttons needs.
    pub fn card(&self, frame: Frame, height: f32) -> Rect {
        self.sized_card(frame, vec2(if frame.input.has_stick { 560.0 } else { 430.0 }, height))
    }

    /// A card in the middle of the dimmed area.
    pub fn sized_card(&self, frame: Frame, size: Vec2) -> Rect {
        let card = Rect::from_center_size(self.area.center(), size);
        let shadow = card.expand(Vec2::splat(4.0)).translate(vec2(0.0, 4.0));
        frame.canvas.fill(self.area, 0.0, self.ink.faded(0.3));
        frame.canvas.fill(shadow, 22.0, self.ink.faded(0.4));
        frame.canvas.card(card, 18.0, self.card.faded(0.93), (2.0, self.rim));
        card
    }

    /// Draws buttons at the foot of a card, and gives the one that was tapped or chosen by key.
    pub fn column(
        &self,
        frame: Frame,
        choice: &mut Choice,
        id: &str,
        card: Rect,
        labels: &[&str],
    ) -> Option<usize> {
        let count = Some(labels.len()).filter(|count| *count > 0)?;
        let up = usize::from(frame.input.was_pressed(&[Key::Up, Key::Char('W')]));
        let down = usize::from(frame.input.was_pressed(&[Key::Down, Key::Char('S')]));
        choice.index = (choice.index + count + down - up) % count;
        let mut tapped = None;
        for (index, label) in labels.iter().enumerate() {
            let top = card.max.y - column_height(frame, count - index);
            let bottom = top + button_height(frame);
            let rect = Rect::new(card.min.x + 28.0, top, card.max.x - 28.0, bottom);
            let touch = self.button(frame, (id, index), rect, label, index == choice.index);
            tapped = tapped.or(touch.tapped.then_some(index));
        }
        tapped.or(frame.input.was_pressed(&[Key::Enter, Key::Space]).then_some(choice.index))
    }

    /// A whole dialog, such as a pause: a title over a column of buttons. Gives the chosen one.
    pub fn ask(
        &self,
        frame: Frame,
        choice: &mut Choice,
        id: &str,
        title: &str,
        labels: &[&str],
    ) -> Option<usize> {
        let card = self.card(frame, 100.0 + column_height(frame, labels.len()));
        let at = card.at(Align::TOP) + vec2(0.0, 50.0);
        frame.canvas.text(at, Align::CENTER, 390.0, title, TextStyle::bold(44.0, self.text));
        frame.describe(id, card.with_bottom(at.y + 40.0), title.into());
        self.column(frame, choice, id, card, labels)
    }
}
