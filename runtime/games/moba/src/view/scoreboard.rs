//! The top of the screen: the score and the clock between both sides' heroes, and the news.

use bistro_engine::draw::{Align, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::pop;

use super::palette::{self, SCREEN};
use super::scene::{Scene, caption, clock, gauge, share};
use crate::battle::Visual;
use crate::content::UnitKind;
use crate::side::Side;

/// Gives the seat whose portrait a watcher has tapped.
pub fn show(scene: Scene) -> Option<usize> {
    let (frame, battle) = (scene.anchored(Align::TOP), scene.battle);
    let (canvas, rect) = (frame.canvas, Rect::new(-78.0, 6.0, 78.0, 44.0));
    canvas.card(rect, 19.0, palette::INK.faded(0.85), (2.0, palette::RIM));
    let style = TextStyle::bold(15.0, palette::TEXT);
    canvas.text(rect.center(), Align::CENTER, 56.0, &clock(battle.tick()), style);
    let scores = Side::BOTH.map(|side| battle.score(side));
    for (side, x) in Side::BOTH.into_iter().zip([-50.0, 50.0]) {
        let (score, color) = (scores[side.index()].to_string(), palette::of(Some(side)));
        canvas.text(vec2(x, 25.0), Align::CENTER, 44.0, &score, TextStyle::bold(24.0, color));
    }
    frame.describe("score", rect, scene.words.score(scores));
    draw_news(scene);
    // Fingers have made the rest too large to leave room.
    let seats = (0..battle.seats().len()).filter(|_| !frame.input.has_stick);
    seats.fold(None, |tapped, seat| show_hero(scene, seat).then_some(seat).or(tapped))
}

fn show_hero(scene: Scene, seat: usize) -> bool {
    let (frame, hero) = (scene.anchored(Align::TOP), &scene.battle.heroes()[seat]);
    let way = [-1.0, 1.0][scene.battle.side_of(seat).index()];
    let at = vec2(way * (99.0 + 35.0 * scene.battle.setup().place_of(seat) as f32), 23.0);
    let canvas = frame.canvas;
    if seat == scene.shown {
        canvas.disc(at, 18.5, palette::GOLD, Stroke::NONE);
    }
    scene.portrait(canvas, hero.who, at, 15.0);
    if hero.is_alive() {
        let bar = Rect::from_center_size(at + vec2(0.0, 20.0), vec2(28.0, 6.0));
        gauge(canvas, bar, share(hero.health, hero.stats.health), palette::of(hero.who.side));
    } else {
        let wait = (-scene.since(scene.battle.seats()[seat].back_at)).max(0.0).ceil().to_string();
        canvas.disc(at, 16.0, palette::INK.faded(0.7), Stroke::NONE);
        canvas.text(at, Align::CENTER, 28.0, &wait, TextStyle::bold(15.0, palette::TEXT));
    }
    let name = scene.words.of_side(hero.who.side, scene.unit_name(hero.unit()));
    let rect = Rect::from_center_size(at, Vec2::splat(34.0));
    scene.own.is_none() && frame.button(("watch", seat), rect, name).tapped
}

/// The last two deaths that matter.
fn draw_news(scene: Scene) {
    let (canvas, words) = (scene.frame.canvas.at(SCREEN.at(Align::TOP), 1.0), scene.words);
    let size = if scene.frame.input.has_stick { 22.0 } else { 16.0 };
    let news = scene.battle.state.recent.iter().rev().filter_map(|it| match it.what {
        Visual::Fell(unit, side, by) => Some((scene.since(it.tick), unit, side, by)),
        _ => None,
    });
    for (line, (age, unit, side, by)) in news.take(2).enumerate() {
        let is_building = scene.content.unit(unit).is_some_and(|it| it.kind == UnitKind::Building);
        let killer = match by.seat.map(usize::from) == scene.own && scene.own.is_some() {
            true => words.you().into(),
            false => words.of_side(by.side, scene.unit_name(by.unit)),
        };
        let text = words.felled(&killer, &words.of_side(side, scene.unit_name(unit)), is_building);
        let at = vec2(0.0, size * (4.4 + 2.0 * line as f32));
        let style = TextStyle::bold(size, palette::of(by.side).mix(palette::TEXT, 0.35));
        caption(canvas.zoomed(at, pop(age * 4.0)).faded(10.0 - 2.2 * age), at, &text, style, 370.0);
    }
}
