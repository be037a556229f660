//! What lies over the water while a round runs: the score, the clock, the top five and hints.

use bistro_engine::draw::{Align, Rect, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::{hump, pop};
use bistro_engine::view::{self, Key, grouped};

use super::figure::{Figure, Pose};
use super::palette::{self, SCREEN, THEME};
use super::scene::Scene;
use super::words::{Words, swimmer_name};
use crate::content::Effect;
use crate::round::{Driver, Look};
use crate::units::SECOND;

const LISTED: usize = 5;
const EDGE: f32 = 10.0;
/// How long a new round says how to play.
const HINT_SECONDS: f32 = 7.0;

/// Gives the parts of the screen that it covers, and whether the player asks to pause.
pub fn show(scene: &Scene) -> (Vec<Rect>, bool) {
    let (button, wants_pause) = pause_button(scene);
    let covered = [Some(score(scene)), Some(top_five(scene)), clock(scene), Some(button)];
    countdown(scene);
    hints(scene);
    (covered.into_iter().flatten().collect(), wants_pause)
}

fn backing(scene: &Scene, rect: Rect) -> Rect {
    scene.frame.canvas.fill(rect, 12.0, palette::INK.faded(0.7));
    rect
}

fn score(scene: &Scene) -> Rect {
    let (round, canvas, size) = (scene.round, scene.frame.canvas, scene.small_text());
    let (words, player) = (Words(scene.frame.language), &round.swimmers()[0]);
    let rect = backing(scene, Rect::from_min_size(Vec2::splat(EDGE), vec2(9.4, 4.3) * size));
    let (score, rank) =
        (grouped(player.score as u64), words.rank(round.rank(), round.swimmers().len()));
    let (top, width) = (rect.at(Align::TOP), rect.width() - 12.0);
    let at = top + vec2(0.0, size * 1.5);
    let swell = 1.0 + 0.15 * player.ate_at.map_or(0.0, |tick| hump(scene.age(tick) * 5.0));
    let style = TextStyle::bold(size * 2.2, palette::GOLD);
    canvas.zoomed(at, swell).text(at, Align::CENTER, width, &score, style);
    let style = TextStyle::plain(size, palette::TEXT);
    canvas.text(top + vec2(0.0, size * 3.3), Align::CENTER, width, &rank, style);
    scene.frame.describe("score", rect, format!("{} {score}. {rank}", words.score()));

    let mut covered = rect;
    for (effect, until) in
        [(Effect::Speed, player.boost_until), (Effect::Shield, player.shield_until)]
    {
        let seconds = -scene.age(until);
        if seconds > 0.0 && player.is_alive() {
            let chip = Rect::from_min_size(vec2(EDGE, covered.max.y + 6.0), vec2(4.4, 2.0) * size);
            covered = covered.union(backing(scene, chip));
            let row = round.content.draft().spawns.iter().find(|row| row.effect == effect);
            let pose = Pose::level(chip.at(Align::LEFT) + vec2(size * 1.1, 0.0), size * 0.55);
            Figure::of_fish(&round.content, Look(row.map(|it| it.id), 0)).draw(scene.frame, pose);
            let (at, text) = (pose.at + vec2(size * 2.0, 0.0), format!("{}", seconds.ceil()));
            canvas.text(at, Align::CENTER, size * 2.2, &text, TextStyle::bold(size, palette::TEXT));
        }
    }
    covered
}

fn top_five(scene: &Scene) -> Rect {
    let (round, size) = (scene.round, scene.small_text());
    let mut best = round.ranking();
    best.retain(|index| round.swimmers()[*index].is_alive());
    best.truncate(LISTED);
    let (line, width) = (size * 1.35, size * 10.5);
    let corner = vec2(SCREEN.max.x - EDGE - width, EDGE);
    let rect = Rect::from_min_size(corner, vec2(width, line * best.len() as f32 + 12.0));
    backing(scene, rect);
    let mut spoken = Vec::new();
    for (place, index) in best.into_iter().enumerate() {
        let top = corner + vec2(10.0, 6.0 + line * place as f32);
        spoken.push(standing(
            scene,
            Rect::from_min_size(top, vec2(width - 20.0, line)),
            place,
            index,
        ));
    }
    if !spoken.is_empty() {
        scene.frame.describe("top five", rect, spoken.join(". "));
    }
    rect
}

/// One line of a ranking, whose `place` counts from 0. Gives its words.
pub fn standing(scene: &Scene, rect: Rect, place: usize, index: usize) -> String {
    let (canvas, size) = (scene.frame.canvas, rect.height() / 1.35);
    let style = match index {
        0 => TextStyle::bold(size, palette::GOLD),
        _ => TextStyle::plain(size, palette::TEXT),
    };
    let (place, name) = ((place + 1).to_string(), swimmer_name(scene.frame, scene.round, index));
    // The dead come last whatever their scores, which would otherwise look like a mistake.
    let is_alive = scene.round.swimmers()[index].is_alive();
    let name = if is_alive { name.to_owned() } else { Words(scene.frame.language).out(name) };
    let score = grouped(scene.round.swimmers()[index].score as u64);
    let left = |sizes: f32| rect.at(Align::LEFT) + vec2(size * sizes, 0.0);
    canvas.text(left(0.3), Align::CENTER, size * 1.4, &place, style);
    Figure::of_swimmer(scene.round, index, 0.0)
        .draw(scene.frame, Pose::level(left(1.7), size / 2.0));
    let room = rect.width() - size * 2.9 - style.box_width(&score);
    canvas.text(left(2.7), Align::LEFT, room.max(size), &name, style);
    canvas.text(rect.at(Align::RIGHT), Align::RIGHT, size * 5.0, &score, style);
    format!("{place} {name} {score}")
}

fn clock(scene: &Scene) -> Option<Rect> {
    let (round, size) = (scene.round, scene.small_text() * 1.2);
    let time = round.ticks_left().map(|ticks| view::clock(ticks.div_ceil(SECOND)));
    let is_knockout = round.mode_rules().return_every.is_none();
    let left = is_knockout.then(|| Words(scene.frame.language).left(round.state.alive().count()));
    let text = Some(Vec::from_iter(time.into_iter().chain(left)).join(" · "));
    let (text, style) = (text.filter(|it| !it.is_empty())?, TextStyle::bold(size, palette::TEXT));
    let size = vec2(style.box_width(&text) + 28.0, size * 1.8);
    let rect = backing(scene, Align::TOP.place(vec2(SCREEN.center().x, EDGE), size));
    scene.frame.canvas.text(rect.center(), Align::CENTER, size.x, &text, style);
    scene.frame.describe("clock", rect, text);
    Some(rect)
}

fn countdown(scene: &Scene) {
    let Some(seconds) = scene.round.state.countdown.map(|end| -scene.age(end)) else { return };
    if seconds <= 0.0 {
        return;
    }
    let (canvas, at) = (scene.frame.canvas, vec2(SCREEN.center().x, 112.0));
    let (number, style) = (seconds.ceil(), TextStyle::outlined(68.0, palette::GOLD, palette::INK));
    let popping = canvas.zoomed(at, pop((number - seconds) * 4.0));
    popping.text(at, Align::CENTER, 300.0, &number.to_string(), style);
    let style = TextStyle::outlined(scene.small_text() * 1.2, palette::TEXT, palette::INK);
    let text = Words(scene.frame.language).largest_wins();
    canvas.text(at + vec2(0.0, 56.0), Align::CENTER, 330.0, text, style);
}

fn hints(scene: &Scene) {
    let (words, player) = (Words(scene.frame.language), &scene.round.swimmers()[0]);
    let how = if scene.frame.input.has_stick { words.stick() } else { words.keys() };
    match player.driver {
        _ if !player.is_alive() => {}
        Some(Driver::Computer(_)) => notice(scene, 1.0, &[words.take_over()]),
        _ => notice(scene, HINT_SECONDS - scene.age(0), &[how, words.colours()]),
    }
}

/// Lines at the foot of the screen.
pub fn notice(scene: &Scene, opacity: f32, lines: &[&str]) {
    let (canvas, size) = (scene.frame.canvas.faded(opacity), scene.small_text() * 1.1);
    let style = TextStyle::bold(size, palette::TEXT);
    let width = lines.iter().map(|line| style.box_width(line)).fold(0.0, f32::max).min(760.0);
    let whole = vec2(width + 32.0, size * (1.4 * lines.len() as f32 + 0.7));
    let rect = Align::BOTTOM.place(SCREEN.at(Align::BOTTOM) - vec2(0.0, 64.0), whole);
    canvas.fill(rect, 12.0, palette::INK.faded(0.55));
    for (number, line) in lines.iter().enumerate() {
        let at = rect.at(Align::TOP) + vec2(0.0, size * (1.05 + 1.4 * number as f32));
        canvas.text(at, Align::CENTER, width, line, style);
    }
    if opacity > 0.0 {
        scene.frame.describe("notice", rect, lines.join(". "));
    }
}

fn pause_button(scene: &Scene) -> (Rect, bool) {
    let frame = scene.frame;
    let side = if frame.input.has_stick { 80.0 } else { 44.0 };
    let rect = Align(Vec2::splat(1.0)).place(SCREEN.max - Vec2::splat(EDGE), Vec2::splat(side));
    let touch = THEME.blank(frame, ("pause button", 0), rect, Words(frame.language).pause(), false);
    for across in [-0.11, 0.11] {
        let middle = rect.center() + vec2(across * side, -2.0);
        frame.canvas.fill(
            Rect::from_center_size(middle, vec2(0.12, 0.4) * side),
            2.0,
            palette::TEXT,
        );
    }
    (rect, touch.tapped || frame.input.was_pressed(&[Key::Char('P'), Key::Char('M')]))
}
