//! What a change does to the pacing: both versions are played on the same seeds.

use bistro_base::problems::{Cause, Problem};
use bistro_base::progress::Progress;
use bistro_base::tr;
use bistro_runtime::content::Millis;
use serde::Serialize;

use super::{Line, Side};
use crate::balance::{self, Measure, Plan, Setup, Spread, Summary, Unit, Unlock};
use crate::config::{DEFAULT_PLAYER, Goal};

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
    goal: String,
    met: bool,
    verdict: String,
}

/// Fails with the errors of a side that cannot be played.
pub fn pacing(old: &Side, new: &Side, progress: &Progress) -> Result<Pacing, Vec<Problem>> {
    let (before, after) = (play(old, progress)?, play(new, progress)?);
    let figures =
        [Measure::GoldPerMinute, Measure::TableUse, Measure::Refusals, Measure::LongestWait];
    let figure = |measure: Measure| {
        let spreads = [&before, &after].map(|summary| summary.figure(measure));
        shift(measure.key().into(), measure.label(), measure.unit(), spreads)
    };
    let unlock = |new: &Unlock| {
        let old = unlocks(&before).find(|old| (old.table, old.id) == (new.table, new.id))?;
        shift(
            format!("{} {}", new.table, new.id),
            new.name.clone(),
            Unit::Seconds,
            [old.seconds, new.seconds],
        )
    };
    let mut moved: Vec<_> = unlocks(&after).filter_map(unlock).collect();
    moved.sort_by(|a, b| change([b.old, b.new]).total_cmp(&change([a.old, a.new])));
    moved.truncate(MAX_LISTED);
    let shifts = figures.into_iter().filter_map(figure).chain(moved).collect();
    Ok(Pacing {
        player: DEFAULT_PLAYER,
        runs: RUNS,
        hours: HOURS,
        shifts,
        goals: goals(old, new, progress),
    })
}

impl Pacing {
    pub fn heading(&self) -> String {
        let is_same = self.shifts.is_empty() && self.goals.is_empty();
        let heading = if is_same { "diff-pacing-same" } else { "diff-pacing" };
        tr!(heading, runs = self.runs, hours = self.hours, player = self.player)
    }

    pub fn lines(&self) -> Vec<Line> {
        let goal = |it: &GoalShift| Line {
            subject: it.goal.clone(),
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

fn play(side: &Side, progress: &Progress) -> Result<Summary, Vec<Problem>> {
    let snapshot = &side.snapshot;
    let Some(content) = &snapshot.content else {
        // A side is checked without its art.
        let errors: Vec<_> =
            snapshot.errors().filter(|it| !it.is(Cause::MissingSprite)).cloned().collect();
        return Err(if errors.is_empty() { vec![Problem::error("content-only")] } else { errors });
    };
    let player =
        Setup::of(snapshot).player(DEFAULT_PLAYER).map_err(|problem| vec![problem])?.clone();
    let study =
        balance::study(content, &Plan::new(player, Millis(HOURS * 3_600_000), RUNS), progress);
    Ok(study.ok_or_else(Vec::new)?.summary)
}

fn unlocks(summary: &Summary) -> impl Iterator<Item = &Unlock> {
    summary.unlocks.iter().chain(&summary.achievements)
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
    let judge = |side: &Side| balance::judge_goals(&side.snapshot, progress).unwrap_or_default().0;
    let (before, after) = (judge(old), judge(new));
    let was_met =
        |goal: &Goal| before.iter().find(|it| it.goal == *goal).is_none_or(|it| it.miss.is_none());
    let turned = after.iter().filter(|it| was_met(&it.goal) != it.miss.is_none());
    let shift = |it: &balance::Verdict| {
        let goal = it.goal.title(new.snapshot.content.as_ref()?);
        Some(GoalShift { goal, met: it.miss.is_none(), verdict: it.sentence() })
    };
    turned.filter_map(shift).collect()
}
