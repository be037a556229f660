//! What a battle is measured by, and what its reports show. All of it is from the first side's view.

use std::collections::BTreeMap;

use bistro_base::tr;
use bistro_engine::Millis;
use bistro_tanks::{Ending, Event, TankId};

use super::Tanks;
use crate::balance::{
    CurveTimes, Finding, Measure, Measured, Plan, Playthrough, Sections, Unit, ratio,
};

#[derive(Default)]
pub struct Run {
    length: Millis,
    kills: Vec<Millis>,
    /// When each life was lost, and to which kind of tank.
    deaths: Vec<(Millis, TankId)>,
    /// How it was lost, if it was.
    defeat: Option<Ending>,
}

pub(super) fn measures() -> Vec<Measure> {
    vec![
        Measure::main("kills", tr!("tanks-kills"), Unit::Number),
        Measure::main("lives_lost", tr!("tanks-lives-lost"), Unit::Number),
        Measure::main("bricks", tr!("tanks-bricks"), Unit::Number),
        Measure::detail("powerups", tr!("tanks-powerups"), Unit::Number),
    ]
}

pub(super) fn measure(playthrough: &mut Playthrough<Tanks>) -> Measured<Run> {
    let (mut run, mut bricks, mut powerups) = (Run::default(), 0, 0);
    playthrough.play(|at, event| match event {
        Event::Destroyed { tank, by, .. } if tank.side.index() == 0 => {
            run.deaths.push((at, by.tank));
        }
        Event::Destroyed { .. } => run.kills.push(at),
        Event::Bricks { cells, .. } => bricks += usize::from(cells),
        Event::Collected { by, .. } if by.side.index() == 0 => powerups += 1,
        Event::Ended { winner: Some(side), ending } if side.index() == 1 => {
            run.defeat = Some(ending);
        }
        _ => {}
    });
    run.length = playthrough.played();
    let figures = [run.kills.len(), run.deaths.len(), bricks, powerups];
    Measured { figures: figures.map(|count| Some(count as f64)).into(), own_keys: None, seen: run }
}

pub(super) fn sum_up(plan: &Plan<Tanks>, runs: &[Run]) -> Sections {
    let times = CurveTimes::up_to(runs.iter().map(|run| run.length));
    let kills = |run: &Run, time| run.kills.partition_point(|at| *at <= time) as f64;
    let deaths = |run: &Run, time| run.deaths.partition_point(|it| it.0 <= time) as f64;
    Sections {
        finding: commonest_defeat(plan, runs),
        times: times.seconds(),
        curves: vec![
            times.curve("kills", tr!("tanks-kills"), runs, kills),
            times.curve("lives_lost", tr!("tanks-lives-lost"), runs, deaths),
        ],
        ..Sections::default()
    }
}

fn commonest_defeat(plan: &Plan<Tanks>, runs: &[Run]) -> Option<Finding> {
    let kinds = runs.iter().filter_map(|run| match run.defeat? {
        Ending::Base => Some("base"),
        Ending::Lives => Some("lives"),
        Ending::Time | Ending::Cleared => Some("time"),
    });
    let (kind, share) = commonest(kinds)?;
    let mut message = tr!(&format!("tanks-defeat.{kind}"), share = share);
    let killers = runs.iter().flat_map(|run| &run.deaths).map(|death| death.1);
    if let Some((killer, share)) = commonest(killers) {
        let plain = plan.content.tank(killer).map_or("", |tank| &tank.name);
        let name = plan.names.row("tanks", killer, plain);
        message = tr!("tanks-defeat.killer", before = message, name = name, share = share);
    }
    Some(Finding { key: "defeat", kind, message })
}

/// With its share, in words.
fn commonest<T: Ord>(all: impl Iterator<Item = T>) -> Option<(T, String)> {
    let mut counts = BTreeMap::<T, f64>::new();
    all.for_each(|one| *counts.entry(one).or_default() += 1.0);
    let total = counts.values().sum();
    let (most, count) = counts.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some((most, Unit::Share.show(Some(ratio(count, total)))))
}
