//! What minions, monsters, summons and buildings choose to do.

use bistro_engine::fixed::{Point, scale};

use super::{Play, SECOND, THINK_EVERY};
use crate::battle::{Fighter, Role};
use crate::content::WHOLE;
use crate::ground::CELL;
use crate::side::Side;

impl Play<'_> {
    pub(super) fn direct_troops(&mut self) {
        self.calm_camps();
        for index in self.state.seats.len()..self.state.fighters.len() {
            let fighter = &self.state.fighters[index];
            match (fighter.role, fighter.who.side) {
                _ if !fighter.is_alive() => {}
                (Role::Minion { lane, next }, Some(side)) => self.march(index, side, lane, next),
                (Role::Monster { camp }, _) => self.guard(index, camp),
                (Role::Summon { until }, _) if until <= self.state.tick => {
                    let summon = &mut self.state.fighters[index];
                    (summon.health, summon.died) = (0, Some(self.state.tick));
                }
                (Role::Summon { .. }, _) => self.escort(index),
                _ => self.state.fighters[index].target = self.building_target(index),
            }
        }
    }

    /// It keeps to its target, but turns on a hero that hurts one of its own side's heroes.
    fn building_target(&self, index: usize) -> Option<usize> {
        let building = &self.state.fighters[index];
        let heroes = self.state.seats.iter().zip(&self.state.fighters).enumerate();
        let bullies = heroes.filter(|(_, (seat, hero))| {
            seat.struck_hero.is_some_and(|at| self.state.tick.saturating_sub(at) < SECOND)
                && hero.is_open_to(building.who.side)
                && building.reaches(hero)
        });
        let bully = bullies.map(|it| it.0).min_by_key(|seat| building.target != Some(*seat));
        bully.or_else(|| self.choose_enemy(index, 0, |_| true))
    }

    /// The enemy that it is already striking, or else the nearest that is allowed. A hero is chosen
    /// only if there is nothing else, and a monster never.
    fn choose_enemy(
        &self,
        index: usize,
        sight: i32,
        may_chase: impl Fn(Point) -> bool,
    ) -> Option<usize> {
        let fighter = &self.state.fighters[index];
        let is_enemy = |it: &Fighter| it.is_open_to(fighter.who.side) && !it.is_monster();
        let is_struck = |it: &Fighter| is_enemy(it) && fighter.reaches(it);
        if fighter.stats.attack == 0 {
            return None;
        } else if fighter.target.is_some_and(|it| is_struck(&self.state.fighters[it])) {
            return fighter.target;
        }
        let reach = sight.max(fighter.stats.radius + fighter.stats.range) + self.rules.max_radius;
        let mut best = None;
        for (index, other) in self.around(fighter.at, reach).filter(|it| is_enemy(it.1)) {
            let rank = (other.is_hero(), fighter.at.distance_squared(other.at), index);
            let is_seen = || fighter.at.is_within(other.at, sight) && may_chase(other.at);
            if best.is_none_or(|best| rank < best) && (fighter.reaches(other) || is_seen()) {
                best = Some(rank);
            }
        }
        best.map(|rank| rank.2)
    }

    /// A minion fights what is near its lane, and otherwise goes on along it, never back.
    fn march(&mut self, index: usize, side: Side, lane: usize, next: usize) {
        let (path, rules) = (self.layout.lane(lane, side), self.rules);
        let next = path.onward(self.state.fighters[index].at, next);
        self.state.fighters[index].role = Role::Minion { lane, next };
        match self.choose_enemy(index, rules.sight, |at| path.is_near(at, next, rules.leash)) {
            Some(enemy) => self.engage(index, enemy),
            None => self.leave_off(index, Some(path.waypoint(next))),
        }
    }

    /// A summon fights what its hero fights, and otherwise what is near the hero.
    fn escort(&mut self, index: usize) {
        let (summon, rules) = (&self.state.fighters[index], self.rules);
        let hero = summon.who.seat.map(|seat| &self.state.fighters[usize::from(seat)]);
        let hero = hero.filter(|hero| hero.is_alive());
        let post = hero.unwrap_or(summon).at;
        let ordered = hero.and_then(|hero| hero.target);
        let ordered = ordered.filter(|it| self.state.fighters[*it].is_open_to(summon.who.side));
        let is_near = |at: Point| at.is_within(post, rules.leash);
        match ordered.or_else(|| self.choose_enemy(index, rules.sight, is_near)) {
            Some(enemy) => self.engage(index, enemy),
            None => self.leave_off(index, Some(post).filter(|it| !it.is_within(summon.at, CELL))),
        }
    }

    /// A camp forgets a hero that has died, or gone further than its monsters would follow.
    fn calm_camps(&mut self) {
        for (camp, site) in self.state.camps.iter_mut().zip(&self.layout.camps) {
            camp.foe.take_if(|seat| {
                let hero = &self.state.fighters[usize::from(*seat)];
                let reach = self.rules.leash.max(hero.stats.range + 2 * CELL);
                !hero.is_alive() || !hero.at.is_within(site.at, reach)
            });
        }
    }

    /// A monster fights whoever provoked its camp. Otherwise it goes home, and mends quickly.
    fn guard(&mut self, index: usize, camp: usize) {
        if let Some(seat) = self.state.camps[camp].foe {
            return self.engage(index, seat.into());
        }
        let (monster, home) = (&mut self.state.fighters[index], self.layout.camps[camp].at);
        let regain = self.rules.base_regain * THINK_EVERY as i32 / SECOND as i32;
        let regained = scale(monster.stats.health, regain, WHOLE).max(1);
        monster.health = (monster.health + regained).min(monster.stats.health);
        let is_home = monster.at.is_within(home, CELL);
        self.leave_off(index, Some(home).filter(|_| !is_home));
    }

    /// Has a fighter forget its target, and walk to a place or stand.
    pub(super) fn leave_off(&mut self, index: usize, goal: Option<Point>) {
        let fighter = &mut self.state.fighters[index];
        (fighter.target, fighter.via) = (None, None);
        goal.into_iter().for_each(|goal| self.head_for(index, goal));
    }
}
