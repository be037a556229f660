//! Draws what has just happened: bursts of bubbles, and the player's points.

use std::f32::consts::TAU;

use bistro_engine::draw::{Align, Color, TextStyle, Vec2, vec2};
use bistro_engine::fixed::pixels;
use bistro_engine::view::motion::{ease_in, ease_out, noise};

use super::palette;
use super::scene::Scene;
use crate::round::{Phase, RECENT, Visual};
use crate::units::SECOND;

const BUBBLES: i64 = 10;

pub fn draw(scene: &Scene) {
    // They would hang in the water for as long as the result shows.
    if scene.round.phase() != Phase::Playing {
        return;
    }
    for happening in &scene.round.state.recent {
        let progress = scene.age(happening.tick) * SECOND as f32 / RECENT as f32;
        let at = happening.at.pixels();
        match happening.what {
            _ if progress >= 1.0 || !scene.shows(at, 200.0) => {}
            Visual::Points(change) => points(scene, at, change, progress),
            Visual::Burst(radius) => burst(scene, at, pixels(radius), progress),
        }
    }
}

fn points(scene: &Scene, at: Vec2, change: i32, progress: f32) {
    let color = if change < 0 { palette::RED } else { palette::TEXT };
    let size = scene.small_text() * if (0..5).contains(&change) { 1.1 } else { 1.6 };
    let at = scene.on_screen(at) - vec2(0.0, 46.0 * ease_out(progress));
    let style = TextStyle::outlined(size, color, palette::INK);
    let canvas = scene.frame.canvas.faded(1.0 - ease_in(progress));
    canvas.text(at, Align::CENTER, 160.0, &format!("{change:+}"), style);
}

fn burst(scene: &Scene, at: Vec2, radius: f32, progress: f32) {
    let (canvas, reach) = (scene.world.faded(1.0 - progress), radius * 2.6 * ease_out(progress));
    canvas.disc(at, radius + reach, Color::CLEAR, (radius / 6.0, palette::FOAM));
    for bubble in 0..BUBBLES {
        let size = noise([at.x as i64, bubble, 0]);
        let way = Vec2::angled((bubble as f32 + size) * TAU / BUBBLES as f32);
        let at = at + way * reach * (0.4 + size) - vec2(0.0, 30.0 * ease_in(progress));
        canvas.disc(
            at,
            radius * (0.1 + 0.2 * size),
            palette::FOAM.faded(0.4),
            (1.5, palette::FOAM),
        );
    }
}
