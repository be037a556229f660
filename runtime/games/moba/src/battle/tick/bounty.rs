//! What follows a death: gold, experience, loot and rewards, and the wait to return.

use bistro_engine::fixed::{Point, scale};

use super::{Play, SECOND};
use crate::battle::{Event, Fighter, Order, Role, SLOTS, Visual, Who};
use crate::content::WHOLE;
use crate::ground::cell_of;

/// A hero that hurt another this lately has the kill, if no hero struck the last blow.
const CREDIT: u32 = 8 * SECOND;

impl Play<'_> {
    pub(super) fn kill(&mut self, index: usize, mut by: Who) {
        let (victim, tick) = (&mut self.state.fighters[index], self.state.tick);
        (victim.died, victim.target, victim.via) = (Some(tick), None, None);
        victim.statuses.iter_mut().for_each(|status| status.given = 0);
        let Fighter { who, role, at, level, .. } = *victim;
        self.refresh(index);
        if let Some(seat) = self.state.seats.get_mut(index) {
            let lately = seat.hurt_by.take().filter(|it| tick.saturating_sub(it.1) < CREDIT);
            let killer = by.seat.filter(|_| by.side != who.side).or(lately.map(|it| it.0));
            by = killer.map_or(by, |seat| self.state.fighters[usize::from(seat)].who);
            seat.back_at = tick + self.rules.respawn + self.rules.respawn_per_level * (level - 1);
            (seat.deaths, seat.order) = (seat.deaths.saturating_add(1), Order::Hold);
        }
        match (role, who.side) {
            (Role::Hero, _) => {
                let (on, cell) = (self.setup.id, cell_of(at));
                self.tell(Event::HeroFell { hero: who, by, on, cell });
            }
            (Role::Tower, Some(side)) => {
                self.state.shield_buildings(self.layout);
                self.tell(Event::TowerFell { side, by, cell: cell_of(at) });
            }
            (Role::Base, _) => {}
            _ => self.tell(Event::Slain { victim: who, by }),
        }
        if let Role::Monster { camp } = role
            && !self.state.fighters.iter().any(|it| it.role == role && it.is_alive())
        {
            self.state.camps[camp].fills_at = Some(tick + self.setup.monsters_of(camp).1);
            self.state.camps[camp].foe = None;
        }
        if matches!(role, Role::Hero | Role::Tower) || self.rules.units[who.unit].reward.is_some() {
            self.show(at, Visual::Fell(who.unit, who.side, by));
        }
        if by.side.is_some() && by.side != who.side {
            self.pay_for(index, by);
        }
    }

    /// The killer has the gold, and the heroes nearby a share of it. They divide the experience. A
    /// building pays its share to the whole side.
    fn pay_for(&mut self, index: usize, by: Who) {
        let (victim, rules) = (&self.state.fighters[index], self.rules);
        let (unit, at, role) = (&rules.units[victim.unit()], victim.at, victim.role);
        let is_near = |hero: &Fighter| {
            hero.who.side == by.side
                && (role == Role::Tower
                    || hero.is_alive() && hero.at.is_within(at, rules.share_range))
        };
        let seats = 0..self.state.seats.len();
        let sharers = self.state.fighters[seats.clone()].iter().filter(|it| is_near(it)).count();
        for seat in seats {
            let hero = &self.state.fighters[seat];
            let (is_killer, is_near) = (by.seat == Some(seat as u8), is_near(hero));
            if hero.who.side == by.side && hero.is_alive() {
                self.give(seat, by, unit.reward);
            }
            if is_killer || is_near {
                let share = if is_killer { WHOLE } else { rules.assist_share };
                self.earn(seat, scale(unit.gold, share, WHOLE) as u32, at);
                // Two who share a lane each get two thirds, so that company costs little.
                self.learn(seat, unit.experience * 2 / (sharers as u32 + 1).max(2));
                let seat = &mut self.state.seats[seat];
                let count = if is_killer { &mut seat.kills } else { &mut seat.assists };
                *count = count.saturating_add((role == Role::Hero).into());
            }
        }
        if let Some((seat, (item, chance))) = by.seat.zip(unit.drop)
            && self.state.seats[usize::from(seat)].items.len() < SLOTS
            && self.state.chance.in_thousand(chance)
        {
            self.state.seats[usize::from(seat)].items.push(item);
            self.refresh(seat.into());
            self.show(at, Visual::Found(seat, item));
            self.tell(Event::Found { hero: self.state.fighters[usize::from(seat)].who, item });
        }
    }

    fn earn(&mut self, seat: usize, gold: u32, at: Point) {
        self.state.seats[seat].gold = self.state.seats[seat].gold.saturating_add(gold);
        if gold > 0 {
            self.show(at, Visual::Gold(seat as u8, gold));
        }
    }

    fn learn(&mut self, index: usize, experience: u32) {
        let seat = &mut self.state.seats[index];
        seat.experience = seat.experience.saturating_add(experience);
        loop {
            let (seat, hero) = (&mut self.state.seats[index], &mut self.state.fighters[index]);
            let needed = self.rules.experience_for(hero.level);
            if hero.level >= self.rules.max_level || seat.experience < needed {
                return;
            }
            (seat.experience, hero.level) = (seat.experience - needed, hero.level + 1);
            let Fighter { who, at, level, .. } = *hero;
            self.refresh(index);
            self.show(at, Visual::Levelled);
            self.tell(Event::Levelled { hero: who, level });
        }
    }
}
