//! Hands a battle to computer players. They play inside the rules, so all that is done here is to
//! seat them.

use bistro_engine::{Computer, Millis};

use crate::battle::{Battle, Command, Driver, Event};
use crate::content::AVERAGE;

/// Computer players at work on one battle. A profile is the name of one of
/// [`Content::players`](crate::Content::players), and `average` stands in for a name that is not.
/// Each side's seats get its profile, or the first if there is only one.
#[derive(Clone, Debug)]
pub struct ComputerPlayers {
    /// The commands that are still to be given.
    seating: Vec<Command>,
    /// The seat that a person had.
    taken_from: Option<u8>,
}

impl Computer<Battle> for ComputerPlayers {
    type Profile = String;

    /// Their chance is the battle's own, so they need no seed.
    fn take_over(profiles: &[String], battle: &Battle, _seed: u64) -> Self {
        let seat = |seat: usize| {
            let given = profiles.get(battle.side_of(seat).index()).or(profiles.first());
            let known = given.filter(|name| battle.content.rules().player(name).is_some());
            Command::Computer { seat: seat as u8, player: known.map_or(AVERAGE, |it| it).into() }
        };
        let taken_from = battle.seats().iter().position(|seat| seat.driver == Driver::Person);
        let seating = (0..battle.seats().len()).map(seat).collect();
        Self { seating, taken_from: taken_from.map(|seat| seat as u8) }
    }

    fn play(
        &mut self,
        battle: &mut Battle,
        until: Millis,
        mut commands: impl FnMut(Millis, Command),
        mut events: impl FnMut(Millis, Event),
    ) {
        for command in self.seating.drain(..) {
            if battle.carry_out(command.clone(), &mut events).is_ok() {
                commands(battle.state.now, command);
            }
        }
        battle.play_to(until, &mut events);
    }

    fn hand_back(self, battle: &Battle) -> Vec<Command> {
        let steer = Command::Steer { seat: self.taken_from.unwrap_or(0), way: [0, 0] };
        Vec::from_iter(battle.state.is_running().then_some(steer))
    }
}
