//! What is known about walking within one room. It is kept with the room's grid, so an edit to
//! another room, or to a table, costs no search here.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::jumps::{Leg, search};
use crate::world::{Cell, Grid};

/// A room forgets its legs when they hold more cells than this.
const MAX_REMEMBERED_CELLS: usize = 1 << 20;

#[derive(Default)]
pub(crate) struct RoomCache {
    regions: OnceLock<Vec<u32>>,
    legs: Mutex<Legs>,
}

#[derive(Default)]
struct Legs {
    by_ends: HashMap<(Cell, Cell), Arc<Leg>>,
    cells: usize,
}

/// A number that two cells share if a walk joins them within the room. `None` for a blocked cell.
pub(super) fn region(grid: &Grid, cell: Cell) -> Option<u32> {
    let regions = grid.cache().regions.get_or_init(|| label_regions(grid));
    Some(regions[grid.index(cell)?]).filter(|region| *region != 0)
}

/// The leg between two cells of one region. If it has to be searched for, the effort is taken from
/// `allowed`.
pub(super) fn leg(grid: &Grid, from: Cell, to: Cell, allowed: &mut u64) -> Option<Arc<Leg>> {
    if let Some(leg) = legs(grid).by_ends.get(&(from, to)) {
        return Some(leg.clone());
    }
    let leg = Arc::new(search(grid, from, to)?);
    *allowed = allowed.saturating_sub(leg.effort);
    let mut legs = legs(grid);
    if legs.cells > MAX_REMEMBERED_CELLS {
        *legs = Legs::default();
    }
    legs.cells += leg.cells.len() + 1;
    legs.by_ends.insert((from, to), leg.clone());
    Some(leg)
}

fn legs(grid: &Grid) -> MutexGuard<'_, Legs> {
    grid.cache().legs.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Fills a row's worth at a time. Straight steps are enough: a diagonal has a free cell beside it.
fn label_regions(grid: &Grid) -> Vec<u32> {
    let (free, width) = (grid.free(), grid.width() as usize);
    let mut regions = vec![0; free.len()];
    let (mut label, mut seeds) = (0, Vec::new());
    for start in 0..free.len() {
        if !free[start] || regions[start] != 0 {
            continue;
        }
        label += 1;
        seeds.push(start);
        while let Some(seed) = seeds.pop() {
            if regions[seed] != 0 {
                continue;
            }
            let row = seed - seed % width;
            let left = (row..seed).rfind(|cell| !free[*cell]).map_or(row, |wall| wall + 1);
            let right = (seed..row + width).find(|cell| !free[*cell]).unwrap_or(row + width);
            regions[left..right].fill(label);
            let below = Some(left + width).filter(|first| *first < free.len());
            for first in [left.checked_sub(width), below].into_iter().flatten() {
                let starts_a_run =
                    |cell: &usize| free[*cell] && (*cell == first || !free[cell - 1]);
                seeds.extend((first..first + right - left).filter(starts_a_run));
            }
        }
    }
    regions
}
