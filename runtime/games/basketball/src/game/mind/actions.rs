//! The tree's actions: when each can be done, and with which buttons.

use super::Walk;
use crate::content::Action;
use crate::game::{BallIs, Buttons, Move, Shot};
use crate::units::{CENTIMETRE, METRE};

/// Within this of where it wants to be, the computer stands still.
const NEAR_ENOUGH: i32 = 20 * CENTIMETRE;
/// How far from the rim it waits for a shot to miss.
const REBOUND_SPOT: i32 = 2 * METRE;
/// How many ticks ahead it looks at a loose ball.
const LEAD: i32 = 14;

impl Walk<'_> {
    /// The buttons that would do an action now, if it can be done.
    pub(super) fn opening(&self, action: Action, value: i32) -> Option<Buttons> {
        let (it, side) = (self.situation, self.side);
        let (forward, rival) = (side.forward(), it.athlete(side.rival()));
        let can_jump = it.is_free(side) && it.state.holder() != Some(side);
        let ahead = Buttons::towards(forward);
        let (is_possible, buttons) = match action {
            Action::Run => (true, self.go_to(it.rim(side).x - forward * value)),
            Action::Guard => (true, self.go_to(rival.at.x + rival.speed.x * 6 - forward * value)),
            Action::Chase => (it.state.holder().is_none(), self.go_to(self.landing())),
            Action::Drive => (it.can_drive(side), ahead | Buttons::DASH),
            Action::Shoot => (it.shot(side, 0) == Some(Shot::Jump), Buttons::JUMP),
            Action::Layup => (it.shot(side, 0) == Some(Shot::Layup), Buttons::JUMP),
            Action::Dunk => (it.shot(side, forward) == Some(Shot::Dunk), ahead | Buttons::JUMP),
            Action::Steal => (it.is_free(side) && it.can_steal_from_rival(side), Buttons::DASH),
            Action::Block => {
                let is_shooting = matches!(rival.doing, Move::Shoot(_));
                (can_jump && is_shooting && it.rival_ahead(side).abs() <= value, Buttons::JUMP)
            }
            Action::Rebound => (can_jump && self.is_ball_overhead(), Buttons::JUMP),
            Action::Skill => (it.can_use_skill(side), Buttons::SKILL),
        };
        is_possible.then_some(buttons)
    }

    /// The buttons that go on with an action that was begun and has not ended.
    pub(super) fn under_way(&self, action: Action) -> Option<Buttons> {
        let (it, athlete) = (self.situation, self.situation.athlete(self.side));
        match action {
            Action::Drive if athlete.doing != Move::Free => Some(Buttons::NONE),
            Action::Block if !athlete.is_grounded() => Some(self.go_to(it.state.ball.at.x)),
            Action::Rebound if !athlete.is_grounded() => Some(self.go_to(self.landing())),
            _ => None,
        }
    }

    fn go_to(&self, x: i32) -> Buttons {
        let gap = x - self.situation.athlete(self.side).at.x;
        Buttons::towards(if gap.abs() > NEAR_ENOUGH { gap } else { 0 })
    }

    fn landing(&self) -> i32 {
        let ball = &self.situation.state.ball;
        match ball.is {
            BallIs::Flying(it) => self.situation.rim(it.by).x - it.by.forward() * REBOUND_SPOT,
            _ => ball.at.x.saturating_add(ball.speed.x * LEAD),
        }
    }

    /// Whether a loose ball is out of reach, and coming down to where a jump would get it.
    fn is_ball_overhead(&self) -> bool {
        let (it, side, ball) = (self.situation, self.side, &self.situation.state.ball);
        let above = ball.at.y - it.reach(side);
        matches!(ball.is, BallIs::Loose { .. })
            && ball.speed.y < 3 * CENTIMETRE
            && (1..it.jump_height(side) + 2 * METRE).contains(&above)
            && (self.landing() - it.athlete(side).at.x).abs() <= 3 * METRE / 2
    }
}
