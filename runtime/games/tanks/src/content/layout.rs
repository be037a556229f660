//! Reads a stage's field, bases and spawns from its room, and checks them.

use bistro_engine::world::{Cell, Room};
use serde::Serialize;

use super::{Fault, Flaw};
use crate::field::{Field, Terrain};
use crate::geometry::{CELLS, Direction, HALF_TANK, Point, all_cells, cells_of, is_block};
use crate::side::Side;

const STAGE_SIDES: [Side; 2] = [Side::Players, Side::Enemies];
const ARENA_SIDES: [Side; 2] = [Side::Red, Side::Blue];

/// Where things are when a battle begins. Pairs are in the order of the sides.
#[derive(Debug, Serialize)]
pub(crate) struct Layout {
    pub sides: [Side; 2],
    pub field: Field,
    pub bases: [Option<Point>; 2],
    pub spawns: [Vec<Point>; 2],
    /// The open blocks that a seat's tank can get to, for power-ups. There is at least one.
    #[serde(skip)]
    pub drop_spots: Vec<Point>,
}

/// Whichever pair has more markers, so that one stray marker is the only fault.
pub(super) fn sides_in(room: &Room) -> [Side; 2] {
    let count = |sides| markers_of(sides).map(|name| marked(room, name).len()).sum::<usize>();
    if count(ARENA_SIDES) > count(STAGE_SIDES) { ARENA_SIDES } else { STAGE_SIDES }
}

fn markers_of(sides: [Side; 2]) -> impl Iterator<Item = &'static str> {
    sides.into_iter().flat_map(|side| side.base_marker().into_iter().chain([side.spawn_marker()]))
}

fn marked<'a>(room: &'a Room, marker: &str) -> &'a [Cell] {
    room.markers.get(marker).map_or(&[], Vec::as_slice)
}

impl Layout {
    /// `pierces` says, for each side, whether it has a tank that breaks steel from the start.
    pub(super) fn new(room: &Room, pierces: [bool; 2]) -> Result<Self, Vec<Flaw>> {
        let (width, height) = (room.grid.width(), room.grid.height());
        let (corner, sides) = (Cell::new(0, 0), sides_in(room));
        if [width, height] != [CELLS as u32; 2] {
            return Err(vec![Flaw::in_room(&room.id, corner, Fault::WrongSize { width, height })]);
        }
        let mut flaws = Vec::new();
        let mut add = |at, fault| flaws.push(Flaw::in_room(&room.id, at, fault));
        for name in markers_of(if sides == ARENA_SIDES { STAGE_SIDES } else { ARENA_SIDES }) {
            marked(room, name).iter().for_each(|at| add(*at, Fault::StrayMarker(name)));
        }

        let painted = |cell| {
            let value = room.grid.index(cell).map_or(1, |index| room.grid.values()[index]);
            Terrain::of_value(value, room.grid.is_walkable(cell))
        };
        let fits = |at: Cell, bases: &[Option<Point>; 2]| {
            let is_under = |base: &Point| base.is_within(2 * HALF_TANK, Point::of_block(at));
            is_block(at)
                && cells_of(at).into_iter().all(|cell| painted(cell).is_open())
                && !bases.iter().flatten().any(is_under)
        };
        let mut bases = [None; 2];
        for side in sides {
            match side.base_marker().map(|name| marked(room, name)) {
                None => {}
                Some([]) => add(corner, Fault::NoBase(side)),
                Some(&[first, ref others @ ..]) => {
                    others.iter().for_each(|at| add(*at, Fault::ExtraBase { side, first }));
                    match fits(first, &bases) {
                        true => bases[side.index()] = Some(Point::of_block(first)),
                        false => add(first, Fault::BaseBlocked(side)),
                    }
                }
            }
        }
        let spawns = sides.map(|side| {
            let cells = marked(room, side.spawn_marker());
            if cells.is_empty() {
                add(corner, Fault::NoSpawn(side));
            }
            let (fitting, blocked): (Vec<Cell>, _) =
                cells.iter().partition(|at| fits(**at, &bases));
            blocked.into_iter().for_each(|at| add(at, Fault::SpawnBlocked(side)));
            Vec::from_iter(fitting.into_iter().map(Point::of_block))
        });

        let base_cells = Vec::from_iter(bases.iter().flatten().flat_map(|it| cells_of(it.block())));
        let field =
            Field::new(|at| if base_cells.contains(&at) { Terrain::Base } else { painted(at) });
        let reached = [0, 1].map(|side| Reached::from(&field, &spawns[side], pierces[side]));
        for side in sides {
            let attacker = side.opponent().index();
            if let Some(base) = bases[side.index()]
                && !spawns[attacker].is_empty()
                && !reached[attacker].has_shot_at(&field, base, pierces[attacker])
            {
                add(base.block(), Fault::BaseUnreachable(side));
            }
        }
        if !flaws.is_empty() {
            return Err(flaws);
        }
        let collectors = &reached[..if sides == ARENA_SIDES { 2 } else { 1 }];
        let is_spot = |at: &Cell| collectors.iter().any(|it| it.has(*at)) && field.is_clear(*at);
        let drop_spots = all_cells().filter(is_spot).map(Point::of_block).collect();
        Ok(Self { sides, field, bases, spawns, drop_spots })
    }

    pub fn is_arena(&self) -> bool {
        self.sides == ARENA_SIDES
    }

    /// Each seat's side.
    pub fn seats(&self) -> &'static [Side] {
        use Side::{Blue, Players, Red};
        if self.is_arena() { &[Red, Red, Red, Blue, Blue, Blue] } else { &[Players, Players] }
    }

    /// Where a seat's tanks appear. Seats share spawns if there are too few.
    pub fn spawn_of(&self, seat: usize) -> Point {
        let spawns = &self.spawns[seat / 3 % 2];
        spawns[seat % 3 % spawns.len()]
    }
}

/// The blocks that a side's tanks can get to, shooting their way if need be. It has a word a row.
struct Reached([u32; CELLS as usize]);

impl Reached {
    fn from(field: &Field, spawns: &[Point], pierces: bool) -> Self {
        let mut reached = Self([0; CELLS as usize]);
        let mut pending = Vec::from_iter(spawns.iter().map(|spawn| spawn.block()));
        let can_enter = |cell| !field.is_solid(cell) || field.terrain(cell).gives_way(pierces);
        while let Some(block) = pending.pop() {
            if is_block(block) && !reached.has(block) && cells_of(block).into_iter().all(can_enter)
            {
                reached.0[block.y as usize] |= 1 << block.x;
                pending.extend(Direction::ALL.map(|way| way.next(block)));
            }
        }
        reached
    }

    fn has(&self, block: Cell) -> bool {
        self.0[block.y as usize] >> block.x & 1 == 1
    }

    /// A shell that flies along the edge of a base hits it too.
    fn has_shot_at(&self, field: &Field, base: Point, pierces: bool) -> bool {
        all_cells().filter(|block| self.has(*block)).map(Point::of_block).any(|from| {
            let way = Direction::toward(from, base)[0];
            way.aside(from, base) <= HALF_TANK
                && field.cover(from, way, way.ahead(from, base) - HALF_TANK, pierces).is_some()
        })
    }
}
