//! A computer player: one hand, which takes time to react and more to move.

use bistro_engine::world::Cell;
use bistro_engine::{Computer, Millis, Simulation};

use super::simulation::{Command, Event, Game};

const TIME_PER_CELL: Millis = Millis(90);

#[derive(Clone)]
pub struct Hand {
    reaction: Millis,
    /// When and where it last struck.
    last: (Millis, Cell),
}

impl Hand {
    /// The soonest that it can strike a mole that is worth points, and where.
    fn next_whack(&self, game: &Game) -> Option<(Millis, Cell)> {
        let (free_at, from) = self.last;
        let wanted = game.moles().filter(|(mole, kind)| !mole.is_hit && kind.points > 0);
        let in_reach = wanted.filter_map(|(mole, _)| {
            let cells = mole.hole.x.abs_diff(from.x) + mole.hole.y.abs_diff(from.y);
            let at = mole.up.max(free_at) + self.reaction + TIME_PER_CELL.times(cells.into());
            (at < mole.down).then_some((at.max(game.now()), mole.hole))
        });
        in_reach.min()
    }
}

impl Computer<Game> for Hand {
    /// Its reaction time.
    type Profile = Millis;

    fn take_over(profiles: &[Millis], game: &Game, _seed: u64) -> Self {
        Self { reaction: profiles[0], last: (game.now(), game.content().holes[0]) }
    }

    fn play(
        &mut self,
        game: &mut Game,
        until: Millis,
        mut commands: impl FnMut(Millis, Command),
        mut events: impl FnMut(Millis, Event),
    ) {
        // It looks again after each event, and never because a call has ended.
        while game.outcome().is_none() {
            let whack = self.next_whack(game).filter(|(at, _)| *at <= game.next_event_at());
            let at = whack.map_or(game.next_event_at(), |(at, _)| at);
            if at > until {
                break;
            }
            game.advance_to(at, &mut events);
            if let Some((_, hole)) = whack
                && game.apply(Command::Whack(hole), &mut events).is_ok()
            {
                commands(at, Command::Whack(hole));
                self.last = (at, hole);
            }
        }
        game.advance_to(until, events);
    }
}
