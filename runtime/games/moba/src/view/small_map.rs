//! The whole map in a corner of the screen, with everyone on it.

use bistro_engine::draw::{Canvas, Color, Rect, Stroke, Vec2, vec2};
use bistro_engine::view::Touch;

use super::palette;
use super::scene::{Scene, cell};
use crate::battle::Role;
use crate::ground::Ground;

const CORNER: Vec2 = vec2(10.0, 10.0);
const MAX_SIZE: Vec2 = vec2(204.0, 136.0);

/// Gives what the pointer does to it, with `at` in the map's pixels.
pub fn show(scene: Scene, window: Rect) -> Touch {
    let (layout, frame) = (scene.battle.layout(), scene.frame);
    let (whole, most) =
        (layout.ground.size().pixels(), MAX_SIZE * if frame.input.has_stick { 1.3 } else { 1.0 });
    let scale = (most.x / whole.x).min(most.y / whole.y);
    let rect = Rect::from_min_size(CORNER, whole * scale);
    frame.canvas.card(rect.expand(Vec2::splat(4.0)), 7.0, palette::INK, (2.0, palette::RIM));
    let canvas = frame.canvas.clipped(rect).at(CORNER, 1.0);
    draw_ground(canvas, &layout.ground, cell() * scale);
    for [lane, _] in &layout.lanes {
        let points = Vec::from_iter(lane.waypoints().iter().map(|it| it.pixels() * scale));
        canvas.line(
            points,
            (2.0 * cell() * scale).min(8.0),
            palette::ROAD.mix(palette::FOREST, 0.25),
        );
    }
    let fighters = scene.battle.fighters().iter().rev().filter(|it| it.is_alive());
    for fighter in fighters.filter(|it| it.number != scene.hero().number) {
        let (at, color) = (fighter.at.pixels() * scale, palette::of(fighter.who.side));
        let square = |side: f32| Rect::from_center_size(at, Vec2::splat(side));
        if fighter.is_building() && scene.is_under_attack(fighter) {
            let spread = (scene.ticks / 24.0).fract();
            canvas.disc(
                at,
                5.0 + 12.0 * spread,
                Color::CLEAR,
                (2.0, palette::GOLD.faded(1.0 - spread)),
            );
        }
        match fighter.role {
            Role::Hero => scene.portrait(canvas, fighter.who, at, 7.0),
            Role::Base => canvas.card(square(13.0), 4.0, color, (1.5, palette::TEXT)),
            Role::Tower => canvas.card(square(8.0), 2.0, color, (1.0, palette::INK)),
            _ => canvas.fill(square(3.0), 0.0, color),
        }
    }
    let seen = Rect { min: window.min * scale, max: window.max * scale };
    canvas.card(seen, 2.0, Color::CLEAR, (1.0, Color::WHITE.faded(0.7)));
    if scene.hero().is_alive() {
        let at = scene.feet(scene.hero()) * scale;
        canvas.disc(at, 10.5, palette::GOLD, Stroke::NONE);
        scene.portrait(canvas, scene.hero().who, at, 7.5);
    }
    let touch = frame.surface("small map", rect);
    frame.describe("small map's name", rect, scene.words.map().into());
    Touch { at: touch.at.map(|at| (at - CORNER) / scale), ..touch }
}

/// Each run of open cells in a row is one rectangle.
fn draw_ground(canvas: Canvas, ground: &Ground, side: f32) {
    let grid = ground.grid();
    let size = vec2(grid.width() as f32, grid.height() as f32) * side;
    canvas.fill(Rect::from_min_size(Vec2::ZERO, size), 0.0, palette::FOREST.mix(palette::INK, 0.3));
    for (y, row) in grid.free().chunks(grid.width() as usize).enumerate() {
        let mut corner = vec2(0.0, y as f32 * side);
        for run in row.chunk_by(|a, b| a == b) {
            let rect = Rect::from_min_size(corner, vec2(run.len() as f32, 1.0) * side);
            if run[0] {
                canvas.fill(rect, 0.0, palette::GRASS.mix(palette::FOREST, 0.5));
            }
            corner.x = rect.max.x;
        }
    }
}
