//! The computer's play of a hero. It gives the same orders as a person, inside the rules, so that it
//! can take any seat at any tick.

mod strategy;
mod survey;

use super::{Play, SECOND};
use crate::battle::state::Errand;
use crate::battle::{Advice, Driver, Order};
use crate::content::{PlayerRules, WHOLE};
use crate::ground::CELL;
use crate::side::Side;
use survey::Survey;

const REGROUP_EVERY: u32 = 60 * SECOND;
/// The share of its health with which a hero leaves its base again.
const RESTED: i32 = 900;

impl<'a> Play<'a> {
    pub(super) fn command_heroes(&mut self) {
        let tick = self.state.tick;
        self.find_fronts();
        if tick >= self.rules.gather && tick.is_multiple_of(REGROUP_EVERY) {
            self.regroup();
        }
        for seat in 0..self.state.seats.len() {
            let Some(player) = self.player_of(seat) else { continue };
            if self.state.seats[seat].mind.looks_at > tick {
                continue;
            }
            self.state.seats[seat].mind.looks_at = tick + player.reaction;
            self.go_shopping(seat);
            if self.state.fighters[seat].is_alive() {
                let order = self.choose_order(seat, player);
                self.state.seats[seat].order = order;
                if !matches!(order, Order::Recall(_))
                    && self.state.chance.in_thousand(player.casting)
                {
                    self.state.seats[seat].wish = self.skill_worth_casting(seat).map(|it| it as u8);
                }
            }
        }
    }

    fn player_of(&self, seat: usize) -> Option<&'a PlayerRules> {
        match &self.state.seats[seat].driver {
            Driver::Computer(name) => self.rules.player(name),
            Driver::Person => None,
        }
    }

    fn go_shopping(&mut self, index: usize) {
        let build = &self.rules.units[self.state.fighters[index].unit()].build;
        match Advice::of(self.rules, build, &self.state.seats[index]) {
            Some(Advice { sells: Some(slot), .. }) => self.sell(index, slot),
            Some(Advice { offer, .. }) if offer.check(&self.state.seats[index]).is_ok() => {
                self.buy(index, offer);
            }
            _ => {}
        }
    }

    fn choose_order(&mut self, seat: usize, player: &PlayerRules) -> Order {
        let (survey, side) = (self.survey(seat), self.setup.heroes[seat].0);
        let (hero, mind) = (&self.state.fighters[seat], &mut self.state.seats[seat].mind);
        let (health, back_off) = (hero.health_share(), Order::Go(self.setup.home_of(seat)));
        let prey = survey.prey.map(|index| (index, &self.state.fighters[index]));
        let is_winning =
            prey.is_some_and(|(_, it)| hero.reaches(it) && it.health < hero.health / 2);
        match mind.errand {
            Errand::Heal if health >= RESTED => mind.errand = Errand::Lane,
            _ if health < player.retreat && !is_winning => mind.errand = Errand::Heal,
            _ => {}
        }
        if mind.errand == Errand::Heal || prey.is_none() && self.is_needed_at_home(seat, side) {
            return self.way_home(seat, side, &survey);
        } else if survey.is_under_fire || survey.is_exposed(hero.at) {
            return back_off;
        }
        if let Some((index, prey)) = prey {
            let stance = prey.at.towards(hero.at, hero.reach_for(prey));
            let is_dying = prey.health < 2 * hero.stats.attack && health > WHOLE / 2;
            let is_close = hero.at.is_within(prey.at, hero.reach_for(prey).max(4 * CELL));
            let is_cornered = self.layout.base(side).is_within(hero.at, 2 * self.rules.base_range);
            let dares = is_cornered || survey.ours.beats(survey.theirs, player.nerve);
            if dares && (is_dying || !survey.is_guarded(stance)) {
                return Order::Attack(index);
            } else if is_close && !dares && !survey.ours.beats(survey.theirs, 3 * player.nerve) {
                return back_off;
            }
        }
        self.quiet_order(seat, side, player, &survey)
    }

    /// With no hero to fight or flee from.
    fn quiet_order(
        &mut self,
        seat: usize,
        side: Side,
        player: &PlayerRules,
        survey: &Survey,
    ) -> Order {
        let is_idle = survey.prey.is_none() && survey.quarry.is_none();
        if is_idle
            && self.state.seats[seat].mind.errand == Errand::Lane
            && let Some(camp) = self.camp_for(seat, player, survey)
        {
            self.state.seats[seat].mind.errand = Errand::Camp(camp);
        }
        if let Errand::Camp(camp) = self.state.seats[seat].mind.errand {
            let monsters = self.monsters_at(camp);
            match monsters.min_by_key(|it| (self.state.fighters[*it].health, *it)) {
                Some(monster) => return Order::Attack(monster),
                None => self.state.seats[seat].mind.errand = Errand::Lane,
            }
        }
        survey
            .quarry
            .map_or_else(|| Order::Go(self.place_in_lane(seat, side, survey)), Order::Attack)
    }

    /// It walks until no enemy is in sight, and then recalls if that is quicker.
    fn way_home(&self, seat: usize, side: Side, survey: &Survey) -> Order {
        let (hero, order) = (&self.state.fighters[seat], self.state.seats[seat].order);
        let walk = hero.stats.speed.saturating_mul(self.rules.recall as i32);
        let is_near = self.layout.base(side).is_within(hero.at, walk + self.rules.base_range);
        let is_safe = survey.prey.is_none()
            && !survey.is_guarded(hero.at)
            && hero.hurt.is_none_or(|at| self.state.tick.saturating_sub(at) > 3 * SECOND / 2);
        match order {
            Order::Recall(_) if is_safe => order,
            _ if is_safe && !is_near => Order::Recall(self.state.tick + self.rules.recall),
            _ => Order::Go(self.setup.home_of(seat)),
        }
    }
}
