//! What a goal may ask of a lane battle. All but its end is asked of the blue side.

use bistro_base::tr;
use bistro_moba::{Battle, Content, Ending, Event, Scenario, Side};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Moba;
use crate::balance::{self, Names};

/// Something that the battle, or the blue side, gets to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Milestone {
    /// Winning the battle.
    Win,
    /// The fall of either base.
    End,
    /// Having killed this many heroes.
    Kills(u64),
    /// Having destroyed this many towers.
    Towers(u64),
}

impl balance::Milestone<Moba> for Milestone {
    /// Runs start before the first wave.
    fn remaining(&self, _: &Battle) -> u64 {
        match *self {
            Self::Win | Self::End => 1,
            Self::Kills(count) | Self::Towers(count) => count,
        }
    }

    fn steps(&self, _: &Content, event: Event) -> u64 {
        let blue = Some(Side::Blue);
        u64::from(match (self, event) {
            (Self::Win, Event::Ended { winner, .. }) => winner == blue,
            (Self::End, Event::Ended { ending, .. }) => ending == Ending::Base,
            (Self::Kills(_), Event::HeroFell { hero, by, .. }) => {
                by.side == blue && hero.side != blue
            }
            (Self::Towers(_), Event::TowerFell { side, .. }) => side == Side::Red,
            _ => false,
        })
    }

    fn implies(&self, other: &Self, _: &Content) -> bool {
        match (self, other) {
            (Self::Kills(more), Self::Kills(less)) | (Self::Towers(more), Self::Towers(less)) => {
                more >= less
            }
            _ => (self, other) == (&Self::Win, &Self::End),
        }
    }

    fn words(&self, content: &Content, scenario: &Scenario, names: &Names) -> String {
        let id = scenario.match_id.or(content.draft().matches.first().map(|it| it.id));
        let map = id.and_then(|id| content.room_of(id)).map_or("", |room| names.room(room));
        match *self {
            Self::Win => tr!("moba-reach.win", map = map),
            Self::End => tr!("moba-reach.end", map = map),
            Self::Kills(count) => tr!("moba-reach.kills", count = count, map = map),
            Self::Towers(count) => tr!("moba-reach.towers", count = count, map = map),
        }
    }
}
