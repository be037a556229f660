//! What a lane battle is measured by, and what its reports show.

use std::collections::BTreeMap;

use bistro_base::tr;
use bistro_engine::Millis;
use bistro_moba::{Event, Side, UnitId, Who};

use super::Moba;
use crate::balance::{
    CurveTimes, Finding, Measure, Measured, Plan, Playthrough, Sections, Unit, ratio,
};

/// By side.
#[derive(Default)]
pub struct Run {
    length: Millis,
    towers_lost: [Vec<Millis>; 2],
    kills: [Vec<Millis>; 2],
    /// For each death of a hero, the hero that killed it if one did, and which died.
    duels: Vec<[Option<Who>; 2]>,
}

/// A figure that each side has: its keys, its label, and what it counts in a run.
struct Count {
    keys: [&'static str; 2],
    words: &'static str,
    times: fn(&Run) -> &[Vec<Millis>; 2],
}

const COUNTS: [Count; 2] = [
    Count {
        keys: ["towers_lost_blue", "towers_lost_red"],
        words: "moba-figure.towers_lost",
        times: |run| &run.towers_lost,
    },
    Count {
        keys: ["kills_blue", "kills_red"],
        words: "moba-figure.kills",
        times: |run| &run.kills,
    },
];

fn each_count() -> impl Iterator<Item = (&'static Count, Side)> {
    COUNTS.iter().flat_map(|count| Side::BOTH.map(|side| (count, side)))
}

pub(super) fn measures() -> Vec<Measure> {
    let mut all = Vec::from_iter(each_count().map(|(count, side)| {
        Measure::main(count.keys[side.index()], tr!(count.words, side = side.name()), Unit::Number)
    }));
    all.push(Measure::detail("first_tower", tr!("moba-figure.first_tower"), Unit::Seconds));
    all.push(Measure::detail("top_level", tr!("moba-figure.top_level"), Unit::Number));
    all
}

pub(super) fn measure(playthrough: &mut Playthrough<Moba>) -> Measured<Run> {
    let (mut run, mut top_level) = (Run::default(), 1);
    playthrough.play(|at, event| match event {
        Event::TowerFell { side, .. } => run.towers_lost[side.index()].push(at),
        Event::HeroFell { hero, by, .. } => {
            if let Some(side) = by.side.filter(|_| by.side != hero.side) {
                run.kills[side.index()].push(at);
            }
            run.duels.push([by.seat.map(|_| by), Some(hero)]);
        }
        Event::Levelled { level, .. } => top_level = level.max(top_level),
        _ => {}
    });
    run.length = playthrough.played();
    let counts = each_count().map(|(it, side)| Some((it.times)(&run)[side.index()].len() as f64));
    let first_tower = run.towers_lost.iter().flatten().min().map(|at| at.seconds());
    let figures = counts.chain([first_tower, Some(top_level.into())]).collect();
    Measured { figures, own_keys: None, seen: run }
}

pub(super) fn sum_up(plan: &Plan<Moba>, runs: &[Run]) -> Sections {
    let times = CurveTimes::up_to(runs.iter().map(|run| run.length));
    let curves = each_count().map(|(count, side)| {
        let label = tr!(count.words, side = side.name());
        times.curve(count.keys[side.index()], label, runs, |run: &Run, time| {
            (count.times)(run)[side.index()].partition_point(|at| *at <= time) as f64
        })
    });
    Sections {
        finding: heroes(plan, runs),
        times: times.seconds(),
        curves: curves.collect(),
        ..Sections::default()
    }
}

/// Each hero's kills and deaths in a mean match.
fn heroes(plan: &Plan<Moba>, runs: &[Run]) -> Option<Finding> {
    let mut records = BTreeMap::<(Option<Side>, Option<u8>, UnitId), [f64; 2]>::new();
    for duel in runs.iter().flat_map(|run| &run.duels) {
        for (column, who) in duel.iter().enumerate().filter_map(|(it, who)| Some((it, (*who)?))) {
            records.entry((who.side, who.seat, who.unit)).or_default()[column] += 1.0;
        }
    }
    let [blue, red] = Side::BOTH.map(|side| {
        let own = records.iter().filter(|(key, _)| key.0 == Some(side)).map(|(key, record)| {
            let [kills, deaths] = record.map(|count| ratio(count, runs.len() as f64));
            let plain = plan.content.unit(key.2).map_or("", |it| &it.name);
            format!("{} {kills:.1}/{deaths:.1}", plan.names.row("units", key.2, plain))
        });
        Vec::from_iter(own).join(" · ")
    });
    let message = tr!("moba-heroes", blue = blue, red = red);
    (!records.is_empty()).then_some(Finding { key: "heroes", kind: "kills", message })
}
