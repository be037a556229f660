//! The best walks between one cell and every other, for heat maps and for many walks at once.

use super::network::passages;
use super::step::{DIAGONAL, Length, each_step};
use crate::world::{Grid, Position, WorldOf};

/// The cost and steps of a cell that no walk reaches.
const UNREACHED: (u32, u32) = (u32::MAX, u32::MAX);

/// How many steps the best walk takes between one cell and each cell of a world.
#[derive(Clone, Debug)]
pub struct Field {
    grids: Vec<Grid>,
    /// Cost and steps, by room and cell. A room that is never entered has none.
    lengths: Vec<Vec<(u32, u32)>>,
}

impl Field {
    /// The walks that lead from `start`.
    pub fn from_cell<F>(world: &WorldOf<F>, start: Position) -> Self {
        Self::spread(world, start, passages(world))
    }

    /// The walks that lead to `end`. Only one-way doors make them differ from those that leave it.
    pub fn to_cell<F>(world: &WorldOf<F>, end: Position) -> Self {
        Self::spread(world, end, passages(world).into_iter().map(|(a, b)| (b, a)).collect())
    }

    /// The steps of the best walk, or `None` if there is no walk.
    #[inline]
    pub fn steps(&self, position: Position) -> Option<u32> {
        self.length(position).map(|length| length.steps as u32)
    }

    #[inline]
    pub(super) fn length(&self, position: Position) -> Option<Length> {
        let index = self.grids.get(position.room)?.index(position.at)?;
        let length @ (cost, steps) = *self.lengths[position.room].get(index)?;
        (length != UNREACHED).then_some(Length { cost: cost.into(), steps: steps.into() })
    }

    /// Dijkstra's search with a ring of buckets, one for each cost that can be pending at once.
    fn spread<F>(world: &WorldOf<F>, start: Position, passages: Vec<(Position, Position)>) -> Self {
        const RING: usize = DIAGONAL as usize + 1;
        let grids: Vec<_> = world.rooms.iter().map(|room| room.grid.clone()).collect();
        let indexed = |end: Position| Some((end.room, grids.get(end.room)?.index(end.at)?));
        let mut doors = vec![Vec::new(); grids.len()];
        for (from, to) in passages.iter().filter_map(|(a, b)| indexed(*a).zip(indexed(*b))) {
            doors[from.0].push((from.1, to));
        }
        doors.iter_mut().for_each(|doors| doors.sort_unstable());

        let mut lengths = vec![Vec::new(); grids.len()];
        let mut ring: [Vec<_>; RING] = Default::default();
        ring[0]
            .extend(indexed(start).filter(|_| world.is_walkable(start)).map(|cell| (cell, (0, 0))));
        let mut bucket = 0;
        while ring.iter().any(|pending| !pending.is_empty()) {
            while let Some(((room, cell), (cost, steps))) = ring[bucket].pop() {
                let (best, grid): (&mut Vec<_>, _) = (&mut lengths[room], &grids[room]);
                best.resize(grid.free().len(), UNREACHED);
                if best[cell] < (cost, steps) {
                    continue;
                }
                best[cell] = (cost, steps);
                each_step(grid, cell, |next, extra| {
                    let length = (u32::saturating_add(cost, extra as u32), steps + 1);
                    if length < best[next] {
                        best[next] = length;
                        ring[(bucket + extra as usize) % RING].push(((room, next), length));
                    }
                });
                let first = doors[room].partition_point(|door| door.0 < cell);
                for &(_, (room, cell)) in
                    doors[room][first..].iter().take_while(|door| door.0 == cell)
                {
                    lengths[room].resize(grids[room].free().len(), UNREACHED);
                    if (cost, steps) < lengths[room][cell] {
                        lengths[room][cell] = (cost, steps);
                        ring[bucket].push(((room, cell), (cost, steps)));
                    }
                }
            }
            bucket = (bucket + 1) % RING;
        }
        Self { grids, lengths }
    }
}
