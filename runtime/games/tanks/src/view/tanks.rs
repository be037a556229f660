//! Draws tanks and their shells.

use std::f32::consts::TAU;

use bistro_engine::draw::{Align, Color, Rect, Stroke, TextStyle, Vec2, vec2};

use super::palette;
use super::panel::number_in_side;
use super::scene::{Scene, place, square, turned, unit};
use super::words::Words;
use crate::battle::{Driver, Shell, Vehicle, Visual};
use crate::content::Tank;
use crate::geometry::PIXEL;

pub fn draw(scene: &Scene) {
    scene.state.active_tanks().for_each(|tank| vehicle(scene, tank));
    scene.state.shells.iter().for_each(|it| shell(scene, it));
    scene.state.active_tanks().for_each(|tank| tag(scene, tank, center_of(scene, tank)));
}

fn center_of(scene: &Scene, tank: &Vehicle) -> Vec2 {
    place(tank.at) + unit(tank.facing) * (tank.moved as f32 / PIXEL as f32 * scene.lead)
}

fn vehicle(scene: &Scene, tank: &Vehicle) {
    let Some(row) = scene.content.tank(tank.who.tank) else { return };
    let (canvas, forward) = (scene.canvas, unit(tank.facing));
    let center = center_of(scene, tank);
    let since_shot = tank.fired_at.map_or(1.0, |tick| scene.age(tick).max(0.0));
    let recoil = 2.5 * (1.0 - since_shot / 0.16).max(0.0);

    if tank.moved > 0 {
        dust(scene, center, forward);
    }
    canvas.fill(square(center + vec2(1.5, 2.5), 28.0), 6.0, palette::INK.faded(0.4));
    if tank.is_carrier {
        let pulse = 0.5 + 0.5 * (scene.seconds * 9.0).sin();
        canvas.disc(
            center,
            19.0 + 2.0 * pulse,
            palette::RED.faded(0.25 + 0.3 * pulse),
            (1.2, palette::GOLD.faded(pulse)),
        );
    }
    body(scene, tank, row, center - forward * recoil);
    if since_shot < 0.09 {
        muzzle_flash(scene, center + forward * 16.0, forward, 1.0 - since_shot / 0.09);
    }
    damage(scene, tank, row, center);
    let frozen_for = -scene.age(scene.state.teams[tank.who.side.index()].frozen_until);
    if frozen_for > 1.5 || (frozen_for > 0.0 && scene.blink(5.0)) {
        canvas.card(
            square(center, 33.0),
            5.0,
            palette::FROST.faded(0.45),
            (1.2, Color::WHITE.faded(0.8)),
        );
    }
    let shielded_for = -scene.age(tank.shielded_until);
    if shielded_for > 1.0 || (shielded_for > 0.0 && scene.blink(8.0)) {
        shield(scene, center);
    }
}

fn body(scene: &Scene, tank: &Vehicle, row: &Tank, center: Vec2) {
    let (canvas, rect) = (scene.canvas, square(center, 34.0));
    let color = palette::of(tank.who.side, tank.who.seat);
    let wear = Color::WHITE.mix(palette::INK, 0.45 * tank.hits as f32 / row.armour as f32);
    let tint = if tank.is_carrier && scene.blink(3.0) { Color::rgb(255, 120, 110) } else { wear };
    // The tracks roll with the distance driven, so they stop when it does.
    let travel = tank.facing.split(tank.at).0 / (3 * PIXEL);
    let frame = row.frames.get(travel as usize % row.frames.len().max(1));
    let Some(name) = scene.sprite(frame) else {
        let forward = unit(tank.facing);
        canvas.card(square(center, 28.0), 4.0, color.mix(tint, 0.2), (2.0, palette::INK));
        canvas.line([center, center + forward * 15.0], 4.0, palette::INK);
        return canvas.disc(center, 6.0, color, (2.0, palette::INK));
    };
    let paint = scene.sprite(row.paint.as_ref());
    if paint.is_none() && tank.who.seat.is_some() {
        canvas.disc(center, 19.0, color.faded(0.35), (1.5, color));
    }
    turned(canvas, name, rect, tank.facing, tint);
    if let Some(paint) = paint {
        turned(canvas, paint, rect, tank.facing, color);
    }
}

fn dust(scene: &Scene, center: Vec2, forward: Vec2) {
    for (track, offset) in [(-11.0, 0.0), (11.0, 0.25), (-11.0, 0.5), (11.0, 0.75)] {
        let age = (scene.seconds * 3.5 + offset).fract();
        let at = center - forward * (14.0 + 11.0 * age) + vec2(forward.y, forward.x) * track;
        scene.canvas.disc(
            at,
            1.5 + 3.0 * age,
            palette::SMOKE.faded(0.3 * (1.0 - age)),
            Stroke::NONE,
        );
    }
}

