//! Plays a plan's runs, has the game measure each, and sums them up.

use std::collections::BTreeMap;

use bistro_base::progress::Progress;
use bistro_base::tr;
use bistro_base::words::try_say;
use bistro_engine::Simulation;
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value as Json;

use super::{Balance, Figure, HeatMap, Measure, Names, Plan, Spread, Summary, Unit, ratio};

/// The figure that every match has.
pub(super) const MATCH_SECONDS: &str = "match_seconds";

/// Serialises as the output of `simulate --format json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Study {
    pub runs: Vec<Run>,
    pub summary: Summary,
}

/// What one run came to.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Run {
    pub seed: u64,
    pub hash: String,
    /// How long it lasted, on the player's clock.
    pub seconds: f64,
    pub winner: Option<&'static str>,
    /// By their measures' keys. `None` is never.
    pub figures: IndexMap<String, Option<f64>>,
    #[serde(flatten)]
    pub own_keys: Option<Json>,
}

/// What a game makes of one run.
pub struct Measured<S> {
    /// One for each of its measures, in their order.
    pub figures: Vec<Option<f64>>,
    /// An object of further keys for the run's JSON.
    pub own_keys: Option<Json>,
    pub seen: S,
}

pub(super) fn study<D: Balance>(plan: &Plan<D>, progress: &Progress) -> Option<Study> {
    let mut measures = D::measures(plan);
    let played = plan.finished_runs(progress, |run| {
        let Measured { figures, own_keys, seen } = D::measure(run);
        let (seed, game, outcome) = (run.seed, &run.game, run.game.outcome());
        let keys = measures.iter().map(|measure| measure.key.clone());
        let mut figures: IndexMap<_, _> = keys.zip(figures).collect();
        let ended_after = outcome.map(|_| plan.clock_seconds(run.played()));
        if plan.ends() {
            figures.insert(MATCH_SECONDS.into(), ended_after);
        }
        let seconds = ended_after.unwrap_or(plan.question.length.seconds());
        let (hash, winner) =
            (format!("{:016x}", game.state_hash()), outcome.and_then(|it| it.winner));
        (Run { seed, hash, seconds, winner, figures, own_keys }, seen)
    });
    let (runs, seen): (Vec<_>, Vec<_>) = played.into_iter().unzip();
    let first = D::Game::start(plan.content.clone(), &plan.scenario, runs.first()?.seed);
    let side_names = side_names::<D>(&first, &plan.names);

    let length = || Measure::main(MATCH_SECONDS, tr!("balance-match-length"), Unit::Seconds);
    measures.extend(plan.ends().then(length));
    let figures = measures.into_iter().map(|measure| {
        let values = runs.iter().map(|run| run.figures.get(&measure.key).copied().flatten());
        Figure { spread: Spread::of(values), measure }
    });
    let figures: Vec<_> = figures.collect();
    let wins = side_names.keys().filter(|_| plan.ends()).map(|side| {
        let won = runs.iter().filter(|run| run.winner == Some(side)).count();
        (*side, ratio(won as f64, runs.len() as f64))
    });
    let mut sections = D::sum_up(plan, &figures, &seen);
    for list in sections.lists.iter_mut().filter(|_| plan.question.paybacks) {
        D::measure_paybacks(plan, &seen, &mut list.rows, progress);
    }
    if plan.question.paybacks && progress.is_cancelled() {
        // They may be half measured.
        sections = D::sum_up(plan, &figures, &seen);
    }
    let summary = Summary {
        player: plan.question.players.join(", "),
        runs: runs.len(),
        seconds: plan.question.length.seconds(),
        played_seconds: plan.play_time().seconds(),
        wins: wins.collect(),
        side_names,
        sections,
        figures,
    };
    Some(Study { runs, summary })
}

/// A side that the content does not name has the message `side-NAME`, if there is one.
pub(super) fn side_names<D: Balance>(
    game: &D::Game,
    names: &Names,
) -> IndexMap<&'static str, String> {
    let named = |(index, side): (usize, &&'static str)| {
        let name = D::side_name(game, index, names);
        let name = name.or_else(|| try_say(&format!("side-{side}"), &[]));
        (*side, name.unwrap_or_else(|| side.to_string()))
    };
    game.sides().iter().enumerate().map(named).collect()
}

pub(super) fn heat<D: Balance>(plan: &Plan<D>, progress: &Progress) -> Option<HeatMap> {
    let runs = plan.each_run(progress, |run| {
        let mut marks = BTreeMap::<_, u64>::new();
        run.play(|_, event| {
            D::mark(event).into_iter().for_each(|it| *marks.entry(it).or_default() += 1)
        });
        marks
    })?;
    // Finding a mark's cells may take a search, so each is done once for all runs.
    let mut marks = BTreeMap::<_, u64>::new();
    for (mark, count) in runs.into_iter().flatten() {
        *marks.entry(mark).or_default() += count;
    }
    let [_, legend] = D::heat_words();
    let mut heat = HeatMap { legend, ..HeatMap::default() };
    for (mark, count) in marks {
        for cell in D::cells_of(&plan.content, &mark) {
            *heat.counts.entry(cell.room).or_default().entry(cell.at.into()).or_default() += count;
        }
    }
    Some(heat)
}
