//! The two seats of a game that people play together. The host has the first, on the left.

use bistro_engine::seats::Seating;

use crate::content::Content;
use crate::game::{Buttons, Command, Game, Scenario};
use crate::side::Side;

pub(crate) const SEATING: Seating<Game> = Seating {
    scenarios,
    seats: |_| Side::BOTH.map(Side::name).into(),
    seat_of: |command| match command {
        Command::Hold { side, .. } => Some(side.index() as u8),
        Command::Computer { .. } | Command::Choose { .. } | Command::Start { .. } => None,
    },
    left: |game, seat| Command::Computer {
        side: Side::of_seat(seat),
        level: game.content.rules().stand_in,
    },
    returned: |_, seat| Command::Hold { side: Side::of_seat(seat), buttons: Buttons::NONE },
};

fn scenarios(content: &Content) -> Vec<Scenario> {
    content.courts().map(Scenario::on).collect()
}
