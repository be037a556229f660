//! Chooses the few colours that best stand for many.

use std::collections::BTreeMap;

use super::space::{Color, Finder, Point};

/// A colour, or several that are nearly the same, and how many pixels have it.
#[derive(Clone, Copy)]
pub(super) struct Swatch {
    point: Point,
    weight: f64,
}

impl Swatch {
    /// Merges close colours until there are few enough to cluster quickly.
    pub(super) fn gather(colors: &[(Color, u32)]) -> Vec<Self> {
        const MAX_SWATCHES: usize = 1 << 16;
        let mut ignored_bits = 0;
        loop {
            let mut merged = BTreeMap::<_, Sum>::new();
            for (color, count) in colors {
                let key = (u32::from_be_bytes(color.map(|it| it >> ignored_bits)), color[3] == 255);
                let swatch = Self { point: Point::of(*color), weight: f64::from(*count) };
                merged.entry(key).or_default().add(&swatch);
            }
            if merged.len() <= MAX_SWATCHES {
                return merged
                    .values()
                    .map(|sum| Self { point: sum.mean(), weight: sum.weight })
                    .collect();
            }
            ignored_bits += 1;
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Sum {
    axes: [f64; 4],
    weight: f64,
    has_opaque: bool,
}

impl Sum {
    fn add(&mut self, Swatch { point, weight }: &Swatch) {
        for axis in 0..4 {
            self.axes[axis] += f64::from(point.at[axis]) * weight;
        }
        self.weight += weight;
        self.has_opaque |= point.is_opaque;
    }

    /// Opaque if any of its swatches is.
    fn mean(&self) -> Point {
        let mut at = self.axes.map(|sum| (sum / self.weight) as f32);
        if self.has_opaque {
            at[3] = Point::of([255; 4]).at[3];
        }
        Point { at, is_opaque: self.has_opaque }
    }
}

/// Swatches that one palette entry stands for, and the best way to halve them.
struct Cluster {
    swatches: Vec<Swatch>,
    centre: Point,
    /// The swatches before this index make one half.
    cut: usize,
    /// By how much halving lowers the error.
    gain: f64,
}

impl Cluster {
    fn new(mut swatches: Vec<Swatch>) -> Self {
        let mut whole = Sum::default();
        swatches.iter().for_each(|swatch| whole.add(swatch));
        let centre = whole.mean();
        let direction = widest_spread(&swatches, &centre);
        let along = |swatch: &Swatch| dot(swatch.point.at.map(f64::from), direction);
        let mut keyed: Vec<_> = swatches.iter().map(|swatch| (along(swatch), *swatch)).collect();
        keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
        swatches = keyed.into_iter().map(|(_, swatch)| swatch).collect();

        let (mut first, mut cut, mut gain) = (Sum::default(), 0, 0.0);
        for (count, swatch) in (1..swatches.len()).zip(&swatches) {
            first.add(swatch);
            let rest = whole.weight - first.weight;
            let apart = [0, 1, 2, 3].map(|axis| {
                first.axes[axis] / first.weight - (whole.axes[axis] - first.axes[axis]) / rest
            });
            let lowered = dot(apart, apart) * first.weight * rest / whole.weight;
            if lowered > gain {
                (cut, gain) = (count, lowered);
            }
        }
        Self { swatches, centre, cut, gain }
    }
}

fn dot(a: [f64; 4], b: [f64; 4]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
}

/// The principal axis, by power iteration.
fn widest_spread(swatches: &[Swatch], centre: &Point) -> [f64; 4] {
    let mut covariance = [[0.0; 4]; 4];
    for Swatch { point, weight } in swatches {
        let away = [0, 1, 2, 3].map(|axis| f64::from(point.at[axis] - centre.at[axis]));
        for (row, scale) in covariance.iter_mut().zip(away) {
            *row = [0, 1, 2, 3].map(|axis| row[axis] + away[axis] * scale * weight);
        }
    }
    let widest = (0..4).max_by(|a, b| covariance[*a][*a].total_cmp(&covariance[*b][*b]));
    (0..8).fold(covariance[widest.unwrap_or(0)], |direction, _| {
        let length = dot(direction, direction).sqrt().max(f64::MIN_POSITIVE);
        covariance.map(|row| dot(row, direction.map(|part| part / length)))
    })
}

/// At most `count` colours, of which one is opaque if any swatch is.
pub(super) fn choose(swatches: Vec<Swatch>, count: usize) -> Vec<Color> {
    let mut clusters = vec![Cluster::new(swatches)];
    while clusters.len() < count {
        let best = clusters.iter_mut().max_by(|a, b| a.gain.total_cmp(&b.gain));
        let Some(best) = best.filter(|cluster| cluster.gain > 0.0) else { break };
        let second = Cluster::new(best.swatches.split_off(best.cut));
        *best = Cluster::new(std::mem::take(&mut best.swatches));
        clusters.push(second);
    }
    refine(&clusters).iter().map(Point::color).collect()
}

/// Lloyd's k-means: each swatch joins its nearest centre, and each centre moves to its swatches.
fn refine(clusters: &[Cluster]) -> Vec<Point> {
    const ROUNDS: usize = 12;
    let mut centres: Vec<Point> = clusters.iter().map(|cluster| cluster.centre).collect();
    let mut members: Vec<(usize, &Swatch)> = (0..)
        .zip(clusters)
        .flat_map(|(index, cluster)| cluster.swatches.iter().map(move |swatch| (index, swatch)))
        .collect();
    for _ in 0..ROUNDS {
        let finder = Finder::new(centres.clone());
        let mut sums = vec![Sum::default(); centres.len()];
        for (centre, swatch) in &mut members {
            *centre = finder.nearest(&swatch.point, *centre);
            sums[*centre].add(swatch);
        }
        for (centre, sum) in centres.iter_mut().zip(sums).filter(|(_, sum)| sum.weight > 0.0) {
            *centre = sum.mean();
        }
    }
    centres
}
