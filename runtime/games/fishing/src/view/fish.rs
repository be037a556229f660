//! Draws the fish that nobody steers. Only the buckets on the screen are looked at.

use bistro_engine::draw::{Stroke, Vec2, vec2};
use bistro_engine::fixed::{Point, pixels};
use bistro_engine::view::motion::ease_out;

use super::figure::{Figure, Pose};
use super::palette;
use super::scene::Scene;
use crate::content::Effect;
use crate::round::{APPEARING, FISH_RADIUS, Fish};
use crate::units::{CELL, SECOND};

/// The seconds over which one that is about to vanish fades.
const VANISHING: f32 = 0.6;

pub fn draw(scene: &Scene) {
    let margin = Point::splat(scene.round.content.rules().widest_fish * 2 + CELL * 2);
    let corner = |at: Vec2| Point::from_pixels(at.x.into(), at.y.into());
    let (min, max) = (corner(scene.window.min) - margin, corner(scene.window.max) + margin);
    let mut near = Vec::from_iter(scene.round.fish_between(min, max));
    // Or one would pop in front of another as it crossed into the next bucket.
    near.sort_by_key(|fish| (fish.born, fish.school));
    near.into_iter().for_each(|fish| draw_one(scene, fish));
}

fn draw_one(scene: &Scene, fish: &Fish) {
    let content = &scene.round.content;
    let row = fish.spawn.and_then(|id| content.rules().spawn(id));
    let (share, mut radius) = (scene.step_share(), pixels(row.map_or(FISH_RADIUS, |it| it.radius)));
    let mut at = fish.at.pixels() + fish.velocity.pixels() * share;
    if let Some(mouth) = fish.eaten_at {
        (at, radius) = (fish.at.pixels().lerp(mouth.pixels(), share), radius * (1.0 - share * 0.8));
    }
    if !scene.shows(at, radius * 2.0) {
        return;
    }
    let is_new = fish.born > 0 && fish.spawn.is_some();
    let grown = if is_new { scene.age(fish.born) * SECOND as f32 / APPEARING as f32 } else { 1.0 };
    let left = fish.until.map_or(1.0, |until| -scene.age(until) / VANISHING);
    let (canvas, radius) = (scene.world.faded(grown.min(left)), radius * ease_out(grown));

    let beat = scene.time * 7.0 + f32::from(fish.school % 64) + (fish.born % 7) as f32;
    let pulse = (beat * 0.6).sin();
    let mut heading = fish.velocity.pixels();
    heading.y = heading.y * 0.6 + heading.x.abs() * 0.1 * beat.sin();
    if fish.score < 0 {
        let rim = (2.0, palette::RED.faded(0.75));
        canvas.disc(at, radius * (1.6 + 0.08 * pulse), palette::RED.faded(0.28), rim);
    } else if row.is_none() {
        canvas.disc(at, radius * (1.5 + 0.2 * pulse), palette::GOLD.faded(0.3), Stroke::NONE);
    } else if row.is_some_and(|row| row.effect != Effect::Grow) {
        (at.y, heading) = (at.y + 3.0 * pulse, vec2(1.0, 0.0));
    }
    let pose = Pose { at, radius, heading, stretch: 0.05 * beat.cos() };
    Figure::of_fish(content, fish.look()).draw(scene.frame.on(canvas), pose);
}
