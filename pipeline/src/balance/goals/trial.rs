//! Playing the runs that decide goals. Goals with one player and one start share their runs.

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_base::tr;
use bistro_engine::Millis;
use rayon::prelude::*;
use serde::Deserialize;

use crate::balance::{Balance, MAX_RUNS, Milestone, Playable, Playthrough, Question, Setup};
use crate::config::{Config, Goal, spoken};

/// Runs go on to this many times a goal's `within`, to tell by how much it is missed.
const OVERTIME: f64 = 4.0;
/// With no `within`, they go on to this many times its `not_before`.
const MARGIN: f64 = 1.05;
/// The cut-off of a goal that gives a match no time.
const LONGEST_MATCH: f64 = 86_400.0;

/// A goal that makes sense, and the runs that decide it.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// Among the project's goals.
    pub index: usize,
    pub goal: Goal,
    /// What it asks for: `90% of active players own 2 tables within 5m`.
    pub words: String,
    pub question: Question,
}

/// How each run of a trial fares.
pub type Times = Vec<Arrival>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    /// When it reaches the milestone, on the player's clock.
    pub seconds: Option<f64>,
    /// How many steps it had to make, and how many it made before it was cut off.
    pub steps: u64,
    pub steps_made: u64,
}

impl Trial {
    fn new<D: Balance>(setup: &Setup<D>, config: &Config, index: usize) -> Result<Self, Problem> {
        let goal = config.goals[index].clone();
        let at = |key: &'static str| {
            move |problem: Problem| problem.at(config.place(&["goals", &index.to_string(), key]))
        };
        let bad = || Problem::error("bad-goal");
        match (goal.not_before, goal.within) {
            (Some(first), Some(last)) if first.0 > last.0 => {
                return Err(at("not_before")(bad().form("window")));
            }
            (None, None) if !setup.ends(goal.scenario.as_deref()) => {
                return Err(at("within")(bad()));
            }
            _ => {}
        }
        if goal.percent.is_some_and(|percent| !(percent > 0.0 && percent <= 100.0)) {
            return Err(at("percent")(bad().form("percent")));
        }
        if goal.max_percent.is_some_and(|most| !(goal.least_percent()..=100.0).contains(&most)) {
            return Err(at("max_percent")(bad().form("max-percent")));
        }
        if !(1..=MAX_RUNS).contains(&goal.runs) {
            return Err(at("runs")(bad().form("runs").arg("most", MAX_RUNS)));
        }
        let scenario = setup.scenario(goal.scenario.as_deref()).map_err(at("scenario"))?;
        let reach = D::Milestone::deserialize(&goal.reach).map_err(|_| at("reach")(bad()))?;
        reach.check(&setup.content, &scenario).map_err(at("reach"))?;
        let question = Question {
            players: goal.player.names(),
            scenario: goal.scenario.clone(),
            ..Question::new(Millis::from_seconds(cut_off(&goal)), goal.runs)
        };
        let question = setup.plan(&question).map_err(at("player"))?.question;
        let reach = reach.words(&setup.content, &scenario, &setup.names);
        let words = words(&goal, &question.players, reach);
        Ok(Self { index, goal, words, question })
    }

    /// The goal's name in the reader's language, or else what it asks for.
    pub fn title(&self) -> &str {
        self.goal.shown_name().unwrap_or(&self.words)
    }

    /// Whether the two play the same games.
    pub fn shares_runs_with(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.question, &other.question);
        (&ours.players, &ours.scenario, ours.seed)
            == (&theirs.players, &theirs.scenario, theirs.seed)
    }
}

/// With no `within`, nothing can be late, so runs need only get past the start of the window.
fn cut_off(goal: &Goal) -> f64 {
    match goal.window() {
        None => LONGEST_MATCH,
        Some((_, last)) if last.is_finite() => last * OVERTIME,
        Some((first, _)) => (first * MARGIN).ceil(),
    }
}

fn words(goal: &Goal, players: &[String], reach: String) -> String {
    let [first, last] = [goal.not_before, goal.within].map(|end| Some(spoken(end?.0.seconds())));
    let window = match (first, last) {
        (Some(first), Some(last)) => tr!("balance-window-both", first = first, last = last),
        (Some(first), None) => tr!("balance-window-not-before", first = first),
        (None, Some(last)) => tr!("balance-window-within", last = last),
        (None, None) => String::new(),
    };
    let share = match (goal.percent, goal.max_percent) {
        (_, None) => format!("{}%", goal.least_percent()),
        (Some(least), Some(most)) => tr!("balance-share-between", least = least, most = most),
        (None, Some(most)) => tr!("balance-share-at-most", most = most),
    };
    let words =
        tr!("balance-goal", share = share, player = &players[0], reach = reach, window = window);
    match players[1..].join(", ") {
        none if none.is_empty() => words.trim_end().to_owned(),
        others => tr!("balance-goal-against", goal = words.trim_end(), others = others),
    }
}

