//! The card that says how a battle ended, and asks what comes next.

use bistro_engine::draw::{Align, Rect, TextStyle, vec2};
use bistro_engine::view::dialog::{Choice, column_height};
use bistro_engine::view::motion::pop;
use bistro_engine::view::{Frame, grouped};

use super::palette::THEME;
use super::panel::{place_name, seat_name};
use super::scene::FIELD;
use super::words::Words;
use super::{menu, palette};
use crate::battle::{Battle, Command};
use crate::content::StageId;
use crate::side::Side;

const LINE: f32 = 32.0;

/// The next row of `stages` that is not an arena.
fn next_stage(battle: &Battle) -> Option<StageId> {
    let stages = battle.content.rules().stages.iter();
    let mut later = stages.skip_while(|stage| stage.id != battle.stage()).skip(1);
    later.find(|stage| !stage.layout.is_arena()).map(|stage| stage.id)
}

/// `age` is the seconds since it came up.
pub fn show(battle: &Battle, frame: Frame, choice: &mut Choice, age: f32) -> Vec<Command> {
    let Some(finish) = battle.state.finish else { return Vec::new() };
    let words = Words(frame.language);
    let next = next_stage(battle).filter(|_| finish.winner == Some(Side::Players));
    let (title, color) = match finish.winner {
        Some(Side::Players) if next.is_none() => (words.all_cleared().into(), palette::GOLD),
        Some(Side::Players) => (words.cleared().into(), palette::GOLD),
        Some(Side::Enemies) => (words.game_over().into(), palette::RED),
        Some(side) => (words.wins(side), palette::of(side, None)),
        None => (words.draw().to_owned(), palette::TEXT),
    };
    let start = |stage, carry_on| vec![Command::Start { stage, carry_on }];
    let mut options = Vec::from_iter(next.map(|stage| (words.next_stage(), start(stage, true))));
    let drivers = battle.seats().iter().map(|seat| seat.driver.clone());
    options.push((words.again(), menu::start_with(battle, drivers)));
    options.push((words.menu(), start(battle.stage(), false)));
    // What follows a match of several devices is their host's to offer.
    options.retain(|_| frame.input.seat.is_none());

    let seated =
        Vec::from_iter((0..).zip(battle.seats()).filter(|(_, seat)| seat.driver.is_some()));
    let canvas = frame.canvas.clipped(FIELD).faded(age * 5.0);
    let frame = frame.on(canvas);
    let card =
        THEME.card(frame, 134.0 + LINE * seated.len() as f32 + column_height(frame, options.len()));
    let (top, reason) = (card.at(Align::TOP), words.ending(finish.ending));
    let at = top + vec2(0.0, 48.0);
    canvas.zoomed(at, pop(age * 3.0)).text(
        at,
        Align::CENTER,
        390.0,
        &title,
        TextStyle::bold(44.0, color),
    );
    canvas.text(
        top + vec2(0.0, 92.0),
        Align::CENTER,
        390.0,
        reason,
        TextStyle::plain(20.0, palette::DIM),
    );
    frame.describe("result", Rect::with_bottom(card, top.y + 110.0), format!("{title} {reason}"));
    for (line, (index, seat)) in seated.into_iter().enumerate() {
        let y = top.y + 134.0 + LINE * line as f32;
        // Somebody who has played most of a match may be away at its end.
        let who = match frame.input.seat.is_some_and(|own| own != index) {
            true => place_name(battle, index.into(), words),
            false => seat_name(battle, index.into(), frame),
        };
        if frame.input.seat == Some(index) {
            let row = Rect::from_center_size(vec2(top.x, y), vec2(card.width() - 36.0, LINE - 2.0));
            canvas.card(row, 8.0, palette::GOLD.faded(0.12), (1.5, palette::GOLD));
        }
        let name = TextStyle::bold(20.0, palette::of(seat.side, Some(index)));
        canvas.text(vec2(card.min.x + 32.0, y), Align::LEFT, 120.0, &who, name);
        let kills = TextStyle::plain(20.0, palette::DIM);
        canvas.text(
            vec2(card.max.x - 130.0, y),
            Align::RIGHT,
            140.0,
            &words.kills(seat.kills),
            kills,
        );
        let score = TextStyle::bold(20.0, palette::TEXT);
        canvas.text(
            vec2(card.max.x - 32.0, y),
            Align::RIGHT,
            90.0,
            &grouped(seat.score.into()),
            score,
        );
    }
    let labels = Vec::from_iter(options.iter().map(|option| option.0));
    THEME
        .column(frame, choice, "after", card, &labels)
        .map_or(Vec::new(), |index| options.swap_remove(index).1)
}
