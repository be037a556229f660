//! A computer player at the controls of one tank. It chooses an errand, plans a route for it and
//! follows that; and every so often it looks round for a shell to avoid or a shot to take.

mod errand;
mod reflex;
mod route;

use bistro_engine::Chance;
use bistro_engine::world::Cell;
use serde::{Deserialize, Serialize};

use super::{Controls, State, Vehicle};
use crate::content::{Model, Rules, Skill, StageRules};
use crate::field::Terrain;
use crate::geometry::{CELL, CELLS, Direction, HALF_SHELL, HALF_TANK, PIXEL, Point, is_block};
use errand::Errand;
use reflex::Reflex;

/// After this many ticks against something that it cannot shoot away, it looks for another route.
const PATIENCE: u32 = 12;

/// What a computer player remembers from tick to tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mind {
    errand: Option<Errand>,
    errand_until: u32,
    /// The blocks still to drive over, the next one last.
    route: Vec<Cell>,
    /// Where to fire at the end of the route.
    aim: Option<Direction>,
    plans_at: u32,
    looks_at: u32,
    /// What it does in place of its route, until it next looks.
    reflex: Option<Reflex>,
    /// For how many ticks it has been stopped.
    stuck: u32,
}

impl Mind {
    pub fn is_possible(&self) -> bool {
        self.route.len() <= (CELLS * CELLS) as usize
            && self.route.iter().all(|block| is_block(*block))
            && self.errand.is_none_or(Errand::is_possible)
            && self.stuck <= 4 * PATIENCE
    }
}

/// A tank, with all that its computer player can see.
#[derive(Clone, Copy)]
pub(super) struct Pilot<'a> {
    pub state: &'a State,
    pub rules: &'a Rules,
    pub stage: &'a StageRules,
    pub tank: &'a Vehicle,
    pub model: &'a Model,
    pub skill: &'a Skill,
}

/// A number of cells, scaled by a share in thousandths.
fn share_of(cells: i32, thousandths: i32) -> i32 {
    cells * CELL * thousandths / 1000
}

impl<'a> Pilot<'a> {
    pub fn decide(&self, mind: &mut Mind, chance: &mut Chance) -> Controls {
        let tick = self.state.tick;
        if tick < mind.looks_at
            && let Some(reflex) = mind.reflex
        {
            return reflex.controls(self.tank);
        }
        // A swerve or a slide may have taken it off its route.
        let is_lost = |next: &Cell| {
            Point::of_block(*next).distance(Point::of_block(self.tank.at.block())) > CELL
        };
        mind.reflex = None;
        if tick >= mind.plans_at || mind.route.last().is_some_and(is_lost) {
            self.plan(mind, chance);
        }
        let mut controls = self.follow(mind);
        if tick >= mind.looks_at {
            mind.looks_at = tick + self.skill.reaction + chance.below(3) as u32;
            mind.reflex = self.look(mind, &mut controls, chance);
        }
        self.get_unstuck(mind, controls, chance);
        mind.reflex.map_or(controls, |reflex| reflex.controls(self.tank))
    }

    fn follow(&self, mind: &mut Mind) -> Controls {
        let (at, near) = (self.tank.at, self.model.speed.max(PIXEL));
        // It does not turn back for a block that it is nearly on, as it may be after a slide.
        let is_reached = |next: &mut Cell| {
            let middle = Point::of_block(*next);
            middle.is_within(near, at)
                || (*next == at.block() && self.tank.facing.ahead(at, middle) <= 0)
        };
        if mind.route.pop_if(is_reached).is_some() && mind.route.is_empty() && mind.aim.is_none() {
            mind.plans_at = 0;
        }
        let mut ahead = mind.route.iter().rev().map(|block| Point::of_block(*block));
        let Some(next) = ahead.next() else {
            let direction = mind.aim.filter(|way| *way != self.tank.facing);
            let fire = mind.errand.zip(mind.aim).is_some_and(|(it, way)| self.fires_for(it, way));
            return Controls { direction, fire };
        };

        let way = Direction::toward(at, next)[0];
        // Firing at bricks a little before it gets to them keeps it rolling.
        let straight = ahead.take(2).take_while(|it| way.aside(next, *it) == 0).last();
        let distance = way.ahead(at, straight.unwrap_or(next));
        let fire = self.state.field.clearance(at.snapped(way), way, distance) < distance;
        Controls { direction: Some(way), fire }
    }

    fn get_unstuck(&self, mind: &mut Mind, controls: Controls, chance: &mut Chance) {
        let (tank, field) = (self.tank, &self.state.field);
        let is_digging = |way| {
            let shots = field.cover(tank.at, way, HALF_TANK + CELL, self.model.pierces);
            controls.fire && shots.is_some_and(|it| it > 0) && self.spares_own_base(tank.at, way)
        };
        if tank.moved > 0 || mind.route.is_empty() || controls.direction.is_none_or(is_digging) {
            mind.stuck = 0;
            return;
        }
        mind.stuck += 1;
        if mind.stuck == PATIENCE {
            mind.plans_at = 0;
        } else if mind.stuck >= 3 * PATIENCE {
            let room =
                |way| self.state.clearance(tank, self.state.after_turn(tank, way), way, CELL);
            let first = chance.below(4);
            let way =
                (0..4).map(|turn| Direction::Up.turned(first + turn)).max_by_key(|it| room(*it));
            (mind.reflex, mind.stuck) = (way.map(Reflex::Swerve), 0);
            mind.looks_at = self.state.tick + 10 + chance.below(20) as u32;
        }
    }

    /// Whether a shell from `from` is sure to end before its own side's base, even if others take
    /// some of the bricks on its way.
    pub fn spares_own_base(&self, from: Point, way: Direction) -> bool {
        let Some(base) = self.own_base() else { return true };
        let distance = way.ahead(from, base);
        if distance <= 0 || way.aside(from, base) >= HALF_TANK + HALF_SHELL {
            return true;
        }
        let is_between = |foe: &Vehicle| {
            way.aside(from, foe.at) < HALF_TANK
                && (0..distance.min(6 * CELL)).contains(&way.ahead(from, foe.at))
        };
        let cover = self.state.field.cover(from, way, distance - HALF_TANK, self.model.pierces);
        cover.is_none_or(|layers| layers >= 5 || (layers >= 2 && self.foes().any(is_between)))
    }

    fn own_base(&self) -> Option<Point> {
        self.stage.layout.bases[self.tank.who.side.index()]
    }

    fn opposing_base(&self) -> Option<Point> {
        self.stage.layout.bases[self.tank.who.side.opponent().index()]
    }

    /// The opposing tanks that it can see. Grass hides one until it is near, or fires.
    fn foes(&self) -> impl Iterator<Item = &'a Vehicle> + use<'a> {
        let Self { state, tank, .. } = *self;
        state.active_tanks().filter(move |other| {
            other.who.side != tank.who.side
                && (other.at.is_within(4 * CELL, tank.at)
                    || other.fired_at.is_some_and(|tick| state.since(tick) < 45)
                    || state.field.count_under(other.at, Terrain::Grass) < 4)
        })
    }

    fn is_loaded(&self) -> bool {
        self.state.is_loaded(self.tank, self.model.reload, self.model.shells)
    }
}
