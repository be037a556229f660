//! Steals and blocks.

use bistro_engine::fixed::point;

use super::Play;
use crate::game::{BallIs, Event, Flight, Move, Shot};
use crate::side::Side;
use crate::units::{CENTIMETRE, times};

/// The ticks that a hand takes to get to the ball.
pub(crate) const STEAL: u32 = 7;
/// For so many ticks a ball that has just been won is safe.
const SAFE: u32 = 30;
/// For so many ticks a shot can be blocked.
const BLOCKABLE: u32 = 12;
/// A dunk can be met on its way up, this far below the ball.
const DUNK_WAY: i32 = 60 * CENTIMETRE;

impl Play<'_> {
    pub(super) fn finish_steal(&mut self, side: Side) {
        let it = self.situation();
        let is_in_reach = it.can_steal_from_rival(side) && it.state.ball.ticks >= SAFE;
        let chance = times(it.rules.steal_chance, it.body(side).stealing);
        if is_in_reach && self.state.chance.in_thousand(chance) {
            self.state.ball.turn(BallIs::Held(side));
            self.announce(side, Event::Stole(side));
        }
        let has_ball = self.state.holder() == Some(side);
        self.athlete(side).begin(if has_ball { Move::Free } else { Move::Stumble });
    }

    /// The defender has one try, when the ball first comes within their reach.
    pub(super) fn try_block(&mut self, flight: Flight) {
        let (it, defender) = (self.situation(), flight.by.rival());
        let (ball, athlete) = (&it.state.ball, it.athlete(defender));
        let height = ball.at.y - if flight.kind == Shot::Dunk { DUNK_WAY } else { 0 };
        let is_in_reach = !athlete.is_grounded()
            && (ball.at.x - athlete.at.x).abs() <= it.rules.block_reach
            && height <= it.reach(defender);
        if flight.is_past || ball.ticks > BLOCKABLE || !is_in_reach {
            return;
        }
        self.state.ball.is = BallIs::Flying(Flight { is_past: true, ..flight });
        if self.state.chance.in_thousand(self.rules.block_chance) {
            let away = (5 + self.state.chance.below(7) as i32) * CENTIMETRE;
            self.state.ball.speed = point(defender.forward() * away, 2 * CENTIMETRE);
            self.state.ball.turn(BallIs::Loose { after_shot: true });
            self.announce(defender, Event::Blocked(defender));
        }
    }
}
