//! Draws the names, the score, the shot clock and the skills' charge, along the top of the screen.

use bistro_engine::draw::{Align, Rect, TextStyle, vec2};
use bistro_engine::view::motion::hump;
use bistro_engine::view::{Frame, Key};

use super::palette;
use super::scene::{SCREEN, Scene, name_of, skill_name};
use super::words::Words;
use crate::game::Driver;
use crate::side::Side;
use crate::units::{WHOLE, seconds};

const MIDDLE: f32 = SCREEN.max.x / 2.0;

pub fn draw(scene: &Scene, frame: Frame) {
    let board = Rect::new(MIDDLE - 330.0, 8.0, MIDDLE + 330.0, 76.0);
    frame.canvas.card(board, 14.0, palette::INK.faded(0.88), (2.0, palette::RIM));
    let sides = [scene.near, scene.near.rival()];
    for (side, sign) in sides.into_iter().zip([-1.0, 1.0]) {
        player(scene, frame, side, sign);
    }
    let [near, far] = sides
        .map(|side| format!("{} {}", name_of(scene.game, side, frame), scene.game.score(side)));
    frame.describe("score", board, format!("{near}, {far}"));

    let clock = scene.it.shot_clock().map(|ticks| seconds(ticks).ceil());
    let color = if clock.is_some_and(|left| left <= 3.0) { palette::RED } else { palette::GOLD };
    let text = clock.map_or("–".into(), |left| left.to_string());
    frame.canvas.text(vec2(MIDDLE, 33.0), Align::CENTER, 80.0, &text, TextStyle::bold(28.0, color));
    let (goal, style) = (scene.it.rules.points_to_win, TextStyle::plain(14.0, palette::DIM));
    frame.canvas.text(vec2(MIDDLE, 61.0), Align::CENTER, 96.0, &scene.words.first_to(goal), style);
}

/// `sign` is -1 on the left half of the board, and 1 on the right.
fn player(scene: &Scene, frame: Frame, side: Side, sign: f32) {
    let (game, canvas) = (scene.game, frame.canvas);
    let at = |x: f32, y: f32| vec2(MIDDLE + sign * x, y);
    let [inward, outward] =
        if sign < 0.0 { [Align::RIGHT, Align::LEFT] } else { [Align::LEFT, Align::RIGHT] };

    let swell = 1.0 + 0.3 * scene.basket(side).map_or(0.0, |(age, _)| hump(age * 2.5));
    let (tile, score) = (canvas.zoomed(at(86.0, 42.0), swell), game.score(side).to_string());
    tile.fill(Rect::from_center_size(at(86.0, 42.0), vec2(66.0, 54.0)), 10.0, palette::of(side));
    tile.text(at(86.0, 42.0), Align::CENTER, 60.0, &score, TextStyle::bold(40.0, palette::INK));

    let name = name_of(game, side, frame);
    canvas.text(at(130.0, 28.0), inward, 112.0, name, TextStyle::bold(22.0, palette::TEXT));
    let who = match game.driver(side) {
        Some(Driver::Computer(level)) => scene.words.level(level),
        _ if scene.is_ours(side) && !scene.is_ours(side.rival()) => scene.words.you().into(),
        _ => scene.words.person(side),
    };
    canvas.text(at(318.0, 29.0), outward, 74.0, &who, TextStyle::bold(15.0, palette::of(side)));

    let Some(skill) = scene.it.body(side).skill else { return };
    let (left, is_ready) = (scene.it.athlete(side).skill, scene.it.can_use_skill(side));
    let (share, color) = match left {
        0 if is_ready => {
            (1.0, palette::GOLD.mix(palette::TEXT, 0.5 * hump((scene.time() * 1.5).fract())))
        }
        0 => (scene.it.charge(side) as f32 / WHOLE as f32, palette::RIM),
        _ => ((left as f32 / skill.lasts as f32).min(1.0), palette::ORANGE),
    };
    let bar = inward.place(at(130.0, 57.0), vec2(188.0, 20.0));
    canvas.fill(bar, 6.0, palette::CARD);
    canvas
        .clipped(inward.place(at(130.0, 57.0), bar.size() * vec2(share, 1.0)))
        .fill(bar, 6.0, color);
    let name = skill_name(game, game.character(side), frame).unwrap_or_default();
    let style = TextStyle::bold(14.0, if is_ready { palette::INK } else { palette::TEXT });
    canvas.text(bar.center(), Align::CENTER, 180.0, name, style);
}

/// Gives whether it was tapped, or its key pressed.
pub fn pause_button(frame: Frame) -> bool {
    let rect = Rect::new(SCREEN.max.x - 104.0, 0.0, SCREEN.max.x, 104.0);
    let touch = frame.button("pause button", rect, Words(frame.language).pause().into());
    let middle = vec2(SCREEN.max.x - 42.0, 42.0);
    let fill = if touch.hovered || touch.focused { palette::RIM } else { palette::INK.faded(0.88) };
    frame.canvas.disc(middle, 24.0, fill, (2.0, palette::RIM));
    for x in [-6.0, 6.0] {
        let bar = Rect::from_center_size(middle + vec2(x, 0.0), vec2(6.0, 20.0));
        frame.canvas.fill(bar, 2.0, palette::TEXT);
    }
    touch.tapped || frame.input.was_pressed(&[Key::Char('P')])
}
