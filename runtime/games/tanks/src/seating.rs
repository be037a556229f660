//! An arena as a match for up to six people, each at a device of their own.

use bistro_engine::seats::Seating;

use crate::battle::{Battle, Command, Scenario};
use crate::content::AVERAGE;

pub(crate) const SEATING: Seating<Battle> = Seating {
    scenarios: |content| {
        let arenas = content.rules().stages.iter().filter(|stage| stage.layout.is_arena());
        arenas.map(|stage| Scenario { stage: Some(stage.id) }).collect()
    },
    seats: |battle| battle.seats().iter().map(|seat| seat.side.name()).collect(),
    seat_of: |command| match command {
        Command::Steer { seat, .. } => Some(*seat),
        _ => None,
    },
    left: |_, seat| Command::Computer { seat, player: AVERAGE.into() },
    returned: |_, seat| Command::Steer { seat, direction: None, fire: false },
};
