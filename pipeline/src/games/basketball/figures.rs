//! What a game is measured by, and what its reports show. All of it is from the left side's view.

use bistro_base::tr;
use bistro_basketball::{Event, Shot, Side};
use bistro_engine::{Millis, Simulation};

use super::Basketball;
use crate::balance::{CurveTimes, Finding, Measure, Measured, Playthrough, Sections, Unit, ratio};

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
    let times = CurveTimes::up_to(runs.iter().map(|run| run.length));
    let curve =
        |(key, side)| times.curve(key, label(key), runs, |run, time| run.points_by(side, time));
    let draws = ratio(runs.iter().filter(|run| run.is_draw).count() as f64, runs.len() as f64);
    let message = tr!("basketball-draws", share = Unit::Share.show(Some(draws)));
    Sections {
        finding: (draws >= 0.01).then_some(Finding { key: "draws", kind: "time", message }),
        times: times.seconds(),
        curves: [("points", Side::Left), ("points_against", Side::Right)].map(curve).into(),
        ..Sections::default()
    }
}
