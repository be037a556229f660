//! Who comes onto the field and who leaves it: waves, camps, heroes that return, and the dead.

use bistro_engine::fixed::{Angle, Point, point};

use super::{MAX_FIGHTERS, Play, SECOND};
use crate::battle::fighter::MAX_LEVEL;
use crate::battle::state::Errand;
use crate::battle::{Event, Fighter, Order, Role, Visual, Who};
use crate::content::UnitId;
use crate::ground::CELL;
use crate::side::Side;

impl Play<'_> {
    pub(super) fn arrive(&mut self) {
        self.send_waves();
        for camp in 0..self.state.camps.len() {
            if self.state.camps[camp].fills_at.is_some_and(|at| at <= self.state.tick) {
                self.fill_camp(camp);
            }
        }
        for seat in 0..self.state.seats.len() {
            let hero = &mut self.state.fighters[seat];
            if !hero.is_alive() && self.state.seats[seat].back_at <= self.state.tick {
                (hero.died, hero.health, hero.mana) = (None, hero.stats.health, hero.stats.mana);
                self.state.seats[seat].mind.errand = Errand::Lane;
                self.send_home(seat);
                self.tell(Event::Returned(self.state.fighters[seat].who));
            }
        }
    }

    /// A wave's minions leave one after another. Those of a siege come last.
    fn send_waves(&mut self) {
        let Some(since) = self.state.tick.checked_sub(self.rules.first_wave) else { return };
        let (setup, lanes) = (self.setup, self.layout.lanes.len());
        if since.is_multiple_of(setup.wave_gap) {
            self.tell(Event::Wave(since / setup.wave_gap + 1));
        }
        for (place, unit) in setup.wave.iter().chain(&setup.siege).enumerate() {
            let late = since.checked_sub(place as u32 * self.rules.minion_gap);
            // If the field is full, neither side gets one.
            let has_room = self.state.fighters.len() + 2 * lanes <= MAX_FIGHTERS;
            if !has_room || !late.is_some_and(|late| late.is_multiple_of(setup.wave_gap)) {
                continue;
            }
            for (lane, side) in (0..lanes).flat_map(|lane| Side::BOTH.map(|side| (lane, side))) {
                let guard = || self.state.outermost_tower(self.layout, side.opponent(), lane);
                if place < setup.wave.len() || guard().is_none() {
                    self.send_minion(*unit, side, lane);
                }
            }
        }
    }

    fn send_minion(&mut self, unit: UnitId, side: Side, lane: usize) {
        let (base, ahead) = (self.layout.base(side), self.layout.lane(lane, side).waypoint(1));
        let aside = point(self.spread(CELL / 3), self.spread(CELL / 3));
        let at = self.beside(base, (ahead - base).capped(CELL * 3 / 2) + aside);
        let who = Who { unit, side: Some(side), seat: None };
        self.state.add(self.rules, who, Role::Minion { lane, next: 1 }, at, self.level_by_now());
    }

    fn fill_camp(&mut self, camp: usize) {
        let units = &self.setup.monsters_of(camp).0;
        if self.state.fighters.len() + units.len() > MAX_FIGHTERS {
            return;
        }
        for (place, unit) in (0..).zip(units) {
            let radius = if units.len() > 1 { CELL * 2 / 3 } else { 0 };
            let way =
                Point::angled(Angle::QUARTER + Angle::turns(place, units.len() as i32), radius);
            let (who, at) =
                (Who { unit: *unit, side: None, seat: None }, self.layout.camps[camp].at);
            let at = self.beside(at, way);
            self.state.add(self.rules, who, Role::Monster { camp }, at, self.level_by_now());
        }
        self.state.camps[camp].fills_at = None;
    }

    /// A little way from a place, unless a wall is between.
    pub(super) fn beside(&self, at: Point, way: Point) -> Point {
        if self.layout.ground.is_clear(at, at + way) { at + way } else { at }
    }

    fn level_by_now(&self) -> u32 {
        (1 + self.state.tick / self.rules.growth_gap).min(MAX_LEVEL)
    }

    pub(super) fn send_home(&mut self, seat: usize) {
        let (hero, home) = (&mut self.state.fighters[seat], self.setup.home_of(seat));
        (hero.at, hero.moved, hero.via, hero.target) = (home, Point::ZERO, None, None);
        self.show(home, Visual::Portal);
    }

    pub(super) fn finish_recalls(&mut self) {
        for seat in 0..self.state.seats.len() {
            if matches!(self.state.seats[seat].order, Order::Recall(at) if at <= self.state.tick) {
                self.state.seats[seat].order = Order::Hold;
                self.show(self.state.fighters[seat].at, Visual::Portal);
                self.send_home(seat);
            }
        }
    }

    /// The dead stay for a moment, to be seen falling. Heroes and ruins stay for good.
    pub(super) fn clear_away(&mut self) {
        let (tick, state) = (self.state.tick, &mut *self.state);
        state.recent.retain(|it| tick.saturating_sub(it.tick) < it.what.lasts());
        let stays = |it: &Fighter| {
            it.died.is_none_or(|died| tick.saturating_sub(died) < SECOND / 2)
                || it.is_hero()
                || it.is_building()
        };
        if state.fighters.iter().all(stays) {
            return;
        }
        let (new_index, mut kept) = (&mut self.scratch.new_index, 0..);
        new_index.clear();
        new_index.extend(state.fighters.iter().map(|it| stays(it).then(|| kept.next()).flatten()));
        state.fighters.retain(stays);
        state.renumber(new_index);
    }
}
