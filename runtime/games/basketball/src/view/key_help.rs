//! Says along the foot of the screen what each key, or each button under a thumb, would do now.

use bistro_engine::draw::{Align, Canvas, Color, Rect, TextStyle, Vec2, vec2};
use bistro_engine::view::Frame;

use super::palette;
use super::scene::{SCREEN, Scene};
use crate::game::Shot;
use crate::side::Side;

const KEYS: [[&str; 4]; 2] = [["A D", "W", "S", "E"], ["← →", "↑", "↓", "L"]];
const LINE: f32 = 30.0;

pub fn draw(scene: &Scene, frame: Frame) {
    let ours = Vec::from_iter(Side::BOTH.into_iter().filter(|side| scene.is_ours(*side)));
    let zoom = if frame.input.has_stick { 1.45 } else { 1.0 };
    let canvas = frame.canvas.at(SCREEN.at(Align::BOTTOM), zoom);
    let top = -LINE * ours.len() as f32;
    canvas.fill(Rect::new(-SCREEN.max.x, top, SCREEN.max.x, 0.0), 0.0, palette::INK.faded(0.8));
    for (line, side) in ours.into_iter().enumerate() {
        let words = scene.words;
        let keys = match frame.input.has_stick {
            true => ["", words.shoot(), words.dash(), ""],
            false => KEYS[line],
        };
        let hints = keys.into_iter().zip(hints(scene, side)).filter(|(key, _)| !key.is_empty());
        let places = if frame.input.has_stick {
            &[-290.0, 110.0][..]
        } else {
            &[-380.0, -225.0, 95.0, 255.0]
        };
        for ((key, (text, is_ready)), x) in hints.zip(places) {
            let canvas = canvas.faded(if is_ready { 1.0 } else { 0.4 });
            hint(canvas, vec2(*x, top + LINE * (line as f32 + 0.5)), key, text, palette::of(side));
        }
    }
}

/// What running, jumping, dashing and the skill would do, and whether each can be done.
fn hints(scene: &Scene, side: Side) -> [(&'static str, bool); 4] {
    let (it, words) = (scene.it, scene.words);
    let (jump, dash) = match it.state.holder() {
        Some(holder) if holder == side => {
            let shot = match it.shot(side, it.state.seats[side.index()].held.way()) {
                Some(Shot::Layup) => words.layup(),
                Some(Shot::Dunk) => words.dunk(),
                Some(Shot::Jump) | None => words.hold_to_shoot(),
            };
            (shot, (words.drive(), it.athlete(side).rest == 0))
        }
        Some(_) => (words.jump_to_block(), (words.steal(), true)),
        None => (words.jump_for_ball(), (words.steal(), false)),
    };
    [(words.run(), true), (jump, true), dash, (words.skill(), it.can_use_skill(side))]
}

fn hint(canvas: Canvas, at: Vec2, key: &str, text: &str, color: Color) {
    let style = TextStyle::bold(15.0, palette::TEXT);
    let cap = Align::LEFT.place(at, vec2(style.box_width(key) + 14.0, 23.0));
    canvas.card(cap, 5.0, palette::CARD, (1.5, color));
    canvas.text(cap.center(), Align::CENTER, cap.width(), key, style);
    let beside = cap.at(Align::RIGHT) + vec2(8.0, 0.0);
    canvas.text(beside, Align::LEFT, 270.0, text, TextStyle::plain(17.0, palette::TEXT));
}
