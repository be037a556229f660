//! Draws what comes and goes: flashes, explosions, rubble, power-ups, scores and banners.

use std::f32::consts::TAU;

use bistro_engine::draw::{Align, Color, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::{ease_out, noise, pop};

use super::palette;
use super::panel::{stage_heading, stage_name};
use super::scene::{FIELD, Scene, place, square, unit};
use super::words::Words;
use crate::battle::{Happening, Visual};
use crate::content::{Effect, EffectId};
use crate::geometry::{Direction, Point};

/// For how many seconds the ground stays black where a tank was destroyed.
const SCORCH: f32 = 3.0;

/// Under the tanks.
pub fn draw_below(scene: &Scene) {
    for (happening, age) in scene.happenings().filter(|it| matches!(it.0.what, Visual::Wreck(_))) {
        let canvas = scene.canvas.faded(2.0 * (1.0 - age / SCORCH));
        for blot in 0..6 {
            let at = place(happening.at) + Vec2::angled(chance(happening, blot, 0) * TAU) * 7.0;
            canvas.disc(
                at,
                7.0 + 5.0 * chance(happening, blot, 1),
                palette::INK.faded(0.22),
                Stroke::NONE,
            );
        }
    }
}

/// Over the grass.
pub fn draw_above(scene: &Scene) {
    if scene.battle.is_waiting() {
        return;
    }
    arrivals(scene);
    pickups(scene);
    for (happening, age) in scene.happenings() {
        let (at, settings) = (place(happening.at), scene.settings);
        match happening.what {
            Visual::Spark | Visual::Dent(_) => {
                blast(scene, happening, age, settings.hit_effect, 22.0)
            }
            Visual::Rubble(way) => {
                rubble(scene, happening, age, way);
                blast(scene, happening, age, settings.hit_effect, 26.0);
            }
            Visual::Wreck(tank) => {
                blast(
                    scene,
                    happening,
                    age,
                    scene.content.tank(tank).and_then(|it| it.death),
                    72.0,
                );
            }
            Visual::BaseFell => base_falling(scene, happening, age),
            Visual::Score(score) => {
                rising_text(scene, at, age - 0.2, &format!("+{score}"), palette::TEXT)
            }
            Visual::Collected(id) => {
                let ring = palette::GOLD.faded((1.0 - age / 0.4).max(0.0));
                scene.canvas.disc(at, 14.0 + 26.0 * ease_out(age / 0.4), Color::CLEAR, (3.0, ring));
                let name = scene.content.powerup(id).map_or("", |row| &row.name);
                let name = scene.frame.text_of("powerups", id, "name", name);
                rising_text(scene, at, age, name, palette::GOLD);
            }
            Visual::Wave(number) if number > 1 => {
                banner(scene, 90.0, age, &Words(scene.frame.language).wave(number), 26.0);
            }
            Visual::Wave(_) => {}
        }
    }
    let name = stage_name(scene.battle, scene.frame);
    let heading = stage_heading(scene.battle, Words(scene.frame.language));
    banner(scene, 280.0, scene.seconds, &format!("{heading} · {name}"), 36.0);
}

/// A number from 0 to 1 that belongs to one particle of one happening.
fn chance(happening: &Happening, particle: i64, salt: i64) -> f32 {
    let Happening { tick, at, .. } = happening;
    noise([i64::from(*tick) << 32 | i64::from(at.x + at.y), particle, salt])
}

fn effect<'a>(scene: &Scene<'a>, id: Option<EffectId>) -> Option<&'a Effect> {
    scene.content.effect(id?)
}

/// The sprite to show at `t`, from 0 to 1.
fn frame_at<'a>(scene: &Scene, effect: Option<&'a Effect>, t: f32) -> Option<&'a str> {
    let frames = &effect?.frames;
    scene.sprite(frames.get((t * frames.len() as f32) as usize))
}

