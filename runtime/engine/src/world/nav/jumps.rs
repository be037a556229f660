//! The best walk within one room, by jump point search: A* that runs along straight lines, and
//! queues only the cells where a best walk might turn. Across a large room it is many times quicker
//! than plain A*, which keeps live edits responsive.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::step::Length;
use crate::world::{Cell, Grid};

/// A walk that uses no door.
pub(super) struct Leg {
    pub(super) length: Length,
    /// From the first step's end to the last's.
    pub(super) cells: Vec<Cell>,
    /// How many cells were looked at to find it.
    pub(super) effort: u64,
}

/// Longer runs are queued as they are, so that an open room is not scanned from end to end.
const LONGEST_JUMP: usize = 32;

/// One step along x and y: each is -1, 0 or 1.
type Heading = (i32, i32);

const HEADINGS: [Heading; 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

fn heading(from: Cell, to: Cell) -> Heading {
    ((to.x - from.x).signum(), (to.y - from.y).signum())
}

fn moved(cell: Cell, (dx, dy): Heading) -> Cell {
    Cell::new(cell.x + dx, cell.y + dy)
}

pub(super) fn search(grid: &Grid, from: Cell, to: Cell) -> Option<Leg> {
    let (room, start) = (Room { grid, goal: to, looks: 0.into() }, grid.index(from)?);
    // Zero means "not reached", so that the system hands out memory only where the search goes.
    let mut best = vec![0u64; grid.free().len()];
    let mut previous = vec![0u32; best.len()];
    let packed = |length: Length| (length.cost << 32 | length.steps) + 1;
    (best[start], previous[start]) = (packed(Length::default()), start as u32);
    // Among equal estimates the walk that has come furthest goes first.
    let mut open = BinaryHeap::from([(Reverse(0), Length::default(), start)]);
    while let Some((_, so_far, index)) = open.pop() {
        if packed(so_far) != best[index] {
            continue;
        }
        let here = grid.cell(index);
        if here == to {
            let cells = trace(grid, &previous, from, to)?;
            return Some(Leg { length: so_far, cells, effort: room.looks.get() });
        }
        let came = heading(grid.cell(previous[index] as usize), here);
        let onward = HEADINGS.into_iter().filter(|next| room.is_worth_trying(here, came, *next));
        for turn in onward.filter_map(|next| room.jump(here, next)) {
            let (next, length) = (grid.index(turn)?, so_far + Length::at_least(here, turn));
            if best[next] == 0 || packed(length) < best[next] {
                (best[next], previous[next]) = (packed(length), index as u32);
                open.push((Reverse(packed(length + Length::at_least(turn, to))), length, next));
            }
        }
    }
    None
}

/// Fills in the cells between the turns.
fn trace(grid: &Grid, previous: &[u32], from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let (mut cells, mut here) = (Vec::new(), to);
    while here != from {
        let turn = grid.cell(previous[grid.index(here)?] as usize);
        while here != turn {
            cells.push(here);
            here = moved(here, heading(here, turn));
        }
    }
    cells.reverse();
    Some(cells)
}

struct Room<'a> {
    grid: &'a Grid,
    goal: Cell,
    looks: std::cell::Cell<u64>,
}

impl Room<'_> {
    #[inline]
    fn is_free(&self, cell: Cell, heading: Heading) -> bool {
        self.looks.set(self.looks.get() + 1);
        self.grid.is_walkable(moved(cell, heading))
    }

    /// Whether a straight walk has just passed the end of a wall on this side.
    #[inline]
    fn opens(&self, cell: Cell, (dx, dy): Heading, side: Heading) -> bool {
        !self.is_free(cell, (side.0 - dx, side.1 - dy)) && self.is_free(cell, side)
    }

    /// Any other heading leads to cells that are reached as well without passing through this one.
    fn is_worth_trying(&self, cell: Cell, came: Heading, next: Heading) -> bool {
        match came {
            (0, 0) => true,
            _ if next == came => true,
            (dx, dy) if dx != 0 && dy != 0 => next == (dx, 0) || next == (0, dy),
            (dx, dy) => [(dy, dx), (-dy, -dx)].into_iter().any(|side| {
                (next == side || next == (dx + side.0, dy + side.1)) && self.opens(cell, came, side)
            }),
        }
    }

    /// The first cell in this heading where a best walk might turn or end.
    fn jump(&self, mut cell: Cell, (dx, dy): Heading) -> Option<Cell> {
        if dx == 0 || dy == 0 {
            return self.jump_straight(cell, (dx, dy));
        }
        let sides = [(dx, 0), (0, dy)];
        while self.is_free(cell, (dx, dy)) && sides.iter().all(|side| self.is_free(cell, *side)) {
            cell = moved(cell, (dx, dy));
            if cell == self.goal
                || sides.iter().any(|side| self.jump_straight(cell, *side).is_some())
            {
                return Some(cell);
            }
        }
        None
    }

    fn jump_straight(&self, mut cell: Cell, ahead @ (dx, dy): Heading) -> Option<Cell> {
        for _ in 0..LONGEST_JUMP {
            if !self.is_free(cell, ahead) {
                return None;
            }
            cell = moved(cell, ahead);
            if cell == self.goal
                || self.opens(cell, ahead, (dy, dx))
                || self.opens(cell, ahead, (-dy, -dx))
            {
                break;
            }
        }
        Some(cell)
    }
}
