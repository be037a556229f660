//! Questions about a game as it stands, which the rules, the computer and the screen all ask.

use bistro_engine::fixed::{Point, point, scale};

use super::{Athlete, Move, Shot, State};
use crate::content::{Body, Court, Rules, SkillEffect};
use crate::side::Side;
use crate::units::{WHOLE, times};

/// A jump shot does not leave the floor as fast as a jump.
const SHOT_JUMP: i32 = 850;

#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub rules: &'a Rules,
    pub court: &'a Court,
    pub bodies: [&'a Body; 2],
    pub state: &'a State,
}

impl<'a> Situation<'a> {
    pub fn athlete(self, side: Side) -> &'a Athlete {
        self.state.athlete(side)
    }

    pub fn body(self, side: Side) -> &'a Body {
        self.bodies[side.index()]
    }

    /// The rim that a side attacks.
    pub fn rim(self, side: Side) -> Point {
        point(side.forward() * (self.court.half - self.rules.rim.x).max(0), self.rules.rim.y)
    }

    /// Along the floor.
    pub fn to_rim(self, side: Side) -> i32 {
        (self.rim(side).x - self.athlete(side).at.x).abs()
    }

    /// How far the rival is in front of a side, on its way to the hoop. Below zero is behind.
    pub fn rival_ahead(self, side: Side) -> i32 {
        (self.athlete(side.rival()).at.x - self.athlete(side).at.x) * side.forward()
    }

    /// Where the ball would leave a player's hand now.
    pub fn release(self, side: Side) -> Point {
        let hand = self.body(side).release;
        self.athlete(side).at + point(hand.x * side.forward(), hand.y)
    }

    /// How high a player's hands get now.
    pub fn reach(self, side: Side) -> i32 {
        self.athlete(side).at.y + times(self.body(side).height, 1100)
    }

    /// `value`, multiplied by the player's skill if that is on and has this effect.
    pub fn boosted(self, side: Side, effect: SkillEffect, value: i32) -> i32 {
        match self.body(side).skill {
            Some(it) if it.effect == effect && self.athlete(side).skill > 0 => {
                times(value, it.power)
            }
            _ => value,
        }
    }

    pub fn jump_height(self, side: Side) -> i32 {
        self.boosted(side, SkillEffect::Leap, self.body(side).jump)
    }

    /// The ticks that it takes to jump so high. There is at least one.
    pub fn ticks_up(self, height: i32) -> i32 {
        (2 * height.max(0) / self.rules.gravity).isqrt().max(1)
    }

    /// The ticks from the start of a jump shot to its best moment.
    pub fn best_release(self, side: Side) -> i32 {
        self.ticks_up(times(self.body(side).jump, SHOT_JUMP))
    }

    /// In thousandths. A player with no skill never has any.
    pub fn charge(self, side: Side) -> i32 {
        let charged = self.athlete(side).charge;
        self.body(side).skill.map_or(0, |skill| match charged < skill.charge {
            true => scale(WHOLE, charged as i32, skill.charge as i32),
            false => WHOLE,
        })
    }

    pub fn can_use_skill(self, side: Side) -> bool {
        self.athlete(side).skill == 0 && self.charge(side) == WHOLE
    }

    /// Whether a player is on the floor, and in the middle of nothing.
    pub fn is_free(self, side: Side) -> bool {
        self.athlete(side).doing == Move::Free && self.athlete(side).is_grounded()
    }

    pub fn can_drive(self, side: Side) -> bool {
        self.state.holder() == Some(side) && self.is_free(side) && self.athlete(side).rest == 0
    }

    /// Whether the rival is dribbling within a player's reach.
    pub fn can_steal_from_rival(self, side: Side) -> bool {
        self.state.holder() == Some(side.rival())
            && self.is_free(side.rival())
            && self.rival_ahead(side).abs() <= self.rules.steal_reach
    }

    /// The shot that a player would take now, while running in the direction of `way`.
    pub fn shot(self, side: Side, way: i32) -> Option<Shot> {
        let (athlete, distance) = (self.athlete(side), self.to_rim(side));
        let is_driving = matches!(athlete.doing, Move::Drive { .. });
        if self.state.holder() != Some(side) || !(self.is_free(side) || is_driving) {
            return None;
        }
        let range = if is_driving { self.rules.layup_range } else { 0 };
        let range = range.max(self.boosted(side, SkillEffect::Leap, self.rules.dunk_range));
        Some(match way == side.forward() && distance < range {
            true => Shot::Dunk,
            false if distance < self.rules.layup_range => Shot::Layup,
            false => Shot::Jump,
        })
    }

    /// The ticks that whoever holds the ball has left.
    pub fn shot_clock(self) -> Option<u32> {
        self.state.holder().map(|_| self.rules.shot_clock.saturating_sub(self.state.ball.ticks))
    }
}
