//! Puts on a room's grid what a foreign map has by position, if it falls on whole cells.

use bistro_base::problems::Problem;

use super::layer::Marks;
use crate::room_files::check_size;

/// How far from a grid line, in cells, a thing that was placed by hand may lie and be meant on it.
const SLACK: f64 = 0.25;

/// A rectangle of cells, from one corner up to the other.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub from: [i64; 2],
    pub to: [i64; 2],
}

impl Area {
    /// With any other area, this makes that one.
    pub const NOTHING: Self = Self { from: [i64::MAX; 2], to: [i64::MIN; 2] };

    pub fn of_size(size: [usize; 2]) -> Self {
        Self { from: [0; 2], to: size.map(|side| side.try_into().unwrap_or(i64::MAX)) }
    }

    pub fn cell(at: [i64; 2]) -> Self {
        Self { from: at, to: at.map(|it| it + 1) }
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            from: [0, 1].map(|axis| self.from[axis].min(other.from[axis])),
            to: [0, 1].map(|axis| self.to[axis].max(other.to[axis])),
        }
    }

    pub fn is_empty(self) -> bool {
        self.size().contains(&0)
    }

    fn size(self) -> [usize; 2] {
        [0, 1].map(|axis| self.to[axis].saturating_sub(self.from[axis]).max(0) as usize)
    }

    /// A 0 for each cell, row by row.
    pub fn blank(self) -> Result<Vec<i32>, Problem> {
        let [width, height] = self.size();
        check_size(width, height).map(|()| vec![0; width * height])
    }

    /// Refuses a cell that is outside, since it would be lost.
    pub fn set(self, values: &mut [i32], at: [i64; 2], value: i32) -> Result<(), Problem> {
        let is_inside = self.fill(values, Self::cell(at), value);
        is_inside.then_some(()).ok_or_else(|| Problem::error("inexact-map").form("outside"))
    }

    /// Fills as much of `part` as is inside, and says whether any is.
    pub fn fill(self, values: &mut [i32], part: Self, value: i32) -> bool {
        let [across, down] = [0, 1].map(|axis| {
            let (from, to) = (self.from[axis], self.to[axis]);
            let index = |at: i64| (at.clamp(from, to) - from) as usize;
            index(part.from[axis])..index(part.to[axis])
        });
        for row in values.chunks_mut(self.size()[0]).take(down.end).skip(down.start) {
            row[across.clone()].fill(value);
        }
        !across.is_empty() && !down.is_empty()
    }

    pub fn marks(self, values: Vec<i32>) -> Result<Marks, Problem> {
        let [width, height] = self.size();
        Marks::of_numbers(width, height, values)
    }
}

/// The grid lines that a position, given in cells, is meant to be on.
pub(super) fn whole_cells(at: [f64; 2]) -> Option<[i64; 2]> {
    let is_whole = at.iter().all(|it| (it - it.round()).abs() <= SLACK);
    is_whole.then(|| at.map(|it| i64::from(it.round() as i32)))
}

pub(super) fn whole_offset(cells: [f64; 2]) -> Result<[i64; 2], Problem> {
    whole_cells(cells).ok_or_else(|| Problem::error("inexact-map").form("offset"))
}

/// A layer's values, row by row, as they lie in their level when the layer is offset by `cells`.
pub(super) fn moved(size: [usize; 2], values: Vec<i32>, cells: [f64; 2]) -> Result<Marks, Problem> {
    let area = Area::of_size(size);
    let mut placed = area.blank()?;
    super::layer::check_count(values.len(), size)?;
    let ([right, down], width) = (whole_offset(cells)?, area.to[0]);
    for (index, value) in (0..).zip(values).filter(|(_, value)| *value != 0) {
        area.set(&mut placed, [index % width + right, index / width + down], value)?;
    }
    area.marks(placed)
}
