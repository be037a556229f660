//! Draws one fighter: the ring at its feet, its body as it walks, strikes and falls, and its gauges.

use bistro_engine::draw::{Align, Color, Rect, Shape, Sprite, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::fixed::pixels;
use bistro_engine::view::motion::{ease_out, hump};

use super::palette;
use super::scene::{Scene, caption, gauge, share};
use crate::battle::{Fighter, Order, Role};
use crate::side::Side;

const STRIKE_SECONDS: f32 = 0.25;
const FALL_SECONDS: f32 = 0.5;
const HURT_TINT: Color = Color::rgb(255, 170, 160);

/// How much of a frame's height is below the point that it stands on.
fn sink(fighter: &Fighter) -> f32 {
    if fighter.is_building() { 0.16 } else { 0.08 }
}

/// What a fighter's body covers, near enough to be clicked.
pub fn outline(scene: Scene, fighter: &Fighter) -> Rect {
    let size = vec2(0.6, 0.8) * scene.height(fighter.unit());
    Align(vec2(0.5, 0.85)).place(scene.feet(fighter), size)
}

pub fn draw_ring(scene: Scene, fighter: &Fighter) {
    if !fighter.is_alive() {
        return;
    }
    let (canvas, at) = (scene.frame.canvas, scene.feet(fighter));
    let radius = vec2(1.0, 0.55) * (pixels(fighter.stats.radius) + 6.0);
    let target = scene.hero().target.filter(|_| scene.own.is_some());
    if target.is_some_and(|it| scene.battle.fighters()[it].number == fighter.number) {
        canvas.oval(at, radius * 1.2, Color::WHITE.faded(0.3), (3.0, Color::WHITE));
    }
    if fighter.number == scene.hero().number {
        canvas.oval(at, radius * 1.1, palette::GOLD.faded(0.35), (3.5, palette::GOLD));
    } else if fighter.is_hero() || matches!(fighter.role, Role::Summon { .. }) {
        let color = palette::of(fighter.who.side);
        canvas.oval(at, radius, color.faded(0.3), (2.5, color));
    }
    let seat = fighter.who.seat.filter(|_| fighter.is_hero());
    if let Some(Order::Recall(_)) = seat.map(|it| scene.battle.seats()[usize::from(it)].order) {
        for ring in 0..3 {
            let rise = (scene.ticks / 24.0 + ring as f32 / 3.0).fract();
            let edge = (3.0, palette::BLUE.mix(Color::WHITE, 0.6).faded(1.0 - rise));
            canvas.oval(at - vec2(0.0, 70.0 * rise), radius * 1.3, Color::CLEAR, edge);
        }
    }
}

pub fn draw(scene: Scene, fighter: &Fighter) {
    let Some(row) = scene.content.unit(fighter.unit()) else { return };
    let is_red = fighter.who.side == Some(Side::Red) && !row.red_frames.is_empty();
    let frames = if is_red { &row.red_frames } else { &row.frames };
    let within = |tick: Option<u32>, seconds: f32| {
        tick.map(|tick| scene.since(tick) / seconds).filter(|part| (0.0..1.0).contains(part))
    };
    let (mut at, mut canvas) = (scene.feet(fighter), scene.frame.canvas);
    let (facing, mut angle) = (if fighter.faces_left { -1.0 } else { 1.0 }, 0.0);
    let mut stretch = Vec2::splat(1.0);
    let phase = scene.ticks / 5.0 + (fighter.number % 16) as f32 * 0.37;
    let is_walking = fighter.via.is_some() && fighter.moved.length() > fighter.stats.speed / 4;
    let pose = match (fighter.died, within(fighter.struck, STRIKE_SECONDS)) {
        (died, _) if fighter.is_building() => usize::from(died.is_some()),
        (Some(died), _) => {
            let fallen = scene.since(died) / FALL_SECONDS;
            (angle, canvas) = (-facing * 1.4 * ease_out(fallen), canvas.faded(2.0 - 2.0 * fallen));
            0
        }
        (None, Some(part)) => {
            at.x += facing * hump(part) * if row.missile_speed > 0.0 { -3.0 } else { 9.0 };
            2
        }
        _ if is_walking && scene.battle.state.is_running() => {
            at.y -= 3.0 * hump(phase.fract());
            phase as usize % 2
        }
        _ => {
            stretch.y += 0.018 * (phase * 0.6).sin();
            angle = if fighter.stats.is_stunned { 0.14 * (phase * 2.5).sin() } else { 0.0 };
            0
        }
    };
    let height = scene.height(fighter.unit());
    let frame = frames.get(pose).or(frames.first());
    let Some((name, art)) = frame.and_then(|it| Some((it, scene.frame.art.size_of(it)?))) else {
        let opacity = if fighter.is_alive() { 1.0 } else { 0.3 };
        let (color, radius) = (palette::of(fighter.who.side), pixels(fighter.stats.radius));
        return canvas.faded(opacity).disc(at, radius, color, (2.0, palette::INK));
    };
    let size = vec2(art.size.x / art.size.y.max(1.0), 1.0) * height * stretch;
    let rect = Align(vec2(0.5, 1.0 - sink(fighter))).place(at, size);
    let tint = within(fighter.hurt, 0.1).map_or(Color::WHITE, |_| HURT_TINT);
    let mirrored = fighter.faces_left && !fighter.is_building();
    canvas.add(Shape::Sprite(Sprite {
        mirrored,
        angle,
        pivot: at,
        tint,
        ..Sprite::new(name, rect)
    }));
}

pub fn draw_gauges(scene: Scene, fighter: &Fighter) {
    if !fighter.is_alive() {
        return;
    }
    let (canvas, stats) = (scene.frame.canvas, &fighter.stats);
    let top =
        scene.feet(fighter) - vec2(0.0, scene.height(fighter.unit()) * (0.96 - sink(fighter)));
    let is_own = scene.own.is_some() && fighter.number == scene.hero().number;
    let color = match () {
        () if is_own => palette::GREEN,
        () if fighter.is_shielded => palette::of(fighter.who.side).mix(palette::DIM, 0.6),
        () => palette::of(fighter.who.side),
    };
    let size = match fighter.role {
        Role::Hero => vec2(58.0, 10.0),
        Role::Tower | Role::Base => vec2(84.0, 11.0),
        _ => vec2(pixels(stats.radius) * 1.4 + 12.0, 6.0),
    };
    let bar = Align::BOTTOM.place(top, size);
    if fighter.is_hero() || fighter.is_building() || fighter.health < stats.health {
        gauge(canvas, bar, share(fighter.health, stats.health), color);
    }
    if fighter.is_shielded {
        let corners =
            [(0.0, -9.0), (8.0, -6.0), (7.0, 4.0), (0.0, 10.0), (-7.0, 4.0), (-8.0, -6.0)];
        let corners = corners.map(|(x, y)| bar.center() + vec2(x, y));
        canvas.polygon(corners, palette::TEXT, (2.0, palette::INK));
    }
    if fighter.is_hero() {
        let mana = Rect::from_min_size(vec2(bar.min.x, bar.max.y - 1.0), vec2(size.x, 5.0));
        gauge(canvas, mana, share(fighter.mana, stats.mana), palette::MANA);
        let (at, level) = (bar.at(Align::LEFT) + vec2(-7.0, 2.0), fighter.level.to_string());
        canvas.disc(at, 9.5, palette::INK, (1.5, color));
        canvas.text(at, Align::CENTER, 18.0, &level, TextStyle::bold(11.0, palette::TEXT));
    }
    let above = draw_states(scene, fighter, bar.at(Align::TOP));
    if is_own {
        let tip = above - vec2(0.0, 5.0 + 2.0 * (scene.ticks / 5.0).sin());
        let corners = [vec2(-11.0, -14.0), vec2(11.0, -14.0), Vec2::ZERO].map(|it| tip + it);
        canvas.polygon(corners, palette::GOLD, (1.5, palette::INK));
        if scene.since(0) < 20.0 {
            let style = TextStyle::bold(18.0, palette::GOLD);
            caption(canvas, tip - vec2(0.0, 32.0), scene.words.you(), style, 80.0);
        }
    }
}

/// The icons of the states that it has been given, in a row over a point. Gives the top of them.
fn draw_states(scene: Scene, fighter: &Fighter, foot: Vec2) -> Vec2 {
    let given = fighter.statuses.iter().filter(|status| status.given > 0);
    let icons =
        given.filter_map(|it| Some((scene.content.state(it.state)?.icon.as_ref()?, it.given)));
    let (icons, side) = (Vec::from_iter(icons), if fighter.is_hero() { 21.0 } else { 15.0 });
    for (place, (icon, stacks)) in icons.iter().enumerate() {
        let at = foot + vec2(side * (place as f32 - (icons.len() - 1) as f32 / 2.0), -side / 2.0);
        scene.frame.canvas.sprite(icon, Rect::from_center_size(at, Vec2::splat(side)));
        if *stacks > 1 {
            let (at, style) = (at + Vec2::splat(side / 4.0), TextStyle::bold(10.0, palette::TEXT));
            scene.frame.canvas.disc(at, 6.0, palette::INK, Stroke::NONE);
            scene.frame.canvas.text(at, Align::CENTER, 14.0, &stacks.to_string(), style);
        }
    }
    foot - vec2(0.0, if icons.is_empty() { 0.0 } else { side })
}
