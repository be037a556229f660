//! All that a round remembers. It is also the save, so rows are named by id.

use std::collections::VecDeque;

use bistro_engine::fixed::{Angle, Point, point};
use bistro_engine::{Chance, Millis};
use serde::{Deserialize, Serialize};

use super::Cause;
use crate::content::{ModeId, PersonalityId, SpawnId};
use crate::units::{Tick, WHOLE};

/// Far above what any round comes to, and far below where a sum could overflow.
pub const MAX_SCORE: i32 = 1_000_000_000;
/// The ticks for which a new fish fades in. Until then it cannot be eaten, and harms nobody.
pub const APPEARING: Tick = 16;

/// A round at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) now: Millis,
    pub(crate) mode: ModeId,
    /// The ticks that have been swum. Other times are in such ticks.
    pub(crate) tick: Tick,
    pub(crate) chance: Chance,
    pub(crate) phase: Phase,
    /// When the countdown ends, once it has begun.
    pub(crate) countdown: Option<Tick>,
    pub(crate) swimmers: Vec<Swimmer>,
    /// From the oldest to the newest.
    pub(crate) fish: Vec<Fish>,
    /// What has just happened, for the screen. It is in no hash.
    pub(crate) recent: Vec<Happening>,
}

/// How far a round has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// It stands still until somebody takes the player's fish.
    Waiting,
    /// The rivals join one by one.
    Joining {
        /// How many have.
        joined: u8,
        /// The ticks since the last of them did.
        ticks: u16,
    },
    /// It is being played.
    Playing,
    /// It has ended.
    Over {
        /// When.
        at: Millis,
        /// The index of the swimmer that won, or `null` for a draw.
        winner: Option<u8>,
    },
}

/// Who steers a swimmer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Driver {
    /// A person, by commands.
    Person,
    /// The computer, with this personality.
    Computer(PersonalityId),
}

/// The player's fish, or a rival.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Swimmer {
    /// A rival with none has its own row's personality.
    pub driver: Option<Driver>,
    /// While it is dead, what it had at its death.
    pub score: i32,
    /// Its middle.
    pub at: Point,
    /// How far it moved in the last tick.
    pub velocity: Point,
    /// Where it is steered, in thousandths of its top speed.
    pub(crate) stick: Point,
    /// The last stick that was not at rest.
    pub(crate) facing: Point,
    /// When its shield is gone.
    pub shield_until: Tick,
    /// When its boost ends.
    pub boost_until: Tick,
    /// In thousandths.
    pub(crate) boost: i32,
    pub(crate) death: Option<Death>,
    /// When it last ate, and was last hurt.
    pub(crate) ate_at: Option<Tick>,
    pub(crate) hurt_at: Option<Tick>,
    pub(crate) mind: Mind,
    /// The fish of its tail, from the head back.
    pub(crate) tail: Vec<Look>,
    /// Where it has been, a gap apart, the newest first. The tail lies on all but that one.
    pub(crate) trail: VecDeque<Point>,
    /// Its crowd.
    pub followers: Vec<Follower>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Death {
    pub tick: Tick,
    pub cause: Cause,
    pub by: Option<u8>,
}

/// What a computer swimmer has in mind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mind {
    pub plan: Plan,
    /// When the plan runs out.
    pub until: Tick,
    pub next_look: Tick,
    /// It starts no chase before then.
    pub rest_until: Tick,
    /// Whether it minds harmful fish and tails until its next look.
    pub is_careful: bool,
    /// While it is going round something, whether it turned left for that.
    pub turned_left: Option<bool>,
}

/// What a computer swimmer is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Plan {
    /// Roaming.
    #[default]
    Wander,
    /// Making for food at this place.
    Feed(Point),
    /// Chasing the swimmer with this index.
    Chase(u8),
    /// Fleeing from the swimmer with this index.
    Flee(u8),
}

/// One of a swimmer's crowd.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Follower {
    /// Its middle.
    pub at: Point,
    /// How far it moved in the last tick.
    pub velocity: Point,
    /// Where its wandering pulls it.
    pub(crate) drift: Angle,
}

/// Food, a harmful fish, a power-up or a gold fish.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fish {
    /// `None` for a gold fish.
    pub spawn: Option<SpawnId>,
    /// Those with one number look alike, and turn together.
    pub(crate) school: u16,
    /// What eating it adds.
    pub score: i32,
    /// Its middle at the last step.
    pub at: Point,
    /// How far it moves by the next.
    pub(crate) velocity: Point,
    /// When it appeared.
    pub born: Tick,
    /// When it vanishes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) until: Option<Tick>,
    /// Where the mouth was that took it. It stays for one more step, to be seen going in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) eaten_at: Option<Point>,
}

/// A fish's `spawn` and `school`, which are all that it takes to draw it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Look(pub Option<SpawnId>, pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Happening {
    pub tick: Tick,
    pub at: Point,
    pub what: Visual,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visual {
    /// The player's score has changed by this.
    Points(i32),
    /// Something of this radius has died.
    Burst(i32),
}

impl Swimmer {
    pub(crate) fn new(driver: Option<Driver>, score: i32, at: Point) -> Self {
        Self { driver, score, at, facing: point(WHOLE, 0), ..Self::default() }
    }

    /// Whether it is in the water.
    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    /// What it is doing, if the computer steers it.
    pub fn plan(&self) -> Plan {
        self.mind.plan
    }

    /// Where the fish of its tail are.
    pub fn tail_places(&self) -> impl Iterator<Item = Point> {
        self.trail.iter().skip(1).take(self.tail.len()).copied()
    }

    pub(crate) fn is_shielded(&self, tick: Tick) -> bool {
        tick < self.shield_until
    }

    /// Whether it would eat `other`, if they met.
    pub(crate) fn outranks(&self, other: &Self, tick: Tick) -> bool {
        self.score > other.score && self.is_alive() && other.is_alive() && !other.is_shielded(tick)
    }
}

impl Fish {
    /// Whether a mouth that touches it takes it.
    pub(crate) fn is_edible(&self, tick: Tick) -> bool {
        self.eaten_at.is_none() && self.born + APPEARING <= tick
    }

    /// Computer swimmers go for this alone. If they went for shields too, half would always have one.
    pub(crate) fn is_food(&self, tick: Tick) -> bool {
        self.score > 0 && self.is_edible(tick)
    }

    pub(crate) fn is_harmful(&self) -> bool {
        self.score < 0 && self.eaten_at.is_none()
    }

    pub(crate) fn look(&self) -> Look {
        Look(self.spawn, self.school)
    }
}

impl State {
    /// Whether time moves it.
    pub(crate) fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Joining { .. } | Phase::Playing)
    }

    pub(crate) fn alive(&self) -> impl Iterator<Item = (usize, &Swimmer)> {
        self.swimmers.iter().enumerate().filter(|(_, swimmer)| swimmer.is_alive())
    }
}
