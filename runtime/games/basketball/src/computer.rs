//! Hands a game to computer players. They play inside the rules, so all that is done here is to
//! seat them.

use bistro_engine::{Computer, Millis, Simulation};

use crate::content::LevelId;
use crate::game::{Buttons, Command, Driver, Event, Game};
use crate::side::Side;

/// Computer players at work on one game. A profile is a level. With only one, the right side gets it
/// too, unless somebody has that seat already.
#[derive(Clone, Debug)]
pub struct ComputerPlayers {
    /// The commands that are still to be given.
    seating: Vec<Command>,
}

impl Computer<Game> for ComputerPlayers {
    type Profile = LevelId;

    /// Their chance is the game's own, so they need no seed.
    fn take_over(levels: &[LevelId], game: &Game, _seed: u64) -> Self {
        let command = |side: Side| {
            let stand_in = levels.first().filter(|_| game.driver(side).is_none());
            let level = game.content.rules().level(*levels.get(side.index()).or(stand_in)?).id;
            Some(Command::Computer { side, level })
        };
        Self { seating: Side::BOTH.into_iter().filter_map(command).collect() }
    }

    fn play(
        &mut self,
        game: &mut Game,
        until: Millis,
        mut commands: impl FnMut(Millis, Command),
        mut events: impl FnMut(Millis, Event),
    ) {
        for command in self.seating.drain(..) {
            if game.apply(command.clone(), &mut events).is_ok() {
                commands(game.now(), command);
            }
        }
        game.play_to(until, &mut events);
    }

    fn hand_back(self, game: &Game) -> Vec<Command> {
        let is_seated = matches!(game.driver(Side::Left), Some(Driver::Computer(_)));
        let take = Command::Hold { side: Side::Left, buttons: Buttons::NONE };
        Vec::from_iter((is_seated && !game.state.is_over()).then_some(take))
    }
}
