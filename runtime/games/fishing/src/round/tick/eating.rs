//! What swimmers run into: each other, tails and fish.

use bistro_engine::fixed::Point;

use super::{FISH_RADIUS, Play};
use crate::content::Effect;
use crate::round::{Cause, Event, Fish};
use crate::units::STEP;

/// Whether something at `at` has come within `reach` of `target` in the last step, at this velocity.
/// Without looking back, a fast swimmer would jump over a tail.
fn has_touched(at: Point, velocity: Point, target: Point, reach: i32) -> bool {
    let back = velocity * -(STEP as i32);
    let along = (target - at).dot(back).clamp(0, back.length_squared());
    let share = (along << 8).checked_div(back.length_squared()).unwrap_or(0);
    (at + back.scaled(share as i32, 1 << 8)).is_within(target, reach)
}

/// At least as far as a step at this velocity goes.
fn stride(velocity: Point) -> i32 {
    (velocity.x.abs() + velocity.y.abs()) * STEP as i32
}

impl Play<'_> {
    /// Two meet when the larger reaches well into the smaller, and not at a graze.
    pub(super) fn meet_swimmers(&mut self) {
        let (tick, swimmers) = (self.state.tick, &self.state.swimmers);
        let fastest = swimmers.iter().map(|it| stride(it.velocity)).max().unwrap_or(0);
        for index in 0..swimmers.len() {
            let (swimmers, radii) = (&self.state.swimmers, &self.lookup.radii);
            let prey = &swimmers[index];
            let eats = |other: &usize| {
                let (eater, reach) = (&swimmers[*other], radii[*other] + radii[index] / 3);
                eater.outranks(prey, tick)
                    && has_touched(eater.at, eater.velocity - prey.velocity, prey.at, reach)
            };
            let reach = self.rules.max_radius + radii[index] + 2 * fastest;
            let eater = self.lookup.swimmers.near(prey.at, reach).find(eats);
            if eater.is_some() {
                self.kill(index, Cause::Eaten, eater);
            }
        }
    }

    /// Of two who run into each other's tails in one step, both die.
    pub(super) fn meet_tails(&mut self) {
        if self.mode.tail == 0 {
            return;
        }
        // One that has just been eaten has no tail left.
        self.sort_swimmers();
        for index in 0..self.state.swimmers.len() {
            let swimmer = &self.state.swimmers[index];
            let reach = self.lookup.radii[index] * 2 / 3 + FISH_RADIUS;
            let near = self.lookup.tails.near(swimmer.at, reach + stride(swimmer.velocity));
            let touched = near
                .filter(|link| link.owner != index && swimmer.is_alive())
                .find(|link| has_touched(swimmer.at, swimmer.velocity, link.at, reach))
                .map(|link| link.owner);
            if touched.is_some() {
                self.kill(index, Cause::Tail, touched);
            }
        }
    }

    pub(super) fn radius_of(&self, fish: &Fish) -> i32 {
        fish.spawn.and_then(|id| self.rules.spawn(id)).map_or(FISH_RADIUS, |row| row.radius)
    }

    pub(super) fn eat_fish(&mut self) {
        let mut found = std::mem::take(&mut self.lookup.found);
        for index in 0..self.state.swimmers.len() {
            let (swimmer, radius) = (&self.state.swimmers[index], self.lookup.radii[index]);
            let widest = self.rules.widest_fish.max(FISH_RADIUS);
            let (at, far) = (swimmer.at, radius + widest + stride(swimmer.velocity));
            let is_touched = |fish: &Fish| {
                // Food is taken at a graze, and harm is not.
                let reach =
                    (radius + self.radius_of(fish)) * if fish.score < 0 { 3 } else { 4 } / 4;
                has_touched(at, swimmer.velocity, fish.at, reach)
            };
            found.clear();
            found.extend(self.lookup.fish.near(at, far).filter(|fish| {
                let fish = &self.state.fish[*fish];
                at.is_within(fish.at, far) && fish.is_edible(self.state.tick) && is_touched(fish)
            }));
            for &fish in &found {
                let swimmer = &self.state.swimmers[index];
                let is_kept_off =
                    self.state.fish[fish].score < 0 && swimmer.is_shielded(self.state.tick);
                if swimmer.is_alive() && !is_kept_off {
                    self.swallow(index, fish);
                }
            }
        }
        self.lookup.found = found;
    }

    /// A swimmer eats a fish with its own mouth.
    fn swallow(&mut self, index: usize, fish_index: usize) {
        let (tick, fish) = (self.state.tick, self.state.fish[fish_index]);
        let row = fish.spawn.and_then(|id| self.rules.spawn(id));
        let swimmer = &mut self.state.swimmers[index];
        match row.map(|row| (row.effect, row)) {
            Some((Effect::Speed, row)) => {
                (swimmer.boost, swimmer.boost_until) = (row.boost, tick + row.lasts);
            }
            Some((Effect::Shield, row)) => {
                swimmer.shield_until = swimmer.shield_until.max(tick + row.lasts);
            }
            _ => {}
        }
        if fish.score < 0 {
            swimmer.hurt_at = Some(tick);
            swimmer.tail.pop();
        } else {
            swimmer.ate_at = Some(tick);
        }
        if fish.score > 0 && swimmer.tail.len() < self.mode.tail {
            swimmer.tail.push(fish.look());
        }
        if fish.score > 0 && swimmer.followers.len() < self.mode.followers {
            swimmer.recruit(fish.at);
        }
        let (mouth, is_fatal) = (swimmer.at + swimmer.velocity * 3, swimmer.score + fish.score < 0);
        self.take_fish(index, fish_index, mouth);
        if is_fatal {
            self.kill(index, Cause::Harm, None);
        }
    }

    /// Gives a swimmer the score of a fish that it, or one of its followers, has eaten.
    pub(super) fn take_fish(&mut self, index: usize, fish: usize, mouth: Point) {
        let fish = &mut self.state.fish[fish];
        fish.eaten_at = Some(mouth);
        let Fish { spawn, score, at, .. } = *fish;
        self.tell(Event::Ate { by: self.who(index), spawn });
        self.award(index, score, at);
    }
}
