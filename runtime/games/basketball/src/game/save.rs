//! The checks on a save, and going on from one on content that may have changed.

use bistro_engine::Millis;
use bistro_engine::fixed::Point;
use bistro_engine::renames::{Name, Names};

use super::{BallIs, Driver, Game, Phase, State, usual};
use crate::content::{CharacterId, Content, LevelId};
use crate::side::Side;
use crate::units::METRE;

pub(crate) const FIELDS: [&str; 9] =
    ["court", "tick", "chance", "phase", "score", "seats", "athletes", "ball", "calls"];

/// Far above what any game gets to, and far below where a sum could overflow.
const MAX_COUNT: u32 = 1 << 24;
const MAX_LENGTH: u32 = 1000 * METRE as u32;

/// Something that a save names and the content no longer has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gone {
    /// The game goes on, on the first court.
    Court(String),
    /// That side has the character of a new game.
    Character(CharacterId),
    /// The computer plays at the next level above, or else at the highest.
    Level(LevelId),
}

impl State {
    /// Every id that it holds, for following renames. The tree's are found afresh each tick.
    pub(crate) fn each_name(&mut self, names: &mut Names) {
        names.room(&mut self.court);
        for seat in &mut self.seats {
            names.row("characters", &mut seat.character.0);
            if let Some(Driver::Computer(level)) = &mut seat.driver {
                names.row("levels", &mut level.0);
            }
        }
    }

    /// The first key whose value no game could have written.
    pub(crate) fn impossible_key(&self) -> Option<&'static str> {
        let is_short = |length: i32| length.unsigned_abs() <= MAX_LENGTH;
        let moves = |at: Point, speed: Point| {
            at.y >= 0 && [at.x, at.y, speed.x, speed.y].into_iter().all(is_short)
        };
        let athletes =
            self.athletes.iter().all(|it| moves(it.at, it.speed) && it.ticks < MAX_COUNT);
        let flight = match self.ball.is {
            BallIs::Flying(flight) => is_short(flight.from),
            _ => true,
        };
        let checks = [
            ("now", self.now <= Millis::END),
            ("tick", self.tick < MAX_COUNT),
            ("phase", !matches!(self.phase, Phase::Over { at, .. } if at > self.now)),
            ("score", self.score.iter().all(|points| *points < MAX_COUNT)),
            ("athletes", athletes),
            ("ball", moves(self.ball.at, self.ball.speed) && self.ball.ticks < MAX_COUNT && flight),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(key, _)| key)
    }
}

impl Content {
    /// Whether it has something that [`State::each_name`] gives.
    pub(crate) fn has(&self, name: &Name) -> bool {
        match name {
            Name::Room(id) => self.rules().court_index(id).is_some(),
            Name::Row("characters", id) => self.character(CharacterId(*id)).is_some(),
            Name::Row("levels", id) => self.has_level(LevelId(*id)),
            _ => false,
        }
    }
}

impl Game {
    pub(crate) fn resume(saved: &State, content: Content) -> (Self, Vec<Gone>) {
        let (rules, mut state, mut gone) = (content.rules(), saved.clone(), Vec::new());
        let court = rules.court_index(&state.court).unwrap_or_else(|| {
            gone.push(Gone::Court(std::mem::replace(&mut state.court, rules.courts[0].id.clone())));
            0
        });
        for (side, seat) in Side::BOTH.into_iter().zip(&mut state.seats) {
            if content.character(seat.character).is_none() {
                gone.push(Gone::Character(seat.character));
                seat.character = usual(&content, side);
            }
            if let Some(Driver::Computer(level)) = &mut seat.driver
                && !content.has_level(*level)
            {
                gone.push(Gone::Level(*level));
                *level = rules.level(*level).id;
            }
        }
        gone.dedup();
        let it = &rules.courts[court];
        for (side, athlete) in Side::BOTH.into_iter().zip(&mut state.athletes) {
            athlete.at.x = match state.phase {
                Phase::TipOff => -side.forward() * it.tip_off,
                _ => athlete.at.x.clamp(-it.half, it.half),
            };
        }
        (Self { content, court, state }, gone)
    }
}
