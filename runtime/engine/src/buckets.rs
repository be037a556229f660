//! A grid of buckets, which finds the things near a place without looking at all the others.

use std::ops::RangeInclusive;

use crate::fixed::{Point, point};

/// The indices of things, sorted by where they are in an area that starts at the origin. What lies
/// outside the area is in the nearest bucket.
///
/// Answers come bucket by bucket in reading order, and within a bucket in the order of filling.
/// They include things up to a bucket further off than was asked, so measure those that matter.
#[derive(Clone, Debug)]
pub struct Buckets {
    columns: usize,
    rows: usize,
    /// The width and height of a bucket.
    side: Point,
    /// Where each bucket begins in `sorted`, and where the last one ends.
    starts: Vec<u32>,
    sorted: Vec<u32>,
    /// Each thing's bucket and index. It is kept so that a refill allocates nothing.
    placed: Vec<(u32, u32)>,
}

impl Buckets {
    /// The most columns, and the most rows.
    const MAX_ACROSS: usize = 256;

    /// An empty grid over an area of this size.
    pub fn new(size: Point, columns: usize, rows: usize) -> Self {
        let [columns, rows] = [columns, rows].map(|count| count.clamp(1, Self::MAX_ACROSS));
        let side = |length: i32, count| (length.max(1) as usize).div_ceil(count) as i32;
        let (side, starts) = (point(side(size.x, columns), side(size.y, rows)), columns * rows + 1);
        Self { columns, rows, side, starts: vec![0; starts], sorted: vec![], placed: vec![] }
    }

    /// An empty grid whose buckets are about `side` wide and high, so a larger area has more.
    pub fn with_side(size: Point, side: i32) -> Self {
        let count = |length: i32| (length.max(1) as usize).div_ceil(side.max(1) as usize);
        Self::new(size, count(size.x), count(size.y))
    }

    /// Its columns and rows.
    pub fn shape(&self) -> [usize; 2] {
        [self.columns, self.rows]
    }

    /// Replaces what it holds with these things, each an index and a place.
    #[inline]
    pub fn fill(&mut self, things: impl IntoIterator<Item = (usize, Point)>) {
        self.placed.clear();
        self.starts.fill(0);
        for (index, at) in things {
            let bucket = self.row_at(at.y) * self.columns + self.column_at(at.x);
            self.starts[bucket] += 1;
            self.placed.push((bucket as u32, index as u32));
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.sorted.resize(self.placed.len(), 0);
        for &(bucket, index) in self.placed.iter().rev() {
            let start = &mut self.starts[bucket as usize];
            *start -= 1;
            self.sorted[*start as usize] = index;
        }
    }

    /// The things in the buckets that come within `reach` of `center`, across and down.
    #[inline]
    pub fn near(&self, center: Point, reach: i32) -> impl Iterator<Item = usize> + Clone {
        self.between(center - Point::splat(reach), center + Point::splat(reach))
    }

    /// The things in the buckets that a rectangle touches, given its top left and bottom right.
    #[inline]
    pub fn between(&self, min: Point, max: Point) -> impl Iterator<Item = usize> + Clone {
        let (columns, rows) = self.span(min, max);
        let (first, end) = (*columns.start(), (*columns.end() + 1).max(*columns.start()));
        let row = move |row| self.run(row * self.columns + first, row * self.columns + end);
        rows.flat_map(row).map(|index| *index as usize)
    }

    /// The same things as [`near`](Self::near), a bucket at a time and without the empty ones.
    #[inline]
    pub fn buckets_near(&self, center: Point, reach: i32) -> impl Iterator<Item = &[u32]> {
        let (columns, rows) = self.span(center - Point::splat(reach), center + Point::splat(reach));
        rows.flat_map(move |row| columns.clone().map(move |column| row * self.columns + column))
            .map(|bucket| self.run(bucket, bucket + 1))
            .filter(|things| !things.is_empty())
    }

    /// What the buckets from `first` up to `end` hold.
    #[inline]
    fn run(&self, first: usize, end: usize) -> &[u32] {
        &self.sorted[self.starts[first] as usize..self.starts[end] as usize]
    }

    #[inline]
    fn span(&self, min: Point, max: Point) -> (RangeInclusive<usize>, RangeInclusive<usize>) {
        (self.column_at(min.x)..=self.column_at(max.x), self.row_at(min.y)..=self.row_at(max.y))
    }

    #[inline]
    fn column_at(&self, x: i32) -> usize {
        ((x.max(0) / self.side.x) as usize).min(self.columns - 1)
    }

    #[inline]
    fn row_at(&self, y: i32) -> usize {
        ((y.max(0) / self.side.y) as usize).min(self.rows - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chance;

    #[test]
    fn a_search_misses_nothing_in_reach_even_outside_the_area() {
        let mut chance = Chance(1);
        let mut place = || point(chance.below(1400) as i32 - 200, chance.below(900) as i32 - 200);
        let mut buckets = Buckets::new(point(1000, 500), 20, 7);
        for count in [300, 0, 40] {
            let things = Vec::from_iter((0..count).map(|_| place()));
            buckets.fill(things.iter().copied().enumerate());
            for reach in [-500, 0, 30, 170, i32::MAX] {
                let center = place();
                let found = Vec::from_iter(buckets.near(center, reach));
                let in_reach = |index: &usize| center.is_within(things[*index], reach);
                assert!((0..count).filter(in_reach).all(|index| found.contains(&index)));
                let by_bucket = buckets.buckets_near(center, reach).flatten();
                assert_eq!(Vec::from_iter(by_bucket.map(|it| *it as usize)), found);
            }
        }
    }

    #[test]
    fn answers_come_in_reading_order_and_leave_out_far_buckets() {
        let mut buckets = Buckets::with_side(point(30, 20), 10);
        let things = [(7, [5, 15]), (3, [15, 5]), (9, [5, 5]), (1, [6, 6]), (4, [25, 5])];
        buckets.fill(things.map(|(index, at)| (index, at.into())));
        assert_eq!(buckets.shape(), [3, 2]);
        assert_eq!(Vec::from_iter(buckets.near(point(9, 9), 2)), [9, 1, 3, 7]);
        assert_eq!(Vec::from_iter(buckets.between(point(20, 0), point(29, 19))), [4]);
    }
}
