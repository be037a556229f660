//! All that changes during a game. It is also the save.

use bistro_engine::fixed::{Point, point};
use bistro_engine::{Chance, Millis};
use serde::{Deserialize, Serialize};

use super::mind::Mind;
use super::{Buttons, Event, Shot};
use crate::content::{CharacterId, Court, LevelId};
use crate::side::Side;
use crate::units::METRE;

/// A game's whole state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) now: Millis,
    /// Its room's id.
    pub(crate) court: String,
    /// The ticks that it has been played for.
    pub(crate) tick: u32,
    pub(crate) chance: Chance,
    pub(crate) phase: Phase,
    pub(crate) score: [u32; 2],
    pub(crate) seats: [Seat; 2],
    pub(crate) athletes: [Athlete; 2],
    pub(crate) ball: Ball,
    /// Each side's last event that is worth announcing, and its tick.
    pub(crate) calls: [Option<(u32, Event)>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    /// Both stand ready.
    TipOff,
    Live,
    /// Both run to their places, and then one is given the ball.
    Restart {
        to: Side,
        ticks: u32,
    },
    Over {
        at: Millis,
        winner: Option<Side>,
    },
}

/// Who is at the controls of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Driver {
    /// A person.
    Person,
    /// The computer, at this level.
    Computer(LevelId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub driver: Option<Driver>,
    pub character: CharacterId,
    pub held: Buttons,
    /// What has gone down since the last tick, even if it is up again.
    pub tapped: Buttons,
    pub mind: Mind,
}

/// A player on the court.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Athlete {
    /// Their feet.
    pub at: Point,
    pub speed: Point,
    pub doing: Move,
    /// For how many ticks they have been doing it.
    pub ticks: u32,
    /// The ticks until they can drive again.
    pub rest: u32,
    /// The ticks that their skill has charged for.
    pub charge: u32,
    /// The ticks that it still lasts.
    pub skill: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Move {
    /// Standing, running or jumping, as the player pleases.
    #[default]
    Free,
    /// Dashing with the ball.
    Drive {
        /// Whether a defender in the way is passed.
        gets_past: bool,
    },
    /// Reaching for the rival's ball.
    Steal,
    /// Off balance, after a steal that failed.
    Stumble,
    /// In the air, with the ball still in hand.
    Shoot(Shot),
    /// Coming down after a shot.
    Land(Shot),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ball {
    /// Its middle.
    pub at: Point,
    pub speed: Point,
    pub is: BallIs,
    /// For how many ticks it has been so.
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BallIs {
    Held(Side),
    Flying(Flight),
    Loose { after_shot: bool },
}

/// A shot on its way. Whether it goes in was settled as it left the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Flight {
    pub by: Side,
    pub kind: Shot,
    /// Where the shooter was.
    pub from: i32,
    /// The ticks that it takes.
    pub length: u32,
    pub goes_in: bool,
    /// Whether the defender has had their one try at blocking it.
    pub is_past: bool,
}

impl State {
    pub(crate) fn new(
        court: &Court,
        characters: [CharacterId; 2],
        now: Millis,
        chance: Chance,
    ) -> Self {
        let athlete = |side: Side| Athlete {
            at: point(-side.forward() * court.tip_off, 0),
            ..Athlete::default()
        };
        let is = BallIs::Loose { after_shot: false };
        Self {
            now,
            court: court.id.clone(),
            tick: 0,
            chance,
            phase: Phase::TipOff,
            score: [0; 2],
            seats: characters.map(|character| Seat::new(None, character)),
            athletes: Side::BOTH.map(athlete),
            ball: Ball { at: point(0, 3 * METRE / 2), speed: Point::ZERO, is, ticks: 0 },
            calls: [None; 2],
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.is_over() && self.seats.iter().all(|seat| seat.driver.is_some())
    }

    pub(crate) fn athlete(&self, side: Side) -> &Athlete {
        &self.athletes[side.index()]
    }

    pub(crate) fn holder(&self) -> Option<Side> {
        if let BallIs::Held(side) = self.ball.is { Some(side) } else { None }
    }
}

impl Seat {
    pub fn new(driver: Option<Driver>, character: CharacterId) -> Self {
        let (held, tapped) = (Buttons::NONE, Buttons::NONE);
        Self { driver, character, held, tapped, mind: Mind::default() }
    }

    /// What is held from the next tick on.
    pub fn hold(&mut self, buttons: Buttons) {
        self.tapped = self.tapped | buttons.without(self.held);
        self.held = buttons;
    }
}

impl Athlete {
    pub fn is_grounded(&self) -> bool {
        self.at.y == 0 && self.speed.y <= 0
    }

    pub fn begin(&mut self, doing: Move) {
        (self.doing, self.ticks) = (doing, 0);
    }
}

impl Ball {
    pub fn turn(&mut self, is: BallIs) {
        (self.is, self.ticks) = (is, 0);
    }
}
