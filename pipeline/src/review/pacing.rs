//! What a change does to the pacing: both versions are played on the same seeds.

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_base::tr;
use bistro_engine::Millis;
use serde::Serialize;

use super::{Line, Side};
use crate::balance::goals::{self, Verdict};
use crate::balance::{ENDLESS_MATCH, Figure, Playable, Question, Rank, Spread, Summary, Unit};

const RUNS: u32 = 40;
const HOURS: u64 = 6;
/// The most unlocks that are listed: those that move the most.
const MAX_LISTED: usize = 12;

/// Serialises as the `balance` of `bistro diff --balance --format json`.
#[derive(Serialize)]
pub struct Pacing {
    player: &'static str,
    runs: u32,
    hours: u64,
    shifts: Vec<Shift>,
    goals: Vec<GoalShift>,
    #[serde(skip)]
    is_match: bool,
}

/// A median that moved by more than chance would move it. `None` is never.
#[derive(Serialize)]
struct Shift {
    /// A figure's key, or a table's name and a row's id.
    subject: String,
    old: Option<f64>,
    new: Option<f64>,
    #[serde(skip)]
    label: String,
    #[serde(skip)]
    unit: Unit,
}

/// A goal that is met on one side only.
#[derive(Serialize)]
struct GoalShift {
    /// Its plain name, or else what it asks for.
    goal: String,
    #[serde(skip)]
    title: String,
    met: bool,
    verdict: String,
}

/// Fails with the errors of a side that cannot be played.
pub fn pacing(old: &Side, new: &Side, progress: &Progress) -> Result<Pacing, Vec<Problem>> {
    let (old_game, new_game) = (playable(old)?, playable(new)?);
    // Each stage of a match is a game of its own, which no other run would get to.
    let mut stages = if new_game.is_match() { new_game.scenarios() } else { Vec::new() };
    stages.retain(|stage| old_game.scenarios().contains(stage));
    let starts =
        if stages.is_empty() { vec![None] } else { stages.into_iter().map(Some).collect() };
    let mut all = Vec::new();
    for start in starts {
        let (before, after) = (play(old_game, start, progress)?, play(new_game, start, progress)?);
        all.extend(shifts(&before, &after).into_iter().map(|shift| match start {
            Some(stage) => Shift {
                subject: format!("{stage} {}", shift.subject),
                label: format!("{stage}: {}", shift.label),
                ..shift
            },
            None => shift,
        }));
    }
    Ok(Pacing {
        player: new_game.default_player(),
        runs: RUNS,
        hours: HOURS,
        shifts: all,
        goals: goals(old, new, progress),
        is_match: new_game.is_match(),
    })
}

fn shifts(before: &Summary, after: &Summary) -> Vec<Shift> {
    let wins = after.wins.iter().filter_map(|(side, new)| {
        let old = *before.wins.get(side)?;
        // About two standard errors of the difference of two shares.
        let noise = 2.0 * ((old * (1.0 - old) + new * (1.0 - new)) / f64::from(RUNS)).sqrt();
        let (subject, label) =
            (format!("wins {side}"), tr!("balance-wins-of", side = after.side_name(side)));
        let shift = Shift { subject, old: Some(old), new: Some(*new), label, unit: Unit::Share };
        ((new - old).abs() > noise).then_some(shift)
    });
    let main = after.figures.iter().filter(|figure| figure.measure.rank == Rank::Main);
    let figures = main.filter_map(|Figure { measure, spread }| {
        let spreads = [before.figure(&measure.key)?.spread, *spread];
        shift(measure.key.clone(), measure.label.clone(), measure.unit, spreads)
    });
    let unlocks = after.unlocks().filter_map(|new| {
        let old = before.unlocks().find(|old| (old.table, old.id) == (new.table, new.id))?;
        let subject = format!("{} {}", new.table, new.id);
        shift(subject, new.label.clone(), Unit::Seconds, [old.seconds, new.seconds])
    });
    let mut moved: Vec<_> = unlocks.collect();
    moved.sort_by(|a, b| change([b.old, b.new]).total_cmp(&change([a.old, a.new])));
    moved.truncate(MAX_LISTED);
    wins.chain(figures).chain(moved).collect()
}

