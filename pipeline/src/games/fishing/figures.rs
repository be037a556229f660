//! What a round is measured by, and what its reports show. All but the spawns is the player's own.

use std::collections::BTreeMap;

use bistro_base::tr;
use bistro_engine::Millis;
use bistro_fishing::{Cause, Event, SpawnId};

use super::Fishing;
use crate::balance::{
    CurveTimes, Finding, Measure, Measured, Plan, Playthrough, Rank, Sections, Unit, ratio,
};

#[derive(Default)]
pub struct Run {
    /// The player's score at the end of each second, up to the last in which it changed.
    scores: Vec<i32>,
    length: Millis,
    deaths: Vec<Cause>,
}

pub(super) fn measures(plan: &Plan<Fishing>) -> Vec<Measure> {
    let own = [
        Measure::main("score", tr!("fishing-score"), Unit::Number),
        Measure::main("rank", tr!("fishing-rank"), Unit::Number),
        Measure::main("kills", tr!("fishing-kills"), Unit::Number),
        Measure::main("deaths", tr!("fishing-deaths"), Unit::Number),
        Measure::detail("spawned", tr!("fishing-spawned"), Unit::Number),
    ];
    let spawns = plan.content.draft().spawns.iter().map(|row| {
        let name = plan.names.row("spawns", row.id, &row.name);
        Measure {
            key: format!("spawned_{}", row.id),
            label: tr!("fishing-spawned.one", name = name),
            unit: Unit::Number,
            rank: Rank::Part(name.to_owned()),
        }
    });
    own.into_iter().chain(spawns).collect()
}

pub(super) fn measure(playthrough: &mut Playthrough<Fishing>) -> Measured<Run> {
    let (mut run, mut kills, mut spawned) = (Run::default(), 0, BTreeMap::<SpawnId, usize>::new());
    for id in playthrough.game.fish().filter_map(|fish| fish.spawn) {
        *spawned.entry(id).or_default() += 1;
    }
    let mut score = playthrough.game.swimmers()[0].score;
    run.scores.push(score);
    playthrough.play(|at, event| match event {
        Event::Spawned(id) => *spawned.entry(id).or_default() += 1,
        Event::Scored { who, change } if who.is_player() => {
            run.scores.resize(at.0.div_ceil(1000) as usize, score);
            score += change;
            run.scores.push(score);
        }
        Event::Died { who, cause, .. } if who.is_player() => run.deaths.push(cause),
        Event::Died { by: Some(by), .. } if by.is_player() => kills += 1,
        _ => {}
    });
    run.length = playthrough.played();
    let (rank, all) = (playthrough.game.rank(), spawned.values().sum());
    let rows = playthrough.plan.content.draft().spawns.iter();
    let each = rows.map(|row| spawned.get(&row.id).copied().unwrap_or(0));
    let counts = [score as usize, rank, kills, run.deaths.len(), all].into_iter().chain(each);
    Measured { figures: counts.map(|it| Some(it as f64)).collect(), own_keys: None, seen: run }
}

pub(super) fn sum_up(runs: &[Run]) -> Sections {
    let times = CurveTimes::up_to(runs.iter().map(|run| run.length));
    let score = |run: &Run, time: Millis| {
        let score = run.scores.get(time.0.div_ceil(1000) as usize).or(run.scores.last());
        score.copied().map_or(0.0, f64::from)
    };
    Sections {
        finding: commonest_death(runs),
        times: times.seconds(),
        curves: vec![times.curve("score", tr!("fishing-score"), runs, score)],
        ..Sections::default()
    }
}

fn commonest_death(runs: &[Run]) -> Option<Finding> {
    let deaths = || runs.iter().flat_map(|run| &run.deaths);
    let kinds = [(Cause::Harm, "harm"), (Cause::Tail, "tail"), (Cause::Eaten, "eaten")];
    let counts = kinds.map(|(cause, kind)| (deaths().filter(|it| **it == cause).count(), kind));
    let (count, kind) = counts.into_iter().max_by_key(|it| it.0).filter(|it| it.0 > 0)?;
    let share = Unit::Share.show(Some(ratio(count as f64, deaths().count() as f64)));
    Some(Finding {
        key: "death",
        kind,
        message: tr!(&format!("fishing-death.{kind}"), share = share),
    })
}
