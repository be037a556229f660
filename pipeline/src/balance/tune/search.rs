//! A pattern search over prices: try each dial both ways, keep the best turn, and turn more finely
//! when none helps. Every candidate is played on the same seeds, so luck does not steer it.

use std::collections::HashMap;

use bistro_base::progress::Progress;

use super::dials::{DOUBLING, Dial, Notches, Prices};
use crate::balance::Verdict;
use crate::balance::goals::{self, MARGIN, Times, Trial};
use crate::balance::spread::Ranked;

/// Up to this many prices are also turned one by one, if their rules' dials are not enough.
const MAX_SINGLE_DIALS: usize = 32;
const MAX_TURNS: usize = 40;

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
    seen: HashMap<Vec<u64>, Score>,
    best: Notches,
    score: Score,
    /// The latest prices that met every target, margin or not.
    good: Option<Notches>,
}

impl<'a> Search<'a> {
    /// Prices near `start` that meet every target, if any are found. The outer `None` is a
    /// cancellation.
    pub fn run(
        prices: &'a Prices,
        targets: &'a [Target],
        start: Notches,
        progress: &'a Progress,
    ) -> Option<Option<Notches>> {
        let (seen, score) = (HashMap::new(), Score::default());
        let mut search =
            Self { prices, targets, progress, seen, best: Vec::new(), score, good: None };
        let score = search.score(&start)?;
        search.settle_on(start, score);
        let mut dials = prices.dials.clone();
        search.descend(&dials)?;
        if search.good.is_none()
            && (dials.len() + 1..=MAX_SINGLE_DIALS).contains(&search.best.len())
        {
            dials = (0..search.best.len()).map(|price| vec![price]).collect();
            search.descend(&dials)?;
        }
        if search.score.missed == 0 {
            search.ease_back(&dials)?;
        }
        Some(search.good)
    }

    fn descend(&mut self, dials: &[Dial]) -> Option<()> {
        let everything = (dials.len() > 1).then(|| dials.concat());
        let dials: Vec<_> = dials.iter().chain(&everything).collect();
        // Wide turns come first: near prices that nobody can pay, small ones all look alike.
        let (mut turn, mut turns_made) = (8 * DOUBLING, 0);
        while self.score.loss > 0.0 && turn > 0 && turns_made < MAX_TURNS {
            let mut better: Option<(Notches, Score)> = None;
            for (dial, by) in dials.iter().flat_map(|dial| [(dial, -turn), (dial, turn)]) {
                let candidate = self.turned(dial, |notch| notch + by);
                let score = self.score(&candidate)?;
                if score.loss < better.as_ref().map_or(self.score.loss, |better| better.1.loss) {
                    better = Some((candidate, score));
                }
            }
            match better {
                Some((notches, score)) => {
                    self.settle_on(notches, score);
                    turns_made += 1;
                }
                None => turn /= 2,
            }
        }
        Some(())
    }

    /// Turns each dial back as far towards the designer's prices as costs nothing.
    fn ease_back(&mut self, dials: &[Dial]) -> Option<()> {
        for dial in dials {
            let from = self.best.clone();
            let (mut too_far, mut kept) = (-1, dial.iter().map(|price| from[*price].abs()).max()?);
            let mut reach = 0;
            while reach < kept && reach > too_far {
                let candidate = self.turned(dial, |notch| notch.clamp(-reach, reach));
                let score = self.score(&candidate)?;
                if score.missed == 0 && score.loss <= self.score.loss {
                    self.settle_on(candidate, score);
                    kept = reach;
                } else {
                    too_far = reach;
                }
                reach = (too_far + kept) / 2;
            }
        }
        Some(())
    }

    fn turned(&self, dial: &Dial, turn: impl Fn(i32) -> i32) -> Notches {
        let mut notches = self.best.clone();
        for &price in dial {
            notches[price] = turn(notches[price]);
        }
        notches
    }

    fn settle_on(&mut self, notches: Notches, score: Score) {
        if score.missed == 0 {
            self.good = Some(notches.clone());
        }
        (self.best, self.score) = (notches, score);
    }

    fn score(&mut self, notches: &Notches) -> Option<Score> {
        let amounts = self.prices.amounts(notches);
        if let Some(score) = self.seen.get(&amounts) {
            return Some(*score);
        }
        let trials: Vec<_> = self.targets.iter().map(|target| target.trial.clone()).collect();
        let all_times = goals::time(&self.prices.content_with(&amounts)?, &trials, self.progress)?;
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
    let (first, last) = trial.goal.window();
    let excess =
        |longer: f64, shorter: f64| ((longer * MARGIN + 1.0) / (shorter + 1.0)).ln().max(0.0);
    let early = |time: Option<f64>| excess(first, time.unwrap_or(NEVER));
    let late = |time: Option<f64>| excess(time.unwrap_or(NEVER), last);
    // Each tail may hold only a third of the runs that the goal lets fall outside.
    let percent = 100.0 - (100.0 - trial.goal.percent) / 3.0;
    let ranked = Ranked::new(times.iter().copied());
    let tails = early(ranked.not_before(percent)) + late(ranked.by(percent));
    // The mean still shows which way is better when a tail never gets there.
    let mean =
        times.iter().map(|time| early(*time) + late(*time)).sum::<f64>() / times.len() as f64;
    if tails > 0.0 { tails + mean } else { 0.0 }
}
