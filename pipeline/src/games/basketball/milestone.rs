//! What a goal may ask of a game of basketball. It always asks it of the left side.

use bistro_base::tr;
use bistro_basketball::{Content, Event, Game, Scenario, Side};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Basketball;
use crate::balance::{self, Names};

/// Something that the left side gets to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Milestone {
    /// Winning the game.
    Win,
    /// The end of the game, whoever wins.
    Finish,
    /// Having scored this many points.
    Points(u64),
}

impl balance::Milestone<Basketball> for Milestone {
    /// Runs start before the tip-off.
    fn remaining(&self, _: &Game) -> u64 {
        if let Self::Points(count) = *self { count } else { 1 }
    }

    fn steps(&self, _: &Content, event: Event) -> u64 {
        match (self, event) {
            (Self::Win, Event::Ended { winner: Some(Side::Left) }) => 1,
            (Self::Finish, Event::Ended { .. }) => 1,
            (Self::Points(_), Event::Scored { by: Side::Left, points, .. }) => points.into(),
            _ => 0,
        }
    }

    fn implies(&self, other: &Self, _: &Content) -> bool {
        match (self, other) {
            (Self::Points(more), Self::Points(less)) => more >= less,
            both => both == (&Self::Win, &Self::Finish),
        }
    }

    fn words(&self, _: &Content, _: &Scenario, _: &Names) -> String {
        match *self {
            Self::Win => tr!("basketball-reach.win"),
            Self::Finish => tr!("basketball-reach.finish"),
            Self::Points(count) => tr!("basketball-reach.points", count = count),
        }
    }
}
