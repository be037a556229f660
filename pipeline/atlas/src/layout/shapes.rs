//! A set of boxes counted by shape, and the varied tries at filling a bin with them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::skyline::{self, Orientation, Slot};

pub(super) struct Shapes {
    rotate: bool,
    index: BTreeMap<[u32; 2], usize>,
    pub(super) counts: Vec<u32>,
    pub(super) orientations: Vec<Orientation>,
    pub(super) boxes: usize,
    pub(super) area: u64,
}

impl Shapes {
    pub(super) fn new(sizes: impl IntoIterator<Item = [u32; 2]>, rotate: bool) -> Self {
        let mut counted = BTreeMap::<[u32; 2], u32>::new();
        for size in sizes {
            *counted.entry(Self::key(size, rotate)).or_default() += 1;
        }
        let (index, counts, orientations) = Default::default();
        let mut shapes = Self { rotate, index, counts, orientations, boxes: 0, area: 0 };
        for (shape, ([width, height], count)) in counted.into_iter().enumerate() {
            shapes.index.insert([width, height], shape);
            shapes.counts.push(count);
            shapes.boxes += count as usize;
            shapes.area += u64::from(width) * u64::from(height) * u64::from(count);
            shapes.orientations.push(Orientation { width, height, shape });
            if rotate && width != height {
                shapes.orientations.push(Orientation { width: height, height: width, shape });
            }
        }
        shapes
    }

    fn key([width, height]: [u32; 2], rotate: bool) -> [u32; 2] {
        if rotate && width < height { [height, width] } else { [width, height] }
    }

    pub(super) fn shape_of(&self, size: [u32; 2]) -> Option<usize> {
        self.index.get(&Self::key(size, self.rotate)).copied()
    }

    /// The least width and height of a bin that any one of the boxes fits.
    pub(super) fn least_bin(&self) -> [u32; 2] {
        self.index.keys().fold([0, 0], |[least_width, least_height], &[width, height]| {
            let width = if self.rotate { height } else { width };
            [least_width.max(width), least_height.max(height)]
        })
    }

    /// How many tries to make. It follows from the boxes and never from a clock, so that every
    /// machine gives the same layout.
    pub(super) fn tries(&self) -> usize {
        const COMPARISONS: usize = 8_000_000;
        let one_try = self.boxes * (self.orientations.len() + 16);
        (COMPARISONS / one_try.max(1)).clamp(4, 160).min(self.boxes * 16)
    }

    /// A width no more than `most` that some of the boxes fill exactly when laid side by side.
    pub(super) fn row_width(&self, most: u32, random: &mut Random) -> u32 {
        let mut width = 0;
        loop {
            let mut pick = random.roll(
                self.orientations.iter().map(|orientation| self.counts[orientation.shape]).sum(),
            );
            let next = self.orientations.iter().find(|orientation| {
                let count = self.counts[orientation.shape];
                pick.checked_sub(count).map(|rest| pick = rest).is_none()
            });
            match next {
                Some(orientation) if width + orientation.width <= most => {
                    width += orientation.width
                }
                _ if width == 0 => return most,
                _ => return width,
            }
        }
    }

    /// Fills a bin, large boxes first, by one of several measures of size.
    pub(super) fn fill(&self, bin: [u32; 2], random: &mut Random) -> Vec<Slot> {
        let (measure, blur) = (random.roll(4), random.roll(16) + 1);
        let mut orientations = self.orientations.clone();
        orientations.sort_by_cached_key(|&Orientation { width, height, .. }| {
            let size = match measure {
                0 => width * height,
                1 => width * 8 + height * 9,
                2 => width + height * 8,
                _ => width * 8 + height,
            };
            Reverse(u64::from(size) * u64::from(100 + random.roll(blur)))
        });
        skyline::fill(orientations, &self.counts, bin)
    }
}

/// A linear congruential generator (Knuth's MMIX constants) that always starts the same.
#[derive(Default)]
pub(super) struct Random(u64);

impl Random {
    /// A number below `sides`.
    pub(super) fn roll(&mut self, sides: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as u32 % sides.max(1)
    }

    pub(super) fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.roll(most.saturating_sub(least) + 1)
    }
}
