//! The doors of a world as a graph, and the search across it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};

use super::step::Length;
use super::{Field, Walk, room_cache};
use crate::world::{Location, Position, WorldOf};

/// A room's index and a region within it: cells that walks join without a door.
type Area = (usize, u32);

fn area<F>(world: &WorldOf<F>, position: Position) -> Option<Area> {
    Some((position.room, room_cache::region(&world.rooms.get(position.room)?.grid, position.at)?))
}

/// Each way through a door that can be used, as the cells where it goes in and comes out.
pub(super) fn passages<F>(world: &WorldOf<F>) -> Vec<(Position, Position)> {
    let rooms: HashMap<_, _> =
        world.rooms.iter().enumerate().rev().map(|(index, room)| (&room.id, index)).collect();
    let locate = |end: &Location| {
        Some(Position::new(*rooms.get(&end.room)?, end.at)).filter(|end| world.is_walkable(*end))
    };
    let mut passages = Vec::new();
    for door in &world.doors {
        if let (Some(a), Some(b)) = (locate(&door.a), locate(&door.b)) {
            passages.push((a, b));
            passages.extend((!door.one_way).then_some((b, a)));
        }
    }
    passages
}

/// Effort is counted in looks at one cell. Queueing a cell or a door is about this many.
const QUEUEING: u64 = 8;

/// A search ran out of the effort that it was allowed.
pub(super) struct GaveUp;

/// A world's doors, looked up once for many walks. Its methods take the world that it was made from.
#[derive(Debug)]
pub struct Network {
    /// The passages that start in each area.
    exits: BTreeMap<Area, Vec<(Position, Position)>>,
    /// What a [`Field`] over the whole world takes.
    pub(super) field_effort: u64,
}

/// A walk within one room, and perhaps a door at the end of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Hop {
    from: Position,
    walk_to: Position,
    door_to: Option<Position>,
}

impl Hop {
    fn end(&self) -> Position {
        self.door_to.unwrap_or(self.walk_to)
    }
}

impl Network {
    /// Doors with an end that cannot be stood on are left out.
    pub fn new<F>(world: &WorldOf<F>) -> Self {
        Self::of(world, passages(world))
    }

    fn of<F>(world: &WorldOf<F>, passages: Vec<(Position, Position)>) -> Self {
        let cells: usize = world.rooms.iter().map(|room| room.grid.free().len()).sum();
        // A field also looks at each cell's eight neighbours.
        let field_effort = (QUEUEING + 8) * (cells + passages.len()) as u64;
        let mut exits = BTreeMap::<_, Vec<_>>::new();
        for passage in passages {
            if let Some(area) = area(world, passage.0) {
                exits.entry(area).or_default().push(passage);
            }
        }
        Self { exits, field_effort }
    }

    /// The best walk, or `None` if there is none.
    ///
    /// The search grows with the square of the doors in a room. Where that comes to more than the
    /// fields from both ends would, it is made among the doors of the best walks alone.
    pub fn route<F>(&self, world: &WorldOf<F>, from: Position, to: Position) -> Option<Walk> {
        self.search(world, from, to, &mut (4 * self.field_effort)).unwrap_or_else(|GaveUp| {
            let mut unlimited = u64::MAX;
            self.on_best_walks(world, from, to)?.search(world, from, to, &mut unlimited).ok()?
        })
    }

    fn on_best_walks<F>(&self, world: &WorldOf<F>, from: Position, to: Position) -> Option<Self> {
        let (before, after) = (Field::from_cell(world, from), Field::to_cell(world, to));
        let best = before.length(to)?;
        let through = |(a, b): (Position, Position)| Some(before.length(a)? + after.length(b)?);
        let passages = self.exits.values().flatten().copied();
        Some(Self::of(world, passages.filter(|it| through(*it) == Some(best)).collect()))
    }

