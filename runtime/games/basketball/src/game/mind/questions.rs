//! The tree's questions.

use super::Walk;
use crate::content::Question;
use crate::side::Side;

impl Walk<'_> {
    pub(super) fn answer(&self, question: Question, value: i32) -> bool {
        let (it, side) = (self.situation, self.side);
        let points = |side: Side| it.state.score[side.index()] as i32;
        match question {
            Question::HasBall => it.state.holder() == Some(side),
            Question::RivalHasBall => it.state.holder() == Some(side.rival()),
            Question::BallIsLoose => it.state.holder().is_none(),
            Question::NearHoop => it.to_rim(side) <= value,
            Question::RivalNear => it.rival_ahead(side).abs() <= value,
            Question::IsGuarded => (1..=value).contains(&it.rival_ahead(side)),
            Question::ClockBelow => it.shot_clock().is_some_and(|ticks| ticks as i32 <= value),
            Question::BehindBy => points(side.rival()) - points(side) >= value,
        }
    }
}