impl Pacing {
    pub fn heading(&self) -> String {
        let is_same = self.shifts.is_empty() && self.goals.is_empty();
        let heading = if is_same { "diff-pacing-same" } else { "diff-pacing" };
        let what = if self.is_match { "diff-pacing-matches" } else { "diff-pacing-runs" };
        tr!(heading, played = tr!(what, runs = self.runs, hours = self.hours, player = self.player))
    }

    pub fn lines(&self) -> Vec<Line> {
        let goal = |it: &GoalShift| Line {
            subject: it.title.clone(),
            phrases: vec![
                if it.met { tr!("diff-goal-met") } else { tr!("diff-goal-missed") },
                it.verdict.clone(),
            ],
        };
        let shift = |it: &Shift| Line {
            subject: it.label.clone(),
            phrases: vec![format!("{} → {}", it.unit.show(it.old), it.unit.show(it.new))],
        };
        self.goals.iter().map(goal).chain(self.shifts.iter().map(shift)).collect()
    }
}

fn playable(side: &Side) -> Result<&dyn Playable, Vec<Problem>> {
    side.snapshot.playable.as_deref().ok_or_else(|| {
        // A side is checked without its art.
        let errors = side.snapshot.errors().filter(|it| !it.is_missing_file());
        let errors: Vec<_> = errors.cloned().collect();
        if errors.is_empty() { vec![Problem::error("content-only")] } else { errors }
    })
}

fn play(
    game: &dyn Playable,
    scenario: Option<&str>,
    progress: &Progress,
) -> Result<Summary, Vec<Problem>> {
    let is_endless = game.is_match() && !game.ends(scenario);
    let length = if is_endless { ENDLESS_MATCH } else { Millis(HOURS * 3_600_000) };
    let question = Question { scenario: scenario.map(Into::into), ..Question::new(length, RUNS) };
    let study = game.study(&question, progress).map_err(|problem| vec![problem])?;
    Ok(study.ok_or_else(Vec::new)?.summary)
}

fn shift(subject: String, label: String, unit: Unit, spreads: [Spread; 2]) -> Option<Shift> {
    let [old, new] = spreads.map(|spread| spread.p50);
    // Any change sends the runs' dice down other paths. This is about two standard errors of that.
    let width = |spread: &Spread| {
        spread.p90.or(spread.p50).zip(spread.p10).map_or(0.0, |(high, low)| high - low)
    };
    let noise = spreads.iter().map(width).fold(0.0, f64::max) * 1.4 / f64::from(RUNS).sqrt();
    let is_real = old.zip(new).is_none_or(|(old, new)| (new - old).abs() > noise);
    (is_real && change([old, new]) >= 0.02).then_some(Shift { subject, old, new, label, unit })
}

/// As a share of the larger value.
fn change(medians: [Option<f64>; 2]) -> f64 {
    match medians {
        [old, new] if old == new => 0.0,
        [Some(old), Some(new)] => (new - old).abs() / old.max(new),
        _ => 1.0,
    }
}

fn goals(old: &Side, new: &Side, progress: &Progress) -> Vec<GoalShift> {
    let [before, after] = [old, new].map(|Side { snapshot, .. }| {
        let game = snapshot.playable.as_deref();
        game.and_then(|game| goals::judge(game, &snapshot.config, progress)).unwrap_or_default().0
    });
    let was_met = |now: &Verdict| {
        before.iter().find(|it| it.trial.goal == now.trial.goal).is_none_or(|it| it.miss.is_none())
    };
    let turned = after.iter().filter(|it| was_met(it) != it.miss.is_none());
    let shift = |it: &Verdict| GoalShift {
        goal: it.trial.goal.name.as_ref().unwrap_or(&it.trial.words).clone(),
        title: it.trial.title().into(),
        met: it.miss.is_none(),
        verdict: it.sentence(),
    };
    turned.map(shift).collect()
}
