//! Draws the swimmers, with their tails, followers, shields and names.

use bistro_engine::draw::{Align, Color, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::fixed::pixels;
use bistro_engine::view::grouped;
use bistro_engine::view::motion::hump;

use super::figure::{Figure, Pose, skin_of};
use super::palette::{self, SCREEN};
use super::scene::Scene;
use super::words::swimmer_name;
use crate::round::{FISH_RADIUS, Swimmer};

const NAME_WIDTH: f32 = 260.0;
const BITE_SECONDS: f32 = 0.2;
const HURT_SECONDS: f32 = 0.4;
/// A shield blinks for this long before it is gone.
const WARNING_SECONDS: f32 = 2.0;
const HURT: Color = Color::rgb(255, 110, 110);

/// The larger are in front, and followers in front of all, or a large leader would hide them.
pub fn draw(scene: &Scene) {
    let mut alive = Vec::from_iter(scene.round.state.alive());
    alive.sort_by_key(|(index, swimmer)| (swimmer.score, *index == scene.focus));
    for part in [tail, body, followers] {
        alive.iter().for_each(|(index, swimmer)| part(scene, *index, swimmer));
    }
}

pub fn draw_names(scene: &Scene) {
    for (index, swimmer) in scene.round.state.alive() {
        let (at, radius) = (scene.place_of(swimmer), pixels(scene.round.radius_of(swimmer)));
        if scene.shows(at, radius) {
            let (name, score) = (swimmer_name(scene.frame, scene.round, index), swimmer.score);
            let text = format!("{name} {}", grouped(score as u64));
            let style =
                TextStyle::outlined(scene.small_text(), scene.color_of(index), palette::INK);
            let mut above = scene.on_screen(at - vec2(0.0, radius * 1.15)) - vec2(0.0, 3.0);
            // That of a swimmer who is half off the screen is still read whole.
            let half = style.box_width(&text).min(NAME_WIDTH) / 2.0;
            above.x = above.x.clamp(half, SCREEN.max.x - half);
            scene.frame.canvas.text(above, Align::BOTTOM, NAME_WIDTH, &text, style);
        }
    }
}

fn tail(scene: &Scene, index: usize, swimmer: &Swimmer) {
    let Some(newest) = swimmer.trail.front().map(|it| it.pixels()) else { return };
    // Each fish is as far from its own place to the next as the head is from the newest.
    let (head, radius) = (scene.place_of(swimmer), pixels(FISH_RADIUS));
    let lead = (swimmer.at.pixels() - newest).length() - (swimmer.at.pixels() - head).length();
    let share = lead / pixels(scene.round.content.rules().tail_gap);
    let links = swimmer
        .tail_places()
        .zip(&swimmer.trail)
        .map(|(own, next)| (own.pixels().lerp(next.pixels(), share), (*next - own).pixels()));
    let links = Vec::from_iter(links);
    if !links.iter().any(|(at, _)| scene.shows(*at, radius * 2.0)) {
        return;
    }
    let color = if index == scene.focus { palette::GOLD } else { palette::RED };
    let spine = Vec::from_iter([head].into_iter().chain(links.iter().map(|link| link.0)));
    scene.world.line(spine.clone(), radius * 2.7, color.mix(palette::INK, 0.45));
    scene.world.line(spine, radius * 2.7 - 4.0, color);
    for (look, (at, heading)) in swimmer.tail.iter().zip(links).rev() {
        if scene.shows(at, radius * 2.0) {
            let pose = Pose { heading, ..Pose::level(at, radius * 0.8) };
            Figure::of_fish(&scene.round.content, *look).draw(scene.frame.on(scene.world), pose);
        }
    }
}

fn followers(scene: &Scene, index: usize, swimmer: &Swimmer) {
    if swimmer.followers.is_empty() {
        return;
    }
    let mut figure = Figure::of_swimmer(scene.round, index, 0.0);
    let own = skin_of(scene.round, index).and_then(|skin| skin.follower.as_deref());
    figure.sprite = own.or(figure.sprite);
    let radius = pixels(scene.round.content.rules().crowd.radius) * 1.1;
    for (number, follower) in swimmer.followers.iter().enumerate() {
        let at = scene.moving(follower.at, follower.velocity);
        if scene.shows(at, radius * 2.0) {
            // One that is nearly still faces as its leader does, and does not spin.
            let heading = follower.velocity.pixels() + vec2(side_of(swimmer) * 1.5, 0.0);
            let stretch = 0.07 * (scene.time * 14.0 + number as f32).sin();
            figure.draw(scene.frame.on(scene.world), Pose { at, radius, heading, stretch });
        }
    }
}

fn side_of(swimmer: &Swimmer) -> f32 {
    if swimmer.facing.x < 0 { -1.0 } else { 1.0 }
}

fn body(scene: &Scene, index: usize, swimmer: &Swimmer) {
    let (at, radius) = (scene.place_of(swimmer), pixels(scene.round.radius_of(swimmer)));
    if !scene.shows(at, radius * 4.0) {
        return;
    }
    let velocity = swimmer.velocity.pixels();
    let heading = velocity + vec2(side_of(swimmer) * 1.2, 0.0);
    let strokes_a_second = if velocity.length() > 1.0 { 12.0 } else { 5.0 };
    let mut figure = Figure::of_swimmer(scene.round, index, scene.time * strokes_a_second);
    let bite = swimmer.ate_at.map_or(1.0, |tick| scene.age(tick) / BITE_SECONDS);
    if bite < 1.0 {
        let open = skin_of(scene.round, index).and_then(|skin| skin.bite.as_deref());
        figure.sprite = open.or(figure.sprite);
    }
    if swimmer.hurt_at.is_some_and(|tick| scene.age(tick) < HURT_SECONDS) {
        figure.tint = HURT;
    }
    if scene.age(swimmer.boost_until) < 0.0 {
        wake(scene, at, radius, velocity);
    }
    let pose = Pose { at, radius: radius * (1.0 + 0.1 * hump(bite)), heading, stretch: 0.0 };
    figure.draw(scene.frame.on(scene.world), pose);
    shield(scene, at, radius, -scene.age(swimmer.shield_until));
}

fn wake(scene: &Scene, at: Vec2, radius: f32, velocity: Vec2) {
    let back = -velocity / velocity.length().max(4.0) * radius;
    for (lane, across) in [-0.6, 0.0, 0.6].into_iter().enumerate() {
        let gone = (scene.time * 3.0 + lane as f32 * 0.37).fract();
        let from = at + vec2(-back.y, back.x) * across + back * (1.2 + gone * 1.4);
        scene.world.line([from, from + back * 0.9], 3.0, palette::FOAM.faded(0.8 * (1.0 - gone)));
    }
}

/// It fades as its `seconds` run out.
fn shield(scene: &Scene, at: Vec2, radius: f32, seconds: f32) {
    if seconds <= 0.0 {
        return;
    }
    let blink = if seconds < WARNING_SECONDS { 0.7 + 0.3 * (seconds * 16.0).cos() } else { 1.0 };
    let canvas = scene.world.faded((0.35 + seconds / 8.0).min(1.0) * blink);
    let radius = radius * 1.55 + (scene.time * 5.0).sin();
    canvas.disc(at, radius, palette::FOAM.faded(0.22), (3.0, palette::FOAM));
    let gleam = at + vec2(-0.45, -0.6) * radius;
    canvas.oval(gleam, vec2(0.16, 0.1) * radius, Color::WHITE.faded(0.8), Stroke::NONE);
}
