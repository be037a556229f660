//! All that changes in a battle, which is also its save. Times are ticks of this battle, and a
//! fighter is named by its index.

use bistro_engine::fixed::Point;
use bistro_engine::{Chance, Millis};
use serde::{Deserialize, Serialize};

use super::{Ending, Fighter, Who};
use crate::content::{AVERAGE, ItemId, MatchId, SkillId, UnitId};
use crate::side::Side;

/// The items that a hero can hold.
pub(crate) const SLOTS: usize = 6;

/// A battle's whole state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) now: Millis,
    #[serde(rename = "match")]
    pub(crate) match_id: MatchId,
    pub(crate) has_begun: bool,
    pub(crate) tick: u32,
    pub(crate) chance: Chance,
    pub(crate) finish: Option<Finish>,
    /// How many fighters there have been.
    pub(crate) appeared: u32,
    pub(crate) seats: Vec<Seat>,
    /// The seats' heroes, then the buildings in the order of their plots, then the rest.
    pub(crate) fighters: Vec<Fighter>,
    pub(crate) missiles: Vec<Missile>,
    pub(crate) camps: Vec<Camp>,
    /// For the screen alone, so it is not hashed.
    pub(crate) recent: Vec<Happening>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub at: Millis,
    pub winner: Option<Side>,
    pub ending: Ending,
}

/// Whoever plays one hero, and all that the hero keeps when it dies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Who plays it.
    pub driver: Driver,
    /// What it has to spend.
    pub gold: u32,
    /// Towards its next level.
    pub experience: u32,
    /// What it holds.
    pub items: Vec<ItemId>,
    /// The heroes that it has killed.
    pub kills: u32,
    /// How often it has died.
    pub deaths: u32,
    /// The kills that it was near.
    pub assists: u32,
    pub(crate) order: Order,
    /// The skill to cast in the next tick.
    pub(crate) wish: Option<u8>,
    /// When its dead hero returns.
    pub(crate) back_at: u32,
    /// The enemy seat that last hurt it, and when.
    pub(crate) hurt_by: Option<(u8, u32)>,
    /// When it last hurt an enemy hero.
    pub(crate) struck_hero: Option<u32>,
    pub(crate) mind: Mind,
}

/// Who plays a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Driver {
    /// Somebody who gives commands.
    Person,
    /// The computer player with this name.
    Computer(String),
}

/// What a hero has been told to do, by a person or by the computer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    /// Stand, and strike what is in reach.
    Hold,
    Steer([i8; 2]),
    Go(Point),
    Attack(usize),
    /// Attack the best enemy in sight, which the next tick chooses.
    Fight,
    /// Stand until this tick, and then be at the base.
    Recall(u32),
}

/// What a computer player remembers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mind {
    pub lane: usize,
    pub errand: Errand,
    /// When it next looks round.
    pub looks_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Errand {
    Lane,
    Heal,
    Camp(usize),
}

/// A blow or a skill in flight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub by: Who,
    /// `None` for a blow.
    pub skill: Option<SkillId>,
    /// The health that it gives, or below zero takes.
    pub health: i32,
    pub from: Point,
    pub at: Point,
    pub to: Point,
    /// The fighter that it follows. One that spreads keeps to its point, and can be dodged.
    pub target: Option<usize>,
    pub speed: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Camp {
    /// While it is empty, when it fills.
    pub fills_at: Option<u32>,
    /// The seat that has provoked it.
    pub foe: Option<u8>,
}

/// Something that the screen shows for a moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Happening {
    pub tick: u32,
    pub at: Point,
    pub what: Visual,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Visual {
    /// A change of health, with the seats that made it and felt it.
    Health(i32, [Option<u8>; 2]),
    Gold(u8, u32),
    Found(u8, ItemId),
    Burst(SkillId),
    Levelled,
    /// A hero has come to its base, or gone from here to it.
    Portal,
    /// A hero, a tower or a unit with a reward, its side, and its killer.
    Fell(UnitId, Option<Side>, Who),
}

impl Visual {
    /// For how many ticks the state keeps it.
    pub fn lasts(self) -> u32 {
        match self {
            Self::Fell(..) => 150,
            Self::Found(..) => 60,
            _ => 30,
        }
    }
}

impl Seat {
    pub(crate) fn new(gold: u32, lane: usize) -> Self {
        Self {
            driver: Driver::Computer(AVERAGE.into()),
            gold,
            experience: 0,
            items: Vec::new(),
            kills: 0,
            deaths: 0,
            assists: 0,
            order: Order::Hold,
            wish: None,
            back_at: 0,
            hurt_by: None,
            struck_hero: None,
            mind: Mind { lane, errand: Errand::Lane, looks_at: 0 },
        }
    }
}

impl State {
    pub(crate) fn is_running(&self) -> bool {
        self.has_begun && self.finish.is_none()
    }

    /// Gives each fighter that is named by its index a new one. Those with none are forgotten.
    pub(crate) fn renumber(&mut self, new_index: &[Option<usize>]) {
        for fighter in &mut self.fighters {
            fighter.target = fighter.target.and_then(|old| new_index[old]);
        }
        for missile in &mut self.missiles {
            missile.target = missile.target.and_then(|old| new_index[old]);
        }
        for seat in &mut self.seats {
            if let Order::Attack(old) = seat.order {
                seat.order = new_index[old].map_or(Order::Hold, Order::Attack);
            }
        }
    }
}
