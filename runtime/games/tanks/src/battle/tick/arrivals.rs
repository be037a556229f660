//! Tanks coming onto the field: the seats' own, and the waves of enemies.

use super::Play;
use crate::battle::driver::Mind;
use crate::battle::{Event, Fighter, Vehicle, Visual};
use crate::geometry::{Direction, FIELD, Point};
use crate::side::Side;

/// The ticks between the enemies of one wave.
const ARRIVAL_GAP: u32 = 40;

impl Play<'_> {
    pub(super) fn return_seats(&mut self) {
        for index in 0..self.state.seats.len() {
            let seat = &mut self.state.seats[index];
            if seat.returns_at.take_if(|tick| *tick <= self.state.tick).is_some() {
                self.bring_seat_on(index);
            }
        }
    }

    /// Its tank can drive at once, under a shield.
    pub fn bring_seat_on(&mut self, index: usize) {
        let seat = &self.state.seats[index];
        if seat.driver.is_some() && seat.lives > 0 {
            let who = Fighter { side: seat.side, tank: seat.tank, seat: Some(index as u8) };
            let shielded_until = self.state.tick + self.rules.spawn_shield;
            let tank = self.new_tank(who, self.stage.layout.spawn_of(index));
            self.state.tanks.push(Vehicle { shielded_until, ..tank });
        }
    }

    pub(super) fn send_waves(&mut self) {
        let (stage, tick, on_field) = (self.stage, self.state.tick, self.state.enemies().count());
        let waves = &mut self.state.waves;
        if on_field > 0 {
            waves.fought_at = tick;
        }
        let Some(&kind) = stage.enemies.get(waves.arrived as usize) else { return };
        let since_arrival = tick.saturating_sub(waves.arrived_at);
        if waves.due == 0 {
            let has_paused = tick.saturating_sub(waves.fought_at) >= self.rules.wave_pause;
            if since_arrival < stage.wave_gap && !(on_field == 0 && has_paused) {
                return;
            }
            (waves.begun, waves.due) = (waves.begun + 1, stage.wave_size);
            let number = waves.begun;
            self.show(Point::default(), Visual::Wave(number));
            self.tell(Event::Wave(number));
        }
        if on_field >= stage.max_enemies || (on_field > 0 && since_arrival < ARRIVAL_GAP) {
            return;
        }
        let (waves, spawns) = (&mut self.state.waves, &stage.layout.spawns[1]);
        let at = spawns[waves.arrived as usize % spawns.len()];
        (waves.arrived, waves.due, waves.arrived_at) = (waves.arrived + 1, waves.due - 1, tick);
        let is_carrier =
            !stage.powerups.is_empty() && waves.arrived.is_multiple_of(stage.carrier_every);
        let tank = self.new_tank(Fighter { side: Side::Enemies, tank: kind, seat: None }, at);
        let active_at = tick + self.rules.spawn_flash;
        self.state.tanks.push(Vehicle { is_carrier, active_at, ..tank });
    }

    fn new_tank(&mut self, who: Fighter, at: Point) -> Vehicle {
        self.state.appeared += 1;
        Vehicle {
            who,
            at,
            facing: if at.y > FIELD / 2 { Direction::Up } else { Direction::Down },
            hits: 0,
            is_carrier: false,
            number: self.state.appeared,
            active_at: self.state.tick,
            shielded_until: 0,
            fired_at: None,
            moved: 0,
            slide: 0,
            mind: Mind::default(),
        }
    }
}
