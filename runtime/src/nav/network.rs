//! The doors of a world as a graph, and the search across it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};

use super::step::Length;
use super::{Walk, survey};
use crate::content::{Location, Position, World};

/// A room's index and a region within it: cells that walks join without a door.
type Area = (usize, u32);

fn area(world: &World, position: Position) -> Option<Area> {
    Some((position.room, survey::region(&world.rooms.get(position.room)?.grid, position.at)?))
}

/// Each way through a door that can be used, as the cells where it goes in and comes out.
pub(super) fn passages(world: &World) -> Vec<(Position, Position)> {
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

#[derive(Debug)]
pub(crate) struct Network {
    /// The passages that start in each area.
    exits: BTreeMap<Area, Vec<(Position, Position)>>,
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
    pub(crate) fn new(world: &World) -> Self {
        let mut exits = BTreeMap::<_, Vec<_>>::new();
        for passage in passages(world) {
            if let Some(area) = area(world, passage.0) {
                exits.entry(area).or_default().push(passage);
            }
        }
        Self { exits }
    }

    /// Dijkstra's search over doors. A hop is first queued at the least that it could be, and is
    /// measured only if it comes to the front, so most are never searched cell by cell.
    pub(crate) fn route(&self, world: &World, from: Position, to: Position) -> Option<Walk> {
        let goal_area = area(world, to)?;
        let mut settled = BTreeMap::<Position, (Length, Hop)>::new();
        let stay = Hop { from, walk_to: from, door_to: None };
        let mut open = BinaryHeap::from([Reverse((Length::default(), true, stay))]);
        while let Some(Reverse((length, measured, hop))) = open.pop() {
            let here = hop.end();
            if settled.contains_key(&here) {
                continue;
            }
            if !measured {
                let leg =
                    survey::leg(&world.rooms[hop.from.room].grid, hop.from.at, hop.walk_to.at)?;
                open.push(Reverse((settled[&hop.from].0 + leg.length, true, hop)));
                continue;
            }
            settled.insert(here, (length, hop));
            if here == to {
                return trace(world, &settled, from, to);
            }
            let area = area(world, here)?;
            let doors = self.exits.get(&area).into_iter().flatten().map(|&(a, b)| (a, Some(b)));
            for (walk_to, door_to) in doors.chain((area == goal_area).then_some((to, None))) {
                let least = length + Length::at_least(here.at, walk_to.at);
                open.push(Reverse((least, false, Hop { from: here, walk_to, door_to })));
            }
        }
        None
    }

    /// Where one can walk from `home`, and back to it from.
    pub(crate) fn reach<'a>(&self, world: &'a World, home: Position) -> Reach<'a> {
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

fn trace(
    world: &World,
    settled: &BTreeMap<Position, (Length, Hop)>,
    from: Position,
    to: Position,
) -> Option<Walk> {
    let back = std::iter::successors(Some(settled[&to].1), |hop| Some(settled[&hop.from].1));
    let hops: Vec<_> = back.take_while(|hop| hop.end() != from).collect();
    let Length { cost, steps } = settled[&to].0;
    let mut walk = Walk { cost, steps, cells: vec![from], door_exits: Vec::new() };
    for hop in hops.iter().rev() {
        let leg = survey::leg(&world.rooms[hop.from.room].grid, hop.from.at, hop.walk_to.at)?;
        walk.cells.extend(leg.cells.iter().map(|cell| Position::new(hop.from.room, *cell)));
        if let Some(exit) = hop.door_to {
            walk.door_exits.push(walk.cells.len());
            walk.cells.push(exit);
        }
    }
    Some(walk)
}

pub(crate) struct Reach<'a> {
    world: &'a World,
    there: HashSet<Area>,
    back: HashSet<Area>,
}

impl Reach<'_> {
    pub(crate) fn there_and_back(&self, position: Position) -> (bool, bool) {
        let area = area(self.world, position);
        area.map_or((false, false), |area| (self.there.contains(&area), self.back.contains(&area)))
    }
}
