//! What a computer player does on looking round: it takes a shot, or gets out of the way of one.

use bistro_engine::Chance;
use serde::{Deserialize, Serialize};

use super::errand::Errand;
use super::{Mind, Pilot, share_of};
use crate::battle::{Controls, Shell, Vehicle};
use crate::geometry::{CELL, Direction, HALF_SHELL, HALF_TANK, PIXEL, Point};

/// How many ticks ahead it follows a shell.
const FORESIGHT: i32 = 44;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reflex {
    /// Stand, face this way and fire.
    Shoot(Direction),
    /// Drive this way.
    Swerve(Direction),
    /// Let a shell go by.
    Wait,
}

impl Reflex {
    pub fn controls(self, tank: &Vehicle) -> Controls {
        match self {
            Self::Shoot(way) => {
                Controls { direction: (way != tank.facing).then_some(way), fire: true }
            }
            Self::Swerve(way) => Controls { direction: Some(way), fire: false },
            Self::Wait => Controls::default(),
        }
    }
}

impl Pilot<'_> {
    /// `controls` follow its route. A shot that needs no turn is added to them.
    pub(super) fn look(
        &self,
        mind: &Mind,
        controls: &mut Controls,
        chance: &mut Chance,
    ) -> Option<Reflex> {
        let mut reflex = None;
        let is_sharp = chance.in_thousand(self.skill.aim);
        let sees_shot = is_sharp || chance.in_thousand(500 + self.skill.aim / 2);
        match self.shot(is_sharp).filter(|_| sees_shot) {
            Some(way) if controls.direction == Some(way) && self.is_loaded() => {
                controls.fire = true
            }
            // It does not stand about in the open with an empty gun.
            Some(way) if (is_sharp || way == self.tank.facing) && self.is_nearly_loaded() => {
                reflex = Some(Reflex::Shoot(way));
            }
            Some(_) => {}
            None => {
                let is_roaming = matches!(mind.errand, Some(Errand::Roam(_)));
                controls.fire |= is_roaming && chance.in_thousand(self.skill.wander / 2);
            }
        }
        self.evade(controls.direction.filter(|_| reflex.is_none())).or(reflex)
    }

    fn is_nearly_loaded(&self) -> bool {
        let reload = self.model.reload.saturating_sub(self.skill.reaction);
        self.state.is_loaded(self.tank, reload, self.model.shells + 1)
    }

    /// The way to the nearest thing that a shell fired now would hit. If it `leads`, it allows for
    /// where a tank is going.
    fn shot(&self, leads: bool) -> Option<Direction> {
        let (field, range) = (&self.state.field, 6 * CELL + share_of(18, self.skill.aim));
        let foes = self.foes().filter(|foe| foe.shielded_until < self.state.tick + 20);
        let tanks = foes.map(|foe| (foe.at, foe.facing, if leads { foe.moved } else { 0 }));
        let base = self.opposing_base().map(|base| (base, Direction::Up, 0));
        let shots = tanks.chain(base).filter_map(|(at, heading, speed)| {
            let way = Direction::toward(self.tank.at, at)[0];
            let from =
                if way == self.tank.facing { self.tank.at } else { self.tank.at.snapped(way) };
            let distance = way.ahead(from, at);
            let flight = (distance - 2 * HALF_TANK).max(0) / self.model.shell_speed;
            if distance > range || way.aside(from, at) > HALF_TANK + HALF_SHELL + speed * flight {
                return None;
            }
            let target = at.moved(heading, field.clearance(at, heading, speed * flight));
            let is_on = way.aside(from, target) < HALF_TANK + 2 * PIXEL
                && field.range(from, way) >= distance - HALF_TANK
                && self.spares_own_base(from, way);
            is_on.then_some((distance, way))
        });
        shots.min_by_key(|shot| shot.0).map(|shot| shot.1)
    }

    /// What to do in place of driving the `intended` way, or standing, if a shell would hit it then.
    fn evade(&self, intended: Option<Direction>) -> Option<Reflex> {
        let threats = || self.state.shells.iter().filter(|shell| self.notices(shell));
        let hitting = threats().filter(|shell| self.would_hit(shell, intended));
        let shell = hitting.min_by_key(|shell| shell.at.distance(self.tank.at))?;
        let back = shell.way.opposite();
        let from = self.state.after_turn(self.tank, back);
        if back.aside(from, shell.at) < 2 * HALF_SHELL
            && self.is_loaded()
            && self.spares_own_base(from, back)
        {
            return Some(Reflex::Shoot(back));
        }
        let [left, right] = [1, 3].map(|turn| shell.way.turned(turn));
        let nearer_edge = if left.ahead(shell.at, self.tank.at) > 0 { left } else { right };
        let ways = [None, Some(nearer_edge), Some(nearer_edge.opposite()), Some(shell.way)];
        let safe =
            ways.into_iter().find(|way| !threats().any(|shell| self.would_hit(shell, *way)))?;
        Some(safe.map_or(Reflex::Wait, Reflex::Swerve))
    }

    /// Whether it sees a shell as a danger. One that it overlooks, it overlooks at every look.
    fn notices(&self, shell: &Shell) -> bool {
        let (tank, state) = (self.tank, self.state);
        let is_met = |other: &Shell| {
            other.by.side == tank.who.side
                && other.way == shell.way.opposite()
                && other.way.aside(other.at, shell.at) < 2 * HALF_SHELL
                && other.way.ahead(other.at, shell.at) > 0
        };
        let seed =
            u64::from(shell.fired_at) << 32 ^ u64::from(shell.owner) << 16 ^ u64::from(tank.number);
        shell.by.side != tank.who.side
            && shell.way.ahead(shell.at, tank.at) > -HALF_TANK
            && shell.way.aside(shell.at, tank.at) < 5 * CELL
            && state.since(shell.fired_at) >= self.skill.reaction / 3
            && tank.shielded_until < state.tick + 30
            && Chance(seed).in_thousand(self.skill.dodge)
            && !state.shells.iter().any(is_met)
    }

    fn would_hit(&self, shell: &Shell, way: Option<Direction>) -> bool {
        let (tank, speed) = (self.tank, self.rules.model(shell.by.tank).shell_speed);
        let heading = way.unwrap_or(tank.facing);
        let from = self.state.after_turn(tank, heading);
        let room = self.state.clearance(tank, from, heading, way.map_or(tank.slide, |_| 4 * CELL));
        let last = FORESIGHT.min(self.state.field.range(shell.at, shell.way) / speed + 1);
        (1..=last).step_by(2).any(|ticks| {
            let at: Point = from.moved(heading, room.min(self.model.speed * ticks));
            at.is_within(HALF_TANK + HALF_SHELL + PIXEL, shell.at.moved(shell.way, speed * ticks))
        })
    }
}
