//! Jump shots, lay-ups and dunks, up to the moment that the ball leaves the hand.

use bistro_engine::fixed::{point, scale};

use super::Play;
use crate::content::SkillEffect;
use crate::game::{BallIs, Buttons, Event, Flight, Move, Shot};
use crate::side::Side;
use crate::units::{CENTIMETRE, METRE, WHOLE, times};

/// A jump shot within so many ticks of the top of its jump loses nothing by its timing.
pub(crate) const PERFECT: u32 = 2;
/// The ticks that the ball takes to get up to the hand.
const WIND_UP: u32 = 7;
/// Even a throw from the far end goes in this often, in thousandths.
const LONG_SHOT: i32 = 20;
/// A shot that misses comes down this far short of the rim's middle.
const RIM_RADIUS: i32 = 36 * CENTIMETRE;

impl Play<'_> {
    pub(super) fn begin_shot(&mut self, side: Side, kind: Shot) {
        let it = self.situation();
        let to_rim = it.rim(side) - it.release(side);
        let (ticks, speed) = match kind {
            Shot::Jump => (it.best_release(side), it.athlete(side).speed.x / 6),
            Shot::Layup => {
                let ticks = it.ticks_up(it.jump_height(side));
                (ticks, to_rim.x / 3 / ticks)
            }
            Shot::Dunk => {
                let ticks = it.ticks_up(to_rim.y + 30 * CENTIMETRE);
                (ticks, (to_rim.x - side.forward() * 25 * CENTIMETRE) / ticks)
            }
        };
        self.leave_floor(side, ticks);
        self.athlete(side).speed.x = speed;
        self.athlete(side).begin(Move::Shoot(kind));
    }

    /// A jump shot leaves when its button is let go, and the others at the top of the jump.
    pub(super) fn go_on_with_shot(&mut self, side: Side, kind: Shot, held: Buttons) {
        let athlete = self.state.athlete(side);
        let is_due = match kind {
            Shot::Jump if athlete.at.y + 3 * athlete.speed.y <= 0 => true,
            Shot::Jump => !held.has(Buttons::JUMP) && athlete.ticks >= WIND_UP,
            Shot::Layup | Shot::Dunk => athlete.speed.y <= 0,
        };
        if self.state.holder() != Some(side) {
            self.athlete(side).begin(Move::Land(kind));
        } else if is_due {
            self.release(side, kind);
        }
    }

    fn release(&mut self, side: Side, kind: Shot) {
        let it = self.situation();
        let off_best = it.athlete(side).ticks.abs_diff(it.best_release(side) as u32);
        let (chance, from) = (self.chance_of(side, kind, off_best), it.athlete(side).at.x);
        let (hand, mut target) = (it.release(side), it.rim(side));
        let length = match kind {
            Shot::Jump => (38 + 5 * it.to_rim(side) / METRE).min(76),
            Shot::Layup => 32,
            Shot::Dunk => 4,
        };
        let goes_in = self.state.chance.in_thousand(chance);
        if !goes_in {
            target += point(-side.forward() * RIM_RADIUS, super::BALL_RADIUS / 2);
        }
        let (ball, gravity) = (&mut self.state.ball, self.rules.gravity);
        ball.at = hand;
        ball.speed = (target - hand) / length + point(0, gravity * (length - 1) / 2);
        let length = length as u32;
        ball.turn(BallIs::Flying(Flight { by: side, kind, from, length, goes_in, is_past: false }));
        let athlete = self.athlete(side);
        athlete.begin(Move::Land(kind));
        athlete.speed.x /= 4;
        let is_perfect = kind == Shot::Jump && off_best <= PERFECT;
        self.announce(side, Event::Shot { by: side, kind, chance, is_perfect });
    }

    /// By distance, timing and the defender. `off_best` is the ticks from a jump shot's best moment.
    fn chance_of(&self, side: Side, kind: Shot, off_best: u32) -> i32 {
        let (it, rules) = (self.situation(), self.rules);
        let open = match kind {
            Shot::Jump => {
                let (distance, fall) = (it.to_rim(side), rules.near_chance - rules.arc_chance);
                // Far beyond the arc, it comes to nothing whatever the two chances are.
                let heave = scale(WHOLE, (distance - rules.arc - METRE).max(0), 6 * METRE);
                let by_distance = rules.near_chance - scale(fall, distance, rules.arc);
                let by_distance = times(by_distance.clamp(0, WHOLE), (WHOLE - heave).max(0));
                let late = off_best.saturating_sub(PERFECT).min(rules.timing) as i32;
                let timing = WHOLE - scale(rules.timing_penalty, late, rules.timing as i32);
                times(times(by_distance.max(LONG_SHOT), timing), it.body(side).shooting)
            }
            Shot::Layup => rules.layup_chance,
            Shot::Dunk => rules.dunk_chance,
        };
        let (gap, defender) = (it.rival_ahead(side), it.athlete(side.rival()));
        // A defender who is behind counts as further off, and one who is on the floor for less.
        let distance = if gap < 0 { -2 * gap } else { gap };
        let nearness = (WHOLE - scale(WHOLE, distance, rules.contest_range)).max(0);
        let effort = match defender.doing {
            Move::Stumble => 0,
            _ if defender.is_grounded() => 600,
            _ => WHOLE,
        };
        let spoilt = times(times(rules.contest_penalty, nearness), effort);
        it.boosted(side, SkillEffect::Aim, times(open, WHOLE - spoilt)).min(WHOLE)
    }
}
