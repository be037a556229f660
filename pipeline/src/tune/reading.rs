//! How a goal fares, as one number that moves smoothly with the game's: the mean logarithm of the
//! runs' times or, in a match, the log-odds of getting there.

use crate::balance::Ranked;
use crate::balance::goals::{Arrival, Trial};

/// How much it counts to be well inside a goal's limits, beside being inside them at all.
const MARGIN_WEIGHT: f64 = 0.2;
const ANY: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub value: f64,
    /// The values at which the goal would be met, if its runs kept their spread.
    limits: [f64; 2],
    /// Those at which it would be met on other seeds too.
    safe: [f64; 2],
}

impl Reading {
    pub fn new(trial: &Trial, runs: &[Arrival], is_match: bool) -> Self {
        // A match that is lost never gets there, however long it goes on.
        let (value, limits, margin) = if is_match { odds(trial, runs) } else { times(trial, runs) };
        let uncrossed =
            |[low, high]: [f64; 2]| if low > high { [low.midpoint(high); 2] } else { [low, high] };
        let safe = uncrossed([limits[0] + margin, limits[1] - margin]);
        Self { value, limits: uncrossed(limits), safe }
    }

    /// If the value were this much greater.
    pub fn loss(&self, change: f64) -> f64 {
        self.excesses(change).map(|(weight, excess)| weight * excess * excess).iter().sum()
    }

    /// Half the slope of [`loss`](Self::loss).
    pub fn pull(&self, change: f64) -> f64 {
        self.excesses(change).map(|(weight, excess)| weight * excess).iter().sum()
    }

    fn excesses(&self, change: f64) -> [(f64, f64); 2] {
        let value = self.value + change;
        [(1.0, self.limits), (MARGIN_WEIGHT, self.safe)]
            .map(|(weight, [low, high])| (weight, value - value.clamp(low, high)))
    }
}

fn times(trial: &Trial, runs: &[Arrival]) -> (f64, [f64; 2], f64) {
    // How far a run had come when it was cut off still shows which way is better.
    let log = |run: &Arrival| {
        let shortfall = ((run.steps as f64 + 1.0) / (run.steps_made as f64 + 1.0)).ln();
        run.seconds.map_or(trial.question.length.seconds().ln_1p() + 1.5 * shortfall, f64::ln_1p)
    };
    let mut logs: Vec<_> = runs.iter().map(log).collect();
    logs.sort_by(f64::total_cmp);
    let (goal, count) = (&trial.goal, logs.len());
    let mean = logs.iter().sum::<f64>() / count as f64;
    // The mean at which the run of this rank would get there at this time.
    let mean_for = |rank: usize, seconds: f64| seconds.ln_1p() + mean - logs[rank];
    let (first, last) = goal.window().unwrap_or((0.0, f64::INFINITY));
    let mut limits = ANY;
    if goal.least_percent() > 0.0 {
        let spare = count - Ranked::new(logs.iter().copied()).count(goal.least_percent());
        let tail = if first > 0.0 && last.is_finite() { spare / 2 } else { spare };
        limits = [
            if first > 0.0 { mean_for(tail, first) } else { ANY[0] },
            mean_for(count - 1 - tail, last),
        ];
    }
    let most = goal.max_percent.map_or(count, |most| (most * count as f64 / 100.0) as usize);
    if most < count && last.is_finite() && mean >= first.ln_1p() {
        limits[0] = limits[0].max(mean_for(most, last));
    } else if most < count {
        limits[1] = limits[1].min(mean_for(count - 1 - most, first));
    }
    let variance =
        logs.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1).max(1) as f64;
    (mean, limits, (0.06 + variance.sqrt() * (0.3 + 1.5 / (count as f64).sqrt())).min(0.4))
}

/// Halved, the log-odds move about as fast as the logarithms of times do.
fn odds(trial: &Trial, runs: &[Arrival]) -> (f64, [f64; 2], f64) {
    let (goal, count) = (&trial.goal, runs.len() as f64);
    let (first, last) = goal.window().unwrap_or((0.0, f64::MAX));
    let is_inside = |run: &&Arrival| (first..=last).contains(&run.seconds.unwrap_or(f64::INFINITY));
    let odds = |inside: f64| ((inside + 1.0) / (count - inside + 1.0)).ln() / 2.0;
    let least = (goal.least_percent() * count / 100.0).ceil();
    let most = (goal.max_percent.unwrap_or(100.0) * count / 100.0).floor();
    let limits = [
        if least > 0.0 { odds(least) } else { ANY[0] },
        if most < count { odds(most) } else { ANY[1] },
    ];
    let room = (odds(count) - limits[0]).min(limits[1] - odds(0.0));
    (odds(runs.iter().filter(is_inside).count() as f64), limits, (2.0 / count.sqrt()).min(room))
}
