//! Draws the arena: the water with its light and bubbles, and what the room has in it.

use bistro_engine::draw::{Color, GridFrame, Rect, Shape, Sprite, Stroke, Vec2, vec2};
use bistro_engine::fixed::pixels;
use bistro_engine::view::motion::noise;
use bistro_engine::view::scenery::{Scenery, standing_on};
use bistro_engine::world::{Cell, Room};

use super::palette::{self, SCREEN};
use super::scene::Scene;
use crate::units::CELL;

/// The water darkens in bands of this many of the screen's pixels.
const BAND: f32 = 12.0;
const CLOUD_GAP: f32 = 260.0;
const RAY_GAP: f32 = 380.0;
/// The water is cut into squares of this side, with a bubble in each.
const BUBBLE_GAP: f32 = 150.0;

fn scenery<'a>(scene: &Scene<'a>, room: &'a Room) -> Scenery<'a> {
    let cells = [room.grid.width(), room.grid.height()];
    let grid = GridFrame::new(SCREEN.max, cells, Some(pixels(CELL).into()), Some([0.0; 2]));
    Scenery { frame: scene.frame.on(scene.world), room, grid, window: scene.window }
}

pub fn draw_below(scene: &Scene, room: &Room) {
    let scenery = scenery(scene, room);
    depths(scene);
    edges(scene);
    match &room.background {
        Some(sprite) => scene.world.sprite(sprite, scene.arena()),
        None => {
            rays(scene);
            bare_rock(scenery);
        }
    }
    bubbles(scene);
    objects(scene, scenery);
    scenery.terrain();
    scenery.layers_below();
}

pub fn draw_above(scene: &Scene, room: &Room) {
    scenery(scene, room).layers_above();
}

fn arena_on_screen(scene: &Scene) -> Rect {
    Rect { min: scene.on_screen(scene.arena().min), max: scene.on_screen(scene.arena().max) }
}

fn depths(scene: &Scene) {
    let shown = arena_on_screen(scene);
    for band in 0..(SCREEN.height() / BAND) as usize {
        let top = band as f32 * BAND;
        let depth = ((top - shown.min.y) / shown.height()).clamp(0.0, 1.0);
        let rect = SCREEN.with_top(top).with_bottom(top + BAND);
        scene.frame.canvas.fill(rect, 0.0, palette::SHALLOWS.mix(palette::DEPTHS, depth));
    }
}

/// What lies outside the arena: dark water round it, and the sky above its waves.
fn edges(scene: &Scene) {
    let (Rect { min, max }, canvas) = (arena_on_screen(scene), scene.frame.canvas);
    let dark = [
        Rect::new(0.0, 0.0, min.x, SCREEN.max.y),
        Rect::new(max.x, 0.0, SCREEN.max.x, SCREEN.max.y),
        Rect::new(min.x, max.y, max.x, SCREEN.max.y),
    ];
    for rect in dark.map(|rect| rect.intersect(SCREEN)).into_iter().filter(|it| !it.is_empty()) {
        canvas.fill(rect, 0.0, palette::INK.faded(0.55));
    }
    if min.y > 0.0 {
        canvas.fill(SCREEN.with_bottom(min.y), 0.0, palette::SKY);
        clouds(scene, min);
        let wave = (0..=90).map(|step| {
            let x = SCREEN.width() * step as f32 / 90.0;
            vec2(x, min.y + 3.5 * ((x - min.x) / (22.0 * scene.zoom()) + scene.time * 2.0).sin())
        });
        canvas.line(Vec::from_iter(wave), 9.0, palette::TEXT);
    }
}

/// They drift, and pass more slowly than the water. `corner` is the arena's top left on the screen.
fn clouds(scene: &Scene, corner: Vec2) {
    let shift = corner.x * 0.4 + scene.time * 6.0;
    let first = (-shift / CLOUD_GAP).floor() as i64 - 1;
    for cloud in first..first + (SCREEN.width() / CLOUD_GAP) as i64 + 3 {
        let [x, y, size] = [2, 3, 4].map(|salt| noise([cloud, salt, 0]));
        let at = vec2((cloud as f32 + 0.6 * x) * CLOUD_GAP + shift, corner.y - 50.0 - 110.0 * y);
        let canvas = scene.frame.canvas.at(at, 0.7 + 0.6 * size);
        canvas.fill(Rect::new(-52.0, -8.0, 52.0, 16.0), 12.0, Color::WHITE);
        canvas.disc(vec2(-14.0, -8.0), 22.0, Color::WHITE, Stroke::NONE);
        canvas.disc(vec2(18.0, -3.0), 17.0, Color::WHITE, Stroke::NONE);
    }
}

