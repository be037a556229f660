//! What a computer player sets out to do, and where that can be done from.

use bistro_engine::Chance;
use bistro_engine::world::Cell;
use serde::{Deserialize, Serialize};

use super::route::{End, Goal, STEP};
use super::{Mind, Pilot, share_of};
use crate::battle::Vehicle;
use crate::geometry::{CELL, CELLS, Direction, FIELD, HALF_TANK, PIXEL, Point, is_block};

/// From how many cells away it fires on a base, and on a tank that it hunts.
const BASE_RANGE: i32 = 7;
const HUNT_RANGE: i32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Errand {
    /// Drive to this block for no reason.
    Roam(Cell),
    /// Wait on this block for opponents to come.
    Guard(Cell),
    /// Take the power-up on this block.
    Collect(Cell),
    /// Destroy the tank with this number.
    Hunt(u32),
    /// Destroy the other side's base, going by way of this column.
    Attack(u8),
}

impl Errand {
    pub fn is_possible(self) -> bool {
        match self {
            Self::Roam(block) | Self::Guard(block) | Self::Collect(block) => is_block(block),
            Self::Hunt(_) | Self::Attack(_) => true,
        }
    }
}

impl Pilot<'_> {
    pub(super) fn plan(&self, mind: &mut Mind, chance: &mut Chance) {
        let tick = self.state.tick;
        let errand = match (self.urgent_errand(mind), mind.errand) {
            (Some(urgent), _) => {
                mind.errand_until = tick + 60;
                urgent
            }
            (None, Some(errand)) if tick < mind.errand_until && self.is_unfinished(errand) => {
                errand
            }
            (None, _) => {
                let errand = self.new_errand(chance);
                let seconds = match errand {
                    Errand::Attack(_) => 8,
                    Errand::Guard(_) => 1,
                    _ => 3,
                };
                mind.errand_until = tick + seconds * (60 + chance.below(40) as u32);
                errand
            }
        };
        mind.errand = Some(errand);
        mind.aim = self.find_route(&self.goal_of(errand), &mut mind.route);
        // A tank that it hunts moves, and a seat has a base and power-ups to keep an eye on.
        let is_alert = matches!(errand, Errand::Hunt(_)) || self.tank.who.seat.is_some();
        mind.plans_at = tick + 2 * self.skill.reaction + if is_alert { 16 } else { 90 };
    }

    /// An opponent at the base comes first, then a power-up, then an opponent on its way there.
    fn urgent_errand(&self, mind: &Mind) -> Option<Errand> {
        let base = self.own_base()?;
        // It keeps to its quarry unless another is clearly nearer.
        let danger = |foe: &&Vehicle| {
            let is_quarry = mind.errand == Some(Errand::Hunt(foe.number));
            foe.at.distance(base) - if is_quarry { 3 * CELL } else { 0 }
        };
        let intruder = self.foes().filter(|foe| self.is_nearest_to(foe.at)).min_by_key(danger);
        let within = |cells| {
            let near = intruder.filter(|foe| danger(foe) < share_of(cells, self.skill.guard));
            near.map(|foe| Errand::Hunt(foe.number))
        };
        let pickup = || {
            let places = self.state.pickups.iter().map(|pickup| pickup.at);
            let nearest = places
                .filter(|at| self.is_nearest_to(*at))
                .min_by_key(|at| at.distance(self.tank.at));
            let near =
                nearest.filter(|at| at.distance(self.tank.at) < share_of(36, self.skill.greed));
            near.map(|at| Errand::Collect(at.block()))
        };
        // Nobody turns back from the other side's base when it is the nearer to being taken.
        let own_way = self.opposing_base().map_or(2 * FIELD, |it| it.distance(self.tank.at));
        if intruder.is_some_and(|foe| own_way < danger(&foe)) {
            return None;
        }
        within(20).or_else(pickup).or_else(|| within(30))
    }

    /// Whether no other tank of its side is nearer to a place.
    fn is_nearest_to(&self, at: Point) -> bool {
        let mut allies = self.state.tanks.iter().filter(|it| it.who.side == self.tank.who.side);
        allies.all(|ally| ally.at.distance(at) + 2 * CELL >= self.tank.at.distance(at))
    }

    /// Whether to fire at the end of its route. With nothing in the way of a tank that it hunts, it
    /// keeps its shell until a look finds the shot on.
    pub(super) fn fires_for(&self, errand: Errand, way: Direction) -> bool {
        let Errand::Hunt(number) = errand else { return true };
        self.foes().filter(|foe| foe.number == number).any(|foe| {
            let gap = way.ahead(self.tank.at, foe.at) - HALF_TANK;
            self.state.field.cover(self.tank.at, way, gap, self.model.pierces) > Some(0)
        })
    }

    fn is_unfinished(&self, errand: Errand) -> bool {
        match errand {
            Errand::Roam(block) => block != self.tank.at.block(),
            Errand::Collect(block) => self.state.pickups.iter().any(|it| it.at.block() == block),
            Errand::Hunt(number) => self.foes().any(|foe| foe.number == number),
            Errand::Guard(_) | Errand::Attack(_) => true,
        }
    }

    fn new_errand(&self, chance: &mut Chance) -> Errand {
        let anywhere = chance.pick(&self.stage.layout.drop_spots).block();
        if chance.in_thousand(self.skill.wander) {
            return Errand::Roam(anywhere);
        }
        if self.opposing_base().is_some() && chance.in_thousand(self.skill.attack) {
            let column = self.tank.at.block().x + chance.below(13) as i32 - 6;
            return Errand::Attack(column.clamp(0, CELLS - 2) as u8);
        }
        // With a base to keep and none to take, it lets opponents come part of the way.
        let home = self.own_base().filter(|_| self.opposing_base().is_none());
        let leash = 2 * FIELD - share_of(46, self.skill.guard);
        let in_reach = self.foes().filter(|foe| home.is_none_or(|it| it.distance(foe.at) < leash));
        match (in_reach.min_by_key(|foe| foe.at.distance(self.tank.at)), home) {
            (Some(foe), _) => Errand::Hunt(foe.number),
            (None, Some(base)) => Errand::Guard(self.post(base)),
            (None, None) => Errand::Roam(anywhere),
        }
    }

    /// An open block a little way from the base toward the middle, on this tank's side of it.
    fn post(&self, base: Point) -> Cell {
        let inward = Direction::toward(base, Point { x: FIELD / 2, y: FIELD / 2 })[0];
        let flank = inward.turned(if self.tank.who.seat == Some(0) { 3 } else { 1 });
        let wanted = base.moved(inward, 8 * CELL).moved(flank, 3 * CELL);
        if self.tank.at.is_within(3 * CELL, wanted) {
            return self.tank.at.block();
        }
        let spots = self.stage.layout.drop_spots.iter();
        spots.min_by_key(|spot| spot.distance(wanted)).unwrap_or(&self.tank.at).block()
    }

    fn goal_of(&self, errand: Errand) -> Goal {
        let reach = |target| {
            let ends = vec![End { block: target, cost: 0, aim: None }];
            Goal { target, range: 0, ends, column: None }
        };
        let goal = match errand {
            Errand::Roam(block) | Errand::Guard(block) | Errand::Collect(block) => {
                Some(reach(block))
            }
            Errand::Attack(column) => self.opposing_base().map(|base| Goal {
                column: Some(column.into()),
                ..self.firing_places(base, BASE_RANGE, None)
            }),
            Errand::Hunt(number) => self.foes().find(|foe| foe.number == number).map(|foe| {
                // It makes for where the tank will be by the time that a shell could get there.
                let ticks = (foe.at.distance(self.tank.at) / (4 * PIXEL)).min(48);
                let lead = foe.moved * ticks * self.skill.aim / 1000;
                let lead = self.state.field.clearance(foe.at, foe.facing, lead);
                self.firing_places(foe.at.moved(foe.facing, lead), HUNT_RANGE, Some(foe.facing))
            }),
        };
        goal.unwrap_or_else(|| reach(self.tank.at.block()))
    }

    /// The blocks in line with a target. Bricks between make one worse, and so does the target's gun.
    fn firing_places(&self, at: Point, range: i32, gun: Option<Direction>) -> Goal {
        let (target, mut ends) = (at.block(), Vec::with_capacity(4 * range as usize));
        for outward in Direction::ALL {
            let (way, mut block) = (outward.opposite(), outward.next(target));
            for cells in 2..=range {
                block = outward.next(block);
                let (from, gap) = (Point::of_block(block), cells * CELL - HALF_TANK);
                let cover = self.state.field.cover(from, way, gap, self.model.pierces);
                let Some(layers) = cover.filter(|_| is_block(block)) else { break };
                let exposure = if gun == Some(outward) { self.skill.dodge as u32 / 250 } else { 0 };
                let cost = STEP * (2 * layers + exposure) + cells as u32;
                if self.spares_own_base(from, way) {
                    ends.push(End { block, cost, aim: Some(way) });
                }
            }
        }
        Goal { target, range, ends, column: None }
    }
}
