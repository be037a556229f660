//! A match for up to ten people, each at a device of their own.

use bistro_engine::seats::Seating;

use crate::battle::{Battle, Command, Scenario};
use crate::content::AVERAGE;

pub(crate) const SEATING: Seating<Battle> = Seating {
    scenarios: |content| {
        content.rules().matches.iter().map(|it| Scenario { match_id: Some(it.id) }).collect()
    },
    seats: |battle| battle.setup().heroes.iter().map(|(side, _)| side.name()).collect(),
    seat_of: Command::seat,
    left: |_, seat| Command::Computer { seat, player: AVERAGE.into() },
    returned: |_, seat| Command::Steer { seat, way: [0, 0] },
};
