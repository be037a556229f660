//! The fish that nobody steers: how they appear, swim and vanish.

use bistro_engine::Chance;
use bistro_engine::fixed::{Angle, Point, point};

use super::Play;
use crate::content::{MAX_FISH, SpawnRules};
use crate::round::{Event, Fish};
use crate::units::{CELL, STEP, Tick};

/// The radius of a gold fish, and of the fish in a tail.
pub(crate) const FISH_RADIUS: i32 = CELL / 3;
/// The most fish in the water, gold ones included.
pub(crate) const MAX_WITH_GOLD: usize = 2 * MAX_FISH;
/// The steps between a school's turns.
const TURN_EVERY: Tick = 32;
/// How many of the newest fish are searched for a school to join.
const SCHOOLS_TRIED: usize = 12;
/// Gold fish leave at the first speed, and slow to the second.
const GOLD_SPEEDS: [i32; 2] = [CELL * 9 / 10, CELL / 10];

/// The way that a school swims after its turn at this step. Fish keep near the level.
fn course(school: u16, step: Tick) -> Angle {
    let mut chance = Chance(step << 16 | u64::from(school));
    let pitch = Angle::degrees(chance.below(61) as i32 - 30);
    if chance.below(2) == 0 { pitch } else { Angle::HALF - pitch }
}

impl Play<'_> {
    pub(super) fn move_fish(&mut self) {
        let (tick, rules, arena) = (self.state.tick, self.rules, &*self.mode.arena);
        let step = tick / STEP;
        self.state.fish.retain_mut(|fish| {
            if fish.eaten_at.is_some() || fish.until.is_some_and(|until| until <= tick) {
                return false;
            }
            if arena.is_water(fish.at + fish.velocity) {
                fish.at += fish.velocity;
            }
            match fish.spawn {
                Some(id) if (step + Tick::from(fish.school)).is_multiple_of(TURN_EVERY) => {
                    let speed = rules.spawn(id).map_or(0, |row| row.speed);
                    fish.velocity = Point::angled(course(fish.school, step), speed);
                }
                None if !Point::ZERO.is_within(fish.velocity, GOLD_SPEEDS[1]) => {
                    fish.velocity = fish.velocity.scaled(3, 4);
                }
                _ => {}
            }
            fish.bounce(|at| arena.is_water(at));
            true
        });
    }

    /// Makes up the mode's number of fish.
    pub(super) fn restock(&mut self) {
        let stock = self.state.fish.iter().filter(|fish| fish.spawn.is_some()).count();
        for _ in stock..self.mode.fish {
            let id = self.state.chance.pick(&self.rules.draws);
            if let Some(row) = self.rules.spawn(id) {
                let fish = self.new_fish(row);
                self.state.fish.push(fish);
                self.tell(Event::Spawned(id));
            }
        }
    }

    fn new_fish(&mut self, row: &SpawnRules) -> Fish {
        let (state, arena) = (&mut *self.state, &self.mode.arena);
        let (chance, born) = (&mut state.chance, state.tick);
        let mut newest = state.fish.iter().rev().take(SCHOOLS_TRIED);
        let mate = newest.find(|fish| fish.spawn == Some(row.id));
        let mate = mate.filter(|_| chance.in_thousand(row.school));
        let beside = Point::angled(Angle(chance.bits() as u16), row.radius * 5 / 2);
        let (school, at, velocity) = match mate.filter(|mate| arena.is_water(mate.at + beside)) {
            Some(mate) => (mate.school, mate.at + beside, mate.velocity),
            None => {
                let school = chance.bits() as u16;
                let velocity = Point::angled(course(school, born / STEP), row.speed);
                (school, arena.random_place(chance), velocity)
            }
        };
        let (spawn, score, until) = (Some(row.id), row.score, row.stay.map(|stay| born + stay));
        let mut fish = Fish { spawn, school, score, at, velocity, born, until, eaten_at: None };
        fish.bounce(|at| arena.is_water(at));
        fish
    }

    /// Sends out gold fish that are worth `score` together.
    pub(super) fn scatter_gold(&mut self, at: Point, score: i32) {
        let space = MAX_WITH_GOLD.saturating_sub(self.state.fish.len() + self.mode.fish);
        let count = score.min(self.rules.gold_fish).min(space as i32);
        let (born, first) = (self.state.tick, Angle(self.state.chance.bits() as u16));
        for index in 0..count {
            let mut fish = Fish {
                spawn: None,
                school: index as u16,
                score: score / count + i32::from(index < score % count),
                at,
                velocity: Point::angled(first + Angle::turns(index, count), GOLD_SPEEDS[0]),
                born,
                until: Some(born + self.rules.gold_stay),
                eaten_at: None,
            };
            fish.bounce(|at| self.mode.arena.is_water(at));
            self.state.fish.push(fish);
        }
    }
}

impl Fish {
    /// Turns it away from rock that its next move would end in.
    #[inline]
    fn bounce(&mut self, is_water: impl Fn(Point) -> bool) {
        if !is_water(self.at + self.velocity) {
            let Point { x, y } = self.velocity;
            let mut turns = [point(x, -y), point(-x, y), point(-x, -y)].into_iter();
            self.velocity = turns.find(|it| is_water(self.at + *it)).unwrap_or(Point::ZERO);
        }
    }
}
