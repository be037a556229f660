//! The menu over a battle that is waiting: which stage, and who plays.

use bistro_engine::draw::{Align, Rect, TextStyle, vec2};
use bistro_engine::view::dialog::{Choice, button_height, column_height, cycled};
use bistro_engine::view::{Frame, Key};

use super::palette::{self, THEME};
use super::panel::{stage_heading, stage_name};
use super::words::Words;
use crate::battle::{Battle, Command, Driver};
use crate::content::AVERAGE;

/// Starts the stage afresh, with these drivers in its seats.
pub fn start_with(battle: &Battle, drivers: impl Iterator<Item = Option<Driver>>) -> Vec<Command> {
    let start = Command::Start { stage: battle.stage(), carry_on: false };
    let seating = (0..).zip(drivers).filter_map(|(seat, driver)| match driver? {
        Driver::Person => Some(Command::Steer { seat, direction: None, fire: false }),
        Driver::Computer(player) => Some(Command::Computer { seat, player }),
    });
    (battle.tick() > 0).then_some(start).into_iter().chain(seating).collect()
}

pub fn show(battle: &Battle, frame: Frame, choice: &mut Choice) -> Vec<Command> {
    let words = Words(frame.language);
    // Each mode's label, the seats that people take, and how many seats are filled.
    let modes: [(&str, &[usize], usize); 4] = match battle.is_arena() {
        false => [
            (words.one_player(), &[0], 1),
            (words.two_players(), &[0, 1], 2),
            (words.with_computer(), &[0], 2),
            (words.watch(), &[], 1),
        ],
        true => [
            (words.one_player(), &[0], 6),
            (words.two_opposed(), &[0, 3], 6),
            (words.two_together(), &[0, 1], 6),
            (words.watch(), &[], 6),
        ],
    };
    // One stick steers one tank.
    let modes =
        Vec::from_iter(modes.into_iter().filter(|it| it.1.len() < 2 || !frame.input.has_stick));
    let heading = 124.0 + button_height(frame);
    let card = THEME.card(frame, heading + column_height(frame, modes.len()));
    let title = card.at(Align::TOP) + vec2(0.0, 50.0);
    for (drop, color) in [(4.0, palette::BRICK.mix(palette::INK, 0.3)), (0.0, palette::GOLD)] {
        let style = TextStyle::bold(48.0, color);
        frame.canvas.text(title + vec2(0.0, drop), Align::CENTER, 390.0, words.title(), style);
    }
    let other_stage = stage_chooser(battle, frame, card);
    let labels = Vec::from_iter(modes.iter().map(|mode| mode.0));
    let chosen = THEME.column(frame, choice, "mode", card, &labels);
    let Some((_, people, filled)) = chosen.map(|index| modes[index]) else {
        return Vec::from_iter(other_stage);
    };
    let driver = |seat| match people.contains(&seat) {
        true => Some(Driver::Person),
        false => Some(Driver::Computer(AVERAGE.into())),
    };
    start_with(battle, (0..filled).map(driver))
}

/// Choosing a stage sets it up at once, so that it shows behind the menu.
fn stage_chooser(battle: &Battle, frame: Frame, card: Rect) -> Option<Command> {
    let (words, stages) = (Words(frame.language), &battle.content.draft().stages);
    let side = button_height(frame) + 4.0;
    let middle = card.at(Align::TOP) + vec2(0.0, 100.0 + side / 2.0);
    let (heading, name) = (stage_heading(battle, words), stage_name(battle, frame));
    frame.canvas.text(
        middle - vec2(0.0, 16.0),
        Align::CENTER,
        250.0,
        &heading,
        TextStyle::plain(18.0, palette::DIM),
    );
    frame.canvas.text(
        middle + vec2(0.0, 11.0),
        Align::CENTER,
        250.0,
        name,
        TextStyle::bold(26.0, palette::TEXT),
    );
    let arrows = [
        (-1, words.previous_stage(), [Key::Left, Key::Char('A')]),
        (1, words.next_stage(), [Key::Right, Key::Char('D')]),
    ];
    let mut chosen = None;
    for (step, label, keys) in arrows.into_iter().filter(|_| stages.len() > 1) {
        let at = middle + vec2(step as f32 * ((card.width() - side) / 2.0 - 28.0), 0.0);
        let rect = Rect::from_center_size(at, vec2(side, side));
        if THEME.arrow(frame, "stage", rect, label, step) || frame.input.was_pressed(&keys) {
            chosen = Some(cycled(stages, |stage| stage.id == battle.stage(), step).id);
        }
    }
    Some(Command::Start { stage: chosen?, carry_on: false })
}