fn arrivals(scene: &Scene) {
    let (state, layout) = (scene.state, &scene.battle.stage_rules().layout);
    let enemies = state.enemies().map(|tank| (tank.at, tank.active_at));
    let seats = state.seats.iter().enumerate().filter(|(_, seat)| seat.driver.is_some());
    let seats = seats.filter_map(|(index, seat)| Some((layout.spawn_of(index), seat.returns_at?)));
    for (at, tick) in enemies.chain(seats).filter(|_| state.finish.is_none()) {
        let left = -scene.age(tick);
        if left > 0.0 && left <= scene.settings.spawn_seconds as f32 + 0.02 {
            spawn_flash(scene, at, left);
        }
    }
}

fn spawn_flash(scene: &Scene, at: Point, left: f32) {
    let (canvas, center, effect) =
        (scene.canvas, place(at), effect(scene, scene.settings.spawn_effect));
    // It swells and shrinks twice in the effect's length.
    let beat = (2.0 * left / effect.map_or(0.9, |it| it.seconds as f32).max(0.1)).fract();
    let swell = (2.0 * beat - 1.0).abs().min(0.99);
    canvas.disc(center, 12.0 + 8.0 * swell, palette::FROST.faded(0.2), Stroke::NONE);
    match frame_at(scene, effect, swell) {
        Some(name) => canvas.sprite(name, square(center, 36.0)),
        None => canvas.disc(center, 4.0 + 9.0 * swell, palette::FROST, Stroke::NONE),
    }
    for particle in 0..effect.map_or(0, |it| it.particles) {
        let inward = (left * 2.0 + noise([particle, 0, 0])).fract();
        let at = center + Vec2::angled(particle as f32 * 2.4) * (6.0 + 24.0 * inward);
        canvas.fill(square(at, 2.0), 0.0, palette::FROST.faded(1.0 - inward));
    }
}

fn pickups(scene: &Scene) {
    for pickup in &scene.state.pickups {
        let age = scene.age(pickup.dropped_at).max(0.0);
        let is_going = scene.settings.powerup_seconds as f32 - age < 4.0;
        let is_lit = scene.blink(if is_going { 5.0 } else { 1.5 });
        let canvas = scene.canvas.faded(if is_going && !is_lit { 0.25 } else { 1.0 });
        let center = place(pickup.at) + vec2(0.0, (age * 4.0).sin() * 1.2);
        let (rect, ripple) = (square(center, 28.0 * pop(age / 0.35)), (age * 1.5).fract());
        canvas.disc(
            center,
            16.0 + 14.0 * ripple,
            Color::CLEAR,
            (2.0, palette::GLOW.faded(0.7 * (1.0 - ripple))),
        );
        if is_lit {
            canvas.fill(rect.expand(Vec2::splat(1.0)), 8.0, palette::GLOW);
        }
        let Some(row) = scene.content.powerup(pickup.powerup) else { continue };
        match scene.sprite(row.icon.as_ref()) {
            Some(name) => canvas.sprite(name, rect),
            None => {
                canvas.card(rect, 7.0, palette::GOLD, (2.0, palette::INK));
                let initial = String::from_iter(row.name.chars().next());
                canvas.text(
                    center,
                    Align::CENTER,
                    24.0,
                    &initial,
                    TextStyle::bold(16.0, palette::INK),
                );
            }
        }
    }
}

