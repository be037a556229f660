//! The steps between a few chosen cells, each measured when it is first walked, so
//! that an edit costs little.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::sync::{Once, OnceLock};

use super::network::GaveUp;
use super::{Field, Network};
use crate::world::{Position, WorldOf};

const UNKNOWN: u32 = u32::MAX;

/// The steps between any two stops. Threads share what any of them has measured.
#[derive(Debug)]
pub struct StepCounts {
    /// The cells where walks begin and end.
    pub stops: Vec<Position>,
    rows: Vec<OnceLock<Row>>,
}

/// The walks from one stop. They are searched for one by one until that has taken the effort of a
/// field, which then gives all the rest. So they never cost much more than the better of the two.
#[derive(Debug)]
struct Row {
    steps: Box<[AtomicU32]>,
    effort_left: AtomicU64,
    filled: Once,
}

impl StepCounts {
    /// A walk must join any two of the stops.
    pub fn new(stops: Vec<Position>) -> Self {
        Self { rows: stops.iter().map(|_| OnceLock::new()).collect(), stops }
    }

    /// The steps between the stops with these indexes.
    #[inline]
    pub fn get<F>(&self, world: &WorldOf<F>, network: &Network, from: usize, to: usize) -> u32 {
        match self.rows[from].get().map(|row| row.steps[to].load(Relaxed)) {
            None | Some(UNKNOWN) => self.measure(world, network, from, to),
            Some(steps) => steps,
        }
    }

    #[cold]
    fn measure<F>(&self, world: &WorldOf<F>, network: &Network, from: usize, to: usize) -> u32 {
        let row = self.rows[from].get_or_init(|| Row {
            steps: self.stops.iter().map(|_| UNKNOWN.into()).collect(),
            effort_left: network.field_effort.into(),
            filled: Once::new(),
        });
        let mut allowed = row.effort_left.load(Relaxed);
        match network.search(world, self.stops[from], self.stops[to], &mut allowed) {
            Ok(walk) => row.steps[to].store(walk.map_or(0, |walk| walk.steps as u32), Relaxed),
            Err(GaveUp) => row.filled.call_once(|| {
                let field = Field::from_cell(world, self.stops[from]);
                for (steps, stop) in row.steps.iter().zip(&self.stops) {
                    steps.store(field.steps(*stop).unwrap_or(0), Relaxed);
                }
            }),
        }
        row.effort_left.fetch_min(allowed, Relaxed);
        row.steps[to].load(Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{Cell, Door, Grid, Location, Room, World};

    #[test]
    fn counts_are_the_same_whether_a_search_or_the_field_gave_them() {
        let room = |id| Room::new(id, Grid::new(30, 30, vec![0; 900], &[0]).unwrap());
        let end = |id, index: i32| Location::new(id, Cell::new(index * 7 % 30, index * 11 % 30));
        let doors = (0..4).map(|index| Door::new(end("a", index), end("b", index + 9), index == 2));
        let world = World::new(vec![room("a"), room("b")], doors.collect());
        let stop =
            |index: i32| Position::new(index as usize % 2, Cell::new(index / 10, index * 13 % 30));
        let (counts, network) =
            (StepCounts::new((0..300).map(stop).collect()), Network::new(&world));
        let is_filled = |from: usize| counts.rows[from].get().unwrap().filled.is_completed();
        for (from, to) in (0..4).flat_map(|from| (0..300).map(move |to| (from, to))) {
            let walk = network.route(&world, counts.stops[from], counts.stops[to]).unwrap();
            assert_eq!(u64::from(counts.get(&world, &network, from, to)), walk.steps);
            assert!(!is_filled(0) || (from, to) != (0, 0));
        }
        assert!(is_filled(0));
    }
}
