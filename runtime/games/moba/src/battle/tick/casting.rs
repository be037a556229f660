//! Blows and skills, from the hand that makes them to where they land.

use bistro_engine::fixed::{Angle, Point, scale};

use super::harm::Impact;
use super::{MAX_FIGHTERS, MAX_MISSILES, Play};
use crate::battle::aim::{affects, best_target, ready_skill};
use crate::battle::fighter::MAX_STAT;
use crate::battle::{Event, Fighter, Missile, Order, Role, Visual, Who};
use crate::content::{SkillId, SkillRules, SkillType, Target, WHOLE};
use crate::ground::CELL;

/// Past this many in one tick, skills that spread reach nobody.
const MAX_IMPACTS: usize = 50_000;
/// The share of its health below which an ally is worth healing.
const WOUNDED: i32 = 650;

/// One use of a skill.
struct Cast {
    skill: SkillId,
    by: Who,
    /// Multiplies its amount, in thousandths.
    power: i32,
}

impl Play<'_> {
    /// Gives whether its target is in reach, so that it need not walk.
    pub(super) fn strike(&mut self, index: usize) -> bool {
        let (fighter, tick) = (&self.state.fighters[index], self.state.tick);
        let Some(target) = fighter.target else { return false };
        let other = &self.state.fighters[target];
        if !other.is_open_to(fighter.who.side) || !fighter.reaches(other) {
            return false;
        }
        if fighter.struck.is_some_and(|at| tick.saturating_sub(at) < fighter.stats.swing) {
            return true;
        }
        let (by, from, to, attack) = (fighter.who, fighter.at, other.at, fighter.stats.attack);
        let health = -(attack + self.spread(scale(attack, self.rules.luck, WHOLE))).min(MAX_STAT);
        let (target, speed) = (Some(target), self.rules.units[by.unit].missile_speed);
        self.throw(Missile { by, skill: None, health, from, at: from, to, target, speed });
        let fighter = &mut self.state.fighters[index];
        (fighter.struck, fighter.via) = (Some(tick), None);
        fighter.faces_left = to.x < from.x && !fighter.is_building();
        if fighter.is_hero() {
            self.tell(Event::Struck(by));
        }
        true
    }

    /// The slot of a skill that would do some good now. A hero keeps half its mana for heroes.
    pub(super) fn skill_worth_casting(&self, index: usize) -> Option<usize> {
        let (caster, fighters) = (&self.state.fighters[index], &self.state.fighters);
        let is_rich = !caster.is_hero() || caster.mana > caster.stats.mana / 2;
        let is_worthy = |other: &Fighter| other.is_hero() || is_rich;
        let is_fighting = caster.target.is_some_and(|it| is_worthy(&fighters[it]));
        (0..self.rules.units[caster.unit()].skills.len()).rev().find(|slot| {
            let Ok(id) = ready_skill(self.rules, caster, *slot, self.state.tick) else {
                return false;
            };
            let skill = &self.rules.skills[id];
            let other = self.anyone_for(index, skill).map(|other| (other, &fighters[other]));
            other.is_some_and(|(other_index, other)| match skill.target {
                Target::Enemy if other.is_monster() || caster.is_monster() => {
                    is_fighting && caster.target == Some(other_index)
                }
                Target::Enemy if skill.kind == SkillType::Leap => {
                    caster.target == Some(other_index)
                }
                Target::Enemy => other.is_hero() || is_rich && caster.target.is_some(),
                _ if skill.kind == SkillType::Heal => other.health_share() < WOUNDED,
                _ => is_fighting,
            })
        })
    }

    /// Whom a skill would be aimed at or, with no range, the best of those that it would reach.
    fn anyone_for(&self, index: usize, skill: &SkillRules) -> Option<usize> {
        let caster = &self.state.fighters[index];
        let reach = if skill.range > 0 { skill.range } else { skill.radius };
        if reach == 0 {
            return Some(index);
        }
        let near = self.scratch.buckets.near(caster.at, reach + self.rules.max_radius);
        best_target(&self.state.fighters, near, caster, skill, reach)
    }

    pub(super) fn cast(&mut self, index: usize, slot: usize) {
        let (caster, tick) = (&self.state.fighters[index], self.state.tick);
        let Ok(id) = ready_skill(self.rules, caster, slot, tick) else { return };
        let (skill, by, power) = (&self.rules.skills[id], caster.who, caster.stats.power);
        let target = if skill.range > 0 { self.anyone_for(index, skill) } else { Some(index) };
        let Some(target) = target else { return };
        let caster = &mut self.state.fighters[index];
        (caster.mana, caster.ready_at[slot]) = (caster.mana - skill.mana, tick + skill.cooldown);
        if let Some(seat) = self.state.seats.get_mut(index) {
            if let Order::Recall(_) = seat.order {
                seat.order = Order::Hold;
            }
            self.tell(Event::Cast { hero: by, skill: id });
        }
        self.release(index, target, Cast { skill: id, by, power });
    }

    /// Each passive skill goes off once in its cooldown, as many times as strong as its state is
    /// stacked. Harm to its own bearer is the doing of whoever gave the state.
    pub(super) fn cast_passives(&mut self, index: usize) {
        let rules = self.rules;
        for place in 0..self.state.fighters[index].statuses.len() {
            let status = self.state.fighters[index].statuses[place];
            let age = self.state.tick.saturating_sub(status.since);
            for id in &rules.states[status.state].passives {
                let (skill, bearer) = (&rules.skills[*id], &self.state.fighters[index]);
                if !age.is_multiple_of(skill.cooldown) {
                    continue;
                }
                let (by, power) = match skill.target == Target::Caster && skill.health < 0 {
                    true => (status.by, WHOLE),
                    false => (bearer.who, bearer.stats.power),
                };
                // What nobody asked for wakes no monster.
                let is_awake = |it: &usize| {
                    let other = &self.state.fighters[*it];
                    *it == index || !other.is_monster() || other.target.is_some()
                };
                if let Some(other) = self.anyone_for(index, skill).filter(is_awake) {
                    let power = power.saturating_mul(status.stacks(rules));
                    let target = if skill.range > 0 { other } else { index };
                    self.release(index, target, Cast { skill: *id, by, power });
                }
            }
        }
    }

    fn release(&mut self, index: usize, target: usize, Cast { skill: id, by, power }: Cast) {
        let (skill, fighters) = (&self.rules.skills[id], &mut self.state.fighters);
        let (from, to) = (fighters[index].at, fighters[target].at);
        if skill.kind == SkillType::Leap && fighters[index].stats.speed > 0 {
            let spot =
                to.towards(from, fighters[index].stats.radius + fighters[target].stats.radius);
            fighters[index].moved = if self.layout.ground.is_open(spot) { spot } else { to } - from;
        }
        if to.x != from.x && !fighters[index].is_building() {
            fighters[index].faces_left = to.x < from.x;
        }
        if skill.kind == SkillType::Summon {
            self.summon(index, skill);
            return self.show(from, Visual::Burst(id));
        }
        let health = scale(skill.health, power, WHOLE).clamp(-MAX_STAT, MAX_STAT);
        let (target, speed) = (Some(target).filter(|_| skill.radius == 0), skill.missile_speed);
        self.throw(Missile { by, skill: Some(id), health, from, at: from, to, target, speed });
    }

    fn summon(&mut self, index: usize, skill: &SkillRules) {
        let Some((unit, count, lasts)) = skill.summons else { return };
        let Fighter { who: by, at, level, .. } = self.state.fighters[index];
        let role = Role::Summon { until: self.state.tick + lasts };
        for place in 0..count {
            if self.state.fighters.len() >= MAX_FIGHTERS {
                return;
            }
            let spot =
                self.beside(at, Point::angled(Angle::QUARTER + Angle::turns(place, count), CELL));
            let target = self.state.fighters.len();
            self.state.add(self.rules, Who { unit, ..by }, role, spot, level);
            self.scratch.impacts.push(Impact { target, by, health: 0, effect: skill.effect });
        }
    }

    fn throw(&mut self, missile: Missile) {
        match missile.speed == 0 || self.state.missiles.len() >= MAX_MISSILES {
            true => self.land(missile),
            false => self.state.missiles.push(missile),
        }
    }

    pub(super) fn fly_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.state.missiles);
        missiles.retain_mut(|missile| {
            let target = missile.target.map(|it| &self.state.fighters[it]);
            // It does not follow a hero that has died, or gone home.
            match target.filter(|it| it.is_alive() && it.at.is_within(missile.to, 20 * CELL)) {
                Some(target) => missile.to = target.at,
                None => missile.target = None,
            }
            missile.at = missile.at.towards(missile.to, missile.speed);
            if missile.at == missile.to {
                self.land(*missile);
            }
            missile.at != missile.to
        });
        self.state.missiles = missiles;
    }

    fn land(&mut self, Missile { by, skill: id, health, to, target, .. }: Missile) {
        let skill = id.map(|id| &self.rules.skills[id]);
        let impact = |target| Impact { target, by, health, effect: skill.and_then(|it| it.effect) };
        let (scratch, fighters) = (&mut *self.scratch, &self.state.fighters);
        match skill.filter(|skill| skill.radius > 0) {
            Some(_) if scratch.impacts.len() > MAX_IMPACTS => {}
            Some(skill) => {
                let near = scratch.buckets.near(to, skill.radius + self.rules.max_radius);
                let reached = near.filter(|index| {
                    let other = &fighters[*index];
                    affects(skill, by.side, other)
                        && to.is_within(other.at, skill.radius + other.stats.radius)
                });
                scratch.impacts.extend(reached.map(impact));
            }
            None => scratch.impacts.extend(target.map(impact)),
        }
        id.into_iter().for_each(|id| self.show(to, Visual::Burst(id)));
    }
}
