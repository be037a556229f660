//! A reversible change to one room. It holds the cells that were painted, not whole grids.

use bistro_engine::world::Cell;
use serde::{Deserialize, Serialize};

use super::{Grid, RoomDoc};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomEdit {
    grid: GridEdit,
    /// Everything but the grid, before and after, if any of it changed.
    details: Option<Box<[RoomDoc; 2]>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum GridEdit {
    Painted(Vec<Run>),
    Reshaped([Grid; 2]),
}

/// Neighbouring cells of one row that changed in the same way, which keeps a flood fill small.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Run {
    from: Cell,
    length: i32,
    old: char,
    new: char,
}

impl RoomEdit {
    pub fn between(old: &RoomDoc, new: &RoomDoc) -> Self {
        let grid = if old.grid.same_shape(&new.grid) {
            GridEdit::Painted(runs(&old.grid, &new.grid))
        } else {
            GridEdit::Reshaped([old.grid.clone(), new.grid.clone()])
        };
        let details = [old, new].map(|room| RoomDoc { grid: Grid::default(), ..room.clone() });
        Self { grid, details: (details[0] != details[1]).then(|| Box::new(details)) }
    }

    pub fn is_empty(&self) -> bool {
        self.details.is_none() && matches!(&self.grid, GridEdit::Painted(runs) if runs.is_empty())
    }

    pub fn apply(&self, room: &mut RoomDoc) {
        if let Some(details) = &self.details {
            *room = RoomDoc { grid: std::mem::take(&mut room.grid), ..details[1].clone() };
        }
        match &self.grid {
            GridEdit::Reshaped([_, new]) => room.grid = new.clone(),
            GridEdit::Painted(runs) => {
                for run in runs {
                    for x in run.from.x..run.from.x.saturating_add(run.length) {
                        room.grid.set(Cell { x, y: run.from.y }, run.new);
                    }
                }
            }
        }
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        if let Some(details) = &mut inverse.details {
            details.reverse();
        }
        match &mut inverse.grid {
            GridEdit::Reshaped(grids) => grids.reverse(),
            GridEdit::Painted(runs) => {
                runs.iter_mut().for_each(|run| std::mem::swap(&mut run.old, &mut run.new));
            }
        }
        inverse
    }
}

fn runs(old: &Grid, new: &Grid) -> Vec<Run> {
    let mut runs = Vec::<Run>::new();
    for (cell, old, new) in old.changes(new) {
        let continues = |run: &Run| {
            (run.from.x + run.length, run.from.y, run.old, run.new) == (cell.x, cell.y, old, new)
        };
        match runs.last_mut() {
            Some(run) if continues(run) => run.length += 1,
            _ => runs.push(Run { from: cell, length: 1, old, new }),
        }
    }
    runs
}
