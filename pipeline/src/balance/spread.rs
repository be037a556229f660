//! Percentiles across runs.

use serde::Serialize;

/// The 10th, 50th and 90th percentiles. `None` is "never": too few runs got there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Spread {
    pub p10: Option<f64>,
    pub p50: Option<f64>,
    pub p90: Option<f64>,
}

impl Spread {
    /// Of one value a run, where `None` ranks above every number.
    pub fn of<T: Into<Option<f64>>>(values: impl IntoIterator<Item = T>) -> Self {
        let ranked = Ranked::new(values);
        let [p10, p50, p90] = [10.0, 50.0, 90.0].map(|percent| ranked.by(percent));
        Self { p10, p50, p90 }
    }

    pub fn values(self) -> [Option<f64>; 3] {
        [self.p10, self.p50, self.p90]
    }
}

/// Values in rising order, with "never" as infinity.
pub struct Ranked(Vec<f64>);

impl Ranked {
    pub fn new<T: Into<Option<f64>>>(values: impl IntoIterator<Item = T>) -> Self {
        let mut values: Vec<_> =
            values.into_iter().map(|value| value.into().unwrap_or(f64::INFINITY)).collect();
        values.sort_by(f64::total_cmp);
        Self(values)
    }

    /// The least value that this share of the runs are at or below.
    pub fn by(&self, percent: f64) -> Option<f64> {
        self.0.get(self.count(percent).checked_sub(1)?).copied().filter(|value| value.is_finite())
    }

    /// The greatest value that this share of the runs are at or above.
    pub fn not_before(&self, percent: f64) -> Option<f64> {
        self.0.get(self.0.len() - self.count(percent)).copied().filter(|value| value.is_finite())
    }

    /// The fewest runs that make up this share.
    pub fn count(&self, percent: f64) -> usize {
        ((percent * self.0.len() as f64 / 100.0).ceil() as usize).max(1).min(self.0.len())
    }
}

/// Zero when there is nothing to divide by.
pub fn ratio(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}
