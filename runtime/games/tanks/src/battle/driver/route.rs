//! Finds a computer player's route over the field's blocks, through bricks where that is quicker.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use bistro_engine::world::Cell;

use super::Pilot;
use crate::geometry::{CELL, CELLS, Direction, HALF_TANK, Point, is_block};

/// The cost of driving one cell. The others are measured against it.
pub(super) const STEP: u32 = 4;
const TURN: u32 = 3;
const SHOT: u32 = 7;
const OTHER_TANK: u32 = 24;
/// For a player who always dodges. Others mind less.
const UNDER_FIRE: u32 = 10;
const OWN_WALL: u32 = 120;

const BLOCKS: usize = 32 * CELLS as usize;

/// Where a route may end.
pub(super) struct Goal {
    /// Every end is in line with this block, and at most `range` cells from it.
    pub target: Cell,
    pub range: i32,
    pub ends: Vec<End>,
    /// A column to keep near, so that tanks with one goal take different ways.
    pub column: Option<i32>,
}

pub(super) struct End {
    pub block: Cell,
    /// How much worse it is than the best end could be.
    pub cost: u32,
    pub aim: Option<Direction>,
}

impl Goal {
    /// The fewest cells to any block that could be an end.
    fn cells_from(&self, block: Cell) -> u32 {
        let (x, y) = ((block.x - self.target.x).abs(), (block.y - self.target.y).abs());
        (x.min(y) + (x.max(y) - self.range).max(0)) as u32
    }
}

fn index_of(block: Cell) -> usize {
    (block.y * 32 + block.x) as usize
}

impl Pilot<'_> {
    /// An A* search. It fills `route`, the first step last, and gives the aim at its end. If no end
    /// can be reached, the route leads as near to the target as it can.
    pub(super) fn find_route(&self, goal: &Goal, route: &mut Vec<Cell>) -> Option<Direction> {
        let (start, crowd, under_fire) = (self.tank.at.block(), self.crowd(), self.under_fire());
        let mut earlier = Blocks::default();
        route.drain(..).for_each(|block| earlier.0[block.y as usize] |= 1 << block.x);
        let wariness = UNDER_FIRE * self.skill.dodge as u32 / 1000;
        let mut costs = [u32::MAX; BLOCKS];
        let mut came = [self.tank.facing; BLOCKS];
        let mut open = BinaryHeap::with_capacity(128);
        let entry = |cost: u32, block: Cell| {
            let left = goal.cells_from(block);
            Reverse(
                u64::from(cost + STEP * left) << 32
                    | u64::from(left) << 16
                    | index_of(block) as u64,
            )
        };
        costs[index_of(start)] = 0;
        open.push(entry(0, start));
        let (mut best, mut best_cost) = (None, u32::MAX);
        let gap = |block| Point::of_block(block).distance(Point::of_block(goal.target));
        let mut nearest = start;
        while let Some(popped) = open.pop().filter(|it| ((it.0 >> 32) as u32) < best_cost) {
            let index = (popped.0 & 0xffff) as usize;
            let (block, cost) = (Cell::new(index as i32 % 32, index as i32 / 32), costs[index]);
            if popped != entry(cost, block) {
                continue;
            }
            if gap(block) < gap(nearest) {
                nearest = block;
            }
            if goal.cells_from(block) == 0
                && let Some(end) = goal.ends.iter().find(|end| end.block == block)
                && cost + end.cost < best_cost
            {
                (best, best_cost) = (Some(end), cost + end.cost);
            }
            for way in Direction::ALL {
                let next = way.next(block);
                let Some(digging) = self.digging_cost(block, way) else { continue };
                let turns =
                    u32::from(way != came[index]) + u32::from(way == came[index].opposite());
                // Of two ways that are about as good, it keeps to the one that it was on.
                let novelty = 1 - earlier.count(next);
                let hazards = OTHER_TANK * crowd.count(next) + wariness * under_fire.count(next);
                let straying =
                    goal.column.filter(|_| way.is_vertical()).map_or(0, |x| x.abs_diff(next.x) / 3);
                let total =
                    cost + STEP + TURN * turns + digging + novelty + hazards + straying.min(3);
                if total < costs[index_of(next)] {
                    (costs[index_of(next)], came[index_of(next)]) = (total, way);
                    open.push(entry(total, next));
                }
            }
        }

        let mut block = best.map_or(nearest, |end| end.block);
        while block != start {
            route.push(block);
            block = came[index_of(block)].opposite().next(block);
        }
        best.and_then(|end| end.aim)
    }

    /// What it costs to clear the way one cell on, or `None` if that cannot be done.
    fn digging_cost(&self, block: Cell, way: Direction) -> Option<u32> {
        let (field, next) = (&self.state.field, Some(way.next(block)).filter(|it| is_block(*it))?);
        if field.is_clear(next) {
            return Some(0);
        }
        let shots = field.shots_to_pass(block, way, self.model.pierces)?;
        let is_home = |base: Point| base.is_within(2 * HALF_TANK + CELL, Point::of_block(next));
        let cost = if self.own_base().is_some_and(is_home) { OWN_WALL } else { SHOT };
        self.spares_own_base(Point::of_block(block), way).then_some(shots * cost)
    }

    /// The blocks on which it would overlap a tank that is near now.
    fn crowd(&self) -> Blocks {
        let mut blocks = Blocks::default();
        let near = self.state.tanks.iter().filter(|it| it.at.is_within(6 * CELL, self.tank.at));
        for other in near.filter(|other| other.number != self.tank.number) {
            blocks.add_round(other.at, other.at);
        }
        blocks
    }

    /// The blocks just in front of the guns of opponents who are near now.
    fn under_fire(&self) -> Blocks {
        let mut blocks = Blocks::default();
        for foe in self.foes().filter(|foe| foe.at.is_within(10 * CELL, self.tank.at)) {
            let range = self.state.field.range(foe.at, foe.facing).min(6 * CELL) - HALF_TANK;
            blocks.add_round(foe.at, foe.at.moved(foe.facing, range));
        }
        blocks
    }
}

/// A set of blocks, with a word for each row.
#[derive(Default)]
struct Blocks([u32; CELLS as usize]);

impl Blocks {
    /// Adds those that overlap a tank anywhere on a straight line between two points.
    fn add_round(&mut self, from: Point, to: Point) {
        let blocks = |a: i32, b: i32| {
            (a.min(b) / CELL - 2).max(0)..=((a.max(b) - 1) / CELL + 1).min(CELLS - 2)
        };
        let columns = blocks(from.x, to.x).fold(0, |bits, x| bits | 1 << x);
        blocks(from.y, to.y).for_each(|y| self.0[y as usize] |= columns);
    }

    /// 1 for a block in the set, or else 0.
    fn count(&self, block: Cell) -> u32 {
        self.0[block.y as usize] >> block.x & 1
    }
}
