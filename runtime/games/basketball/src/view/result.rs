//! The card that says how a game ended, and asks what comes next.

use bistro_engine::draw::{Align, TextStyle, vec2};
use bistro_engine::view::Frame;
use bistro_engine::view::dialog::{Choice, column_height};
use bistro_engine::view::motion::pop;

use super::menu;
use super::palette::{self, THEME};
use super::scene::{Scene, name_of};
use crate::game::{Command, Driver};
use crate::side::Side;

/// `age` is the seconds since it came up.
pub fn show(scene: &Scene, frame: Frame, choice: &mut Choice, age: f32) -> Vec<Command> {
    let (game, words) = (scene.game, scene.words);
    let (title, color) = match scene.winner() {
        Some(side) => match [side, side.rival()].map(|it| scene.is_ours(it)) {
            [true, false] => (words.you_win().into(), palette::GOLD),
            [false, true] => (words.you_lose().into(), palette::DIM),
            _ => (words.wins(name_of(game, side, frame)), palette::of(side)),
        },
        None => (words.draw().to_owned(), palette::TEXT),
    };
    // The host of a match starts the next one.
    let options = if frame.input.seat.is_some() { Vec::new() } else { options(scene) };

    let frame = frame.on(frame.canvas.faded(age * 5.0));
    let card = THEME.card(frame, 136.0 + column_height(frame, options.len()));
    let at = card.at(Align::TOP) + vec2(0.0, 46.0);
    let style = TextStyle::bold(44.0, color);
    frame.canvas.zoomed(at, pop(age * 3.0)).text(at, Align::CENTER, 390.0, &title, style);
    let score = format!("{} : {}", game.score(scene.near), game.score(scene.near.rival()));
    let style = TextStyle::bold(38.0, palette::TEXT);
    frame.canvas.text(at + vec2(0.0, 54.0), Align::CENTER, 390.0, &score, style);
    frame.describe("result", card.with_bottom(at.y + 80.0), format!("{title} {score}"));

    let labels = Vec::from_iter(options.iter().map(|option| option.0));
    let chosen = THEME.column(frame, choice, "after", card, &labels);
    chosen.map_or(Vec::new(), |index| options[index].1.clone())
}

/// A person who has beaten the computer may go on to the character with the next higher level.
fn options(scene: &Scene) -> Vec<(&'static str, Vec<Command>)> {
    let (game, words) = (scene.game, scene.words);
    let start = || std::iter::once(Command::Start { court: game.court().into() });
    let (drivers, mut options) = (Side::BOTH.map(|side| game.driver(side)), Vec::new());
    if let ([Some(Driver::Person), Some(Driver::Computer(beaten))], Some(Side::Left)) =
        (drivers, scene.winner())
    {
        let rivals = game.content.draft().characters.iter().filter(|it| it.level > beaten);
        options.extend(rivals.min_by_key(|it| it.level).map(|rival| {
            let choose = Command::Choose { side: Side::Right, character: rival.id };
            let seats = menu::seat([drivers[0], Some(Driver::Computer(rival.level))]);
            (words.rival_after(), start().chain([choose]).chain(seats).collect())
        }));
    }
    options.push((words.again(), start().chain(menu::seat(drivers)).collect()));
    options.push((words.menu(), start().collect()));
    options
}
