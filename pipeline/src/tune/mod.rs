//! Proposes prices that meet the pacing goals, or says which goals stand in each other's way.

mod prices;
mod search;

use bistro_base::problems::{Place, Problem, has_errors};
use bistro_base::progress::Progress;

use crate::balance::goals::{self, Trial, Verdict};
use crate::check::Snapshot;
use crate::config::Config;
use crate::project::Sources;
use crate::tables::{Record, Tables, Value};
use crate::write_back;
use prices::{Prices, Steps};
use search::{Search, Target};

/// Each attempt at confirming starts this far past the seeds of the one before.
const FRESH_SEEDS: u64 = 1_000_000;
const ATTEMPTS: u64 = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Proposal {
    /// Empty if the goals hold already, or cannot be made to.
    pub changes: Vec<PriceChange>,
    /// The goals at the present prices.
    pub before: Vec<Verdict>,
    /// The goals at the new prices, on seeds that the search never saw.
    pub after: Vec<Verdict>,
    /// Errors say why there is no proposal; notes name prices that were left out.
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PriceChange {
    pub table: &'static str,
    pub id: i64,
    pub name: String,
    pub old: u64,
    pub new: u64,
}

impl Proposal {
    /// Writes the new prices into a draft of the sources that `tables` were checked from.
    pub fn apply(&self, draft: &mut Sources, tables: &Tables) -> Result<(), Problem> {
        for change in &self.changes {
            if let Some((row, column)) = price_cell(tables, change) {
                write_back::set_value(draft, row, column, &Value::from(change.new as i64))?;
            }
        }
        Ok(())
    }
}

fn price_cell<'a>(tables: &'a Tables, change: &PriceChange) -> Option<(Record<'a>, usize)> {
    let table = tables.get(change.table)?;
    Some((table.find(&change.id.into())?, table.schema.position(prices::COLUMN)?))
}

/// `None` if the game cannot be played, or it was cancelled.
pub fn tune(snapshot: &Snapshot, progress: &Progress) -> Option<Proposal> {
    let (game, config) = (snapshot.playable.as_deref()?, &*snapshot.config);
    let (trials, mut problems) = game.trials(config);
    if config.goals.is_empty() && problems.is_empty() {
        problems.push(Problem::error("nothing-to-tune").at(config.place(&[])));
    }
    let mut notes = Vec::new();
    let prices = Prices::new(snapshot, game, &mut notes).map_err(|problem| problems.push(problem));
    let (Ok(prices), false) = (prices, has_errors(&problems)) else {
        return Some(Proposal { problems, ..Proposal::default() });
    };
    let before = goals::verdicts(game, &trials, progress)?;
    let mut proposal = Proposal { before, ..Proposal::default() };
    if proposal.before.iter().all(|verdict| verdict.miss.is_none()) {
        return Some(proposal);
    }
    proposal.problems = notes;
    if prices.groups.is_empty() {
        proposal
            .problems
            .push(Problem::error("nothing-to-tune").form("prices").at(config.place(&["tune"])));
    } else {
        Tuner { config, prices, trials, progress }.fill_in(&mut proposal)?;
    }
    Some(proposal)
}

struct Tuner<'a> {
    config: &'a Config,
    prices: Prices<'a>,
    /// One for each goal, on the seeds that `bistro check` uses.
    trials: Vec<Trial>,
    progress: &'a Progress,
}

impl Tuner<'_> {
    /// Searches, then confirms on fresh seeds. Seeds that fail join the next search.
    fn fill_in(&self, proposal: &mut Proposal) -> Option<()> {
        let targets = self.trials.iter().zip(&proposal.before).map(|(trial, verdict)| Target {
            trial: trial.clone(),
            with_margin: verdict.miss.is_some(),
        });
        let mut targets: Vec<_> = targets.collect();
        let Some(mut steps) = self.search(&targets, self.prices.unmoved())? else {
            proposal.problems.extend(self.obstacles(&targets)?);
            return Some(());
        };
        for attempt in 1..=ATTEMPTS {
            let mut fresh = self.trials.clone();
            fresh.iter_mut().for_each(|trial| trial.question.seed += attempt * FRESH_SEEDS);
            let game = self.prices.game_with(&self.prices.amounts(&steps))?;
            let after = goals::verdicts(&*game, &fresh, self.progress)?;
            if after.iter().all(|verdict| verdict.miss.is_none()) {
                (proposal.changes, proposal.after) = (self.prices.changes(&steps), after);
                return Some(());
            }
            let failed = fresh.into_iter().zip(after).filter(|(_, verdict)| verdict.miss.is_some());
            targets.extend(failed.map(|(trial, _)| Target { trial, with_margin: true }));
            let Some(found) = self.search(&targets, steps)? else { break };
            steps = found;
        }
        let unsteady = &targets.last()?.trial;
        proposal.problems.push(self.about(unsteady, Problem::error("goals-conflict").form("luck")));
        Some(())
    }

    fn search(&self, targets: &[Target], start: Steps) -> Option<Option<Steps>> {
        Search::run(&self.prices, targets, start, self.progress)
    }

    fn can_meet(&self, targets: &[Target]) -> Option<bool> {
        Some(self.search(targets, self.prices.unmoved())?.is_some())
    }

    /// The goals that no price reaches even alone; or else a set that cannot hold together, from
    /// which none can be left out.
    fn obstacles(&self, targets: &[Target]) -> Option<Vec<Problem>> {
        let mut problems = Vec::new();
        for target in targets.iter().filter(|target| target.with_margin) {
            if !self.can_meet(std::slice::from_ref(target))? {
                problems.push(
                    self.about(&target.trial, Problem::error("goals-conflict").form("alone")),
                );
            }
        }
        if !problems.is_empty() {
            return Some(problems);
        }
        let mut conflict = targets.to_vec();
        for index in (0..conflict.len()).rev() {
            let dropped = conflict.remove(index);
            if self.can_meet(&conflict)? {
                conflict.insert(index, dropped);
            }
        }
        let (first, others) = conflict.split_first()?;
        let titles: Vec<_> =
            others.iter().map(|other| format!("“{}”", other.trial.title())).collect();
        let problem = self
            .about(&first.trial, Problem::error("goals-conflict").arg("others", titles.join(", ")));
        Some(vec![
            others.iter().fold(problem, |problem, other| problem.also_at(self.place(&other.trial))),
        ])
    }

    fn about(&self, trial: &Trial, problem: Problem) -> Problem {
        problem.arg("goal", trial.title()).at(self.place(trial))
    }

    fn place(&self, trial: &Trial) -> Place {
        self.config.place(&["goals", &trial.index.to_string()])
    }
}
