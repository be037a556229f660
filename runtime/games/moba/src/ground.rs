//! Where a fighter can walk, and how it finds its way. All of it treats left and right alike, so
//! that a mirrored map is fair.

use std::sync::OnceLock;

use bistro_engine::TickRate;
use bistro_engine::fixed::{PIXEL, Point, point};
use bistro_engine::world::nav::Field;
use bistro_engine::world::{Cell, Grid, Position, Room, World};
use serde::{Serialize, Serializer};

pub(crate) const TICKS: TickRate = TickRate(30);
/// The side of a cell, in the units of a position.
pub const CELL: i32 = 48 * PIXEL;
/// The most cells along either side of a map.
pub(crate) const MAX_SIDE: u32 = 128;
/// How many cells along its route a fighter looks for a short cut.
const LOOK_AHEAD: usize = 6;
const UNREACHED: u16 = u16::MAX;

/// The middle of a cell.
pub fn middle_of(cell: Cell) -> Point {
    point(cell.x, cell.y) * CELL + Point::splat(CELL / 2)
}

pub(crate) fn cell_of(at: Point) -> Cell {
    Cell::new(at.x.div_euclid(CELL), at.y.div_euclid(CELL))
}

#[derive(Debug)]
pub(crate) struct Ground {
    /// Its one room.
    world: World,
    /// For each cell, the steps to it from every other. They are found when first asked for, and
    /// shared by all battles on this ground.
    steps_to: Vec<OnceLock<Box<[u16]>>>,
}

impl Ground {
    pub fn new(grid: &Grid) -> Self {
        let world = World::new(vec![Room::new("", grid.clone())], Vec::new());
        Self { world, steps_to: grid.free().iter().map(|_| OnceLock::new()).collect() }
    }

    pub fn grid(&self) -> &Grid {
        &self.world.rooms[0].grid
    }

    pub fn size(&self) -> Point {
        point(self.grid().width() as i32, self.grid().height() as i32) * CELL
    }

    pub fn is_open(&self, at: Point) -> bool {
        self.grid().is_walkable(cell_of(at))
    }

    /// `at` itself, or else the middle of the nearest open cell.
    pub fn nearest_open(&self, at: Point) -> Point {
        if self.is_open(at) {
            return at;
        }
        let open = self.cells().filter(|cell| self.grid().is_walkable(*cell)).map(middle_of);
        open.min_by_key(|spot| spot.distance_squared(at)).unwrap_or(at)
    }

    /// Where a step ends. One that meets a wall slides along it.
    pub fn step(&self, from: Point, by: Point) -> Point {
        let (across, down) = (from + point(by.x, 0), from + point(0, by.y));
        if cell_of(from + by) == cell_of(from) {
            return from + by;
        }
        match (self.is_open(across), self.is_open(down)) {
            (false, false) => from,
            _ if self.is_open(from + by) => from + by,
            (true, true) if by.y.abs() > by.x.abs() => down,
            (true, _) => across,
            (false, true) => down,
        }
    }

    /// Whether every cell under the straight line between two points is open.
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        let (mut cell, end, way) = (cell_of(from), cell_of(to), to - from);
        let to_edge = |at: i32, way: i32| {
            i64::from(if way > 0 { CELL - at.rem_euclid(CELL) } else { at.rem_euclid(CELL) })
        };
        let (across, down) = (i64::from(way.x.abs()), i64::from(way.y.abs()));
        // Below zero if the line next crosses an upright edge, and above if a level one.
        let mut lead = to_edge(from.x, way.x) * down - to_edge(from.y, way.y) * across;
        while cell != end {
            if cell.y == end.y || (cell.x != end.x && lead < 0) {
                (cell.x, lead) = (cell.x + way.x.signum(), lead + i64::from(CELL) * down);
            } else {
                (cell.y, lead) = (cell.y + way.y.signum(), lead - i64::from(CELL) * across);
            }
            if !self.grid().is_walkable(cell) {
                return false;
            }
        }
        true
    }

    /// Whether a walk joins two cells.
    pub fn joins(&self, from: Cell, to: Cell) -> bool {
        let steps = self.steps_to(to).zip(self.grid().index(from));
        steps.is_some_and(|(steps, from)| steps[from] != UNREACHED)
    }

    /// The point to walk straight at, on the way to `goal`. `None` if no walk leads there.
    pub fn way_to(&self, from: Point, goal: Point) -> Option<Point> {
        if self.is_clear(from, goal) {
            return Some(goal);
        }
        let steps = self.steps_to(cell_of(goal))?;
        let next = |cell: &Cell| self.nearer(*cell, steps, goal);
        let mut ahead = std::iter::successors(next(&cell_of(from)), next).map(middle_of);
        let first = ahead.next()?;
        ahead.take(LOOK_AHEAD).take_while(|it| self.is_clear(from, *it)).last().or(Some(first))
    }

    /// Of equal steps, the one that heads most directly for the goal is taken. A fixed order of
    /// directions would favour the side that mostly walks that way.
    fn nearer(&self, cell: Cell, steps: &[u16], goal: Point) -> Option<Cell> {
        let grid = self.grid();
        let steps_at = |cell| grid.index(cell).map_or(UNREACHED, |index| steps[index]);
        let around =
            (-1..=1).flat_map(|y| (-1..=1).map(move |x| Cell::new(cell.x + x, cell.y + y)));
        let cuts_no_corner = |it: &Cell| {
            grid.is_walkable(Cell::new(it.x, cell.y)) && grid.is_walkable(Cell::new(cell.x, it.y))
        };
        let nearer = around.filter(|it| steps_at(*it) < steps_at(cell)).filter(cuts_no_corner);
        nearer.min_by_key(|it| middle_of(*it).distance_squared(goal))
    }

    fn steps_to(&self, goal: Cell) -> Option<&[u16]> {
        let find = || {
            let field = Field::to_cell(&self.world, Position::new(0, goal));
            let steps = |cell| field.steps(Position::new(0, cell));
            self.cells().map(|cell| steps(cell).map_or(UNREACHED, |it| it as u16)).collect()
        };
        Some(self.steps_to[self.grid().index(goal)?].get_or_init(find))
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let (width, height) = (self.grid().width() as i32, self.grid().height() as i32);
        (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }
}

/// For the hash of the content.
impl Serialize for Ground {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.grid().width(), self.grid().free()).serialize(serializer)
    }
}
