//! Reads a room's markers and routes into bases, towers, lanes and camps, or says why it cannot.

use bistro_engine::fixed::Point;
use bistro_engine::world::{Cell, Room};
use serde::Serialize;

use super::{Fault, Flaw, Lane};
use crate::ground::{CELL, Ground, MAX_SIDE, cell_of, middle_of};
use crate::side::Side;

pub(crate) const MAX_LANES: usize = 16;
const MAX_WAYPOINTS: usize = 64;
const MAX_MARKED: usize = 64;
/// How far from a base a lane may end.
const LANE_GAP: i32 = 2 * CELL;

#[derive(Debug, Serialize)]
pub(crate) struct Layout {
    pub ground: Ground,
    /// Each as blue and as red walks it, in the order of their names.
    pub lanes: Vec<[Lane; 2]>,
    /// Blue's base, red's base, and then the towers.
    pub plots: Vec<Plot>,
    pub camps: Vec<CampSite>,
}

/// Where a building stands.
#[derive(Debug, Serialize)]
pub(crate) struct Plot {
    pub side: Side,
    pub at: Point,
    /// A tower's lane, and the waypoint beside it as its own side counts them.
    pub post: Option<(usize, usize)>,
}

#[derive(Debug, Serialize)]
pub(crate) struct CampSite {
    pub at: Point,
    pub is_lair: bool,
}

struct Reader<'a> {
    room: &'a Room,
    ground: Ground,
    flaws: Vec<Flaw>,
}

impl Layout {
    pub fn new(room: &Room, leash: i32) -> Result<Self, Vec<Flaw>> {
        if room.grid.width().max(room.grid.height()) > MAX_SIDE {
            let fault = Fault::TooLarge { what: "cells", max: MAX_SIDE as usize };
            return Err(vec![Flaw::in_room(&room.id, Cell::default(), fault)]);
        }
        let mut reader = Reader { room, ground: Ground::new(&room.grid), flaws: Vec::new() };
        let [Some(blue), Some(red)] = Side::BOTH.map(|side| reader.base(side)) else {
            return Err(reader.flaws);
        };
        let lanes = reader.lanes([blue, red]);
        if !reader.flaws.is_empty() {
            return Err(reader.flaws);
        }
        let base = |side, cell| Plot { side, at: middle_of(cell), post: None };
        let mut plots = vec![base(Side::Blue, blue), base(Side::Red, red)];
        for side in Side::BOTH {
            for cell in reader.reachable(side.tower_marker(), blue) {
                if plots.iter().any(|plot| plot.at == middle_of(cell)) {
                    reader.add(cell, Fault::Taken(side.tower_marker()));
                }
                plots.extend(reader.tower(side, cell, &lanes, leash));
            }
        }
        let mut camps = Vec::new();
        for (marker, is_lair) in [("camp", false), ("lair", true)] {
            let cells = reader.reachable(marker, blue).into_iter();
            camps.extend(cells.map(|cell| CampSite { at: middle_of(cell), is_lair }));
        }
        match reader.flaws.is_empty() {
            true => Ok(Self { ground: reader.ground, lanes, plots, camps }),
            false => Err(reader.flaws),
        }
    }

    pub fn base(&self, side: Side) -> Point {
        self.plots[side.index()].at
    }

    pub fn lane(&self, lane: usize, side: Side) -> &Lane {
        &self.lanes[lane][side.index()]
    }
}

