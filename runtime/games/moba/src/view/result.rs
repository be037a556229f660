//! The card that says how a battle ended and how each hero did, and asks what comes next.

use bistro_engine::draw::{Align, Rect, TextStyle, Vec2, vec2};
use bistro_engine::view::Key;
use bistro_engine::view::dialog::button_height;
use bistro_engine::view::motion::pop;

use super::palette::{self, THEME};
use super::scene::{Scene, clock};
use crate::battle::{Command, Driver};
use crate::content::MAX_HEROES;

const LINE: f32 = 66.0;

/// `age` is the seconds since it came up.
pub fn show(scene: Scene, age: f32) -> Vec<Command> {
    let (battle, words) = (scene.battle, scene.words);
    let Some(finish) = battle.state.finish else { return Vec::new() };
    let (title, color) = match (finish.winner, scene.own.map(|seat| battle.side_of(seat))) {
        (None, _) => (words.draw().into(), palette::TEXT),
        (Some(winner), None) => (words.wins(winner), palette::of(Some(winner))),
        (winner, own) if winner == own => (words.victory().into(), palette::GOLD),
        _ => (words.defeat().into(), palette::RED),
    };
    let frame = scene.frame.on(scene.frame.canvas.faded(age * 5.0));
    let scene = Scene { frame, ..scene };
    let seats = 0..battle.seats().len();
    let lines = seats.clone().map(|it| battle.setup().place_of(it) + 1).max().unwrap_or(MAX_HEROES);
    // What follows a match of several devices is their host's to offer.
    let buttons = if frame.input.seat.is_none() { button_height(frame) + 14.0 } else { 0.0 };
    let card = THEME.sized_card(frame, vec2(880.0, 146.0 + LINE * lines as f32 + buttons));
    let (top, style) = (card.at(Align::TOP) + vec2(0.0, 50.0), TextStyle::bold(52.0, color));
    frame.canvas.zoomed(top, pop(age * 3.0)).text(top, Align::CENTER, 600.0, &title, style);
    let below = format!("{} · {}", clock(battle.tick()), words.record());
    frame.canvas.text(
        top + vec2(0.0, 52.0),
        Align::CENTER,
        600.0,
        &below,
        TextStyle::plain(21.0, palette::DIM),
    );
    frame.describe("result", card.with_bottom(top.y + 30.0), title);
    for seat in seats {
        let place = vec2(
            battle.side_of(seat).index() as f32 * 426.0,
            battle.setup().place_of(seat) as f32 * LINE,
        );
        draw_line(
            scene,
            seat,
            Rect::from_min_size(card.min + vec2(20.0, 128.0) + place, vec2(414.0, LINE - 6.0)),
        );
    }
    if frame.input.seat.is_some() {
        return Vec::new();
    }
    let button = |id, left: f32, label| {
        let corner = card.at(Align::BOTTOM) + vec2(left, -18.0 - button_height(frame));
        let rect = Rect::from_min_size(corner, vec2(280.0, button_height(frame)));
        THEME.button(frame, (id, 0), rect, label, id == "again").tapped
    };
    let (leaves, again) =
        (button("leave", -286.0, words.menu()), button("again", 6.0, words.again()));
    let start = Command::Start(battle.match_id());
    if again || frame.input.was_pressed(&[Key::Enter]) {
        let seated = (0..).zip(battle.seats()).map(|(seat, it)| match &it.driver {
            Driver::Person => Command::Steer { seat, way: [0, 0] },
            Driver::Computer(name) => Command::Computer { seat, player: name.clone() },
        });
        return [start].into_iter().chain(seated).collect();
    }
    Vec::from_iter((leaves || frame.input.was_pressed(&[Key::Char('P')])).then_some(start))
}

fn draw_line(scene: Scene, index: usize, rect: Rect) {
    let (hero, seat) = (&scene.battle.heroes()[index], &scene.battle.seats()[index]);
    let (is_own, color) = (scene.own == Some(index), palette::of(hero.who.side));
    let edge = (2.0, palette::GOLD.faded(f32::from(is_own)));
    scene.frame.canvas.card(rect, 12.0, color.faded(0.16), edge);
    let canvas = scene.frame.canvas.at(rect.at(Align::LEFT), 1.0);
    scene.portrait(canvas, hero.who, vec2(34.0, 0.0), 24.0);
    let name =
        format!("{} · {}", scene.unit_name(hero.unit()), scene.words.level(hero.level.into()));
    let style = TextStyle::bold(19.0, if is_own { palette::GOLD } else { palette::TEXT });
    canvas.text(vec2(70.0, -14.0), Align::LEFT, 190.0, &name, style);
    for (slot, item) in seat.items.iter().filter_map(|id| scene.content.item(*id)).enumerate() {
        let icon = Rect::from_min_size(vec2(68.0 + 28.0 * slot as f32, -1.0), Vec2::splat(28.0));
        scene.item_icon(canvas, item, icon);
    }
    let record = format!("{} / {} / {}", seat.kills, seat.deaths, seat.assists);
    canvas.text(
        vec2(400.0, 0.0),
        Align::RIGHT,
        140.0,
        &record,
        TextStyle::bold(24.0, palette::TEXT),
    );
}
