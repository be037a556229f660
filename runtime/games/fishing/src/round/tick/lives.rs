//! How swimmers enter the water, gain and lose score, die and come back.

use bistro_engine::fixed::{Point, scale};

use super::Play;
use crate::round::state::{Death, MAX_SCORE, Visual};
use crate::round::{Cause, Driver, Event, Swimmer};
use crate::units::{WHOLE, cell_at};

/// How many starts are compared for one that is far from everybody.
const STARTS_TRIED: usize = 4;

impl Play<'_> {
    /// Puts the swimmers and the opening stock in the water.
    pub fn stock(&mut self) {
        self.add_missing_swimmers();
        self.restock();
        self.sort_fish();
    }

    /// Rivals take their starts in turn.
    pub fn add_missing_swimmers(&mut self) {
        for index in self.state.swimmers.len()..=self.mode.rivals.len() {
            let starts = self.mode.arena.starts_of(index);
            let swimmer = self.fresh(None, starts[index.saturating_sub(1) % starts.len()]);
            self.state.swimmers.push(swimmer);
        }
    }

    fn fresh(&self, driver: Option<Driver>, at: Point) -> Swimmer {
        let mut swimmer = Swimmer::new(driver, self.rules.start_score, at);
        swimmer.shield_until = self.state.tick + self.rules.start_shield;
        swimmer.followers = self.crowd_round(at);
        swimmer
    }

    /// A score that would fall below zero stops there.
    pub(super) fn add_score(&mut self, index: usize, change: i32) {
        let score = &mut self.state.swimmers[index].score;
        let change = score.saturating_add(change).clamp(0, MAX_SCORE) - *score;
        *score += change;
        if change != 0 {
            self.tell(Event::Scored { who: self.who(index), change });
        }
    }

    /// Like [`add_score`](Self::add_score), for a change that the player is to see at `at`.
    pub(super) fn award(&mut self, index: usize, change: i32, at: Point) {
        self.add_score(index, change);
        if index == 0 && change != 0 {
            self.show(at, Visual::Points(change));
        }
    }

    pub(super) fn grow_hungry(&mut self) {
        for index in 0..self.state.swimmers.len() {
            let swimmer = &self.state.swimmers[index];
            if swimmer.is_alive() {
                self.add_score(index, -scale(swimmer.score, self.mode.hunger, WHOLE));
            }
        }
    }

    pub(super) fn kill(&mut self, index: usize, cause: Cause, by: Option<usize>) {
        let (tick, swimmer) = (self.state.tick, &mut self.state.swimmers[index]);
        swimmer.death = Some(Death { tick, cause, by: by.map(|by| by as u8) });
        swimmer.velocity = Point::ZERO;
        swimmer.tail.clear();
        swimmer.trail.clear();
        swimmer.followers.clear();
        let (at, score) = (swimmer.at, swimmer.score);
        self.show(at, Visual::Burst(self.rules.radius_at(self.mode, score)));
        let (who, mode, cell) = (self.who(index), self.mode.id, cell_at(at));
        self.tell(Event::Died { who, cause, by: by.map(|by| self.who(by)), mode, cell });
        if let Some(eater) = by.filter(|_| cause == Cause::Eaten) {
            self.state.swimmers[eater].ate_at = Some(tick);
            self.award(eater, scale(score, self.rules.eater_share, WHOLE), at);
        }
        self.scatter_gold(at, scale(score, self.rules.gold_share, WHOLE));
    }

    /// A person who can be revived waits for that instead.
    pub(super) fn bring_back_the_dead(&mut self) {
        if !self.mode.return_every.is_some_and(|every| self.state.tick.is_multiple_of(every)) {
            return;
        }
        for index in 0..self.state.swimmers.len() {
            let swimmer = &self.state.swimmers[index];
            let waits = self.mode.has_revival && swimmer.driver == Some(Driver::Person);
            if !swimmer.is_alive() && !waits {
                self.bring_back(index, 0);
            }
        }
    }

    /// With `score`, or that of a new swimmer if it is more.
    pub fn bring_back(&mut self, index: usize, score: i32) {
        let starts = self.mode.arena.starts_of(index);
        let tried = [(); STARTS_TRIED].map(|()| self.state.chance.pick(starts));
        let room_at = |at: &Point| self.state.alive().map(|it| it.1.at.distance_squared(*at)).min();
        let at = tried.into_iter().max_by_key(room_at).unwrap_or(starts[0]);
        let old = &self.state.swimmers[index];
        let (before, stick) = (old.score, old.stick);
        self.state.swimmers[index] = Swimmer { score: before, stick, ..self.fresh(old.driver, at) };
        self.add_score(index, score.max(self.rules.start_score) - before);
        self.tell(Event::Returned(self.who(index)));
    }
}
