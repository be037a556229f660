//! A match as it starts, and which of its buildings are shielded.

use bistro_engine::fixed::{Angle, Point};
use bistro_engine::{Chance, Millis};

use super::state::Camp;
use super::{Fighter, Role, Seat, State, Who};
use crate::content::{Layout, MatchRules, Rules};
use crate::ground::CELL;
use crate::side::Side;

impl State {
    pub(crate) fn new(rules: &Rules, row: usize, now: Millis, chance: Chance) -> Self {
        let setup = &rules.matches[row];
        let (seats, lanes) = (0..setup.heroes.len(), setup.layout.lanes.len());
        // The first of a side takes the middle lane.
        let seat = |seat| Seat::new(setup.gold, (setup.place_of(seat) + lanes / 2) % lanes);
        let mut state = Self {
            now,
            match_id: setup.id,
            has_begun: false,
            tick: 0,
            chance,
            finish: None,
            appeared: 0,
            seats: seats.clone().map(seat).collect(),
            fighters: Vec::new(),
            missiles: Vec::new(),
            camps: (0..setup.layout.camps.len()).map(|camp| Camp::new(setup, camp)).collect(),
            recent: Vec::new(),
        };
        for (seat, &(side, unit)) in seats.zip(&setup.heroes) {
            let who = Who { unit, side: Some(side), seat: Some(seat as u8) };
            state.add(rules, who, Role::Hero, setup.home_of(seat), 1);
        }
        for plot in &setup.layout.plots {
            let (unit, role) = match plot.post {
                Some(_) => (setup.tower, Role::Tower),
                None => (setup.base, Role::Base),
            };
            state.add(rules, Who { unit, side: Some(plot.side), seat: None }, role, plot.at, 1);
        }
        state.shield_buildings(&setup.layout);
        state
    }

    pub(crate) fn add(&mut self, rules: &Rules, who: Who, role: Role, at: Point, level: u32) {
        self.fighters.push(Fighter::new(rules, self.appeared, who, role, at, level));
        self.appeared = self.appeared.wrapping_add(1);
    }

    /// A tower is shielded by those further out on its lane, and a base until one lane has none.
    pub(crate) fn shield_buildings(&mut self, layout: &Layout) {
        for (index, plot) in (self.seats.len()..).zip(&layout.plots) {
            let outermost = |lane| self.outermost_tower(layout, plot.side, lane);
            self.fighters[index].is_shielded = match plot.post {
                Some((lane, waypoint)) => outermost(lane).is_some_and(|it| it > waypoint),
                None => (0..layout.lanes.len()).all(|lane| outermost(lane).is_some()),
            };
        }
    }

    /// The waypoint, as its side counts them, beside the furthest tower that stands on a lane.
    pub(crate) fn outermost_tower(
        &self,
        layout: &Layout,
        side: Side,
        lane: usize,
    ) -> Option<usize> {
        let plots = layout.plots.iter().zip(&self.fighters[self.seats.len()..]);
        let standing = plots.filter(|(plot, tower)| plot.side == side && tower.is_alive());
        standing.filter_map(|(plot, _)| plot.post).filter(|it| it.0 == lane).map(|it| it.1).max()
    }
}

impl Camp {
    pub fn new(setup: &MatchRules, camp: usize) -> Self {
        let is_lair = setup.layout.camps[camp].is_lair;
        Self { fills_at: Some(if is_lair { setup.monsters_of(camp).1 } else { 0 }), foe: None }
    }
}

impl MatchRules {
    /// Where a seat's hero appears: on an arc before its base.
    pub(crate) fn home_of(&self, seat: usize) -> Point {
        let side = self.heroes[seat].0;
        let (base, place) = (self.layout.base(side), self.place_of(seat) as i32);
        let ahead = (self.layout.base(side.opponent()) - base).with_length(CELL * 9 / 4);
        let turn = (place + 1) / 2 * if (place % 2 == 0) == (side.index() == 0) { 1 } else { -1 };
        let spot = base + ahead.turned(Angle::degrees(35 * turn));
        if self.layout.ground.is_clear(base, spot) { spot } else { base }
    }
}
