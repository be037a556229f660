//! Carries out each seat's order, whether a person gave it or the computer, and its purchases.

use bistro_engine::fixed::point;

use super::Play;
use crate::battle::shop::{Offer, sale_price};
use crate::battle::{Driver, Event, Order};
use crate::ground::CELL;

impl Play<'_> {
    /// A person's hero answers in every tick.
    pub(super) fn direct_heroes(&mut self, is_thinking: bool) {
        for seat in 0..self.state.seats.len() {
            let is_due = is_thinking || self.state.seats[seat].driver == Driver::Person;
            if is_due && self.state.fighters[seat].is_alive() {
                self.obey(seat);
            }
        }
    }

    fn obey(&mut self, seat: usize) {
        let hero = &self.state.fighters[seat];
        let is_done = match self.state.seats[seat].order {
            Order::Go(goal) => hero.at.is_within(goal, CELL / 8),
            Order::Attack(target) => !self.state.fighters[target].is_open_to(hero.who.side),
            _ => false,
        };
        if is_done {
            self.state.seats[seat].order = Order::Hold;
        }
        let target = match self.state.seats[seat].order {
            Order::Hold => self.hero_target(seat, false),
            Order::Fight => {
                let target = self.hero_target(seat, true);
                self.state.seats[seat].order = target.map_or(Order::Hold, Order::Attack);
                target
            }
            Order::Attack(target) => Some(target),
            Order::Go(goal) => return self.leave_off(seat, Some(goal)),
            Order::Recall(_) => None,
            Order::Steer([x, y]) => {
                let hero = &mut self.state.fighters[seat];
                let way = point(x.into(), y.into()).with_length(CELL);
                return (hero.target, hero.via) = (None, Some(hero.at + way));
            }
        };
        match target {
            Some(target) => self.engage(seat, target),
            None => self.leave_off(seat, None),
        }
    }

    /// A hero that stands strikes the weakest thing in reach, and wakes no monster. One that is
    /// eager goes after what it sees, and prefers a hero that is close.
    fn hero_target(&self, seat: usize, is_eager: bool) -> Option<usize> {
        let hero = &self.state.fighters[seat];
        let extra = if is_eager { self.rules.sight } else { 0 };
        let reach = hero.stats.radius + hero.stats.range + extra + self.rules.max_radius;
        let enemies = self.around(hero.at, reach).filter(|(_, other)| {
            other.is_open_to(hero.who.side)
                && hero.at.is_within(other.at, hero.reach_for(other) + extra)
                && (is_eager || !other.is_monster() || other.target.is_some())
        });
        let best = enemies.min_by_key(|(index, other)| {
            let is_close = hero.at.is_within(other.at, hero.reach_for(other) + extra / 3);
            let is_asleep = other.is_monster() && other.target.is_none();
            let rank = match hero.reaches(other) {
                true => (false, other.health.into()),
                false => (true, hero.at.distance_squared(other.at)),
            };
            (is_asleep, (other.is_hero() && is_close) != is_eager, rank, *index)
        });
        best.map(|it| it.0)
    }

    pub(in crate::battle) fn buy(&mut self, index: usize, offer: Offer) {
        let (seat, mut uses) = (&mut self.state.seats[index], offer.uses.iter());
        seat.gold -= offer.price;
        seat.items.retain(|_| uses.next() != Some(&true));
        seat.items.push(offer.item);
        self.refresh(index);
        self.tell(Event::Bought { hero: self.state.fighters[index].who, item: offer.item });
    }

    pub(in crate::battle) fn sell(&mut self, index: usize, slot: usize) {
        let seat = &mut self.state.seats[index];
        let item = seat.items.remove(slot);
        seat.gold = seat.gold.saturating_add(sale_price(self.rules, item));
        self.refresh(index);
        self.tell(Event::Sold { hero: self.state.fighters[index].who, item });
    }
}
