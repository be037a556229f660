//! A space of colours in which squared distance is the error that shows on black and on white.

/// Red, green, blue and straight alpha.
pub(super) type Color = [u8; 4];

pub(super) const CLEAR: Color = [0; 4];

/// Half of √3. A change of alpha shows in three channels, but only on one of the two backgrounds.
const ALPHA_WEIGHT: f32 = 0.866_025_4;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) at: [f32; 4],
    pub(super) is_opaque: bool,
}

impl Point {
    pub(super) fn of(color: Color) -> Self {
        let alpha = f32::from(color[3]);
        let axis = |channel: u8| (f32::from(channel) - 127.5) * alpha / 255.0;
        let at = [axis(color[0]), axis(color[1]), axis(color[2]), alpha * ALPHA_WEIGHT];
        Self { at, is_opaque: color[3] == 255 }
    }

    /// The nearest visible colour.
    pub(super) fn color(&self) -> Color {
        let alpha =
            if self.is_opaque { 255.0 } else { (self.at[3] / ALPHA_WEIGHT).round().max(1.0) };
        let channel = |axis: usize| (self.at[axis] * 255.0 / alpha + 127.5).round() as u8;
        [channel(0), channel(1), channel(2), alpha as u8]
    }

    fn squared_distance(&self, other: &Self) -> f32 {
        let (a, b) = (&self.at, &other.at);
        let (red, green, blue, alpha) = (a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]);
        red * red + green * green + blue * blue + alpha * alpha
    }
}

/// Finds a point's nearest palette entry.
pub(super) struct Finder {
    entries: Vec<Point>,
    /// For each entry, all the entries by their squared distance from it.
    neighbours: Vec<Vec<(f32, usize)>>,
}

impl Finder {
    pub(super) fn new(entries: Vec<Point>) -> Self {
        let around = |entry: &Point| {
            let distances = entries.iter().map(|other| entry.squared_distance(other));
            let mut others: Vec<_> = distances.zip(0..).collect();
            others.sort_by(|a, b| a.0.total_cmp(&b.0));
            others
        };
        Self { neighbours: entries.iter().map(around).collect(), entries }
    }

    /// Infinite if the entry would make an opaque point translucent.
    fn error(&self, point: &Point, entry: usize) -> f32 {
        let entry = &self.entries[entry];
        if point.is_opaque && !entry.is_opaque {
            f32::INFINITY
        } else {
            point.squared_distance(entry)
        }
    }

    /// The nearer `guess` is, the fewer entries are looked at.
    pub(super) fn nearest(&self, point: &Point, guess: usize) -> usize {
        let mut best = (guess, self.error(point, guess));
        // An entry more than twice as far from the guess as the point is cannot be nearer.
        let reach = 4.0 * best.1;
        for &(apart, entry) in &self.neighbours[guess] {
            if apart > reach {
                break;
            }
            let error = self.error(point, entry);
            if error < best.1 || (error == best.1 && entry < best.0) {
                best = (entry, error);
            }
        }
        best.0
    }
}
