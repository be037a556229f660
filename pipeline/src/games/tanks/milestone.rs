//! What a goal may ask of a tank battle. It always asks it of the first side.

use bistro_base::tr;
use bistro_tanks::{Battle, Content, Event, Scenario};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Tanks;
use crate::balance::{self, Names};

/// Something that the players, or the red side, get to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Milestone {
    /// Winning the battle.
    Win,
    /// Having destroyed this many tanks.
    Kills(u64),
    /// Having lost this many tanks.
    LivesLost(u64),
}

impl balance::Milestone<Tanks> for Milestone {
    /// Runs start before the first shot.
    fn remaining(&self, _: &Battle) -> u64 {
        match *self {
            Self::Win => 1,
            Self::Kills(count) | Self::LivesLost(count) => count,
        }
    }

    fn steps(&self, _: &Content, event: Event) -> u64 {
        u64::from(match (self, event) {
            (Self::Win, Event::Ended { winner: Some(side), .. }) => side.index() == 0,
            (Self::Kills(_), Event::Destroyed { tank, .. }) => tank.side.index() == 1,
            (Self::LivesLost(_), Event::Destroyed { tank, .. }) => tank.side.index() == 0,
            _ => false,
        })
    }

    fn implies(&self, other: &Self, _: &Content) -> bool {
        match (self, other) {
            (Self::Kills(more), Self::Kills(less))
            | (Self::LivesLost(more), Self::LivesLost(less)) => more >= less,
            _ => false,
        }
    }

    fn words(&self, content: &Content, scenario: &Scenario, names: &Names) -> String {
        let stage = scenario.stage.or(content.draft().stages.first().map(|stage| stage.id));
        let stage = stage.and_then(|id| content.room_of(id)).map_or("", |room| names.room(room));
        match *self {
            Self::Win => tr!("tanks-reach-win", stage = stage),
            Self::Kills(count) => tr!("tanks-reach-kills", count = count, stage = stage),
            Self::LivesLost(count) => tr!("tanks-reach-lives-lost", count = count, stage = stage),
        }
    }
}