fn muzzle_flash(scene: &Scene, at: Vec2, forward: Vec2, strength: f32) {
    let right = vec2(-forward.y, forward.x);
    scene.canvas.disc(at + forward * 3.0, 13.0, palette::FIRE.faded(0.25 * strength), Stroke::NONE);
    for (size, color) in [(1.0, palette::FIRE), (0.6, palette::GLOW)] {
        let size = size * (0.6 + 0.4 * strength);
        let corners = [(-2.0, 0.0), (4.0, -6.0), (15.0, 0.0), (4.0, 6.0)];
        let points = corners.map(|(along, aside)| at + (forward * along + right * aside) * size);
        scene.canvas.polygon(points, color, Stroke::NONE);
    }
}

/// A flash when it is hit, and afterwards smoke and a bar of the armour that is left.
fn damage(scene: &Scene, tank: &Vehicle, row: &Tank, center: Vec2) {
    if tank.hits == 0 {
        return;
    }
    let canvas = scene.canvas;
    for (_, age) in scene.happenings().filter(|it| it.0.what == Visual::Dent(tank.number)) {
        canvas.fill(square(center, 30.0), 6.0, Color::WHITE.faded((0.9 - age * 6.0).max(0.0)));
    }
    for puff in 0..tank.hits.min(4) + 1 {
        let age = (scene.seconds * 1.3 + puff as f32 * 0.37).fract();
        let at = center + vec2((puff as f32 * 2.4).sin() * 5.0 + age * 5.0, -age * 18.0);
        let color = palette::FIRE.mix(palette::SMOKE, (age * 4.0).min(1.0));
        canvas.disc(at, 2.0 + 4.0 * age, color.faded(0.7 * (1.0 - age)), Stroke::NONE);
    }
    scene.armour_bar(center, tank.hits, row.armour as u32);
}

fn shield(scene: &Scene, center: Vec2) {
    scene.canvas.disc(center, 21.0, palette::FROST.faded(0.16), (1.0, palette::FROST.faded(0.5)));
    for arc in 0..3 {
        let from = scene.seconds * 6.0 + arc as f32 * TAU / 3.0;
        let points = [0.0, 0.25, 0.5, 0.75, 1.0].map(|it| center + Vec2::angled(from + it) * 21.0);
        scene.canvas.line(points, 2.0, palette::FROST);
    }
}

/// In an arena three tanks have one colour, so a person's has their number.
fn tag(scene: &Scene, tank: &Vehicle, center: Vec2) {
    let is_person = |seat: u8| scene.state.seats[usize::from(seat)].driver == Some(Driver::Person);
    let Some(seat) = tank.who.seat.filter(|it| is_person(*it) && scene.battle.is_arena()) else {
        return;
    };
    let above = if center.y < 32.0 { 25.0 } else { -25.0 };
    let (canvas, at) =
        (scene.frame.canvas, scene.canvas.transform().point(center + vec2(0.0, above)));
    let (text, width, fill) = match scene.frame.input.seat {
        Some(own) if own == seat => (Words(scene.frame.language).you().into(), 44.0, palette::GOLD),
        Some(_) => (number_in_side(scene.battle, seat.into()).to_string(), 22.0, palette::TEXT),
        None => ((1 + seat.min(1)).to_string(), 22.0, palette::TEXT),
    };
    canvas.card(Rect::from_center_size(at, vec2(width, 22.0)), 11.0, fill, (2.0, palette::INK));
    canvas.text(at, Align::CENTER, width - 2.0, &text, TextStyle::bold(16.0, palette::INK));
}

fn shell(scene: &Scene, shell: &Shell) {
    let (canvas, forward) = (scene.canvas, unit(shell.way));
    let speed = scene.content.rules().model(shell.by.tank).shell_speed as f32 / PIXEL as f32;
    let center = place(shell.at) + forward * (speed * scene.lead);
    let color = palette::of(shell.by.side, shell.by.seat);
    let trail = speed * scene.state.since(shell.fired_at).min(5) as f32;
    let right = vec2(-forward.y, forward.x) * 3.0;
    canvas.polygon(
        [center + right, center - forward * (trail + 1.0), center - right],
        color.faded(0.5),
        Stroke::NONE,
    );
    canvas.disc(center, 6.0, color.faded(0.3), Stroke::NONE);
    match scene.sprite(scene.content.tank(shell.by.tank).and_then(|row| row.shell.as_ref())) {
        Some(name) => turned(
            canvas,
            name,
            Rect::from_center_size(center, vec2(8.0, 12.0)),
            shell.way,
            Color::WHITE,
        ),
        None => canvas.disc(center, 3.5, palette::GLOW, (1.0, palette::INK)),
    }
}
