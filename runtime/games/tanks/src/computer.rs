//! Hands a battle to computer players, and back.

use bistro_engine::HandOver;

use crate::battle::{Battle, Command, Driver};
use crate::content::AVERAGE;

impl HandOver for Battle {
    /// The name of one of [`Content::players`](crate::Content::players). `average` stands in for
    /// any other.
    type Profile = String;

    /// In an ordinary stage the first profile takes the first seat, and a second drives the enemies.
    /// In an arena each side's three seats get its profile, or the first if there is only one.
    fn seating_for(&self, profiles: &[String]) -> Vec<Command> {
        let name = |side: usize| {
            let given = profiles.get(side).or(profiles.first());
            let known = given.filter(|name| self.content.player(name).is_some());
            known.map_or(AVERAGE, |it| it).to_owned()
        };
        let seats = (0..).zip(self.seats()).take(if self.is_arena() { 6 } else { 1 });
        let seats =
            seats.map(|(seat, it)| Command::Computer { seat, player: name(it.side.index()) });
        let has_enemies = profiles.len() > 1 && !self.is_arena();
        seats.chain(has_enemies.then(|| Command::Enemies { player: Some(name(1)) })).collect()
    }

    /// The stage gets its own enemies again too.
    fn hand_back(&self, seat: u8) -> Vec<Command> {
        let is_seated = matches!(self.seats()[usize::from(seat)].driver, Some(Driver::Computer(_)));
        let commands = [
            is_seated.then_some(Command::Steer { seat, direction: None, fire: false }),
            self.state.waves.player.as_ref().map(|_| Command::Enemies { player: None }),
        ];
        commands.into_iter().flatten().filter(|_| self.ending().is_none()).collect()
    }
}
