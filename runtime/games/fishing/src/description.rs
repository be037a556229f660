//! All that a studio's client needs to draw a round. The comments here reach its TypeScript.

use bistro_engine::fixed::Point;
use bistro_engine::{Describe, Millis};
use serde::Serialize;

use crate::content::{ModeId, RivalId, SpawnId};
use crate::round::{Driver, Phase, Round};
use crate::units::{CELL, SECOND, STEP, Tick};

/// A round at one moment. Lengths are in cells, and velocities in cells a second.
#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Description {
    /// The time played.
    now: Millis,
    mode: ModeId,
    phase: Phase,
    /// Until the largest wins, or `null` if no end is in sight.
    seconds_left: Option<f64>,
    /// Whether `revive` would be accepted.
    can_revive: bool,
    /// The player, and then the rivals.
    swimmers: Vec<Swimmer>,
    /// The swimmers' indices, from the first to the last.
    ranking: Vec<usize>,
    fish: Vec<Fish>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct Swimmer {
    /// `null` for the player.
    rival: Option<RivalId>,
    driver: Option<Driver>,
    is_alive: bool,
    score: i32,
    radius: f64,
    /// Its middle, from the room's top left corner.
    at: [f64; 2],
    velocity: [f64; 2],
    shield_seconds: f64,
    boost_seconds: f64,
    /// From the head back.
    tail: Vec<Fish>,
    followers: Vec<Follower>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct Follower {
    at: [f64; 2],
    velocity: [f64; 2],
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
struct Fish {
    /// `null` for a gold fish.
    spawn: Option<SpawnId>,
    /// Its icon is the one at this index, counting round.
    school: u16,
    at: [f64; 2],
    velocity: [f64; 2],
}

fn cells(length: i32) -> f64 {
    f64::from(length) / f64::from(CELL)
}

fn place(at: Point) -> [f64; 2] {
    [cells(at.x), cells(at.y)]
}

fn speed(per_tick: Point) -> [f64; 2] {
    place(per_tick * SECOND as i32)
}

fn seconds(ticks: Tick) -> f64 {
    ticks as f64 / SECOND as f64
}

impl Describe for Round {
    type Description = Description;

    fn description(&self) -> Description {
        let tick = self.tick();
        let rivals = [None].into_iter().chain(self.mode().rivals.iter().copied().map(Some));
        let swimmers = self.swimmers().iter().zip(rivals).map(|(it, rival)| {
            let tail = it.tail.iter().zip(it.tail_places()).map(|(look, at)| Fish {
                spawn: look.0,
                school: look.1,
                at: place(at),
                velocity: [0.0; 2],
            });
            let followers = it.followers.iter();
            Swimmer {
                rival,
                driver: it.driver,
                is_alive: it.is_alive(),
                score: it.score,
                radius: cells(self.radius_of(it)),
                at: place(it.at),
                velocity: speed(it.velocity),
                shield_seconds: seconds(it.shield_until.saturating_sub(tick)),
                boost_seconds: seconds(it.boost_until.saturating_sub(tick)),
                tail: tail.collect(),
                followers: followers
                    .map(|it| Follower { at: place(it.at), velocity: speed(it.velocity) })
                    .collect(),
            }
        });
        let fish = self.fish().map(|fish| Fish {
            spawn: fish.spawn,
            school: fish.school,
            at: place(fish.at + fish.velocity.scaled((tick % STEP) as i32, STEP as i32)),
            velocity: speed(fish.velocity / STEP as i32),
        });
        Description {
            now: self.state.now,
            mode: self.state.mode,
            phase: self.phase(),
            seconds_left: self.ticks_left().map(seconds),
            can_revive: self.can_revive(),
            swimmers: swimmers.collect(),
            ranking: self.ranking(),
            fish: fish.collect(),
        }
    }
}