pub(in crate::balance) fn trials<D: Balance>(
    setup: &Setup<D>,
    config: &Config,
) -> (Vec<Trial>, Vec<Problem>) {
    let mut problems = config.pacing_errors.clone();
    let trials = (0..config.goals.len())
        .filter_map(|index| Trial::new(setup, config, index).map_err(|it| problems.push(it)).ok());
    (trials.collect(), problems)
}

/// Each trial's times, in order. `None` if it was cancelled.
pub(in crate::balance) fn times<D: Balance>(
    setup: &Setup<D>,
    trials: &[Trial],
    progress: &Progress,
) -> Option<Vec<Times>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (index, trial) in trials.iter().enumerate() {
        match groups.iter_mut().find(|group| trials[group[0]].shares_runs_with(trial)) {
            Some(group) => group.push(index),
            None => groups.push(vec![index]),
        }
    }
    // In minutes of play, which is what takes the time.
    let work = |index: &usize| {
        let Question { players, length, runs, .. } = &trials[*index].question;
        let played = setup.player(&players[0]).map_or(*length, |it| D::play_time(it, *length));
        (played.0 / 60_000 + 1) as usize * *runs as usize
    };
    let work = |group: &Vec<usize>| group.iter().map(work).max().unwrap_or(0);
    progress.expect(groups.iter().map(work).sum());
    let played = groups.par_iter().map(|group| {
        let members = group.iter().map(|index| {
            let Trial { question, goal, .. } = &trials[*index];
            Some((question, D::Milestone::deserialize(&goal.reach).ok()?))
        });
        let members: Vec<_> = members.collect::<Option<_>>()?;
        let question = Question {
            length: members.iter().map(|(question, _)| question.length).max()?,
            runs: members.iter().map(|(question, _)| question.runs).max()?,
            ..trials[group[0]].question.clone()
        };
        let plan = setup.plan(&question).ok()?;
        progress.part(work(group), |part| plan.each_run(part, |run| play(&members, run)))
    });
    let mut times = vec![Times::new(); trials.len()];
    for (group, runs) in groups.iter().zip(played.collect::<Option<Vec<_>>>()?) {
        for (column, &index) in group.iter().enumerate() {
            let own_runs = runs.iter().take(trials[index].question.runs as usize);
            times[index] = own_runs.map(|run| run[column]).collect();
        }
    }
    Some(times)
}

pub(in crate::balance) fn implies<D: Balance>(
    setup: &Setup<D>,
    one: &Trial,
    other: &Trial,
) -> bool {
    let milestone = |trial: &Trial| D::Milestone::deserialize(&trial.goal.reach).ok();
    let both = milestone(one).zip(milestone(other));
    one.goal.reach == other.goal.reach
        || both.is_some_and(|(one, other)| one.implies(&other, &setup.content))
}

/// One trial's part in a run.
struct Countdown<'a, M> {
    milestone: &'a M,
    steps: u64,
    remaining: u64,
    reached: Option<Millis>,
    deadline: Millis,
}

/// Plays until each trial that needs this run is decided.
fn play<D: Balance>(
    trials: &[(&Question, D::Milestone)],
    run: &mut Playthrough<D>,
) -> Vec<Arrival> {
    let plan = run.plan;
    let countdowns = trials.iter().map(|(question, milestone)| {
        let remaining = milestone.remaining(&run.game);
        let is_needed = run.seed - question.seed < question.runs.into();
        let length = if is_needed { question.length } else { Millis::ZERO };
        let deadline = D::play_time(&plan.players[0], length);
        Countdown {
            milestone,
            steps: remaining,
            remaining,
            reached: (remaining == 0).then_some(Millis::ZERO),
            deadline,
        }
    });
    let mut countdowns: Vec<_> = countdowns.collect();
    loop {
        let count_down = |at, event| {
            for one in countdowns.iter_mut().filter(|one| one.remaining > 0 && at <= one.deadline) {
                one.remaining = one
                    .remaining
                    .saturating_add(one.milestone.steps_back(&plan.content, event))
                    .saturating_sub(one.milestone.steps(&plan.content, event));
                one.reached = (one.remaining == 0).then_some(at);
            }
        };
        let (has_more, played) = (run.play_a_while(|_, _| {}, count_down), run.played());
        if !has_more || countdowns.iter().all(|one| one.remaining == 0 || one.deadline <= played) {
            let arrival = |one: &Countdown<_>| Arrival {
                seconds: one.reached.map(|at| plan.clock_seconds(at)),
                steps: one.steps,
                steps_made: one.steps.saturating_sub(one.remaining),
            };
            return countdowns.iter().map(arrival).collect();
        }
    }
}
