//! What is over in a moment: missiles, bursts, falling buildings, and numbers that float up.

use std::f32::consts::TAU;

use bistro_engine::draw::{
    Align, Canvas, Color, Rect, Shape, Sprite, Stroke, TextStyle, Vec2, vec2,
};
use bistro_engine::fixed::pixels;
use bistro_engine::view::motion::{ease_out, hump, noise, pop};

use super::palette;
use super::scene::{Scene, cell, coin};
use crate::battle::{Happening, Missile, Visual};
use crate::content::{Skill, Target};

/// How far above the ground a missile lands.
const CHEST: f32 = 22.0;

/// Where a skill that spreads is about to land, so that it can be dodged.
pub fn draw_below(scene: Scene) {
    for missile in &scene.battle.state.missiles {
        let skill = missile.skill.and_then(|id| scene.content.skill(id));
        if let Some(skill) = skill.filter(|skill| skill.radius > 0.0) {
            let (at, color) = (missile.to.pixels(), palette::of(missile.by.side));
            let radius = skill.radius as f32 * cell();
            scene.frame.canvas.disc(at, radius, color.faded(0.15), (2.0, color.faded(0.8)));
            scene.frame.canvas.disc(at, radius * flown(missile), color.faded(0.2), Stroke::NONE);
        }
    }
}

fn flown(missile: &Missile) -> f32 {
    let [behind, ahead] = [missile.from, missile.to].map(|end| pixels(missile.at.distance(end)));
    behind / (behind + ahead).max(1.0)
}

pub fn draw_missiles(scene: Scene, window: Rect) {
    let canvas = scene.frame.canvas;
    for missile in scene.battle.state.missiles.iter().filter(|it| window.contains(it.at.pixels())) {
        let start = (scene.height(missile.by.unit) - 2.0 * CHEST).max(CHEST) * 0.85;
        let (from, to) = (missile.from.pixels(), missile.to.pixels());
        let back = (missile.at.towards(missile.from, missile.speed) - missile.at).pixels();
        let lift = start + (CHEST - start) * flown(missile);
        let at = missile.at.pixels() + back * scene.lag() - vec2(0.0, lift);
        let way = to - from + vec2(0.0, start - CHEST);
        let name = match missile.skill {
            Some(id) => scene.content.skill(id).and_then(|row| row.missile.as_ref()),
            None => scene.content.unit(missile.by.unit).and_then(|row| row.missile.as_ref()),
        };
        match name.and_then(|name| Some((name, scene.frame.art.size_of(name)?))) {
            Some((name, art)) => {
                let sprite = Sprite::new(name, Rect::from_center_size(at, art.size * 0.6));
                canvas.add(Shape::Sprite(Sprite { angle: way.y.atan2(way.x), ..sprite }));
            }
            None => {
                let (color, radius) = (palette::of(missile.by.side), 2.0 + start / 14.0);
                canvas.line([at + back * 1.5, at], radius * 1.4, color.faded(0.5));
                canvas.disc(at, radius, color.mix(Color::WHITE, 0.7), (radius / 2.0, color));
            }
        }
    }
}

pub fn draw_above(scene: Scene) {
    let is_shown = |seat: u8| usize::from(seat) == scene.shown;
    for happening in &scene.battle.state.recent {
        let (at, age) = (happening.at.pixels(), scene.since(happening.tick));
        match happening.what {
            Visual::Burst(id) => {
                scene.content.skill(id).iter().for_each(|it| burst(scene, it, at, age))
            }
            Visual::Health(change, seats) if seats.into_iter().flatten().any(is_shown) => {
                let color = match () {
                    () if change > 0 => palette::GREEN,
                    () if seats[1].is_some_and(is_shown) => palette::RED,
                    () => palette::TEXT,
                };
                let text =
                    format!("{}{}", if change > 0 { "+" } else { "" }, change.unsigned_abs());
                let size = if change.unsigned_abs() >= 100 { 23.0 } else { 16.0 };
                float(scene, happening, &text, TextStyle::outlined(size, color, palette::INK));
            }
            Visual::Gold(seat, gold) if is_shown(seat) => {
                let (at, canvas) = (at - vec2(0.0, 8.0 + 22.0 * ease_out(age)), fading(scene, age));
                let style = TextStyle::outlined(17.0, palette::GOLD, palette::INK);
                coin(canvas, at - vec2(14.0, 0.0), 7.0);
                canvas.text(at - vec2(4.0, 0.0), Align::LEFT, 80.0, &format!("+{gold}"), style);
            }
            Visual::Found(seat, item) if is_shown(seat) => {
                let at = at - vec2(0.0, 30.0 + 40.0 * ease_out(age));
                let rect = Rect::from_center_size(at, Vec2::splat(44.0 * pop(age * 3.0)));
                let canvas = fading(scene, age / 2.0);
                scene
                    .content
                    .item(item)
                    .into_iter()
                    .for_each(|it| scene.item_icon(canvas, it, rect));
            }
            Visual::Levelled => sparkle(scene, happening, palette::GOLD),
            Visual::Portal => sparkle(scene, happening, palette::BLUE.mix(Color::WHITE, 0.6)),
            _ => {}
        }
    }
    for ruin in scene.battle.fighters().iter().filter(|it| it.is_building()) {
        if let Some(age) = ruin.died.map(|died| scene.since(died)).filter(|age| *age < 1.6) {
            collapse(scene, ruin.at.pixels(), scene.height(ruin.unit()), age / 1.6);
        }
    }
}

