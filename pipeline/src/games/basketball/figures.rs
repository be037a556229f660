//! What a game is measured by, and what its reports show. All of it is from the left side's view.

use bistro_base::tr;
use bistro_basketball::{Event, Shot, Side};
use bistro_engine::{Millis, Simulation};

use super::Basketball;
use crate::balance::{Curve, Finding, Measure, Measured, Playthrough, Sections, Unit, ratio};

/// The points of a curve.
const POINTS: usize = 40;

/// A figure's key, and whether an event adds one to it.
type Count = (&'static str, fn(Event) -> bool);

const COUNTS: [Count; 9] = [
    ("shots", |it| matches!(it, Event::Shot { by: Side::Left, .. })),
    ("jump_shots", |it| matches!(it, Event::Scored { by: Side::Left, kind: Shot::Jump, .. })),
    ("layups", |it| matches!(it, Event::Scored { by: Side::Left, kind: Shot::Layup, .. })),
    ("dunks", |it| matches!(it, Event::Scored { by: Side::Left, kind: Shot::Dunk, .. })),
    ("drives", |it| it == Event::Drove(Side::Left)),
    ("steals", |it| it == Event::Stole(Side::Left)),
    ("blocks", |it| it == Event::Blocked(Side::Left)),
    ("rebounds", |it| it == Event::Rebounded(Side::Left)),
    ("skills", |it| it == Event::Skill(Side::Left)),
];

pub struct Run {
    length: Millis,
    is_draw: bool,
    /// Each side's baskets: when, and for how many points.
    baskets: [Vec<(Millis, u8)>; 2],
}

impl Run {
    fn points_by(&self, side: Side, time: Millis) -> f64 {
        let so_far = self.baskets[side.index()].iter().filter(|basket| basket.0 <= time);
        so_far.map(|basket| u32::from(basket.1)).sum::<u32>().into()
    }
}

fn label(key: &str) -> String {
    tr!(&format!("basketball-figure.{key}"))
}

pub(super) fn measures() -> Vec<Measure> {
    let main =
        [("points", Unit::Number), ("points_against", Unit::Number), ("accuracy", Unit::Share)];
    let main = main.map(|(key, unit)| Measure::main(key, label(key), unit));
    main.into_iter()
        .chain(COUNTS.map(|(key, _)| Measure::detail(key, label(key), Unit::Number)))
        .collect()
}

pub(super) fn measure(playthrough: &mut Playthrough<Basketball>) -> Measured<Run> {
    let (mut baskets, mut counts) = ([Vec::new(), Vec::new()], [0.0; COUNTS.len()]);
    playthrough.play(|at, event| {
        if let Event::Scored { by, points, .. } = event {
            baskets[by.index()].push((at, points));
        }
        for (count, (_, adds)) in counts.iter_mut().zip(COUNTS) {
            *count += f64::from(adds(event));
        }
    });
    let is_draw = playthrough.game.outcome().is_some_and(|it| it.winner.is_none());
    let [shots, ..] = counts;
    let accuracy = ratio(baskets[Side::Left.index()].len() as f64, shots);
    let points = Side::BOTH.map(|side| playthrough.game.score(side).into());
    let figures = points.into_iter().chain([accuracy]).chain(counts).map(Some).collect();
    Measured {
        figures,
        own_keys: None,
        seen: Run { length: playthrough.played(), is_draw, baskets },
    }
}

pub(super) fn sum_up(runs: &[Run]) -> Sections {
    let longest = runs.iter().map(|run| run.length).max().unwrap_or_default();
    let time = |point: usize| Millis(longest.0 * (point as u64 + 1) / POINTS as u64);
    let curve = |(key, side)| {
        Curve::new(key, label(key), POINTS, runs, |run, point| run.points_by(side, time(point)))
    };
    let draws = ratio(runs.iter().filter(|run| run.is_draw).count() as f64, runs.len() as f64);
    let message = tr!("basketball-draws", share = Unit::Share.show(Some(draws)));
    Sections {
        finding: (draws >= 0.01).then_some(Finding { key: "draws", kind: "time", message }),
        times: (0..POINTS).map(|point| time(point).seconds()).collect(),
        curves: [("points", Side::Left), ("points_against", Side::Right)].map(curve).into(),
        ..Sections::default()
    }
}