    /// Dijkstra's search over doors. A hop is first queued at the least that it could be, and is
    /// measured only if it comes to the front, so most are never searched cell by cell. The effort
    /// is taken from `allowed`.
    pub(super) fn search<F>(
        &self,
        world: &WorldOf<F>,
        from: Position,
        to: Position,
        allowed: &mut u64,
    ) -> Result<Option<Walk>, GaveUp> {
        let Some(goal_area) = area(world, to) else { return Ok(None) };
        let mut settled = BTreeMap::<Position, (Length, Hop)>::new();
        let stay = Hop { from, walk_to: from, door_to: None };
        let mut open = BinaryHeap::from([Reverse((Length::default(), true, stay))]);
        while let Some(Reverse((length, measured, hop))) = open.pop() {
            let here = hop.end();
            if settled.contains_key(&here) {
                continue;
            }
            if measured && here == to {
                settled.insert(here, (length, hop));
                return Ok(trace(world, &settled, from, to));
            }
            if *allowed == 0 {
                return Err(GaveUp);
            }
            if !measured {
                let grid = &world.rooms[hop.from.room].grid;
                let Some(leg) = room_cache::leg(grid, hop.from.at, hop.walk_to.at, allowed) else {
                    break;
                };
                *allowed = allowed.saturating_sub(QUEUEING);
                open.push(Reverse((settled[&hop.from].0 + leg.length, true, hop)));
                continue;
            }
            settled.insert(here, (length, hop));
            let Some(area) = area(world, here) else { break };
            let doors = self.exits.get(&area).into_iter().flatten().map(|&(a, b)| (a, Some(b)));
            for (walk_to, door_to) in doors.chain((area == goal_area).then_some((to, None))) {
                let least = length + Length::at_least(here.at, walk_to.at);
                open.push(Reverse((least, false, Hop { from: here, walk_to, door_to })));
                *allowed = allowed.saturating_sub(QUEUEING);
            }
        }
        Ok(None)
    }

    /// Where one can walk from `home`, and back to it from.
    pub fn reach<'a, F>(&self, world: &'a WorldOf<F>, home: Position) -> Reach<'a, F> {
        let (mut onward, mut backward) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (&from, passages) in &self.exits {
            for to in passages.iter().filter_map(|passage| area(world, passage.1)) {
                onward.entry(from).or_default().push(to);
                backward.entry(to).or_default().push(from);
            }
        }
        let spread = |links: HashMap<Area, Vec<Area>>| {
            let (mut seen, mut open) = (HashSet::new(), Vec::from_iter(area(world, home)));
            while let Some(area) = open.pop() {
                if seen.insert(area) {
                    open.extend(links.get(&area).into_iter().flatten());
                }
            }
            seen
        };
        Reach { world, there: spread(onward), back: spread(backward) }
    }
}

fn trace<F>(
    world: &WorldOf<F>,
    settled: &BTreeMap<Position, (Length, Hop)>,
    from: Position,
    to: Position,
) -> Option<Walk> {
    let back = std::iter::successors(Some(settled[&to].1), |hop| Some(settled[&hop.from].1));
    let hops: Vec<_> = back.take_while(|hop| hop.end() != from).collect();
    let Length { cost, steps } = settled[&to].0;
    let mut walk = Walk { cost, steps, cells: vec![from], door_exits: Vec::new() };
    for hop in hops.iter().rev() {
        let leg =
            room_cache::leg(&world.rooms[hop.from.room].grid, hop.from.at, hop.walk_to.at, &mut 0)?;
        walk.cells.extend(leg.cells.iter().map(|cell| Position::new(hop.from.room, *cell)));
        if let Some(exit) = hop.door_to {
            walk.door_exits.push(walk.cells.len());
            walk.cells.push(exit);
        }
    }
    Some(walk)
}

/// Where one can walk from one cell, and back to it from.
pub struct Reach<'a, F> {
    world: &'a WorldOf<F>,
    there: HashSet<Area>,
    back: HashSet<Area>,
}

impl<F> Reach<'_, F> {
    /// Whether there is a walk to this position, and whether there is one back.
    pub fn there_and_back(&self, position: Position) -> (bool, bool) {
        let area = area(self.world, position);
        area.map_or((false, false), |area| (self.there.contains(&area), self.back.contains(&area)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chance;
    use crate::world::{Cell, Door, Grid, Room, World};

    /// A save that is loaded puts each walker on a cell of their walk, so ties must fall alike.
    #[test]
    fn leaving_out_the_doors_of_worse_walks_changes_no_cell_of_the_best() {
        let mut chance = Chance(1);
        for _ in 0..40 {
            let mut room = |id: usize| {
                let values = (0..64).map(|_| i32::from(chance.below(6) == 0)).collect();
                Room::new(id.to_string(), Grid::new(8, 8, values, &[0]).unwrap())
            };
            let mut world = World::new(vec![room(0), room(1), room(2)], Vec::new());
            let mut cell = || {
                let at = Cell::new(chance.below(8) as i32, chance.below(8) as i32);
                Position::new(chance.below(3), at)
            };
            let mut door =
                |index| Door::new(world.location(cell()), world.location(cell()), index % 4 == 0);
            world.doors = (0..40).map(&mut door).collect();
            let network = Network::new(&world);
            for (from, to) in [(); 10].map(|()| (cell(), cell())) {
                let search = |network: &Network| {
                    let mut unlimited = u64::MAX;
                    network.search(&world, from, to, &mut unlimited).ok().flatten()
                };
                let narrowed = network.on_best_walks(&world, from, to).as_ref().and_then(search);
                assert_eq!(narrowed, search(&network).filter(|_| world.is_walkable(from)));
            }
        }
    }
}
