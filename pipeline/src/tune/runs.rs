//! Plays the search's candidates. All are played on the same seeds, so luck does not steer it.

use bistro_base::progress::Progress;
use bistro_engine::Millis;

use super::reading::Reading;
use super::rules::{Group, Numbers};
use crate::balance::goals::{Trial, Verdict};
use crate::check::Snapshot;
use crate::lab::Lab;

/// A candidate that has been played.
#[derive(Clone, Default)]
pub(super) struct Point {
    pub shifts: Vec<f64>,
    /// Each target's goal and reading, the goals' own first.
    pub readings: Vec<(usize, Reading)>,
    /// Each goal's, from its first few runs.
    pub rough: Vec<(usize, Reading)>,
    /// How many targets it misses, if all their runs were played.
    pub missed: Option<usize>,
}

impl Point {
    pub fn loss(&self) -> f64 {
        self.readings.iter().map(|(_, it)| it.loss(0.0)).sum()
    }

    pub fn meets_all(&self) -> bool {
        self.missed == Some(0)
    }

    /// Readings only estimate whether a goal is met, so each miss counts too.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let cost = |it: &Self| it.loss() + 0.002 * it.missed.unwrap_or(0) as f64;
        (!self.meets_all(), cost(self)) < (!other.meets_all(), cost(other) * 0.99)
    }

    pub fn roughly(&self) -> Self {
        Self { readings: self.rough.clone(), missed: None, ..self.clone() }
    }
}

pub(super) struct Runs<'a> {
    pub lab: &'a Lab,
    pub numbers: &'a Numbers,
    /// One for each goal, on the seeds that `bistro check` uses; then any on other seeds.
    targets: Vec<Trial>,
    /// One for each goal, with fewer runs the longer they are.
    rough: Vec<Trial>,
    is_match: bool,
}

impl<'a> Runs<'a> {
    pub fn new(lab: &'a Lab, numbers: &'a Numbers, trials: &[Trial], is_match: bool) -> Self {
        let longest = trials.iter().map(|it| it.question.length.0).max().unwrap_or(0);
        let (mut targets, mut rough) = (trials.to_vec(), trials.to_vec());
        for (target, rough) in targets.iter_mut().zip(&mut rough).filter(|_| !is_match) {
            let (own, runs) = (target.question.length.0.max(1), target.question.runs);
            // A run that is cut off says little, and beside the longest goal's the others cost little.
            let least = if target.goal.within.is_some() { own } else { own * 3 / 2 };
            let length = Millis((longest / u64::from(runs)).clamp(least, own * 8));
            (target.question.length, rough.question.length) = (length, length);
            let few = (longest / own / 2).clamp(if runs < 10 { 2 } else { 3 }, 12);
            rough.question.runs = runs.min(few as u32);
        }
        Self { lab, numbers, targets, rough, is_match }
    }

    pub fn goals(&self) -> usize {
        self.rough.len()
    }

    /// Makes a goal's runs on other seeds count too.
    pub fn add_target(&mut self, trial: &Trial) {
        let mut target = self.targets[trial.index].clone();
        target.question.seed = trial.question.seed;
        self.targets.push(target);
    }

    pub fn snapshot(&self, shifts: &[f64]) -> Option<Snapshot> {
        self.lab
            .snapshot_with(&self.numbers.changes(shifts))
            .ok()
            .filter(|it| it.playable.is_some())
    }

    /// `None` if these numbers make no game, or it was cancelled.
    pub fn play(&self, shifts: Vec<f64>, is_exact: bool, progress: &Progress) -> Option<Point> {
        let is_exact = is_exact || self.rough == self.targets;
        let trials = if is_exact { &self.targets } else { &self.rough };
        let times = self.snapshot(&shifts)?.playable?.times(trials, progress)?;
        let read = |trials: &[Trial]| {
            let readings = trials.iter().zip(&times).map(|(trial, runs)| {
                (
                    trial.index,
                    Reading::new(trial, &runs[..trial.question.runs as usize], self.is_match),
                )
            });
            readings.collect()
        };
        let missed = trials.iter().zip(&times).filter(|it| Verdict::new(it.0, it.1).miss.is_some());
        let missed = is_exact.then(|| missed.count());
        Some(Point { shifts, readings: read(trials), rough: read(&self.rough), missed })
    }

    /// How many times as fast as a group the tables' values move, as prices do with a formula's rate
    /// of growth. The search takes steps that much shorter.
    pub fn gain(&self, shifts: &[f64], group: &Group) -> f64 {
        let ([only], Some(here)) = (&group[..], self.snapshot(shifts)) else { return 1.0 };
        let number = &self.numbers.all[*only];
        let gain = |by: f64| {
            let mut moved = shifts.to_vec();
            moved[*only] = number.shift_to(number.after(shifts[*only] + by));
            let by = Some((moved[*only] - shifts[*only]).abs()).filter(|by| *by > 1e-9)?;
            Some(mean_ratio(&here, &self.snapshot(&moved)?) / by)
        };
        [-0.03, 0.03, -0.15, 0.15].into_iter().find_map(gain).unwrap_or(1.0).max(1.0)
    }
}

/// The mean size of the logarithm of the ratio, over the tables' numbers that differ.
fn mean_ratio(old: &Snapshot, new: &Snapshot) -> f64 {
    let mut ratios = Vec::new();
    for (old, new) in old.tables.iter().zip(new.tables.iter()) {
        for (old_row, new_row) in old.rows().zip(new.rows()) {
            for column in 0..old.schema.columns.len().min(new.schema.columns.len()) {
                let both = old_row.exported(column).as_f64().zip(new_row.exported(column).as_f64());
                let ratio = both.map(|(old, new)| (new / old).ln().abs());
                ratios.extend(ratio.filter(|it| it.is_normal()));
            }
        }
    }
    ratios.iter().sum::<f64>() / ratios.len().max(1) as f64
}
