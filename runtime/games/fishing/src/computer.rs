//! Hands a round to computer players, and back.

use bistro_engine::HandOver;

use crate::content::PersonalityId;
use crate::round::{Command, Driver, Round};

impl HandOver for Round {
    type Profile = PersonalityId;

    /// The first steers the player's fish, and any others the first rivals. `average` stands in for
    /// a personality that does not exist.
    fn seating_for(&self, profiles: &[PersonalityId]) -> Vec<Command> {
        let seating = (0..=u8::MAX).zip(profiles).map(|(swimmer, id)| {
            let exists = self.content.rules().habits(*id).is_some();
            let personality = if exists { *id } else { self.content.average() };
            Command::Computer { swimmer, personality }
        });
        seating.collect()
    }

    fn hand_back(&self, _seat: u8) -> Vec<Command> {
        let has_fish = matches!(self.swimmers()[0].driver, Some(Driver::Computer(_)));
        let take = Command::Steer { x: 0, y: 0 };
        Vec::from_iter((has_fish && self.state.is_running()).then_some(take))
    }
}
