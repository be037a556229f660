//! Draws the ball, its shadow, and the trail of a shot.

use bistro_engine::draw::{Rect, Shape, Sprite, Stroke, Vec2, vec2};
use bistro_engine::view::motion::ease_in;

use super::scene::{Scene, in_metres};
use super::{palette, players};
use crate::game::{BALL_RADIUS, BallIs, Phase};
use crate::units::metres;

/// The last ticks of a restart, in which the ball goes to whoever is given it.
const HANDING: f32 = 16.0;

pub fn draw(scene: &Scene) {
    let (canvas, ball) = (scene.frame.canvas, &scene.it.state.ball);
    let (radius, floor) = (metres(BALL_RADIUS) as f32 * scene.scale, scene.pixel(Vec2::ZERO).y);
    let at = place(scene).min(vec2(f32::MAX, floor - radius));
    let nearness = 1.0 / (1.0 + (floor - at.y) / scene.scale / 4.0);
    let shadow = vec2(1.1, 0.3) * radius * nearness;
    canvas.oval(vec2(at.x, floor), shadow, palette::INK.faded(0.3), Stroke::NONE);
    if let BallIs::Flying(_) = ball.is {
        let (speed, gravity) = (in_metres(ball.speed), metres(scene.it.rules.gravity) as f32);
        for ago in (1..ball.ticks.min(10)).map(|ticks| ticks as f32) {
            let back = speed * ago + vec2(0.0, gravity * ago * (ago + 1.0) / 2.0);
            let (size, color) = (radius * (1.0 - ago / 12.0), palette::GOLD.faded(0.22));
            canvas.disc(scene.pixel(in_metres(ball.at) - back), size, color, Stroke::NONE);
        }
    }
    let sprite = scene.game.content.draft().settings.ball_sprite.as_deref();
    match sprite.filter(|name| scene.frame.art.size_of(name).is_some()) {
        Some(name) => {
            let sprite = Sprite::new(name, Rect::from_center_size(at, Vec2::splat(2.2 * radius)));
            canvas.add(Shape::Sprite(Sprite { angle: at.x / (3.0 * radius), ..sprite }));
        }
        None => canvas.disc(at, radius, palette::ORANGE, (2.0, palette::INK)),
    }
}

fn place(scene: &Scene) -> Vec2 {
    let state = scene.it.state;
    let free = scene.pixel(scene.fallen(state.ball.at, 0.0));
    match (state.holder(), state.phase) {
        (Some(side), _) => {
            let (figure, pose) = players::posed(scene, side);
            pose.ball.map_or(free, |ball| figure.pixel(ball))
        }
        (None, Phase::Restart { to, ticks }) => {
            let left = scene.it.rules.restart.saturating_sub(ticks) as f32;
            let (figure, pose) = players::posed(scene, to);
            free.lerp(figure.pixel(pose.hands[0]), ease_in(1.0 - left / HANDING))
        }
        (None, _) => free,
    }
}
