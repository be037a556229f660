//! Hands a round to computer players. They swim inside the rules, so all that is done here is to
//! give them their fish.

use bistro_engine::{Computer, Millis};

use crate::content::PersonalityId;
use crate::round::{Command, Driver, Event, Round};

/// Computer players at work on one round. The first profile steers the player's fish, and any others
/// the first rivals. `average` stands in for a personality that does not exist.
#[derive(Clone, Debug)]
pub struct ComputerPlayers {
    /// The commands that are still to be given.
    seating: Vec<Command>,
}

impl Computer<Round> for ComputerPlayers {
    type Profile = PersonalityId;

    /// Their chance is the round's own, so they need no seed.
    fn take_over(profiles: &[PersonalityId], round: &Round, _seed: u64) -> Self {
        let seating = (0..=u8::MAX).zip(profiles).map(|(swimmer, id)| {
            let exists = round.content.rules().habits(*id).is_some();
            let personality = if exists { *id } else { round.content.average() };
            Command::Computer { swimmer, personality }
        });
        Self { seating: seating.collect() }
    }

    fn play(
        &mut self,
        round: &mut Round,
        until: Millis,
        mut commands: impl FnMut(Millis, Command),
        mut events: impl FnMut(Millis, Event),
    ) {
        for command in self.seating.drain(..) {
            if round.carry_out(command, &mut events).is_ok() {
                commands(round.state.now, command);
            }
        }
        round.play_to(until, &mut events);
    }

    fn hand_back(self, round: &Round) -> Vec<Command> {
        let has_fish = matches!(round.swimmers()[0].driver, Some(Driver::Computer(_)));
        Vec::from_iter(
            (has_fish && round.state.is_running()).then_some(Command::Steer { x: 0, y: 0 }),
        )
    }
}
