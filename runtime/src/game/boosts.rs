//! Whether each boost can be used, and why not.

use super::state::State;
use super::{Game, Refusal};
use crate::content::{Boost, Checked, Condition, Effect, Millis};

/// How a boost stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoostStanding<'a> {
    /// Its row.
    pub boost: &'a Boost,
    /// Whether it can be used.
    pub state: BoostState,
    /// The uses left on this date, if it has a `per_day`.
    pub left_today: Option<u64>,
}

/// Whether a boost can be used, or the first reason why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoostState {
    /// It can.
    Ready,
    /// It is running until this time.
    Running(Millis),
    /// This condition does not hold. [`Game::unmet_for_boost`] lists them all.
    Locked(Condition),
    /// It has been used `per_day` times on this date.
    UsedUp,
    /// It can be used again at this time.
    CoolingDown(Millis),
    /// Its effect is `offline`, and no payment is waiting to be multiplied.
    NothingToMultiply,
    /// Its effect is `customers`, and there is no room for one.
    Full,
    /// This many more diamonds are needed.
    ShortOfDiamonds(u64),
}

impl BoostState {
    pub(super) fn allows(self) -> Result<(), Refusal> {
        Err(match self {
            Self::Ready => return Ok(()),
            Self::Running(until) => Refusal::Running(until),
            Self::Locked(condition) => Refusal::Locked(condition),
            Self::UsedUp => Refusal::UsedUp,
            Self::CoolingDown(until) => Refusal::CoolingDown(until),
            Self::NothingToMultiply => Refusal::NothingToMultiply,
            Self::Full => Refusal::Full,
            Self::ShortOfDiamonds(diamonds) => Refusal::ShortOfDiamonds(diamonds),
        })
    }
}

impl State {
    pub(super) fn boost<'a>(&self, content: &'a Checked, row: usize) -> BoostStanding<'a> {
        let (boost, usage) = (&content.draft.boosts[row], self.boosts[row]);
        let per_day = Some(boost.per_day.unsigned_abs()).filter(|limit| *limit > 0);
        let left_today = per_day.map(|limit| limit.saturating_sub(usage.used_today));
        let short = boost.price_diamond.unsigned_abs().saturating_sub(self.diamonds);
        let state = if let Some(until) = usage.until {
            BoostState::Running(until)
        } else if let Some(unmet) = self.unmet(content, &content.unlocks.boosts[row]).next() {
            BoostState::Locked(unmet.condition)
        } else if left_today == Some(0) {
            BoostState::UsedUp
        } else if self.now < usage.ready {
            BoostState::CoolingDown(usage.ready)
        } else if boost.effect == Effect::Offline
            && self.offline.is_none_or(|it| it.bonus.is_some())
        {
            BoostState::NothingToMultiply
        } else if boost.effect == Effect::Customers && self.is_full() {
            BoostState::Full
        } else if short > 0 {
            BoostState::ShortOfDiamonds(short)
        } else {
            BoostState::Ready
        };
        BoostStanding { boost, state, left_today }
    }
}

impl Game {
    /// Every boost, in its table's order.
    pub fn boosts(&self) -> impl ExactSizeIterator<Item = BoostStanding<'_>> {
        (0..self.state.boosts.len()).map(|row| self.state.boost(self.content.checked(), row))
    }
}
