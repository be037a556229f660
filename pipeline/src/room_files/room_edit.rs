//! A reversible change to one room. It holds the cells that were painted, not whole grids.

use bistro_engine::world::Cell;
use serde::{Deserialize, Serialize};

use super::{Grid, RoomDoc};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomEdit {
    grid: GridEdit,
    /// For the grid of each layer that either side has. One that a side lacks is empty there.
    #[serde(default)]
    layers: Vec<GridEdit>,
    /// Everything but the grids, before and after, if any of it changed.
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
        let mut details = [old.clone(), new.clone()];
        let [mut before, mut after] = details.each_mut().map(take_layer_grids);
        let count = before.len().max(after.len());
        [&mut before, &mut after].into_iter().for_each(|it| it.resize(count, Grid::default()));
        details.iter_mut().for_each(|room| room.grid = Grid::default());
        Self {
            grid: GridEdit::between(&old.grid, &new.grid),
            layers: before.iter().zip(&after).map(|(a, b)| GridEdit::between(a, b)).collect(),
            details: (details[0] != details[1]).then(|| Box::new(details)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.details.is_none() && self.layers.iter().chain([&self.grid]).all(GridEdit::is_empty)
    }

    pub fn apply(&self, room: &mut RoomDoc) {
        let mut grids = take_layer_grids(room).into_iter();
        if let Some(details) = &self.details {
            *room = RoomDoc { grid: std::mem::take(&mut room.grid), ..details[1].clone() };
        }
        self.grid.apply(&mut room.grid);
        for (index, layer) in room.layers.iter_mut().enumerate() {
            layer.grid = grids.next().unwrap_or_default();
            if let Some(edit) = self.layers.get(index) {
                edit.apply(&mut layer.grid);
            }
        }
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        if let Some(details) = &mut inverse.details {
            details.reverse();
        }
        inverse.layers.iter_mut().chain([&mut inverse.grid]).for_each(GridEdit::invert);
        inverse
    }
}

fn take_layer_grids(room: &mut RoomDoc) -> Vec<Grid> {
    room.layers.iter_mut().map(|layer| std::mem::take(&mut layer.grid)).collect()
}

impl GridEdit {
    fn between(old: &Grid, new: &Grid) -> Self {
        match old.same_shape(new) {
            true => Self::Painted(runs(old, new)),
            false => Self::Reshaped([old.clone(), new.clone()]),
        }
    }

    fn is_empty(&self) -> bool {
        matches!(self, Self::Painted(runs) if runs.is_empty())
    }

    fn apply(&self, grid: &mut Grid) {
        match self {
            Self::Reshaped([_, new]) => *grid = new.clone(),
            Self::Painted(runs) => {
                for run in runs {
                    for x in run.from.x..run.from.x.saturating_add(run.length) {
                        grid.set(Cell { x, y: run.from.y }, run.new);
                    }
                }
            }
        }
    }

    fn invert(&mut self) {
        match self {
            Self::Reshaped(grids) => grids.reverse(),
            Self::Painted(runs) => {
                runs.iter_mut().for_each(|run| std::mem::swap(&mut run.old, &mut run.new));
            }
        }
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
