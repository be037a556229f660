//! Pacing goals: judging them, and saying by how much one is missed.

mod milestone;
mod trial;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_base::tr;
use bistro_runtime::content::Content;

pub(super) use trial::{Times, Trial, time};

use super::spread::Ranked;
use super::{Setup, Spread, Unit};
use crate::check::Snapshot;
use crate::config::{Goal, Span, spoken};

/// Runs go on to this many times a goal's `within`, to tell by how much it is missed.
const OVERTIME: f64 = 4.0;
/// Tuning aims inside a window by this ratio of times.
pub(super) const MARGIN: f64 = 1.05;

/// How one goal fares.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Among the project's goals.
    pub index: usize,
    pub goal: Goal,
    /// The share of runs inside the window.
    pub share: f64,
    /// When the runs get there.
    pub seconds: Spread,
    /// `None` if the goal is met.
    pub miss: Option<Miss>,
}

/// How a goal is missed. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    /// Enough runs are there only this long after the window.
    Late(f64),
    /// The window would have to open this much sooner.
    Early(f64),
    /// Too few runs get there before they are cut off.
    Never,
    /// Too many runs fall outside, some on each side.
    Scattered,
}

impl Goal {
    /// The window's ends in seconds; an end that is not given is open.
    pub(super) fn window(&self) -> (f64, f64) {
        let seconds = |end: Option<Span>| end.map(|span| span.0.seconds());
        (seconds(self.not_before).unwrap_or(0.0), seconds(self.within).unwrap_or(f64::INFINITY))
    }

    /// The second at which its runs are cut off. With no `within`, nothing can be late, so they need
    /// only get past the start of the window.
    fn horizon(&self) -> f64 {
        let (first, last) = self.window();
        if last.is_finite() { last * OVERTIME } else { (first * MARGIN).ceil() }
    }

    /// Its name, or else what it asks for.
    pub fn title(&self, content: &Content) -> String {
        self.name.clone().unwrap_or_else(|| self.words(content))
    }

    /// What it asks for: `90% of active players own 2 tables within 5m`.
    pub fn words(&self, content: &Content) -> String {
        let [first, last] =
            [self.not_before, self.within].map(|end| end.map(|span| spoken(span.0.seconds())));
        let window = match (first, last) {
            (Some(first), Some(last)) => tr!("balance-window-both", first = first, last = last),
            (Some(first), None) => tr!("balance-window-not-before", first = first),
            (None, last) => tr!("balance-window-within", last = last.unwrap_or_default()),
        };
        let reach = self.reach.words(content);
        tr!(
            "balance-goal",
            percent = self.percent,
            player = &self.player,
            reach = reach,
            window = window
        )
    }
}

impl Verdict {
    pub(super) fn new(trial: &Trial, times: &Times) -> Self {
        let (goal, ranked) = (&trial.goal, Ranked::new(times.iter().copied()));
        let (first, last) = goal.window();
        let inside = times
            .iter()
            .filter(|time| (first..=last).contains(&time.unwrap_or(f64::INFINITY)))
            .count();
        let miss = match (ranked.not_before(goal.percent), ranked.by(goal.percent)) {
            _ if inside >= ranked.count(goal.percent) => None,
            (Some(soonest), _) if soonest < first => Some(Miss::Early(first - soonest)),
            (_, Some(latest)) if latest > last => Some(Miss::Late(latest - last)),
            (_, None) => Some(Miss::Never),
            _ => Some(Miss::Scattered),
        };
        let (share, seconds) =
            (inside as f64 / times.len() as f64, Spread::of(times.iter().copied()));
        Self { index: trial.index, goal: goal.clone(), share, seconds, miss }
    }

    /// How it is met or missed, in a sentence.
    pub fn sentence(&self) -> String {
        let (share, percent) = (Unit::Share.show(Some(self.share)), self.goal.percent);
        let ((first, last), horizon) = (self.goal.window(), spoken(self.goal.horizon()));
        match self.miss {
            None => match self.seconds.p50 {
                Some(median) => tr!("balance-met", share = share, median = spoken(median)),
                None => tr!("balance-met-later", share = share, time = horizon),
            },
            Some(Miss::Late(by)) => {
                tr!(
                    "balance-missed-late",
                    share = share,
                    percent = percent,
                    by = spoken(by.ceil()),
                    time = spoken(last + by.ceil())
                )
            }
            Some(Miss::Early(by)) => {
                tr!(
                    "balance-missed-early",
                    share = share,
                    percent = percent,
                    by = spoken(by.ceil()),
                    time = spoken(first - by.ceil())
                )
            }
            Some(Miss::Never) => {
                tr!("balance-missed-never", share = share, percent = percent, time = horizon)
            }
            Some(Miss::Scattered) => {
                let [p10, _, p90] = self.seconds.values().map(|value| Unit::Seconds.show(value));
                tr!(
                    "balance-missed-scattered",
                    share = share,
                    percent = percent,
                    first = p10,
                    last = p90
                )
            }
        }
    }
}

/// The goals that make sense, and a problem for each mistake under `goals` or `tune`.
pub(super) fn trials(snapshot: &Snapshot, content: &Content) -> (Vec<Trial>, Vec<Problem>) {
    let (setup, mut problems) = (Setup::of(snapshot), snapshot.config.pacing_errors.clone());
    let trials = (0..snapshot.config.goals.len()).filter_map(|index| {
        Trial::new(&snapshot.config, index, &setup, content)
            .map_err(|problem| problems.push(problem))
            .ok()
    });
    (trials.collect(), problems)
}

pub(super) fn verdicts(
    content: &Content,
    trials: &[Trial],
    progress: &Progress,
) -> Option<Vec<Verdict>> {
    let times = time(content, trials, progress)?;
    Some(trials.iter().zip(&times).map(|(trial, times)| Verdict::new(trial, times)).collect())
}

/// A verdict on each goal that makes sense, and a problem for each that does not. `None` if the
/// game cannot be played, or it was cancelled.
pub fn judge_goals(
    snapshot: &Snapshot,
    progress: &Progress,
) -> Option<(Vec<Verdict>, Vec<Problem>)> {
    let content = snapshot.content.as_ref()?;
    let (trials, problems) = trials(snapshot, content);
    Some((verdicts(content, &trials, progress)?, problems))
}

/// An error for each goal that is missed or makes no sense.
pub fn check_goals(snapshot: &Snapshot, progress: &Progress) -> Vec<Problem> {
    let (Some(content), Some((verdicts, mut problems))) =
        (&snapshot.content, judge_goals(snapshot, progress))
    else {
        return Vec::new();
    };
    for verdict in verdicts.iter().filter(|verdict| verdict.miss.is_some()) {
        let place = snapshot.config.place(&["goals", &verdict.index.to_string()]);
        let problem = Problem::error("goal-missed").arg("goal", verdict.goal.title(content));
        problems.push(problem.arg("how", verdict.sentence()).at(place));
    }
    problems
}
