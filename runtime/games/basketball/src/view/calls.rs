//! Draws the words that rise over a player or a hoop when something happens.

use bistro_engine::draw::{Align, Color, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::{ease_out, noise, pop};

use super::scene::{ROOM, Scene, in_metres, skill_name};
use super::{palette, players};
use crate::game::{Event, Phase, Shot};
use crate::side::Side;

const LASTS: f32 = 1.2;
const WIDTH: f32 = 300.0;

pub fn draw(scene: &Scene) {
    for side in Side::BOTH {
        // The players are close together, so the later call takes the place of the earlier.
        let other = scene.call(side.rival()).map_or(f32::MAX, |(age, _)| age);
        if let Some((age, event)) =
            scene.call(side).filter(|(age, _)| *age < LASTS && *age <= other)
        {
            call(scene, side, event, age);
        }
    }
    for side in Side::BOTH.into_iter().filter(|side| scene.is_ours(*side)) {
        point_at_hoop(scene, side);
    }
    if scene.it.state.phase == Phase::TipOff {
        let (at, goal) = (vec2(ROOM.center().x, 240.0), scene.it.rules.points_to_win);
        let style = TextStyle::outlined(64.0, palette::GOLD, palette::INK);
        let canvas = scene.frame.canvas.zoomed(at, pop(0.5 + scene.time() * 3.0));
        canvas.text(at, Align::CENTER, 800.0, &scene.words.first_to(goal), style);
    }
}

/// Until a person has scored, an arrow shows them which hoop is for that.
fn point_at_hoop(scene: &Scene, side: Side) {
    let (state, canvas) = (scene.it.state, scene.frame.canvas);
    let is_wanted = state.phase == Phase::TipOff || state.holder() == Some(side);
    if !is_wanted || scene.game.score(side) > 0 {
        return;
    }
    let bob = vec2(0.0, 8.0 * (scene.time() * 6.0).sin() - 36.0);
    let tip = scene.pixel(in_metres(scene.it.rim(side))) + bob;
    let corners = [vec2(-22.0, -30.0), vec2(22.0, -30.0), Vec2::ZERO].map(|it| tip + it);
    canvas.polygon(corners, palette::of(side), (3.0, palette::TEXT));
    let style = TextStyle::outlined(28.0, palette::TEXT, palette::INK);
    canvas.text(tip - vec2(0.0, 36.0), Align::BOTTOM, 200.0, scene.words.score_here(), style);
}

fn call(scene: &Scene, side: Side, event: Event, age: f32) {
    let (words, head) = (scene.words, players::posed(scene, side).0.pixel(vec2(0.0, 1.3)));
    let say = |text: &str, size, color| shout(scene, head, text, size, color, age);
    match event {
        Event::Scored { kind, points, .. } => {
            let rim = scene.pixel(in_metres(scene.it.rim(side)));
            confetti(scene, rim, age);
            let name = if kind == Shot::Dunk { words.dunked() } else { "" };
            let text = format!("{name} +{points}");
            shout(scene, rim - vec2(0.0, 110.0), text.trim(), 58.0, palette::GOLD, age);
        }
        Event::Shot { is_perfect: true, .. } => say(words.perfect(), 36.0, palette::GREEN),
        Event::Shot { chance, .. } if scene.is_ours(side) => {
            say(&format!("{}%", chance / 10), 30.0, palette::TEXT);
        }
        Event::Blocked(_) => say(words.blocked(), 46.0, palette::of(side)),
        Event::Stole(_) => say(words.stole(), 42.0, palette::of(side)),
        Event::Stopped(_) => say(words.stopped(), 30.0, palette::TEXT),
        Event::Rebounded(_) => say(words.rebound(), 28.0, palette::TEXT),
        Event::ShotClock(_) => say(words.too_long(), 40.0, palette::RED),
        Event::Skill(_) => {
            let name = skill_name(scene.game, scene.game.character(side), scene.frame);
            say(name.unwrap_or_default(), 40.0, palette::GOLD);
        }
        _ => {}
    }
}

fn shout(scene: &Scene, at: Vec2, text: &str, size: f32, color: Color, age: f32) {
    let style = TextStyle::outlined(size, color, palette::INK);
    let margin = vec2(style.box_width(text).min(WIDTH) / 2.0 + 12.0, 130.0);
    let at = (at - vec2(0.0, 30.0 * ease_out(age / LASTS))).clamp(margin, ROOM.max - margin);
    let canvas = scene.frame.canvas.faded((LASTS - age) * 4.0).zoomed(at, pop(0.3 + age * 5.0));
    canvas.text(at, Align::CENTER, WIDTH, text, style);
}

fn confetti(scene: &Scene, from: Vec2, age: f32) {
    let colors = [palette::GOLD, palette::TEXT, palette::GREEN, palette::RED];
    for (piece, color) in (0..28).zip(colors.into_iter().cycle()) {
        let way = Vec2::angled(std::f32::consts::TAU * noise([piece, 2, 0]));
        let flown = way * (50.0 + 130.0 * noise([piece, 3, 0])) * ease_out(age * 1.6);
        let at = from + flown + vec2(0.0, 110.0 * age * age);
        scene.frame.canvas.disc(at, 6.0 * (1.0 - age / LASTS), color, Stroke::NONE);
    }
}
