//! Moves the swimmers by their sticks, and lays the trails that their tails follow.

use bistro_engine::fixed::{Point, scale};

use super::Play;
use crate::content::{MAX_SPEED, slide};
use crate::round::Swimmer;
use crate::units::WHOLE;

impl Play<'_> {
    pub(super) fn top_speed(&self, swimmer: &Swimmer) -> i32 {
        let speed = self.rules.speed_at(self.rules.radius_at(self.mode, swimmer.score));
        let boost = if self.state.tick <= swimmer.boost_until { swimmer.boost } else { WHOLE };
        scale(speed, boost, WHOLE).min(MAX_SPEED)
    }

    pub(super) fn swim(&mut self) {
        for index in 0..self.state.swimmers.len() {
            if !self.state.swimmers[index].is_alive() {
                continue;
            }
            let top = self.top_speed(&self.state.swimmers[index]);
            let swimmer = &mut self.state.swimmers[index];
            let mut stick = swimmer.stick;
            if stick != Point::ZERO {
                swimmer.facing = stick;
            } else if self.mode.tail > 0 {
                // A tail that stood still would be a wall.
                stick = swimmer.facing;
            }
            let push = (top / self.rules.turn_ticks).max(1);
            let velocity = swimmer.velocity.towards(stick.scaled(top, WHOLE), push);
            let velocity = velocity.capped(MAX_SPEED);
            swimmer.velocity = slide(swimmer.at, velocity, |to| self.mode.arena.fits(to));
            swimmer.at += swimmer.velocity;
            if self.mode.tail > 0 {
                swimmer.lay_trail(self.rules.tail_gap);
            }
        }
    }
}

impl Swimmer {
    fn lay_trail(&mut self, gap: i32) {
        match self.trail.front().copied() {
            Some(last) if last.is_within(self.at, gap) => {}
            // Exactly a gap on, unless the swimmer is too fast for that or has been moved.
            Some(last) if last.is_within(self.at, 2 * gap) => {
                self.trail.push_front(last.towards(self.at, gap));
            }
            _ => self.trail.push_front(self.at),
        }
        self.trail.truncate(self.tail.len() + 1);
    }
}
