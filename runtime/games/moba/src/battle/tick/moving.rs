//! Walking, and keeping out of each other's way.

use bistro_engine::fixed::{Angle, Point};

use super::{Play, THINK_EVERY};
use crate::battle::{Fighter, Order, Role};

/// In a denser crowd the rest are not felt, so that it costs no more.
const MAX_NEIGHBOURS: usize = 12;

impl Play<'_> {
    /// Works out how those who overlap are pushed apart until they next think.
    pub(super) fn make_room(&mut self) {
        for index in 0..self.state.fighters.len() {
            let fighter = &self.state.fighters[index];
            let is_loose = fighter.is_alive() && fighter.stats.speed > 0;
            self.state.fighters[index].push =
                if is_loose { self.push_on(index) } else { Point::ZERO };
        }
    }

    fn push_on(&self, index: usize) -> Point {
        let fighter = &self.state.fighters[index];
        let around = self.around(fighter.at, fighter.stats.radius + self.rules.max_radius);
        let touching = around.filter(|(other_index, other)| {
            *other_index != index
                && fighter.at.is_within(other.at, fighter.stats.radius + other.stats.radius)
                && (!fighter.is_hero() || other.is_hero() || other.is_building())
        });
        let pushes = touching.take(MAX_NEIGHBOURS).map(|(_, other)| push_from(fighter, other));
        (pushes.sum::<Point>() / THINK_EVERY as i32).capped(fighter.stats.speed * 3 / 4)
    }

    pub(super) fn walk(&mut self, index: usize) {
        let fighter = &mut self.state.fighters[index];
        if let Some(via) = fighter.via {
            fighter.moved = (via - fighter.at).capped(fighter.stats.speed);
            if fighter.moved.x.abs() > fighter.stats.speed / 8 {
                fighter.faces_left = fighter.moved.x < 0;
            }
        }
    }

    pub(super) fn move_all(&mut self) {
        for (index, fighter) in self.state.fighters.iter_mut().enumerate() {
            let is_recalling = fighter.role == Role::Hero
                && matches!(self.state.seats[index].order, Order::Recall(_));
            let is_pushed = fighter.is_alive() && !is_recalling;
            let step = fighter.moved + if is_pushed { fighter.push } else { Point::ZERO };
            if step != Point::ZERO {
                let to = self.layout.ground.step(fighter.at, step);
                (fighter.moved, fighter.at) = (to - fighter.at, to);
            }
        }
    }
}

/// One that is walking into the other is turned aside too, so that it gets round.
fn push_from(fighter: &Fighter, other: &Fighter) -> Point {
    let away = match fighter.at - other.at {
        Point::ZERO => Point::angled(Angle::turns(fighter.number as i32 % 360, 7), 64),
        away => away,
    };
    let overlap = fighter.stats.radius + other.stats.radius - away.length();
    let push = away.with_length(if other.is_building() { 2 * overlap } else { overlap / 2 });
    match fighter.via.map(|via| via - fighter.at).filter(|way| way.dot(away) < 0) {
        Some(way) if way.cross(away) < 0 => push + push.turned(Angle::QUARTER),
        Some(_) => push - push.turned(Angle::QUARTER),
        None => push,
    }
}
