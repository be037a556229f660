//! Draws the two players, with their shadows, their skills' glow and the gauge of a jump shot.

use bistro_engine::draw::{Align, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::noise;

use super::figure::Figure;
use super::palette;
use super::pose::Pose;
use super::scene::{Scene, are_twins, character_of};
use crate::game::{Move, PERFECT, Phase, Shot};
use crate::side::Side;
use crate::units::metres;

/// A player as they are drawn in this frame.
pub fn posed<'a>(scene: &Scene<'a>, side: Side) -> (Figure<'a>, Pose) {
    let (character, facing) = (character_of(scene.game, side), facing(scene, side));
    let mut at = scene.fallen(scene.it.athlete(side).at, 0.0);
    if let Some(time) = scene.aftermath.filter(|_| scene.winner() == Some(side)) {
        at.y = at.y.max(0.5 * (time * std::f32::consts::TAU).sin().abs());
    }
    at.y += sidestep(scene, side);
    let figure = Figure {
        frame: scene.frame,
        content: &scene.game.content,
        character,
        foot: scene.pixel(at),
        height: character.height as f32 * scene.scale,
        facing: facing * scene.flip(),
        color: palette::of(side),
        has_twin: are_twins(scene.game),
    };
    (figure, Pose::of(scene, side, facing))
}

/// The rules have one line, so two who pass are drawn one a little behind the other. In metres.
fn sidestep(scene: &Scene, side: Side) -> f32 {
    let nearness = (1.0 - metres(scene.it.rival_ahead(side).abs()) as f32 / 0.75).max(0.0);
    nearness * if side == scene.near { -0.22 } else { 0.22 }
}

/// Whoever has the ball looks at the hoop. The other looks at the ball, unless they are far from it
/// and running.
fn facing(scene: &Scene, side: Side) -> f32 {
    let (state, athlete) = (scene.it.state, scene.it.athlete(side));
    let watched = state.holder().map_or(state.ball.at, |holder| state.athlete(holder).at);
    let (to_ball, height) = (watched.x - athlete.at.x, scene.it.body(side).height);
    let is_far = to_ball.abs() > 2 * height || state.holder().is_none();
    let way = match athlete.doing {
        Move::Shoot(_) | Move::Land(_) => side.forward(),
        _ if state.holder() == Some(side) => side.forward(),
        Move::Free if is_far && athlete.speed.x != 0 => athlete.speed.x,
        _ if to_ball.abs() < height / 8 => side.forward(),
        _ => to_ball,
    };
    way.signum() as f32
}

pub fn draw(scene: &Scene) {
    let both = [scene.near.rival(), scene.near].map(|side| (side, posed(scene, side)));
    for (side, (figure, _)) in both {
        let floor = vec2(figure.foot.x, scene.pixel(vec2(0.0, sidestep(scene, side))).y);
        let radius = vec2(0.26, 0.055) * figure.height;
        let ring = (4.0, palette::of(side));
        scene.frame.canvas.oval(floor, radius, palette::INK.faded(0.28), ring);
    }
    for (side, (figure, pose)) in both {
        let athlete = scene.it.athlete(side);
        if athlete.skill > 0 && scene.aftermath.is_none() {
            sparks(scene, figure);
        }
        if matches!(athlete.doing, Move::Drive { .. } | Move::Shoot(Shot::Dunk)) {
            let back = -scene.flip() * athlete.speed.x.signum() as f32 * figure.height;
            for (by, opacity) in [(0.36, 0.14), (0.18, 0.28)] {
                let frame = figure.frame.on(figure.frame.canvas.faded(opacity));
                Figure { frame, foot: figure.foot + vec2(back * by, 0.0), ..figure }.draw(&pose);
            }
        }
        figure.draw(&pose);
    }
    for (side, (figure, _)) in both.into_iter().filter(|it| scene.is_ours(it.0)) {
        if scene.it.athlete(side).doing == Move::Shoot(Shot::Jump) {
            gauge(scene, side, figure);
        } else if scene.aftermath.is_none() {
            marker(scene, side, figure);
        }
    }
}

fn sparks(scene: &Scene, figure: Figure) {
    let canvas = scene.frame.canvas;
    let glow = vec2(0.36, 0.58) * figure.height;
    canvas.oval(figure.pixel(vec2(0.0, 0.5)), glow, palette::GOLD.faded(0.25), Stroke::NONE);
    for spark in 0..12 {
        let rise = (scene.time() * 1.4 + noise([spark, 0, 0])).fract();
        let at = figure.pixel(vec2(0.8 * (noise([spark, 1, 0]) - 0.5), rise * 1.1));
        canvas.disc(at, 7.0 * (1.0 - rise), palette::GOLD.mix(palette::RED, rise), Stroke::NONE);
    }
}

/// An arrow over a person's own player, with a name until the game is under way.
fn marker(scene: &Scene, side: Side, figure: Figure) {
    let tip = figure.pixel(vec2(0.0, 1.03)) + vec2(0.0, 3.0 * (scene.time() * 6.0).sin());
    let corners = [vec2(-13.0, -18.0), vec2(13.0, -18.0), Vec2::ZERO].map(|it| tip + it);
    scene.frame.canvas.polygon(corners, palette::of(side), (2.5, palette::TEXT));
    if scene.it.state.phase == Phase::TipOff {
        let (name, align) = match scene.is_ours(side.rival()) {
            // Each leans away from the other.
            true => (scene.words.person(side), Align(vec2(0.5 + 0.3 * figure.facing, 1.0))),
            false => (scene.words.you().into(), Align::BOTTOM),
        };
        let style = TextStyle::outlined(32.0, palette::TEXT, palette::INK);
        scene.frame.canvas.text(tip - vec2(0.0, 22.0), align, 150.0, &name, style);
    }
}

/// It fills as the shooter rises, and is in the green at the top of the jump.
fn gauge(scene: &Scene, side: Side, figure: Figure) {
    let (canvas, best) = (scene.frame.canvas, scene.it.best_release(side) as f32);
    let floor = scene.pixel(Vec2::ZERO).y;
    let middle = vec2(figure.pixel(vec2(-0.5, 0.0)).x, floor - figure.height);
    let bar = Rect::from_center_size(middle, vec2(22.0, 150.0));
    let y = |ticks: f32| bar.max.y - bar.height() * (ticks / (best * 1.4)).clamp(0.0, 1.0);
    let (ticks, margin) = (scene.it.athlete(side).ticks as f32, PERFECT as f32 + 0.5);
    canvas.card(bar.expand(Vec2::splat(4.0)), 8.0, palette::INK.faded(0.85), (2.0, palette::TEXT));
    canvas.fill(bar.with_top(y(ticks)), 4.0, palette::ORANGE);
    canvas.fill(bar.with_top(y(best + margin)).with_bottom(y(best - margin)), 0.0, palette::GREEN);
    canvas.line(
        [vec2(bar.min.x - 8.0, y(ticks)), vec2(bar.max.x + 8.0, y(ticks))],
        5.0,
        palette::TEXT,
    );
}
