//! Power-ups dropping, being taken, and taking effect.

use super::Play;
use crate::battle::state::Pickup;
use crate::battle::{Event, Vehicle, Visual};
use crate::content::{PowerupEffect, PowerupRules};
use crate::field::{Terrain, WHOLE};
use crate::geometry::{CELL, HALF_TANK, PIXEL, all_cells, is_round_base, middle_of};
use crate::side::Side;

/// With this many on the field, the oldest makes way for a new one.
const MAX_PICKUPS: usize = 3;
/// A tank must be a little over a power-up, not just touch it.
const PICKUP_REACH: i32 = 2 * HALF_TANK - 4 * PIXEL;

impl Play<'_> {
    pub(super) fn drop_powerup(&mut self) {
        let rows = || self.stage.powerups.iter().filter_map(|id| self.rules.powerup(*id));
        let total: u64 = rows().map(|row| row.weight).sum();
        let (drawn, mut passed) = (self.state.chance.bits().checked_rem(total), 0);
        let Some(row) = rows().find(|row| {
            passed += row.weight;
            drawn < Some(passed)
        }) else {
            return;
        };
        // A few tries for a spot that no tank is about to drive over.
        let spots = [(); 4].map(|()| self.state.chance.pick(&self.stage.layout.drop_spots));
        let is_free =
            |at: &_| !self.state.tanks.iter().any(|tank| tank.at.is_within(4 * CELL, *at));
        let at = spots.into_iter().find(is_free).unwrap_or(spots[0]);
        if self.state.pickups.len() >= MAX_PICKUPS {
            self.state.pickups.remove(0);
        }
        self.state.pickups.push(Pickup { powerup: row.id, at, dropped_at: self.state.tick });
        self.tell(Event::Dropped { powerup: row.id, cell: at.block() });
    }

    pub(super) fn update_pickups(&mut self) {
        if self.state.tick.is_multiple_of(self.stage.drop_gap) {
            self.drop_powerup();
        }
        let mut index = 0;
        while let Some(&pickup) = self.state.pickups.get(index) {
            let takes = |tank: &Vehicle| {
                tank.who.seat.is_some() && tank.at.is_within(PICKUP_REACH, pickup.at)
            };
            let taker = self.state.tanks.iter().position(takes);
            if taker.is_none() && self.state.since(pickup.dropped_at) < self.rules.powerup_stay {
                index += 1;
                continue;
            }
            self.state.pickups.remove(index);
            if let Some((taker, row)) = taker.zip(self.rules.powerup(pickup.powerup)) {
                self.show(pickup.at, Visual::Collected(row.id));
                self.tell(Event::Collected { powerup: row.id, by: self.state.tanks[taker].who });
                self.take_effect(taker, row);
            }
        }
    }

    fn take_effect(&mut self, taker: usize, powerup: &PowerupRules) {
        let (tick, tank) = (self.state.tick, &mut self.state.tanks[taker]);
        let (who, until) = (tank.who, tick + powerup.lasts);
        let Some(seat) = who.seat.map(|seat| &mut self.state.seats[usize::from(seat)]) else {
            return;
        };
        seat.score = seat.score.saturating_add(self.rules.powerup_score);
        match powerup.effect {
            PowerupEffect::Upgrade => {
                seat.tank = self.rules.model(seat.tank).upgrade.unwrap_or(seat.tank);
                (tank.who.tank, tank.hits) = (seat.tank, 0);
            }
            PowerupEffect::Shield => tank.shielded_until = tank.shielded_until.max(until),
            PowerupEffect::Life => seat.lives = seat.lives.saturating_add(1),
            PowerupEffect::Freeze => {
                self.state.teams[who.side.opponent().index()].frozen_until = until
            }
            PowerupEffect::Fortify => self.fortify(who.side, until),
            PowerupEffect::DestroyAll => {
                let is_caught = |tank: &Vehicle| {
                    tank.who.side != who.side
                        && tank.active_at <= tick
                        && tank.shielded_until < tick
                };
                while let Some(index) = self.state.tanks.iter().position(is_caught) {
                    self.destroy(index, who);
                }
            }
        }
    }

    /// A cell under a tank or a power-up stays as it is.
    fn fortify(&mut self, side: Side, until: u32) {
        let Some(base) = self.stage.layout.bases[side.index()] else { return };
        let state = &mut *self.state;
        state.teams[side.index()].fortified_until = until;
        for cell in all_cells().filter(|cell| is_round_base(*cell, base)) {
            let mut things =
                state.tanks.iter().map(|it| it.at).chain(state.pickups.iter().map(|it| it.at));
            let is_covered = things.any(|at| at.is_within(HALF_TANK + CELL / 2, middle_of(cell)));
            if state.field.terrain(cell) == Terrain::Brick && !is_covered {
                state.field.set_quarters(cell, WHOLE);
            }
        }
    }
}
