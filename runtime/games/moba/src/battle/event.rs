//! What happens in a battle.

use bistro_engine::world::Cell;
use serde::{Deserialize, Serialize};

use crate::content::{ItemId, MatchId, SkillId, UnitId};
use crate::side::Side;

/// Who did something, or had it done to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Who {
    /// Its row of `units`.
    pub unit: UnitId,
    /// A monster has none.
    pub side: Option<Side>,
    /// A hero's seat, or that of the hero that summoned it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<u8>,
}

/// What decided a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// A base has fallen, or both in one tick.
    Base,
    /// The time has run out, and it is a draw.
    Time,
}

/// Something that has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// This match is under way.
    Began(MatchId),
    /// A seat has changed hands.
    Seated {
        /// Its hero.
        hero: Who,
        /// Whether the computer has it.
        is_computer: bool,
    },
    /// The wave with this number, from 1, leaves the bases.
    Wave(u32),
    /// This hero strikes a blow.
    Struck(Who),
    /// A hero casts a skill.
    Cast {
        /// Which.
        hero: Who,
        /// What.
        skill: SkillId,
    },
    /// A minion, a monster or a summon has died.
    Slain {
        /// Which.
        victim: Who,
        /// Its killer.
        by: Who,
    },
    /// A hero has died.
    HeroFell {
        /// Which.
        hero: Who,
        /// Its killer, or else a hero that had just hurt it.
        by: Who,
        /// The match.
        on: MatchId,
        /// Where.
        cell: Cell,
    },
    /// A tower has been destroyed.
    TowerFell {
        /// Whose.
        side: Side,
        /// Who destroyed it.
        by: Who,
        /// Where it stood.
        cell: Cell,
    },
    /// This hero lives again.
    Returned(Who),
    /// A hero has gained a level.
    Levelled {
        /// Which.
        hero: Who,
        /// Its new level.
        level: u32,
    },
    /// A hero has bought an item.
    Bought {
        /// Which.
        hero: Who,
        /// What.
        item: ItemId,
    },
    /// A hero has sold an item.
    Sold {
        /// Which.
        hero: Who,
        /// What.
        item: ItemId,
    },
    /// A hero has found what its victim dropped.
    Found {
        /// Which.
        hero: Who,
        /// What.
        item: ItemId,
    },
    /// The battle is over.
    Ended {
        /// `None` for a draw.
        winner: Option<Side>,
        /// What decided it.
        ending: Ending,
    },
}
