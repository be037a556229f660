//! All that a battle remembers. It names rows by id, so it is also what a save holds. Times other
//! than `now` are in ticks of the battle, which do not pass while it waits.

use bistro_engine::{Chance, Millis};
use serde::{Deserialize, Serialize};

use super::driver::Mind;
use super::event::{Ending, Fighter};
use crate::content::{PowerupId, StageId, StageRules, TankId};
use crate::field::Field;
use crate::geometry::{Direction, HALF_TANK, Point};
use crate::side::Side;

/// The whole state of a battle, as a save's keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) now: Millis,
    pub(crate) stage: StageId,
    pub(crate) tick: u32,
    pub(crate) chance: Chance,
    pub(crate) finish: Option<Finish>,
    pub(crate) seats: Vec<Seat>,
    /// In the order of the sides.
    pub(crate) teams: [Team; 2],
    pub(crate) waves: Waves,
    /// How many tanks have appeared, which gives each its number.
    pub(crate) appeared: u32,
    pub(crate) tanks: Vec<Vehicle>,
    pub(crate) shells: Vec<Shell>,
    pub(crate) pickups: Vec<Pickup>,
    pub(crate) field: Field,
    /// For the screen alone, and in no hash.
    #[serde(default)]
    pub(crate) recent: Vec<Happening>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub at: Millis,
    pub winner: Option<Side>,
    pub ending: Ending,
}

/// A place for a person or a computer player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Whom it fights for.
    pub side: Side,
    /// Who has it, if anybody.
    pub driver: Option<Driver>,
    /// The tanks that it has left, the one on the field included.
    pub lives: u32,
    /// Its points.
    pub score: u32,
    /// The tanks that it has destroyed.
    pub kills: u32,
    /// Its kind of tank, as stars have made it.
    pub tank: TankId,
    /// What its person is holding.
    pub held: Controls,
    /// A direction that was pressed since the last tick, even if it is up again.
    pub(crate) tapped: Option<Direction>,
    /// A press of fire is remembered until this tick, in case the gun is not quite ready.
    pub(crate) fires_until: u32,
    /// Until somebody has had it, its lives and tank follow edits to the stage.
    pub(crate) was_taken: bool,
    /// When its next tank comes.
    pub(crate) returns_at: Option<u32>,
}

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Driver {
    /// Somebody who steers.
    Person,
    /// The computer player with this name.
    Computer(String),
}

/// What a driver is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    /// Where to drive.
    pub direction: Option<Direction>,
    /// Whether to fire.
    pub fire: bool,
}

/// What holds for a whole side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Team {
    pub base_hits: u32,
    pub has_lost_base: bool,
    pub frozen_until: u32,
    pub fortified_until: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Waves {
    /// How many have begun.
    pub begun: u32,
    /// How many of the stage's enemies have come.
    pub arrived: u32,
    /// How many of this wave are still to come.
    pub due: u32,
    /// When the last one came.
    pub arrived_at: u32,
    /// When an enemy was last on the field.
    pub fought_at: u32,
    /// The computer player who drives them in place of the stage's.
    pub player: Option<String>,
}

/// A tank on the field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vehicle {
    /// What it is, and whose.
    #[serde(flatten)]
    pub who: Fighter,
    /// Its middle.
    pub at: Point,
    /// Where its gun points.
    pub facing: Direction,
    /// The hits that it has taken.
    pub hits: u32,
    /// Whether it drops a power-up.
    pub is_carrier: bool,
    pub(crate) number: u32,
    /// Before this it is only a flash.
    pub(crate) active_at: u32,
    pub(crate) shielded_until: u32,
    pub(crate) fired_at: Option<u32>,
    /// How far it went in the last tick.
    pub(crate) moved: i32,
    /// How far it would still slide.
    pub(crate) slide: i32,
    pub(crate) mind: Mind,
}

