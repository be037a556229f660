//! Playing the runs that decide goals. Goals with one player and one start share their runs.

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_runtime::content::{Content, Millis};
use bistro_runtime::game::Event;

use crate::balance::plan::Sitting;
use crate::balance::{MAX_RUNS, Plan, Setup};
use crate::config::{Config, Goal};

/// A goal that makes sense, and the runs that decide it.
#[derive(Clone, Debug)]
pub(in crate::balance) struct Trial {
    /// Among the project's goals.
    pub index: usize,
    pub goal: Goal,
    pub plan: Plan,
}

/// When each run reaches a milestone, in seconds on the player's clock.
pub(in crate::balance) type Times = Vec<Option<f64>>;

impl Trial {
    pub fn new(
        config: &Config,
        index: usize,
        setup: &Setup,
        content: &Content,
    ) -> Result<Self, Problem> {
        let goal = config.goals[index].clone();
        let at = |key: &'static str| {
            move |problem: Problem| problem.at(config.place(&["goals", &index.to_string(), key]))
        };
        let bad = || Problem::error("bad-goal");
        match (goal.not_before, goal.within) {
            (Some(first), Some(last)) if first.0 > last.0 => {
                return Err(at("not_before")(bad().form("window")));
            }
            (None, None) => return Err(at("within")(bad())),
            _ => {}
        }
        if !(goal.percent > 0.0 && goal.percent <= 100.0) {
            return Err(at("percent")(bad().form("percent")));
        }
        if !(1..=MAX_RUNS).contains(&goal.runs) {
            return Err(at("runs")(bad().form("runs").arg("most", MAX_RUNS)));
        }
        goal.reach.check(content).map_err(at("reach"))?;
        let player = setup.player(&goal.player).map_err(at("player"))?.clone();
        let mut plan = Plan::new(player, Millis::from_seconds(goal.horizon()), goal.runs);
        if let Some(name) = &goal.scenario {
            plan.scenario = setup.scenario(name).map_err(at("scenario"))?.clone();
        }
        Ok(Self { index, goal, plan })
    }

    fn shares_runs_with(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.plan, &other.plan);
        (&ours.player, &ours.scenario, ours.seed) == (&theirs.player, &theirs.scenario, theirs.seed)
    }
}

/// Each trial's times, in order. `None` if it was cancelled.
pub(in crate::balance) fn time(
    content: &Content,
    trials: &[Trial],
    progress: &Progress,
) -> Option<Vec<Times>> {
    let mut times: Vec<Option<Times>> = vec![None; trials.len()];
    while let Some(first) = times.iter().position(Option::is_none) {
        let group: Vec<_> = (first..trials.len())
            .filter(|other| trials[*other].shares_runs_with(&trials[first]))
            .collect();
        let members: Vec<_> = group.iter().map(|index| &trials[*index]).collect();
        let plan = Plan {
            length: members.iter().map(|trial| trial.plan.length).max()?,
            runs: members.iter().map(|trial| trial.plan.runs).max()?,
            ..trials[first].plan.clone()
        };
        let runs =
            plan.each_run(content, progress, |sitting| play(content, &members, sitting, progress))?;
        for (column, index) in group.into_iter().enumerate() {
            let own_runs = runs.iter().take(trials[index].plan.runs as usize);
            times[index] = Some(own_runs.map(|run| run[column]).collect());
        }
    }
    times.into_iter().collect()
}

/// One trial's part in a run.
struct Countdown<'a> {
    trial: &'a Trial,
    remaining: u64,
    reached: Option<Millis>,
    deadline: Millis,
}

/// Plays until each trial that needs this run is decided.
fn play(content: &Content, trials: &[&Trial], mut sitting: Sitting, progress: &Progress) -> Times {
    let countdowns = trials.iter().map(|trial| {
        let remaining = trial.goal.reach.remaining(&sitting.game);
        let is_needed = sitting.seed - trial.plan.seed < trial.plan.runs.into();
        let deadline = if is_needed { trial.plan.play_time() } else { Millis::ZERO };
        Countdown { trial, remaining, reached: (remaining == 0).then_some(Millis::ZERO), deadline }
    });
    let mut countdowns: Vec<_> = countdowns.collect();
    loop {
        let has_more = sitting.play_on(progress, |at, event| {
            if !matches!(
                event,
                Event::Served { .. } | Event::Collected(_) | Event::Reached(_) | Event::Bought(_)
            ) {
                return;
            }
            for countdown in
                countdowns.iter_mut().filter(|one| one.remaining > 0 && at <= one.deadline)
            {
                let steps = countdown.trial.goal.reach.steps(content, event);
                countdown.remaining = countdown.remaining.saturating_sub(steps);
                countdown.reached = (countdown.remaining == 0).then_some(at);
            }
        });
        let played = sitting.game.now() - sitting.start;
        if !has_more || countdowns.iter().all(|one| one.remaining == 0 || one.deadline <= played) {
            let clock =
                |one: &Countdown| Some(one.trial.plan.player.clock_time(one.reached?).seconds());
            return countdowns.iter().map(clock).collect();
        }
    }
}
