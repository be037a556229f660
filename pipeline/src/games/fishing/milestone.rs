//! What a goal may ask of the fishing game. It always asks it of the player.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_fishing::{Content, Event, Round, Scenario};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Fishing;
use crate::balance::{self, Names};

/// Something that the player gets to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Milestone {
    /// Winning the round.
    Win,
    /// Having this score.
    Score(u64),
    /// Having eaten this many rivals, or had them run into its tail.
    Kills(u64),
    /// Having died this many times.
    Deaths(u64),
}

impl Milestone {
    fn score_change(self, event: Event) -> i32 {
        match (self, event) {
            (Self::Score(_), Event::Scored { who, change }) if who.is_player() => change,
            _ => 0,
        }
    }
}

impl balance::Milestone<Fishing> for Milestone {
    fn check(&self, content: &Content, scenario: &Scenario) -> Result<(), Problem> {
        let mode = scenario.mode_in(content);
        match *self == Self::Win && mode.is_endless() {
            true => Err(Problem::error("bad-goal").form("endless").arg("mode", &mode.name)),
            false => Ok(()),
        }
    }

    fn remaining(&self, round: &Round) -> u64 {
        match *self {
            Self::Win => 1,
            Self::Score(score) => score.saturating_sub(round.swimmers()[0].score as u64),
            Self::Kills(count) | Self::Deaths(count) => count,
        }
    }

    fn steps(&self, _: &Content, event: Event) -> u64 {
        match (self, event) {
            (Self::Win, Event::Ended { winner: Some(who) })
            | (Self::Kills(_), Event::Died { by: Some(who), .. })
            | (Self::Deaths(_), Event::Died { who, .. }) => who.is_player().into(),
            _ => self.score_change(event).max(0) as u64,
        }
    }

    fn steps_back(&self, _: &Content, event: Event) -> u64 {
        self.score_change(event).min(0).unsigned_abs().into()
    }

    fn implies(&self, other: &Self, _: &Content) -> bool {
        match (self, other) {
            (Self::Score(more), Self::Score(less))
            | (Self::Kills(more), Self::Kills(less))
            | (Self::Deaths(more), Self::Deaths(less)) => more >= less,
            _ => false,
        }
    }

    fn words(&self, content: &Content, scenario: &Scenario, names: &Names) -> String {
        let mode = scenario.mode_in(content);
        let mode = names.row("modes", mode.id, &mode.name);
        match *self {
            Self::Win => tr!("fishing-reach.win", mode = mode),
            Self::Score(count) => tr!("fishing-reach.score", count = count, mode = mode),
            Self::Kills(count) => tr!("fishing-reach.kills", count = count, mode = mode),
            Self::Deaths(count) => tr!("fishing-reach.deaths", count = count, mode = mode),
        }
    }
}