/// An effect's frames and sparks, `size` pixels across.
fn blast(scene: &Scene, happening: &Happening, age: f32, id: Option<EffectId>, size: f32) {
    let (canvas, center, effect) = (scene.canvas, place(happening.at), effect(scene, id));
    let t = age / effect.map_or(size / 150.0, |it| it.seconds as f32).max(0.01);
    if !(0.0..1.0).contains(&t) {
        return;
    }
    let fading = canvas.faded(3.0 * (1.0 - t));
    let wave = size * (0.2 + 0.5 * ease_out(t * 1.5));
    canvas.disc(
        center,
        wave,
        palette::FIRE.faded(0.3 * (1.0 - t).powi(2)),
        (size / 40.0, palette::GLOW.faded((1.0 - t).powi(3))),
    );
    match frame_at(scene, effect, t) {
        Some(name) => fading.sprite(name, square(center, size * (0.85 + 0.25 * t))),
        None => fading.disc(
            center,
            size * 0.35 * ease_out(t * 2.0),
            palette::GLOW.mix(palette::FIRE, t),
            Stroke::NONE,
        ),
    }
    for particle in 0..effect.map_or(0, |it| it.particles) {
        let [angle, reach, heat] = [2, 3, 4].map(|salt| chance(happening, particle, salt));
        let at = center + Vec2::angled(angle * TAU) * (size * (0.25 + 0.7 * reach) * ease_out(t));
        let color = palette::GLOW.mix(palette::FIRE, (heat + t).min(1.0));
        fading.fill(square(at, (1.5 + 2.5 * heat) * (1.0 - 0.7 * t)), 0.0, color);
    }
}

/// Chips of wall, thrown back toward the gun from all along the strip.
fn rubble(scene: &Scene, happening: &Happening, age: f32, way: Direction) {
    let t = age / 0.55;
    let chips = effect(scene, scene.settings.hit_effect).map_or(6, |it| it.particles) + 2;
    for chip in (0..chips).filter(|_| t < 1.0) {
        let [offset, reach, shade] = [5, 6, 7].map(|salt| chance(happening, chip, salt));
        let aside = unit(way.turned(1)) * ((offset - 0.5) * (28.0 + 14.0 * t));
        let at = place(happening.at) + aside - unit(way) * (20.0 * reach * ease_out(t) - 3.0);
        let color = palette::BRICK.mix(palette::INK, 0.4 * shade).faded((3.0 * (1.0 - t)).min(1.0));
        scene.canvas.fill(Rect::from_center_size(at, vec2(2.5 + 2.0 * shade, 2.5)), 0.0, color);
    }
}

fn base_falling(scene: &Scene, happening: &Happening, age: f32) {
    for puff in 0..9 {
        let rise = (age * 0.55 + puff as f32 / 9.0).fract();
        let at = place(happening.at)
            + vec2((chance(happening, puff, 8) - 0.5) * 16.0 + 14.0 * rise, -44.0 * rise);
        let color = palette::FIRE.mix(palette::SMOKE, (rise * 5.0).min(1.0));
        scene.canvas.disc(at, 3.0 + 9.0 * rise, color.faded(0.55 * (1.0 - rise)), Stroke::NONE);
    }
    blast(scene, happening, age, scene.settings.base_effect, 150.0);
    scene.frame.canvas.faded(0.6 - age * 2.5).fill(FIELD, 0.0, palette::GLOW);
}

fn rising_text(scene: &Scene, at: Vec2, age: f32, text: &str, color: Color) {
    if (0.0..1.1).contains(&age) {
        let style = TextStyle::outlined(22.0, color, palette::INK);
        let width = style.likely_width(text).min(240.0) + 10.0;
        let inside = FIELD.expand(-vec2(width / 2.0, 16.0));
        let at = scene.canvas.transform().point(at - vec2(0.0, 22.0 * ease_out(age)));
        let canvas = scene.frame.canvas.faded(4.0 * (1.1 - age));
        canvas.text(at.max(inside.min).min(inside.max), Align::CENTER, width, text, style);
    }
}

/// A band across the field, which comes and goes within two seconds.
fn banner(scene: &Scene, y: f32, age: f32, text: &str, size: f32) {
    let canvas = scene.frame.canvas.faded((age * 6.0).min((2.0 - age) * 3.0));
    let center = vec2(FIELD.center().x, y);
    canvas.fill(
        Rect::from_center_size(center, vec2(FIELD.width(), size * 1.8)),
        0.0,
        palette::INK.faded(0.55),
    );
    let at = center + vec2(60.0 * (1.0 - ease_out(age * 3.0)), 0.0);
    canvas.text(
        at,
        Align::CENTER,
        FIELD.width() - 40.0,
        text,
        TextStyle::bold(size, palette::TEXT),
    );
}
