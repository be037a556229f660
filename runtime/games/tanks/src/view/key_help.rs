//! Draws the two sets of keys, at the foot of the panel.

use bistro_engine::draw::{Align, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::Frame;

use super::palette;
use super::scene::unit;
use super::steering::seats_of_keys;
use super::words::Words;
use crate::battle::Battle;
use crate::geometry::Direction;

/// Each set of keys is in the colour of the seat that it steers.
pub fn draw(battle: &Battle, frame: Frame, rect: Rect) {
    let (canvas, words) = (frame.canvas, Words(frame.language));
    let [first, second] = seats_of_keys(battle, frame.input);
    let sets = [(first, words.space(), "F"), (second, words.enter(), "L")];
    let label = TextStyle::plain(17.0, palette::DIM);
    canvas.text(rect.min + vec2(41.0, 10.0), Align::CENTER, 80.0, words.drive(), label);
    canvas.text(rect.min + vec2(150.0, 10.0), Align::CENTER, 100.0, words.fire(), label);
    for (set, (seat, wide, letter)) in sets.into_iter().enumerate() {
        let color = palette::of(battle.seats()[usize::from(seat)].side, Some(seat));
        let origin = rect.min + vec2(41.0, 65.0 + 58.0 * set as f32);
        let cap = |at: Vec2, width: f32, text: &str| {
            let rect = Rect::from_center_size(origin + at, vec2(width, 25.0));
            canvas.card(rect, 5.0, palette::BACKDROP, (1.5, color.mix(palette::CARD, 0.45)));
            canvas.text(
                rect.center(),
                Align::CENTER,
                width,
                text,
                TextStyle::bold(16.0, palette::TEXT),
            );
        };
        let places = [vec2(0.0, -27.0), vec2(28.0, 0.0), Vec2::ZERO, vec2(-28.0, 0.0)];
        for ((at, way), key) in places.into_iter().zip(Direction::ALL).zip(["W", "D", "S", "A"]) {
            cap(at, 26.0, if set == 0 { key } else { "" });
            if set == 1 {
                let (forward, right) = (unit(way), unit(way.turned(1)));
                let corners =
                    [forward * 5.0, right * 6.0 - forward * 4.0, -right * 6.0 - forward * 4.0];
                canvas.polygon(corners.map(|it| origin + at + it), palette::TEXT, Stroke::NONE);
            }
        }
        cap(vec2(94.0, 0.0), 70.0, wide);
        cap(vec2(147.0, 0.0), 26.0, letter);
    }
}
