//! Draws the room, the arcs and the hoops.

use std::f32::consts::PI;

use bistro_engine::draw::{Align, Shape, Sprite, Vec2, vec2};
use bistro_engine::view::motion::hump;

use super::palette;
use super::scene::{ROOM, Scene, in_metres};
use crate::side::Side;
use crate::units::metres;

/// In metres, as the floor is seen from the side.
const ARC_DEPTH: f32 = 0.8;
const NET_WIDTH: f32 = 0.95;

pub fn draw_behind(scene: &Scene) {
    let (canvas, scenery) = (scene.frame.canvas, scene.scenery);
    let horizon = scene.pixel(vec2(0.0, 1.0)).y;
    canvas.fill(ROOM, 0.0, palette::CARD);
    canvas.fill(ROOM.with_top(horizon), 0.0, palette::FLOOR);
    if let Some(background) = &scenery.room.background {
        canvas.sprite(background, ROOM);
    }
    scenery.terrain();
    scenery.layers_below();
    for side in Side::BOTH {
        arc(scene, side);
    }
    scenery.objects().iter().for_each(|object| object.draw());
    for side in Side::BOTH {
        hoop(scene, side);
    }
}

pub fn draw_in_front(scene: &Scene) {
    for side in Side::BOTH {
        net(scene, side);
    }
    scene.scenery.layers_above();
}

/// It is drawn from the settings, so that it is always where the points change. Its colour is that of
/// the side that defends it.
fn arc(scene: &Scene, attacker: Side) {
    let (it, forward) = (scene.it, attacker.forward() as f32);
    let post = metres(it.court.half) as f32;
    let depth = metres(it.rules.rim.x + it.rules.arc) as f32;
    let corner = |step: u8| {
        let round = Vec2::angled((f32::from(step) / 32.0 - 0.5) * PI);
        scene.pixel(vec2(forward * (post - depth * round.x), ARC_DEPTH * round.y))
    };
    let outline = Vec::from_iter((0..=32).map(corner));
    let fill = palette::of(attacker.rival()).mix(palette::RIM, 0.15).faded(0.55);
    scene.frame.canvas.polygon(outline, fill, (3.5, palette::TEXT.faded(0.9)));
}

fn hoop(scene: &Scene, attacker: Side) {
    let (settings, canvas) = (&scene.game.content.draft().settings, scene.frame.canvas);
    let post = vec2(attacker.forward() as f32 * metres(scene.it.court.half) as f32, 0.0);
    let (foot, rim) = (scene.pixel(post), scene.pixel(in_metres(scene.it.rim(attacker))));
    let Some((name, size)) = sized(scene, &settings.hoop_sprite) else {
        let far_edge = rim + vec2((rim.x - foot.x).signum() * 0.4 * scene.scale, 0.0);
        return canvas.line([foot, vec2(foot.x, rim.y), far_edge], 6.0, palette::ORANGE);
    };
    let size = size * (settings.hoop_height as f32 * scene.scale / size.y);
    let sprite = Sprite::new(name, Align::BOTTOM.place(foot, size));
    canvas.add(Shape::Sprite(Sprite { mirrored: attacker == scene.near, ..sprite }));
}

/// It stretches as a ball goes through.
fn net(scene: &Scene, attacker: Side) {
    let Some((name, size)) = sized(scene, &scene.game.content.draft().settings.net_sprite) else {
        return;
    };
    let pull = scene.basket(attacker).map_or(0.0, |(age, _)| hump(age * 2.5));
    let size = size * (NET_WIDTH * scene.scale / size.x) * vec2(1.0, 1.0 + 0.4 * pull);
    let top = scene.pixel(in_metres(scene.it.rim(attacker)) + vec2(0.0, 0.08));

    scene.frame.canvas.sprite(name, Align::TOP.place(top, size));
}

fn sized<'a>(scene: &Scene, sprite: &'a Option<String>) -> Option<(&'a str, Vec2)> {
    let name = sprite.as_deref()?;
    Some((name, scene.frame.art.size_of(name)?.size.max(Vec2::splat(1.0))))
}
