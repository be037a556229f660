//! A pattern search over prices: move each group both ways, keep the best move, and move less far
//! when none helps. Every candidate is played on the same seeds, so luck does not steer it.

use std::collections::HashMap;

use bistro_base::progress::Progress;

use super::prices::{DOUBLING, Group, Prices, Steps};
use crate::balance::goals::{MARGIN, Times, Trial, Verdict};
use crate::balance::{NewPrice, Ranked};

/// Up to this many prices are also moved one by one, if their rules' groups are not enough.
const MAX_SINGLE_PRICES: usize = 32;
const MAX_MOVES: usize = 40;

/// A goal to meet.
#[derive(Clone)]
pub(super) struct Target {
    pub trial: Trial,
    /// Whether to aim well inside its window, so that it holds on other seeds too.
    pub with_margin: bool,
}

#[derive(Clone, Copy, Default)]
struct Score {
    missed: usize,
    /// Zero when every target is met with the margin that it asks for.
    loss: f64,
}

pub(super) struct Search<'a> {
    prices: &'a Prices<'a>,
    targets: &'a [Target],
    progress: &'a Progress,
    seen: HashMap<Vec<NewPrice>, Score>,
    best: Steps,
    score: Score,
    /// The latest prices that met every target, margin or not.
    good: Option<Steps>,
}

impl<'a> Search<'a> {
    /// Prices near `start` that meet every target, if any are found. The outer `None` is a
    /// cancellation.
    pub fn run(
        prices: &'a Prices,
        targets: &'a [Target],
        start: Steps,
        progress: &'a Progress,
    ) -> Option<Option<Steps>> {
        let (seen, score) = (HashMap::new(), Score::default());
        let mut search =
            Self { prices, targets, progress, seen, best: Vec::new(), score, good: None };
        let score = search.score(&start)?;
        search.keep(start, score);
        let mut groups = prices.groups.clone();
        search.descend(&groups)?;
        if search.good.is_none()
            && (groups.len() + 1..=MAX_SINGLE_PRICES).contains(&search.best.len())
        {
            groups = (0..search.best.len()).map(|price| vec![price]).collect();
            search.descend(&groups)?;
        }
        if search.score.missed == 0 {
            search.ease_back(&groups)?;
        }
        Some(search.good)
    }

    fn descend(&mut self, groups: &[Group]) -> Option<()> {
        let everything = (groups.len() > 1).then(|| groups.concat());
        let groups: Vec<_> = groups.iter().chain(&everything).collect();
        // Long moves come first: near prices that nobody can pay, small ones all look alike.
        let (mut stride, mut moves_made) = (8 * DOUBLING, 0);
        while self.score.loss > 0.0 && stride > 0 && moves_made < MAX_MOVES {
            let mut better: Option<(Steps, Score)> = None;
            for (group, by) in groups.iter().flat_map(|group| [(group, -stride), (group, stride)]) {
                let candidate = self.moved(group, |step| step + by);
                let score = self.score(&candidate)?;
                if score.loss < better.as_ref().map_or(self.score.loss, |better| better.1.loss) {
                    better = Some((candidate, score));
                }
            }
            match better {
                Some((steps, score)) => {
                    self.keep(steps, score);
                    moves_made += 1;
                }
                None => stride /= 2,
            }
        }
        Some(())
    }

    /// Moves each group back as far towards the designer's prices as costs nothing.
    fn ease_back(&mut self, groups: &[Group]) -> Option<()> {
        for group in groups {
            let from = self.best.clone();
            let (mut too_far, mut kept) = (-1, group.iter().map(|price| from[*price].abs()).max()?);
            let mut reach = 0;
            while reach < kept && reach > too_far {
                let candidate = self.moved(group, |step| step.clamp(-reach, reach));
                let score = self.score(&candidate)?;
                if score.missed == 0 && score.loss <= self.score.loss {
                    self.keep(candidate, score);
                    kept = reach;
                } else {
                    too_far = reach;
                }
                reach = (too_far + kept) / 2;
            }
        }
        Some(())
    }

    fn moved(&self, group: &Group, change: impl Fn(i32) -> i32) -> Steps {
        let mut steps = self.best.clone();
        for &price in group {
            steps[price] = change(steps[price]);
        }
        steps
    }

    fn keep(&mut self, steps: Steps, score: Score) {
        if score.missed == 0 {
            self.good = Some(steps.clone());
        }
        (self.best, self.score) = (steps, score);
    }

    fn score(&mut self, steps: &Steps) -> Option<Score> {
        let amounts = self.prices.amounts(steps);
        if let Some(score) = self.seen.get(&amounts) {
            return Some(*score);
        }
        let trials: Vec<_> = self.targets.iter().map(|target| target.trial.clone()).collect();
        let all_times = self.prices.game_with(&amounts)?.times(&trials, self.progress)?;
        let mut score = Score::default();
        for (target, times) in self.targets.iter().zip(&all_times) {
            let is_missed = Verdict::new(&target.trial, times).miss.is_some();
            score.missed += usize::from(is_missed);
            if is_missed || target.with_margin {
                score.loss += distance(&target.trial, times) + if is_missed { 0.25 } else { 0.0 };
            }
        }
        self.seen.insert(amounts, score);
        Some(score)
    }
}

/// How far the runs lie outside a slightly narrower window, as a ratio of times in logarithms.
fn distance(trial: &Trial, times: &Times) -> f64 {
    // Worse than any earliness: among prices that no run reaches, nothing shows the way back.
    const NEVER: f64 = 1e20;
    let (first, last) = trial.goal.window().unwrap_or((0.0, f64::INFINITY));
    let excess =
        |longer: f64, shorter: f64| ((longer * MARGIN + 1.0) / (shorter + 1.0)).ln().max(0.0);
    let early = |time: Option<f64>| excess(first, time.unwrap_or(NEVER));
    let late = |time: Option<f64>| excess(time.unwrap_or(NEVER), last);
    // Each tail may hold only a third of the runs that the goal lets fall outside.
    let percent = 100.0 - (100.0 - trial.goal.least_percent()) / 3.0;
    let ranked = Ranked::new(times.iter().copied());
    let tails = early(ranked.not_before(percent)) + late(ranked.by(percent));
    // The mean still shows which way is better when a tail never gets there.
    let mean =
        times.iter().map(|time| early(*time) + late(*time)).sum::<f64>() / times.len() as f64;
    if tails > 0.0 { tails + mean } else { 0.0 }
}
