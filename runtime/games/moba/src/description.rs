//! All that a studio's client needs to draw a battle. The comments here reach its TypeScript.

use bistro_engine::fixed::Point;
use bistro_engine::{Describe, Millis};
use serde::Serialize;

use crate::battle::{self, Battle, Driver, Ending, Role, Who};
use crate::content::{ItemId, MatchId, SkillId, StateId};
use crate::ground::{CELL, TICKS};
use crate::side::Side;

/// A battle at one moment.
#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Description {
    /// The time played.
    now: Millis,
    /// The id of its row of `matches`.
    match_id: MatchId,
    /// Whether it stands still until somebody is seated.
    is_waiting: bool,
    /// `null` until it is over.
    finish: Option<Finish>,
    /// Blue's, and then red's.
    seats: Vec<Seat>,
    /// Each seat's hero, then the buildings, then the rest.
    fighters: Vec<Fighter>,
    missiles: Vec<Missile>,
}

/// In cells from the map's top left corner. A `go` command takes 12,288 times this.
#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct Place([f64; 2]);

#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct Finish {
    at: Millis,
    /// `null` for a draw.
    winner: Option<Side>,
    ending: Ending,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct Seat {
    driver: Driver,
    gold: u32,
    /// Towards the next level.
    experience: u32,
    items: Vec<ItemId>,
    kills: u32,
    deaths: u32,
    assists: u32,
    /// Until its dead hero returns, or 0.
    respawn_seconds: f64,
    /// Until each of its hero's skills is ready.
    cooldown_seconds: Vec<f64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct Fighter {
    /// What an `attack` command calls it. It never changes.
    number: u32,
    who: Who,
    part: Part,
    /// Its feet.
    at: Place,
    faces_left: bool,
    level: u32,
    /// At 0 it is dead, or a ruin.
    health: i32,
    max_health: i32,
    mana: i32,
    max_mana: i32,
    /// Whether it is a building that cannot be hurt yet.
    is_shielded: bool,
    /// The `number` of what it is fighting.
    target: Option<u32>,
    states: Vec<Stacked>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Part {
    Hero,
    Tower,
    Base,
    Minion,
    Monster,
    Summon,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct Stacked {
    state: StateId,
    stacks: i32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct Missile {
    by: Who,
    /// `null` for a plain blow.
    skill: Option<SkillId>,
    at: Place,
    to: Place,
}

impl From<Point> for Place {
    fn from(at: Point) -> Self {
        Self([at.x, at.y].map(|it| f64::from(it) / f64::from(CELL)))
    }
}

impl Describe for Battle {
    type Description = Description;

    fn description(&self) -> Description {
        let state = &self.state;
        let missile = |it: &battle::Missile| Missile {
            by: it.by,
            skill: it.skill,
            at: it.at.into(),
            to: it.to.into(),
        };
        Description {
            now: state.now,
            match_id: state.match_id,
            is_waiting: self.is_waiting(),
            finish: state.finish.map(|it| Finish {
                at: it.at,
                winner: it.winner,
                ending: it.ending,
            }),
            seats: state.seats.iter().zip(self.heroes()).map(|it| Seat::of(self, it)).collect(),
            fighters: state.fighters.iter().map(|it| Fighter::of(self, it)).collect(),
            missiles: state.missiles.iter().map(missile).collect(),
        }
    }
}

impl Seat {
    fn of(battle: &Battle, (seat, hero): (&battle::Seat, &battle::Fighter)) -> Self {
        let until = |tick: &u32| f64::from(tick.saturating_sub(battle.tick())) / f64::from(TICKS.0);
        let skills = battle.content.rules().units[hero.unit()].skills.len();
        Self {
            driver: seat.driver.clone(),
            gold: seat.gold,
            experience: seat.experience,
            items: seat.items.clone(),
            kills: seat.kills,
            deaths: seat.deaths,
            assists: seat.assists,
            respawn_seconds: until(&seat.back_at),
            cooldown_seconds: hero.ready_at[..skills].iter().map(until).collect(),
        }
    }
}

impl Fighter {
    fn of(battle: &Battle, fighter: &battle::Fighter) -> Self {
        let stacked = |status: &battle::Status| Stacked {
            state: status.state,
            stacks: status.stacks(battle.content.rules()),
        };
        Self {
            number: fighter.number,
            who: fighter.who,
            part: match fighter.role {
                Role::Hero => Part::Hero,
                Role::Tower => Part::Tower,
                Role::Base => Part::Base,
                Role::Minion { .. } => Part::Minion,
                Role::Monster { .. } => Part::Monster,
                Role::Summon { .. } => Part::Summon,
            },
            at: fighter.at.into(),
            faces_left: fighter.faces_left,
            level: fighter.level,
            health: fighter.health,
            max_health: fighter.stats.health,
            mana: fighter.mana,
            max_mana: fighter.stats.mana,
            is_shielded: fighter.is_shielded,
            target: fighter.target.map(|index| battle.fighters()[index].number),
            states: fighter.statuses.iter().map(stacked).collect(),
        }
    }
}
