//! Hands a battle to computer players, and back.

use bistro_engine::HandOver;

use crate::battle::{Battle, Command, Driver};
use crate::content::AVERAGE;

impl HandOver for Battle {
    /// The name of one of [`Content::players`](crate::Content::players). `average` stands in for
    /// any other.
    type Profile = String;

    /// Each side's seats get its profile, or the first if there is only one.
    fn seating_for(&self, profiles: &[String]) -> Vec<Command> {
        let seat = |seat: usize| {
            let given = profiles.get(self.side_of(seat).index()).or(profiles.first());
            let known = given.filter(|name| self.content.rules().player(name).is_some());
            Command::Computer { seat: seat as u8, player: known.map_or(AVERAGE, |it| it).into() }
        };
        (0..self.seats().len()).map(seat).collect()
    }

    fn hand_back(&self, seat: u8) -> Vec<Command> {
        Vec::from_iter(self.state.is_running().then_some(Command::Steer { seat, way: [0, 0] }))
    }

    fn own_seat(&self) -> u8 {
        self.seats().iter().position(|seat| seat.driver == Driver::Person).unwrap_or(0) as u8
    }
}
