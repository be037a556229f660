//! A lane as the minions of one side walk it.

use bistro_engine::fixed::Point;
use serde::Serialize;

use crate::ground::CELL;

/// The most between two waypoints. A longer stretch is divided, so that a minion that skips a
/// waypoint cuts no corner.
const SPACING: i32 = 2 * CELL;
/// How many waypoints before and after its own a minion takes into account.
const WINDOW: usize = 8;

/// Waypoints from a side's own base to the enemy's. There are at least two.
#[derive(Debug, Serialize)]
pub(crate) struct Lane(Vec<Point>);

impl Lane {
    pub fn through(corners: &[Point]) -> Self {
        let stretch = |ends: &[Point]| {
            let (from, way) = (ends[0], ends[1] - ends[0]);
            let parts = ((way.length() + SPACING - 1) / SPACING).max(1);
            (0..parts).map(move |part| from + way.scaled(part, parts))
        };
        Self(corners.windows(2).flat_map(stretch).chain(corners.last().copied()).collect())
    }

    pub fn reversed(&self) -> Self {
        Self(self.0.iter().rev().copied().collect())
    }

    pub fn waypoints(&self) -> &[Point] {
        &self.0
    }

    pub fn last(&self) -> usize {
        self.0.len() - 1
    }

    pub fn waypoint(&self, index: usize) -> Point {
        self.0[index.min(self.last())]
    }

    /// The waypoint after the nearest one ahead, for a minion that was making for `next`.
    pub fn onward(&self, at: Point, next: usize) -> usize {
        let ahead = next.saturating_sub(1)..=(next + WINDOW).min(self.last());
        let nearest = ahead.min_by_key(|index| self.0[*index].distance_squared(at));
        nearest.map_or(next, |nearest| nearest + 1).min(self.last())
    }

    /// Whether a point is within `reach` of the lane, about the waypoint `next`.
    pub fn is_near(&self, at: Point, next: usize, reach: i32) -> bool {
        let around = next.saturating_sub(WINDOW)..=(next + WINDOW).min(self.last());
        self.0[around].iter().any(|waypoint| waypoint.is_within(at, reach))
    }

    /// The square of the distance to the nearest waypoint of all, and that waypoint.
    pub fn nearest(&self, at: Point) -> (i64, usize) {
        let each = self.0.iter().enumerate().map(|(index, it)| (it.distance_squared(at), index));
        each.min().unwrap_or_default()
    }
}