/// Shafts of light from the surface. Each ends in a point, and so seems to fade.
fn rays(scene: &Scene) {
    let (canvas, depth) = (scene.world.clipped(scene.arena()), scene.arena().height().min(2400.0));
    let slant = depth / 4.0;
    let first = (scene.window.min.x / RAY_GAP).floor() as i64 - 1;
    for ray in first..=((scene.window.max.x + slant) / RAY_GAP) as i64 {
        let (shift, size) = (noise([ray, 0, 0]), 0.6 + 0.4 * noise([ray, 1, 0]));
        let x =
            (ray as f32 + shift * 0.6) * RAY_GAP + (scene.time * 0.4 + shift * 9.0).sin() * 26.0;
        let tip = vec2(x - slant * size, depth * size);
        let corners = [vec2(x, 0.0), vec2(x + 190.0 * size, 0.0), tip];
        canvas.polygon(corners, Color::WHITE.faded(0.07), Stroke::NONE);
    }
}

/// They rise, and show that the camera moves even in empty water.
fn bubbles(scene: &Scene) {
    let (canvas, risen) = (scene.world.clipped(scene.arena()), scene.time * 22.0);
    let window = scene.window.intersect(scene.arena()).translate(vec2(0.0, risen));
    let span = |from: f32, to: f32| (from / BUBBLE_GAP) as i64..=(to / BUBBLE_GAP) as i64;
    for row in span(window.min.y, window.max.y) {
        for column in span(window.min.x, window.max.x) {
            let [x, y, size] = [0, 1, 2].map(|salt| noise([column, row, salt]));
            let sway = (scene.time * 1.5 + size * 20.0).sin() * 4.0;
            let at = vec2(column as f32 + x, row as f32 + y) * BUBBLE_GAP + vec2(sway, -risen);
            let rim = (1.2, palette::FOAM.faded(0.22));
            canvas.disc(at, 1.5 + size * size * 5.0, palette::FOAM.faded(0.08), rim);
        }
    }
}

/// Rock whose terrain has no look of its own.
fn bare_rock(scenery: Scenery) {
    let Scenery { frame, room, grid, window } = scenery;
    let [columns, rows] = grid.cells_in(window, [room.grid.width(), room.grid.height()]);
    for cell in rows.flat_map(|y| columns.clone().map(move |x| Cell::new(x, y))) {
        let is_bare = || scenery.tile_at(cell).is_none() && !room.is_under_object(cell);
        if !room.grid.is_walkable(cell) && is_bare() {
            frame.canvas.fill(grid.cell_rect(cell), 0.0, palette::ROCK);
        }
    }
}

/// One that does not block is a plant: it sways, and is rooted a little below its cells.
fn objects(scene: &Scene, scenery: Scenery) {
    for (at, kind) in scenery.room.typed_objects() {
        let footprint = scenery.grid.area(at, kind.size);
        let art = kind.sprite.as_deref().and_then(|it| Some((it, scene.frame.art.size_of(it)?)));
        let Some((name, art)) = art else {
            if kind.blocks {
                let [red, green, blue] = kind.color;
                scene.world.fill(footprint, 6.0, Color::rgb(red, green, blue));
            }
            continue;
        };
        let is_plant = f32::from(!kind.blocks);
        let rect = standing_on(footprint, art.size).translate(vec2(0.0, 14.0 * is_plant));
        if !rect.expand(Vec2::splat(20.0)).intersect(scene.window).is_empty() {
            let angle = (scene.time * 1.2 + at.x as f32 * 0.9).sin() * 0.06 * is_plant;
            let pivot = vec2(rect.center().x, rect.max.y);
            scene.world.add(Shape::Sprite(Sprite { angle, pivot, ..Sprite::new(name, rect) }));
        }
    }
}
