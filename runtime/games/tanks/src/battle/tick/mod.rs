//! One tick: tanks arrive, drive and fire, shells fly, power-ups are taken, and the battle is judged.

mod arrivals;
mod driving;
mod powerups;
mod shells;

use super::{Ending, Event, Finish, Happening, Observer, State, Visual};
use crate::content::{MAX_EFFECT_SECONDS, Rules, StageRules};
use crate::geometry::{Point, TICKS};
use crate::side::Side;

const MEMORY: u32 = MAX_EFFECT_SECONDS as u32 * TICKS.0 as u32;

/// A state, with all that is needed to change it.
pub(super) struct Play<'a> {
    pub rules: &'a Rules,
    pub stage: &'a StageRules,
    pub state: &'a mut State,
    pub observer: Observer<'a>,
}

impl Play<'_> {
    pub fn tick(&mut self) {
        self.state.tick += 1;
        if self.state.tick == 1 {
            self.tell(Event::Began(self.stage.id));
        }
        self.return_seats();
        self.send_waves();
        self.drive_tanks();
        self.fly_shells();
        self.update_pickups();
        if let Some((winner, ending)) = self.verdict() {
            self.state.finish = Some(Finish { at: self.state.now, winner, ending });
            self.state.shells.clear();
            self.state.tanks.iter_mut().for_each(|tank| tank.moved = 0);
            self.tell(Event::Ended { winner, ending });
        }
    }

    fn verdict(&self) -> Option<(Option<Side>, Ending)> {
        let (state, sides) = (&*self.state, self.stage.layout.sides);
        let seats = |side| state.seats.iter().filter(move |it| it.side == side);
        let is_out = |side| {
            let lives = seats(side).filter(|it| it.driver.is_some()).map(|seat| seat.lives);
            lives.max() == Some(0)
        };
        let is_cleared = state.waves.arrived as usize >= self.stage.enemies.len()
            && sides[1] == Side::Enemies
            && state.enemies().next().is_none();
        let losses = [
            (Ending::Base, [0, 1].map(|side| state.teams[side].has_lost_base)),
            (Ending::Cleared, [false, is_cleared]),
            (Ending::Lives, sides.map(is_out)),
        ];
        if let Some((ending, lost)) = losses.into_iter().find(|(_, lost)| lost[0] || lost[1]) {
            return Some((sides.into_iter().find(|side| !lost[side.index()]), ending));
        }
        (state.tick >= self.rules.time_limit).then(|| {
            let kills = |side| seats(side).map(|seat| u64::from(seat.kills)).sum::<u64>();
            let wins = |side: &Side| match side {
                Side::Players => false,
                Side::Enemies => true,
                Side::Red | Side::Blue => kills(*side) > kills(side.opponent()),
            };
            (sides.into_iter().find(wins), Ending::Time)
        })
    }

    fn tell(&mut self, event: Event) {
        (self.observer)(self.state.now, event);
    }

    fn show(&mut self, at: Point, what: Visual) {
        let (tick, recent) = (self.state.tick, &mut self.state.recent);
        recent.retain(|happening| tick.saturating_sub(happening.tick) <= MEMORY);
        recent.push(Happening { tick, at, what });
    }
}
