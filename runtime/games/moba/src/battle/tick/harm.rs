//! Health gained and lost, states given and ended, and death.

use bistro_engine::fixed::scale;

use super::Play;
use crate::battle::{Order, Role, Visual, Who};
use crate::content::{Lasting, WHOLE};

/// What one blow or skill does to one fighter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Impact {
    pub target: usize,
    pub by: Who,
    /// Below zero it is damage, before armour.
    pub health: i32,
    pub effect: Lasting,
}

impl Play<'_> {
    /// Healing comes first, so that it saves a fighter whoever acted first. The rest go from either
    /// end in turn, so that neither side is always the one to finish a monster.
    pub(super) fn land_impacts(&mut self) {
        self.end_states();
        let mut impacts = std::mem::take(&mut self.scratch.impacts);
        if self.state.tick.is_multiple_of(2) {
            impacts.reverse();
        }
        impacts.iter().filter(|it| it.health >= 0).for_each(|impact| self.suffer(*impact));
        impacts.iter().filter(|it| it.health < 0).for_each(|impact| self.suffer(*impact));
        impacts.clear();
        self.scratch.impacts = impacts;
    }

    fn end_states(&mut self) {
        for index in 0..self.state.fighters.len() {
            let statuses = self.state.fighters[index].statuses.iter_mut();
            let ended = statuses.filter(|it| it.given > 0 && it.until <= self.state.tick);
            if ended.map(|status| status.given = 0).count() > 0 {
                self.refresh(index);
            }
        }
    }

    fn suffer(&mut self, Impact { target, by, health, effect }: Impact) {
        let (fighter, tick) = (&mut self.state.fighters[target], self.state.tick);
        if !fighter.is_alive() {
            return;
        }
        let change = match fighter.stats.armour {
            _ if health >= 0 => health.min(fighter.stats.health - fighter.health),
            armour @ 0.. => scale(health, 100, 100 + armour).min(-1),
            armour => scale(health, 100 - armour, 100),
        };
        fighter.health = (fighter.health + change).max(0);
        let (at, seats) = (fighter.at, [by.seat, fighter.who.seat.filter(|_| fighter.is_hero())]);
        if change < 0 {
            fighter.hurt = Some(tick);
            self.provoke(target, by);
        }
        if change != 0 && seats != [None; 2] {
            self.show(at, Visual::Health(change, seats));
        }
        match self.state.fighters[target].health {
            0 => self.kill(target, by),
            _ => self.give(target, by, effect),
        }
    }

    pub(super) fn give(&mut self, index: usize, by: Who, effect: Lasting) {
        if let Some((state, lasts)) = effect {
            let tick = self.state.tick;
            self.state.fighters[index].give(self.rules, state, by, [tick, tick + lasts]);
            self.refresh(index);
        }
    }

    /// Whoever is hurt takes note of who did it.
    fn provoke(&mut self, target: usize, by: Who) {
        let (victim, tick) = (&self.state.fighters[target], self.state.tick);
        let enemy_seat = by.seat.filter(|_| by.side != victim.who.side);
        match victim.role {
            Role::Monster { camp } => {
                let foe = &mut self.state.camps[camp].foe;
                *foe = foe.or(enemy_seat);
            }
            Role::Hero => {
                let seat = &mut self.state.seats[target];
                if let Order::Recall(_) = seat.order {
                    seat.order = Order::Hold;
                }
                if let Some(enemy) = enemy_seat {
                    seat.hurt_by = Some((enemy, tick));
                    self.state.seats[usize::from(enemy)].struck_hero = Some(tick);
                }
            }
            _ => {}
        }
    }

    pub(super) fn pay_and_regain(&mut self) {
        let rules = self.rules;
        self.state
            .seats
            .iter_mut()
            .for_each(|seat| seat.gold = seat.gold.saturating_add(rules.pay));
        for fighter in self.state.fighters.iter_mut().filter(|it| it.is_alive()) {
            let base =
                fighter.who.side.filter(|_| fighter.is_hero()).map(|it| self.layout.base(it));
            let [health, mana] = match base {
                Some(base) if base.is_within(fighter.at, rules.base_range) => {
                    [rules.base_regain; 2]
                }
                Some(_) => [rules.health_regain, rules.mana_regain],
                None => [0, rules.mana_regain],
            };
            let regain = |now: i32, full, share: i32| {
                (now + scale(full, share, WHOLE).max(share.signum())).min(full)
            };
            fighter.health = regain(fighter.health, fighter.stats.health, health);
            fighter.mana = regain(fighter.mana, fighter.stats.mana, mana);
        }
    }
}
