//! Shells flying, and what they do to each other, to bases, to tanks and to walls.

use bistro_engine::world::Cell;

use super::Play;
use crate::battle::{Event, Fighter, Shell, Visual};
use crate::field::{Field, Terrain};
use crate::geometry::{FIELD, HALF_SHELL, HALF_TANK, PIXEL, Point, is_round_base};

/// Less than a shell or a quarter, so that a quick shell jumps over nothing.
const MAX_STEP: i32 = 7 * PIXEL;

impl Play<'_> {
    pub(super) fn fly_shells(&mut self) {
        for flown in (0..).step_by(MAX_STEP as usize) {
            let mut has_further_to_go = false;
            for shell in &mut self.state.shells {
                let left = self.rules.model(shell.by.tank).shell_speed - flown;
                shell.at = shell.at.moved(shell.way, left.clamp(0, MAX_STEP));
                has_further_to_go |= left > MAX_STEP;
            }
            let mut index = 0;
            while let Some(&shell) = self.state.shells.get(index) {
                if self.cancels(index)
                    || self.hits_base(shell)
                    || self.hits_tank(shell)
                    || self.hits_wall(shell)
                {
                    self.state.shells.remove(index);
                } else {
                    index += 1;
                }
            }
            if !has_further_to_go {
                return;
            }
        }
    }

    /// Removes a later shell of the other side that this one meets.
    fn cancels(&mut self, index: usize) -> bool {
        let shell = self.state.shells[index];
        let meets = |other: &Shell| {
            other.by.side != shell.by.side && other.at.is_within(2 * HALF_SHELL, shell.at)
        };
        let Some(offset) = self.state.shells[index..].iter().position(meets) else { return false };
        self.state.shells.remove(index + offset);
        self.show(nose(shell), Visual::Spark);
        true
    }

    fn hits_base(&mut self, shell: Shell) -> bool {
        let layout = &self.stage.layout;
        for (side, base) in layout.sides.into_iter().zip(layout.bases) {
            if let Some(base) = base.filter(|it| it.is_within(HALF_TANK + HALF_SHELL, shell.at)) {
                let team = &mut self.state.teams[side.index()];
                if team.base_hits < self.stage.base_armour - 1 {
                    team.base_hits += 1;
                    self.show(nose(shell), Visual::Spark);
                    self.tell(Event::BaseDamaged { side, by: shell.by });
                } else if !std::mem::replace(&mut team.has_lost_base, true) {
                    self.show(base, Visual::BaseFell);
                    self.tell(Event::BaseFell { side, by: shell.by });
                }
                return true;
            }
        }
        false
    }

    fn hits_tank(&mut self, shell: Shell) -> bool {
        let tick = self.state.tick;
        let hit = self.state.tanks.iter().position(|tank| {
            tank.who.side != shell.by.side
                && tank.at.is_within(HALF_TANK + HALF_SHELL, shell.at)
                && tank.active_at <= tick
        });
        let Some(index) = hit else { return false };
        let tank = &mut self.state.tanks[index];
        if tank.shielded_until >= tick {
            self.show(nose(shell), Visual::Spark);
        } else if tank.hits + 1 < self.rules.model(tank.who.tank).armour {
            tank.hits += 1;
            let (number, tank) = (tank.number, tank.who);
            self.show(nose(shell), Visual::Dent(number));
            self.tell(Event::Damaged { tank, by: shell.by });
        } else {
            self.destroy(index, shell.by);
        }
        true
    }

    pub(super) fn destroy(&mut self, index: usize, by: Fighter) {
        let tank = self.state.tanks.remove(index);
        self.show(tank.at, Visual::Wreck(tank.who.tank));
        self.tell(Event::Destroyed {
            stage: self.stage.id,
            cell: tank.at.block(),
            tank: tank.who,
            by,
        });
        if let Some(seat) = tank.who.seat {
            let seat = &mut self.state.seats[usize::from(seat)];
            (seat.lives, seat.tank) = (seat.lives.saturating_sub(1), self.stage.tank);
            seat.returns_at = (seat.lives > 0).then_some(self.state.tick + self.stage.respawn);
        }
        if let Some(seat) = by.seat {
            let score = self.rules.model(tank.who.tank).score;
            let seat = &mut self.state.seats[usize::from(seat)];
            (seat.kills, seat.score) =
                (seat.kills.saturating_add(1), seat.score.saturating_add(score));
            if score > 0 {
                self.show(tank.at, Visual::Score(score));
            }
        }
        if tank.is_carrier {
            self.drop_powerup();
        }
    }

    fn hits_wall(&mut self, shell: Shell) -> bool {
        let Some(layer) = self.state.field.layer_hit(shell.at, shell.way) else {
            let has_left = !shell.at.is_on_field(HALF_SHELL);
            if has_left {
                self.show(nose(shell), Visual::Spark);
            }
            return has_left;
        };
        let pierces = self.rules.model(shell.by.tank).pierces;
        let (mut has_broken, mut quarters, mut cells) = (false, 0, 0);
        for (cell, quarter) in Field::strip(shell.at, shell.way, layer) {
            let (terrain, standing) =
                (self.state.field.terrain(cell), self.state.field.quarters(cell));
            if standing & quarter != 0 && terrain.gives_way(pierces) && !self.is_fortified(cell) {
                self.state.field.set_quarters(cell, standing ^ quarter);
                has_broken = true;
                quarters += u8::from(terrain == Terrain::Brick);
                cells += u8::from(terrain == Terrain::Brick && standing == quarter);
            }
        }
        self.show(nose(shell), if has_broken { Visual::Rubble(shell.way) } else { Visual::Spark });
        if quarters > 0 {
            self.tell(Event::Bricks { by: shell.by, quarters, cells });
        }
        true
    }

    fn is_fortified(&self, cell: Cell) -> bool {
        self.state.teams.iter().zip(self.stage.layout.bases).any(|(team, base)| {
            team.fortified_until >= self.state.tick
                && base.is_some_and(|it| is_round_base(cell, it))
        })
    }
}

/// A shell's tip, kept on the field.
fn nose(shell: Shell) -> Point {
    let Point { x, y } = shell.at.moved(shell.way, HALF_SHELL);
    Point { x: x.clamp(0, FIELD), y: y.clamp(0, FIELD) }
}
