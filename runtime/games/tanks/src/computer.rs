//! Hands a battle to computer players. They drive inside the rules, so all that is done here is to
//! seat them.

use bistro_engine::Millis;

use crate::battle::{Battle, Command, Driver, Event};
use crate::content::AVERAGE;

/// Computer players at work on one battle. A profile is the name of one of
/// [`Content::players`](crate::Content::players), and `average` stands in for a name that is not.
///
/// In an ordinary stage the first profile takes the first seat, and a second drives the enemies. In
/// an arena each side's three seats get its profile, or the first if there is only one.
#[derive(Clone, Debug)]
pub struct ComputerPlayers {
    /// The commands that are still to be given.
    seating: Vec<Command>,
}

impl ComputerPlayers {
    pub(crate) fn new(profiles: &[String], battle: &Battle) -> Self {
        let name = |side: usize| {
            let given = profiles.get(side).or(profiles.first());
            given
                .filter(|it| battle.content.player(it).is_some())
                .map_or(AVERAGE, |it| it)
                .to_owned()
        };
        let seats = (0..).zip(battle.seats()).take(if battle.is_arena() { 6 } else { 1 });
        let seats =
            seats.map(|(seat, it)| Command::Computer { seat, player: name(it.side.index()) });
        let has_enemies = profiles.len() > 1 && !battle.is_arena();
        let enemies = has_enemies.then(|| Command::Enemies { player: Some(name(1)) });
        Self { seating: seats.chain(enemies).collect() }
    }

    pub(crate) fn seat(
        &mut self,
        battle: &mut Battle,
        commands: &mut dyn FnMut(Millis, Command),
        events: &mut dyn FnMut(Millis, Event),
    ) {
        for command in self.seating.drain(..) {
            if battle.carry_out(command.clone(), events).is_ok() {
                commands(battle.state.now, command);
            }
        }
    }

    /// A person gets the first seat, and the stage its own enemies.
    pub(crate) fn leaving(battle: &Battle) -> Vec<Command> {
        let is_seated = matches!(battle.seats()[0].driver, Some(Driver::Computer(_)));
        let commands = [
            is_seated.then_some(Command::Steer { seat: 0, direction: None, fire: false }),
            battle.state.waves.player.as_ref().map(|_| Command::Enemies { player: None }),
        ];
        commands.into_iter().flatten().filter(|_| battle.ending().is_none()).collect()
    }
}
