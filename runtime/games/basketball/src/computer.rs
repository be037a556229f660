//! Hands a game to computer players, and back.

use bistro_engine::HandOver;

use crate::content::LevelId;
use crate::game::{Buttons, Command, Driver, Game};
use crate::side::Side;

impl HandOver for Game {
    type Profile = LevelId;

    /// With only one level, the right side gets it too, unless somebody has that seat already.
    fn seating_for(&self, levels: &[LevelId]) -> Vec<Command> {
        let command = |side: Side| {
            let stand_in = levels.first().filter(|_| self.driver(side).is_none());
            let level = self.content.rules().level(*levels.get(side.index()).or(stand_in)?).id;
            Some(Command::Computer { side, level })
        };
        Side::BOTH.into_iter().filter_map(command).collect()
    }

    fn hand_back(&self, seat: u8) -> Vec<Command> {
        let side = Side::of_seat(seat);
        let is_seated = matches!(self.driver(side), Some(Driver::Computer(_)));
        let take = Command::Hold { side, buttons: Buttons::NONE };
        Vec::from_iter((is_seated && !self.state.is_over()).then_some(take))
    }
}