impl Reader<'_> {
    fn add(&mut self, at: Cell, fault: Fault) {
        self.flaws.push(Flaw::in_room(&self.room.id, at, fault));
    }

    /// The cells of a marker that can be stood on.
    fn open(&mut self, marker: &'static str) -> Vec<Cell> {
        let cells = self.room.markers.get(marker).map_or(&[][..], Vec::as_slice);
        if let Some(extra) = cells.get(MAX_MARKED) {
            self.add(*extra, Fault::TooLarge { what: marker, max: MAX_MARKED });
        }
        let (open, blocked): (Vec<Cell>, _) =
            cells.iter().take(MAX_MARKED).partition(|cell| self.room.grid.is_walkable(**cell));
        blocked.into_iter().for_each(|cell| self.add(cell, Fault::Blocked(marker)));
        open
    }

    fn reachable(&mut self, marker: &'static str, base: Cell) -> Vec<Cell> {
        let (joined, cut_off): (Vec<Cell>, _) =
            self.open(marker).into_iter().partition(|cell| self.ground.joins(*cell, base));
        cut_off.into_iter().for_each(|cell| self.add(cell, Fault::CutOff(marker)));
        joined
    }

    fn base(&mut self, side: Side) -> Option<Cell> {
        if self.room.markers.get(side.base_marker()).is_none_or(Vec::is_empty) {
            self.add(Cell::default(), Fault::NoBase(side));
        }
        let cells = self.open(side.base_marker());
        let (first, others) = cells.split_first()?;
        others.iter().for_each(|cell| self.add(*cell, Fault::ExtraBase { side, first: *first }));
        Some(*first)
    }

    fn lanes(&mut self, bases: [Cell; 2]) -> Vec<[Lane; 2]> {
        let routes = Vec::from_iter(self.room.routes.iter().filter(|it| it.0.starts_with("lane")));
        if routes.is_empty() {
            self.add(Cell::default(), Fault::NoLane);
        } else if routes.len() > MAX_LANES {
            self.add(Cell::default(), Fault::TooLarge { what: "lanes", max: MAX_LANES });
            return Vec::new();
        }
        routes.into_iter().filter_map(|(name, cells)| self.lane(name, cells, bases)).collect()
    }

    /// A lane may be drawn from either base.
    fn lane(&mut self, name: &str, cells: &[Cell], bases: [Cell; 2]) -> Option<[Lane; 2]> {
        if let Some(extra) = cells.get(MAX_WAYPOINTS) {
            self.add(*extra, Fault::TooLarge { what: "waypoints", max: MAX_WAYPOINTS });
            return None;
        }
        let (bases, known) = (bases.map(middle_of), self.flaws.len());
        let mut corners = Vec::from_iter(cells.iter().copied().map(middle_of));
        let gap = |end: Option<&Point>, base| end.map_or(0, |end| end.distance_squared(base));
        if gap(corners.last(), bases[0]) < gap(corners.first(), bases[0]) {
            corners.reverse();
        }
        for (side, end) in Side::BOTH.into_iter().zip([corners.first(), corners.last()]) {
            if !end.is_some_and(|end| end.is_within(bases[side.index()], LANE_GAP)) {
                let at = end.copied().map(cell_of).unwrap_or_default();
                self.add(at, Fault::LaneMissesBase { lane: name.into(), side });
            }
        }
        corners.insert(0, bases[0]);
        corners.push(bases[1]);
        corners.dedup();
        let blocked = corners.windows(2).find(|ends| !self.ground.is_clear(ends[0], ends[1]));
        if let Some(ends) = blocked.filter(|_| self.flaws.len() == known) {
            self.add(self.first_wall(ends[0], ends[1]), Fault::LaneBlocked(name.into()));
        } else if corners.len() < 2 {
            self.add(
                cell_of(bases[0]),
                Fault::LaneMissesBase { lane: name.into(), side: Side::Red },
            );
        }
        let lane = (self.flaws.len() == known).then(|| Lane::through(&corners))?;
        let reversed = lane.reversed();
        Some([lane, reversed])
    }

    /// The cell at which a line that is not clear is first stopped.
    fn first_wall(&self, from: Point, to: Point) -> Cell {
        let steps = 0..=4 * MAX_SIDE as i32;
        let mut along = steps.map(|step| from.towards(to, step * CELL / 2));
        cell_of(along.find(|at| !self.ground.is_clear(from, *at)).unwrap_or(to))
    }

    fn tower(&mut self, side: Side, cell: Cell, lanes: &[[Lane; 2]], leash: i32) -> Option<Plot> {
        let at = middle_of(cell);
        let nearest = lanes.iter().map(|lane| lane[side.index()].nearest(at)).enumerate();
        let (lane, (_, waypoint)) = nearest.min_by_key(|(_, (distance, _))| *distance)?;
        if !lanes[lane][side.index()].is_near(at, waypoint, leash) {
            self.add(cell, Fault::TowerOffLane(side));
        }
        Some(Plot { side, at, post: Some((lane, waypoint)) })
    }
}
