//! Plays every combination of some cells' values, on the same seeds.

use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_base::tr;
use indexmap::IndexMap;
use serde::Serialize;

use super::axis::count_points;
use super::{Axis, Change, Lab, in_parallel};
use crate::balance::{Figure, Measure, Playable, Question, Spread, Study, Summary, Unit};

/// Serialises as the output of `sweep --format json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Sweep {
    #[serde(skip)]
    pub axes: Vec<Axis>,
    /// The last axis changes fastest. If the sweep was cancelled, only those that were done.
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Point {
    /// Which of each axis's values it has.
    #[serde(skip)]
    pub at: Vec<usize>,
    pub set: IndexMap<String, serde_json::Value>,
    pub summary: Summary,
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// What was asked for is wrong.
    Request(Problem),
    /// The project has these errors, at the point that they name.
    Content(Vec<Problem>),
}

impl Point {
    /// One of its [figures](figures_of). Which there are may depend on the content.
    pub fn spread(&self, measure: &Measure) -> Spread {
        let own = self.summary.figure(&measure.key).map(|figure| figure.spread);
        let mut wins = self.summary.wins.iter();
        let mut of_wins = || wins.find(|(side, _)| wins_key(side) == measure.key);
        own.or_else(|| of_wins().map(|(_, share)| Spread::of([*share]))).unwrap_or_default()
    }
}

impl Sweep {
    /// How many points it has once it is finished.
    pub fn size(&self) -> usize {
        self.axes.iter().map(|axis| axis.values.len()).product()
    }
}

pub fn sweep(
    lab: &Lab,
    axes: &[Axis],
    question: &Question,
    progress: &Progress,
) -> Result<Sweep, Refusal> {
    let sizes = axes.iter().map(|axis| axis.values.len() as u128);
    let count = count_points(sizes).map_err(Refusal::Request)?;
    let changes = |at: &[usize]| Vec::from_iter(axes.iter().zip(at).map(|(it, at)| it.change(*at)));
    // A value that is out of range is most often at an end, so look there before the long wait.
    for index in [0, count.saturating_sub(1)].into_iter().filter(|_| count > 2) {
        game_at(lab, &changes(&coordinates(axes, index)))?;
    }
    progress.expect(count);
    let points = in_parallel(count, progress, |index, progress| {
        let at = coordinates(axes, index);
        let changes = changes(&at);
        let study = whole_study(&*game_at(lab, &changes)?, question, progress)?;
        let set = changes.iter().map(|it| (it.cell.name().into(), it.to_json(lab.base())));
        Ok(study.map(|study| Point { at, set: set.collect(), summary: study.summary }))
    })?;
    Ok(Sweep { axes: axes.to_vec(), points: points.into_iter().flatten().collect() })
}

fn coordinates(axes: &[Axis], mut index: usize) -> Vec<usize> {
    let mut at = vec![0; axes.len()];
    for (at, axis) in at.iter_mut().zip(axes).rev() {
        (index, *at) = (index / axis.values.len(), index % axis.values.len());
    }
    at
}

fn game_at(lab: &Lab, changes: &[Change]) -> Result<Arc<dyn Playable>, Refusal> {
    let named = |problem: Problem| {
        let point: Vec<_> = changes.iter().map(Change::to_string).collect();
        problem.in_variant(&tr!("lab-at-point", point = point.join(", ")))
    };
    let snapshot = lab.snapshot_with(changes).map_err(|it| Refusal::Request(named(it)))?;
    let errors = || Refusal::Content(snapshot.errors().cloned().map(named).collect());
    snapshot.playable.clone().ok_or_else(errors)
}

/// `None` if it was cancelled.
pub(super) fn whole_study(
    game: &dyn Playable,
    question: &Question,
    progress: &Progress,
) -> Result<Option<Study>, Refusal> {
    let study = game.study(question, progress).map_err(Refusal::Request)?;
    Ok(study.filter(|_| !progress.is_cancelled()))
}

/// Each side's share of the wins, which has no spread, and then the summary's own figures. Of more
/// than two sides only the first is given, since the others would bury the figures.
pub fn figures_of(summary: &Summary) -> Vec<Figure> {
    let sides = if summary.wins.len() > 2 { 1 } else { 2 };
    let wins = summary.wins.iter().take(sides).map(|(side, share)| Figure {
        measure: Measure::main(
            &wins_key(side),
            tr!("balance-wins-of", side = summary.side_name(side)),
            Unit::Share,
        ),
        spread: Spread::of([*share]),
    });
    wins.chain(summary.figures.iter().cloned()).collect()
}

pub(super) fn wins_key(side: &str) -> String {
    format!("wins_{side}")
}
