//! One tick. Nobody gains by its place in the order: all decide and act on the field as the tick
//! found it, and only then does anyone move, gain health or lose it.

mod arrivals;
mod bounty;
mod casting;
mod commander;
mod harm;
mod heroes;
mod moving;
mod troops;

use bistro_engine::buckets::Buckets;
use bistro_engine::fixed::{Point, scale};

use super::state::Finish;
use super::{Ending, Event, Fighter, Happening, Observer, Role, State, Visual};
use crate::content::{Layout, MAX_LANES, MatchRules, Rules, WHOLE};
use crate::ground::{CELL, TICKS};
use crate::side::Side;
use harm::Impact;

/// Fighters choose targets and routes in every so many ticks, all in the same one.
const THINK_EVERY: u32 = 5;
const SECOND: u32 = TICKS.0 as u32;
pub(super) const MAX_FIGHTERS: usize = 2000;
pub(super) const MAX_MISSILES: usize = 5000;
pub(super) const MAX_RECENT: usize = 200;

/// What a tick works with. None of it outlasts the tick; it is kept so that it is allocated once.
#[derive(Clone, Debug)]
pub(super) struct Scratch {
    /// The living.
    buckets: Buckets,
    impacts: Vec<Impact>,
    new_index: Vec<Option<usize>>,
    /// By lane and side, the waypoint that the foremost minion is making for.
    fronts: [[usize; 2]; MAX_LANES],
}

impl Scratch {
    pub fn new(layout: &Layout) -> Self {
        let buckets = Buckets::with_side(layout.ground.size(), 3 * CELL);
        Self { buckets, impacts: Vec::new(), new_index: Vec::new(), fronts: Default::default() }
    }
}

pub(super) struct Play<'a> {
    pub rules: &'a Rules,
    pub setup: &'a MatchRules,
    pub layout: &'a Layout,
    pub state: &'a mut State,
    pub scratch: &'a mut Scratch,
    pub observer: Observer<'a>,
}

impl Play<'_> {
    pub fn tick(&mut self) {
        self.state.tick += 1;
        let is_thinking = self.state.tick.is_multiple_of(THINK_EVERY);
        if is_thinking {
            self.clear_away();
        }
        self.arrive();
        if self.state.tick.is_multiple_of(SECOND) {
            self.pay_and_regain();
        }
        let living = self.state.fighters.iter().enumerate().filter(|(_, it)| it.is_alive());
        self.scratch.buckets.fill(living.map(|(index, it)| (index, it.at)));

        if is_thinking {
            self.command_heroes();
        }
        self.direct_heroes(is_thinking);
        if is_thinking {
            self.direct_troops();
            self.make_room();
        }
        for index in 0..self.state.fighters.len() {
            self.act(index, is_thinking);
        }
        self.fly_missiles();
        self.move_all();
        self.land_impacts();
        self.finish_recalls();
        self.decide();
    }

    fn act(&mut self, index: usize, is_thinking: bool) {
        let fighter = &mut self.state.fighters[index];
        fighter.moved = Point::ZERO;
        if !fighter.is_alive() {
            return;
        }
        if !fighter.statuses.is_empty() {
            self.cast_passives(index);
        }
        let wish = self.state.seats.get_mut(index).and_then(|seat| seat.wish.take());
        if self.state.fighters[index].stats.is_stunned {
            return;
        }
        if !self.strike(index) {
            self.walk(index);
        }
        match wish {
            Some(slot) => self.cast(index, slot.into()),
            None if is_thinking && index >= self.state.seats.len() => {
                self.skill_worth_casting(index).into_iter().for_each(|slot| self.cast(index, slot));
            }
            None => {}
        }
    }

    fn decide(&mut self) {
        let bases = &self.state.fighters[self.state.seats.len()..][..2];
        let (winner, ending) = match [bases[0].is_alive(), bases[1].is_alive()] {
            [true, true] if self.state.tick < self.rules.time_limit => return,
            [true, true] => (None, Ending::Time),
            [true, false] => (Some(Side::Blue), Ending::Base),
            [false, true] => (Some(Side::Red), Ending::Base),
            [false, false] => (None, Ending::Base),
        };
        self.state.finish = Some(Finish { at: self.state.now, winner, ending });
        self.tell(Event::Ended { winner, ending });
    }

    /// The living whose middles may be within `reach` of a point, and some that are further.
    fn around(&self, at: Point, reach: i32) -> impl Iterator<Item = (usize, &Fighter)> {
        self.scratch.buckets.near(at, reach).map(|index| (index, &self.state.fighters[index]))
    }

    /// Has a fighter walk towards a place, by a route if it must.
    fn head_for(&mut self, index: usize, goal: Point) {
        let fighter = &mut self.state.fighters[index];
        fighter.via = self.layout.ground.way_to(fighter.at, goal);
    }

    /// Has a fighter strike another, and walk to it first if it must.
    fn engage(&mut self, index: usize, target: usize) {
        let (fighter, other) = (&self.state.fighters[index], &self.state.fighters[target]);
        match fighter.reaches(other) || fighter.stats.speed == 0 {
            true => self.state.fighters[index].via = None,
            false => self.head_for(index, other.at),
        }
        self.state.fighters[index].target = Some(target);
    }

    fn refresh(&mut self, index: usize) {
        let items = self.state.seats.get(index).map_or(&[][..], |seat| &seat.items);
        self.state.fighters[index].refresh(self.rules, items);
    }

    /// From `-most` to `most`.
    fn spread(&mut self, most: i32) -> i32 {
        scale(most, self.state.chance.below(2 * WHOLE as usize + 1) as i32 - WHOLE, WHOLE)
    }

    fn tell(&mut self, event: Event) {
        (self.observer)(self.state.now, event);
    }

    fn show(&mut self, at: Point, what: Visual) {
        if self.state.recent.len() < MAX_RECENT {
            self.state.recent.push(Happening { tick: self.state.tick, at, what });
        }
    }

    fn find_fronts(&mut self) {
        self.scratch.fronts = Default::default();
        for fighter in self.state.fighters.iter().filter(|it| it.is_alive()) {
            if let (Role::Minion { lane, next }, Some(side)) = (fighter.role, fighter.who.side) {
                let front = &mut self.scratch.fronts[lane][side.index()];
                *front = next.max(*front);
            }
        }
    }
}