/// Gone when `part` is 1.
fn fading<'a>(scene: Scene<'a>, part: f32) -> Canvas<'a> {
    scene.frame.canvas.faded(3.0 - 3.0 * part)
}

fn scatter(happening: &Happening, salt: i64) -> f32 {
    let amount = if let Visual::Health(change, _) = happening.what { change } else { 0 };
    noise([happening.tick.into(), happening.at.x.into(), salt + i64::from(amount)])
}

fn float(scene: Scene, happening: &Happening, text: &str, style: TextStyle) {
    let age = scene.since(happening.tick) / 0.8;
    let drift = Vec2::angled(TAU * scatter(happening, 0)) * vec2(46.0, 18.0) * ease_out(age * 2.0);
    let at = happening.at.pixels() - vec2(0.0, 24.0 + 16.0 * age) + drift;
    fading(scene, age).text(at, Align::CENTER, 120.0, text, style);
}

fn burst(scene: Scene, skill: &Skill, at: Vec2, age: f32) {
    let Some(name) = skill.burst.as_ref().filter(|_| age < 0.5) else { return };
    let spreads = skill.radius > 0.0 && skill.aimed_at() != Target::Caster;
    let (at, radius) = match spreads {
        true => (at, skill.radius as f32 * cell()),
        false => (at - vec2(0.0, CHEST), 0.7 * cell()),
    };
    let size = Vec2::splat(2.1 * radius * (0.35 + 0.65 * ease_out(age * 3.0)));
    let sprite = Sprite { angle: age * 1.5, ..Sprite::new(name, Rect::from_center_size(at, size)) };
    scene.frame.canvas.faded(2.0 - 4.0 * age).add(Shape::Sprite(sprite));
}

fn sparkle(scene: Scene, happening: &Happening, color: Color) {
    let (at, age) = (happening.at.pixels(), scene.since(happening.tick) / 0.9);
    let canvas = fading(scene, age);
    canvas.oval(
        at,
        vec2(44.0, 24.0) * ease_out(age),
        Color::CLEAR,
        (4.0 * (1.0 - age).max(0.1), color),
    );
    for ray in 0..9 {
        let foot = at + Vec2::angled(TAU * ray as f32 / 9.0) * vec2(26.0, 13.0);
        let top = foot - vec2(0.0, (40.0 + 60.0 * scatter(happening, ray)) * ease_out(age));
        canvas.line([top, top + vec2(0.0, 22.0 * hump(age))], 3.0, color);
    }
}

/// Smoke and flying stones.
fn collapse(scene: Scene, at: Vec2, height: f32, part: f32) {
    let canvas = scene.frame.canvas.faded(2.0 - 2.0 * part);
    for piece in 0..22 {
        let random = |salt| noise([at.x as i64, piece, salt]);
        let way = Vec2::angled(TAU * random(0)) * vec2(0.6, 0.35) * height * ease_out(part);
        let from = at - vec2(0.0, height * 0.6 * random(1));
        if piece < 14 {
            let color =
                palette::WILD.mix(palette::TEXT, (part * 4.0 + random(2) - 0.5).clamp(0.0, 1.0));
            let radius = height * (0.1 + 0.1 * random(3)) * hump(0.25 + 0.75 * part);
            canvas.disc(from + way - vec2(0.0, 30.0 * part), radius, color, Stroke::NONE);
        } else {
            let at = from.lerp(at, part) + way * 1.6 - vec2(0.0, height * 0.5 * hump(part));
            canvas.disc(at, 4.0 + 4.0 * random(3), palette::DIM, (1.5, palette::INK));
        }
    }
}
