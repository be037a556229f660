//! Fills one bin from the top down. Each step takes the deepest gap in the skyline of what is
//! placed, and the box that suits it best: one that fills its width, or lies level with a neighbour.

/// One way to lay a shape: as it is, or turned.
#[derive(Clone, Copy)]
pub(super) struct Orientation {
    pub(super) width: u32,
    pub(super) height: u32,
    /// An index into the counts of boxes.
    pub(super) shape: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub(super) orientation: Orientation,
    pub(super) at: [u32; 2],
}

/// Places as many boxes as it can. Earlier orientations are preferred.
pub(super) fn fill(
    orientations: Vec<Orientation>,
    counts: &[u32],
    [width, height]: [u32; 2],
) -> Vec<Slot> {
    let mut unplaced = Unplaced::new(orientations, counts);
    let mut skyline = Skyline { runs: vec![Run { x: 0, width, y: 0 }], height };
    let mut slots = Vec::new();
    while let Some(gap) = skyline.deepest_gap().filter(|_| !unplaced.orientations.is_empty()) {
        match unplaced.best_for(&gap) {
            Some(orientation) => {
                slots.push(Slot { orientation, at: skyline.place(&gap, orientation) });
                unplaced.take(orientation.shape);
            }
            None => skyline.abandon(&gap),
        }
    }
    slots
}

/// A level stretch of the skyline.
#[derive(Clone, Copy)]
struct Run {
    x: u32,
    width: u32,
    y: u32,
}

struct Gap {
    run: usize,
    width: u32,
    /// How far the far side of the bin is.
    room: u32,
    /// How far each neighbour juts out.
    left: u32,
    right: u32,
}

struct Skyline {
    runs: Vec<Run>,
    height: u32,
}

impl Skyline {
    fn deepest_gap(&self) -> Option<Gap> {
        let (index, run) = self.runs.iter().enumerate().min_by_key(|(_, run)| run.y)?;
        let room = self.height - run.y;
        let jut = |side: Option<&Run>| side.map_or(room, |side| side.y - run.y);
        let (left, right) = (jut(self.runs[..index].last()), jut(self.runs.get(index + 1)));
        (room > 0).then_some(Gap { run: index, width: run.width, room, left, right })
    }

    /// Lays the box against the neighbour that it is level with, else against the taller one.
    fn place(&mut self, gap: &Gap, orientation: Orientation) -> [u32; 2] {
        let Run { x, y, .. } = self.runs[gap.run];
        let rest = gap.width - orientation.width;
        let on_right = orientation.height != gap.left
            && (orientation.height == gap.right || gap.right > gap.left);
        let (box_x, rest_x) = if on_right { (x + rest, x) } else { (x, x + orientation.width) };
        self.runs[gap.run] = Run { x: box_x, width: orientation.width, y: y + orientation.height };
        if rest > 0 {
            self.runs.insert(gap.run + usize::from(!on_right), Run { x: rest_x, width: rest, y });
        }
        self.join_level_runs();
        [box_x, y]
    }

    fn abandon(&mut self, gap: &Gap) {
        self.runs[gap.run].y += gap.left.min(gap.right);
        self.join_level_runs();
    }

    fn join_level_runs(&mut self) {
        self.runs.dedup_by(|next, run| {
            let level = run.y == next.y;
            if level {
                run.width += next.width;
            }
            level
        });
    }
}

/// The boxes that are still to be placed.
struct Unplaced {
    orientations: Vec<Orientation>,
    counts: Vec<u32>,
    /// How many of `orientations` have each width.
    of_width: Vec<u32>,
    narrowest: u32,
    shortest: u32,
}

// What a box earns for how it suits a gap. The weights were fitted on game art and on random boxes.
const FILLS_WIDTH: i64 = 100;
const LIES_LEVEL: i64 = 50;
const LEAVES_A_FIT: i64 = 30;
/// Lost for each pixel of a strip that is left too thin to use.
const WASTE: i64 = 20;
/// Lost by the last orientation in the order, and in proportion by those before it.
const RANK: i64 = 100;

impl Unplaced {
    fn new(orientations: Vec<Orientation>, counts: &[u32]) -> Self {
        let widest = orientations.iter().map(|orientation| orientation.width).max().unwrap_or(0);
        let mut of_width = vec![0; widest as usize + 1];
        for orientation in &orientations {
            of_width[orientation.width as usize] += 1;
        }
        let mut unplaced =
            Self { orientations, counts: counts.to_vec(), of_width, narrowest: 0, shortest: 0 };
        unplaced.find_smallest();
        unplaced
    }

    fn take(&mut self, shape: usize) {
        self.counts[shape] -= 1;
        if self.counts[shape] == 0 {
            for orientation in
                self.orientations.extract_if(.., |orientation| orientation.shape == shape)
            {
                self.of_width[orientation.width as usize] -= 1;
            }
            self.find_smallest();
        }
    }

    fn find_smallest(&mut self) {
        (self.narrowest, self.shortest) = (u32::MAX, u32::MAX);
        for orientation in &self.orientations {
            self.narrowest = self.narrowest.min(orientation.width);
            self.shortest = self.shortest.min(orientation.height);
        }
    }

    fn best_for(&self, gap: &Gap) -> Option<Orientation> {
        if gap.width < self.narrowest || gap.room < self.shortest {
            return None;
        }
        let (mut best, mut best_score) = (None, i64::MIN);
        let count = self.orientations.len() as i64;
        for (rank, orientation) in (0..).zip(&self.orientations) {
            if orientation.width <= gap.width && orientation.height <= gap.room {
                let score = self.suitability(orientation, gap) * count - RANK * rank;
                if score > best_score {
                    (best, best_score) = (Some(*orientation), score);
                }
            }
        }
        best
    }

    fn suitability(&self, orientation: &Orientation, gap: &Gap) -> i64 {
        let (beside, beyond) = (gap.width - orientation.width, gap.room - orientation.height);
        let (left, right) = (orientation.height == gap.left, orientation.height == gap.right);
        let waste = |thickness: u32, length: u32| {
            WASTE * thickness as i64 * length as i64
                / (orientation.width + orientation.height) as i64
        };
        let mut score = if left || right || beyond == 0 { LIES_LEVEL } else { 0 };
        if beside == 0 && left && right {
            score += FILLS_WIDTH + LIES_LEVEL;
        } else if beside < self.narrowest {
            score += FILLS_WIDTH - waste(beside, orientation.height);
        } else if self.of_width.get(beside as usize).is_some_and(|count| *count > 0) {
            score += LEAVES_A_FIT;
        }
        if beyond < self.shortest {
            score -= waste(beyond, orientation.width);
        }
        score
    }
}
