//! The menu over a game that is waiting: who plays whom, and where.

use bistro_engine::draw::{Align, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::dialog::{Choice, button_height, cycled};
use bistro_engine::view::{Frame, Key};

use super::figure::Figure;
use super::palette::{self, THEME};
use super::pose::Pose;
use super::scene::{are_twins, character_of, name_of, room_of, skill_name};
use super::words::Words;
use crate::content::Character;
use crate::game::{Buttons, Command, Driver, Game};
use crate::side::Side;

const PANEL: f32 = 236.0;

/// A bar's label, and what it shows of a character.
type Stat = (&'static str, fn(&Character) -> f64);

/// The commands that fill the two seats.
pub fn seat(drivers: [Option<Driver>; 2]) -> impl Iterator<Item = Command> {
    Side::BOTH.into_iter().zip(drivers).filter_map(|(side, driver)| match driver? {
        Driver::Person => Some(Command::Hold { side, buttons: Buttons::NONE }),
        Driver::Computer(level) => Some(Command::Computer { side, level }),
    })
}

pub fn show(game: &Game, frame: Frame, choice: &mut Choice) -> Vec<Command> {
    let (words, canvas) = (Words(frame.language), frame.canvas);
    let height = if frame.input.has_stick { 484.0 } else { 430.0 };
    let card = THEME.sized_card(frame, vec2(860.0, height));
    let title = card.at(Align::TOP) + vec2(0.0, if frame.input.has_stick { 50.0 } else { 72.0 });
    for (drop, color) in [(4.0, palette::RED.mix(palette::INK, 0.3)), (0.0, palette::GOLD)] {
        let style = TextStyle::bold(50.0, color);
        canvas.text(title + vec2(0.0, drop), Align::CENTER, 350.0, words.title(), style);
    }
    let goal = words.first_to(game.content.rules().points_to_win);
    let style = TextStyle::plain(22.0, palette::DIM);
    canvas.text(title + vec2(0.0, 50.0), Align::CENTER, 340.0, &goal, style);

    let [own, rival] =
        Side::BOTH.map(|side| Some(Driver::Computer(character_of(game, side).level)));
    let person = Some(Driver::Person);
    let mut options = vec![(words.play(), Vec::from_iter(seat([person, rival])))];
    // One stick steers one player.
    if !frame.input.has_stick {
        options.push((words.two_players(), seat([person; 2]).collect()));
    }
    options.push((words.watch(), seat([own, rival]).collect()));
    let courts = Vec::from_iter(game.content.courts());
    let name = words.court(frame.room_name(room_of(game)));
    let next = Some(*cycled(&courts, |id| *id == game.court(), 1)).filter(|_| courts.len() > 1);
    options.extend(next.map(|id| (name.as_str(), vec![Command::Start { court: id.into() }])));

    let labels = Vec::from_iter(options.iter().map(|option| option.0));
    let middle = card.expand(vec2(-PANEL, 0.0));
    let mut commands =
        Vec::from_iter(Side::BOTH.into_iter().filter_map(|it| panel(game, frame, card, it)));
    if let Some(index) = THEME.column(frame, choice, "menu", middle, &labels) {
        commands.append(&mut options[index].1);
    }
    commands
}

/// One side's character, between arrows that choose another.
fn panel(game: &Game, frame: Frame, card: Rect, side: Side) -> Option<Command> {
    let (words, canvas, character) =
        (Words(frame.language), frame.canvas, character_of(game, side));
    let inner = card.expand(Vec2::splat(-14.0));
    let edge = [Align::LEFT, Align::RIGHT][side.index()];
    let panel = edge.place(inner.at(edge), vec2(PANEL, inner.height()));
    let (top, color) = (panel.at(Align::TOP), palette::of(side));
    canvas.card(panel, 12.0, color.mix(palette::CARD, 0.8), (2.0, color.mix(palette::CARD, 0.3)));
    let line =
        |y, text: &str, style| canvas.text(top + vec2(0.0, y), Align::CENTER, 216.0, text, style);
    let heading = match side {
        Side::Left => words.you().to_owned(),
        Side::Right => format!("{} · {}", words.rival(), words.level(character.level)),
    };
    line(22.0, &heading, TextStyle::bold(20.0, color));

    let (foot, height) = (top + vec2(0.0, 212.0), (character.height as f32 * 72.0).min(176.0));
    canvas.oval(foot, vec2(52.0, 9.0), palette::INK.faded(0.5), Stroke::NONE);
    let (content, facing, has_twin) = (&game.content, side.forward() as f32, are_twins(game));
    let figure = Figure { frame, content, character, foot, height, facing, color, has_twin };
    figure.draw(&Pose::standing(frame.input.time as f32));
    let name = name_of(game, side, frame);
    frame.describe(
        ("character", side.index()),
        line(238.0, name, TextStyle::bold(26.0, palette::TEXT)),
        name.into(),
    );
    let skill = skill_name(game, character.id, frame).unwrap_or_default();
    line(264.0, skill, TextStyle::plain(17.0, palette::GOLD));
    let stats: [Stat; 3] = [
        (words.speed(), |it| it.speed),
        (words.jump(), |it| it.jump),
        (words.aim(), |it| it.shooting),
    ];
    let all = &game.content.draft().characters;
    for (row, (label, stat)) in stats.into_iter().enumerate() {
        let at = top + vec2(-38.0, 288.0 + 18.0 * row as f32);
        canvas.text(at, Align::RIGHT, 66.0, label, TextStyle::plain(14.0, palette::DIM));
        // Squared, since characters differ by only a few tenths.
        let share = (stat(character) / all.iter().map(stat).fold(0.01, f64::max)).powi(2) as f32;
        for (share, fill) in [(1.0, palette::INK), (share, color)] {
            canvas.fill(
                Align::LEFT.place(at + vec2(8.0, 0.0), vec2(130.0 * share, 8.0)),
                4.0,
                fill,
            );
        }
    }

    let step = arrows(frame, panel, side)?;
    let character = cycled(all, |it| it.id == character.id, step).id;
    Some(Command::Choose { side, character })
}

/// Gives -1 or 1 if one is pressed.
fn arrows(frame: Frame, panel: Rect, side: Side) -> Option<isize> {
    let words = Words(frame.language);
    let both = match side {
        Side::Left => [(words.own_before(), Key::Char('A')), (words.own_after(), Key::Char('D'))],
        Side::Right => [(words.rival_before(), Key::Left), (words.rival_after(), Key::Right)],
    };
    let (size, mut pressed) = (vec2(104.0, button_height(frame)), None);
    for ((label, key), step) in both.into_iter().zip([-1, 1]) {
        let foot = panel.at(Align::BOTTOM) + vec2(56.0 * step as f32, -10.0);
        let rect = Align::BOTTOM.place(foot, size);
        if THEME.arrow(frame, side.name(), rect, label, step) || frame.input.was_pressed(&[key]) {
            pressed = Some(step);
        }
    }
    pressed
}
