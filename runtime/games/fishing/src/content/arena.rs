//! A room as the rules see it: the water that the player can reach, and where swimmers start.

use bistro_engine::Chance;
use bistro_engine::buckets::Buckets;
use bistro_engine::fixed::{Point, point};
use bistro_engine::world::{Cell, Room};
use serde::Serialize;

use super::{Fault, Flaw};
use crate::units::{CELL, cell_at, middle_of};

/// The marker at which the player starts.
pub const PLAYER_START: &str = "player_start";
/// The markers at which the rivals start.
pub const RIVAL_START: &str = "rival_start";

/// How far the middle of a swimmer keeps from rock. The largest passes wherever the smallest does.
const CLEARANCE: i32 = CELL * 2 / 5;
const BUCKETS_ACROSS: usize = 20;
/// A room so large that its buckets would be wider than this has more of them instead.
const MAX_BUCKET_CELLS: usize = 4;

#[derive(Debug, Serialize)]
pub struct Arena {
    width: usize,
    height: usize,
    /// Row by row. Water that is walled off counts as rock, so that no fish is out of reach.
    is_water: Vec<bool>,
    #[serde(skip)]
    water: Vec<Cell>,
    player_starts: Vec<Point>,
    rival_starts: Vec<Point>,
}

impl Arena {
    pub fn new(room: &Room) -> Result<Self, Vec<Flaw>> {
        let marked = |name| room.markers.get(name).map_or(&[][..], Vec::as_slice);
        let (width, height) = (room.grid.width() as usize, room.grid.height() as usize);
        let (mut is_water, mut water) = (vec![false; width * height], Vec::new());
        let mut due = Vec::from_iter(marked(PLAYER_START).first().copied());
        while let Some(cell) = due.pop() {
            let index = room.grid.index(cell).filter(|_| room.grid.is_walkable(cell));
            if let Some(index) = index.filter(|index| !is_water[*index]) {
                is_water[index] = true;
                water.push(cell);
                let steps = [(1, 0), (0, 1), (-1, 0), (0, -1)];
                due.extend(steps.map(|(x, y)| Cell::new(cell.x + x, cell.y + y)));
            }
        }
        let mut flaws = Vec::new();
        let [player_starts, rival_starts] = [PLAYER_START, RIVAL_START].map(|name| {
            let mut add = |at, fault| flaws.push(Flaw::in_room(&room.id, at, fault));
            if marked(name).is_empty() {
                add(Cell::default(), Fault::NoStart(name));
            }
            for &cell in marked(name) {
                if !room.grid.is_walkable(cell) {
                    add(cell, Fault::StartBlocked(name));
                } else if !water.is_empty() && room.grid.index(cell).is_some_and(|it| !is_water[it])
                {
                    add(cell, Fault::StartCutOff(name));
                }
            }
            marked(name).iter().copied().map(middle_of).collect()
        });
        let arena = Self { width, height, is_water, water, player_starts, rival_starts };
        if flaws.is_empty() { Ok(arena) } else { Err(flaws) }
    }

    pub fn size(&self) -> Point {
        point(self.width as i32, self.height as i32) * CELL
    }

    pub fn water_cells(&self) -> usize {
        self.water.len()
    }

    /// There is at least one.
    pub fn starts_of(&self, swimmer: usize) -> &[Point] {
        if swimmer == 0 { &self.player_starts } else { &self.rival_starts }
    }

    pub fn buckets(&self) -> Buckets {
        let across = |cells: usize| cells.div_ceil(MAX_BUCKET_CELLS).max(BUCKETS_ACROSS);
        Buckets::new(self.size(), across(self.width), across(self.height))
    }

    #[inline]
    pub fn is_water(&self, at: Point) -> bool {
        let Cell { x, y } = cell_at(at);
        let (x, y) = (x as usize, y as usize);
        x < self.width && y < self.height && self.is_water[y * self.width + x]
    }

    /// Whether a swimmer can be here.
    #[inline]
    pub fn fits(&self, at: Point) -> bool {
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
        corners.into_iter().all(|(x, y)| self.is_water(at + point(x * CLEARANCE, y * CLEARANCE)))
    }

    pub fn random_place(&self, chance: &mut Chance) -> Point {
        let cell = chance.pick(&self.water);
        let mut within = || chance.below(CELL as usize) as i32;
        point(cell.x * CELL + within(), cell.y * CELL + within())
    }

    /// `at` if a swimmer fits there, or else the middle of the nearest cell of water.
    pub fn nearest_fit(&self, at: Point) -> Point {
        if self.fits(at) {
            return at;
        }
        let middles = self.water.iter().copied().map(middle_of);
        middles.min_by_key(|middle| middle.distance_squared(at)).unwrap_or(at)
    }
}

/// What is left of a move from `at`, once it slides along whatever `is_free` refuses.
#[inline]
pub fn slide(at: Point, by: Point, is_free: impl Fn(Point) -> bool) -> Point {
    let (across, down) = (point(by.x, 0), point(0, by.y));
    let tries = if by.x.abs() >= by.y.abs() { [by, across, down] } else { [by, down, across] };
    tries.into_iter().find(|by| is_free(at + *by)).unwrap_or(Point::ZERO)
}