/// A shell in flight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shell {
    /// Who fired it.
    pub by: Fighter,
    /// Its middle.
    pub at: Point,
    /// Where it flies.
    pub way: Direction,
    /// The number of the tank that fired it.
    pub(crate) owner: u32,
    pub(crate) fired_at: u32,
}

/// A power-up that lies on the field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pickup {
    pub powerup: PowerupId,
    pub at: Point,
    pub dropped_at: u32,
}

/// Something that the screen still shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Happening {
    pub tick: u32,
    pub at: Point,
    pub what: Visual,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Visual {
    /// A shell ended and broke nothing.
    Spark,
    /// A shell that flew this way broke a wall.
    Rubble(Direction),
    /// The tank with this number was hit, and goes on.
    Dent(u32),
    Wreck(TankId),
    Score(u32),
    Collected(PowerupId),
    BaseFell,
    Wave(u32),
}

impl State {
    /// A stage with nobody seated.
    pub(crate) fn new(stage: &StageRules, now: Millis, chance: Chance) -> Self {
        let seat = |side: &Side| Seat {
            side: *side,
            driver: None,
            lives: stage.lives,
            score: 0,
            kills: 0,
            tank: stage.tank,
            held: Controls::default(),
            tapped: None,
            fires_until: 0,
            was_taken: false,
            returns_at: None,
        };
        Self {
            now,
            stage: stage.id,
            tick: 0,
            chance,
            finish: None,
            seats: stage.layout.seats().iter().map(seat).collect(),
            teams: Default::default(),
            waves: Waves::default(),
            appeared: 0,
            tanks: Vec::new(),
            shells: Vec::new(),
            pickups: Vec::new(),
            field: stage.layout.field.clone(),
            recent: Vec::new(),
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.finish.is_none() && self.seats.iter().any(|seat| seat.driver.is_some())
    }

    /// The ticks since an earlier one.
    pub(crate) fn since(&self, tick: u32) -> u32 {
        self.tick.saturating_sub(tick)
    }

    /// The tanks that are more than a flash.
    pub(crate) fn active_tanks(&self) -> impl Iterator<Item = &Vehicle> {
        self.tanks.iter().filter(|tank| tank.active_at <= self.tick)
    }

    pub(crate) fn enemies(&self) -> impl Iterator<Item = &Vehicle> {
        self.tanks.iter().filter(|tank| tank.who.side == Side::Enemies)
    }

    /// The tanks in the way of `tank`. Those that it overlaps are not, so that they can drive apart.
    fn obstacles(&self, tank: &Vehicle) -> impl Iterator<Item = &Vehicle> {
        let at = tank.at;
        self.active_tanks().filter(move |other| !other.at.is_within(2 * HALF_TANK, at))
    }

    /// Where a tank is once it faces this way.
    pub(crate) fn after_turn(&self, tank: &Vehicle, way: Direction) -> Point {
        let snapped = if way == tank.facing { tank.at } else { tank.at.snapped(way) };
        let is_taken = |other: &Vehicle| other.at.is_within(2 * HALF_TANK, snapped);
        if snapped == tank.at || self.obstacles(tank).any(is_taken) { tank.at } else { snapped }
    }

    /// How much of `wanted` a tank can drive from `from`, for the field and for other tanks.
    pub(crate) fn clearance(
        &self,
        tank: &Vehicle,
        from: Point,
        way: Direction,
        wanted: i32,
    ) -> i32 {
        let in_line = self.obstacles(tank).filter(|it| way.aside(from, it.at) < 2 * HALF_TANK);
        let gaps = in_line.map(|other| way.ahead(from, other.at) - 2 * HALF_TANK);
        gaps.filter(|gap| *gap >= 0).fold(self.field.clearance(from, way, wanted), i32::min)
    }

    /// Whether a tank with this reload and this many shells can fire now.
    pub(crate) fn is_loaded(&self, tank: &Vehicle, reload: u32, shells: usize) -> bool {
        tank.fired_at.is_none_or(|tick| self.since(tick) >= reload)
            && self.shells.iter().filter(|shell| shell.owner == tank.number).count() < shells
    }
}
