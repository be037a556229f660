//! How often each level of computer player wins, against one rival.

use bistro_base::progress::Progress;
use bistro_base::tr;
use bistro_engine::Simulation;
use serde::Serialize;

use super::{Balance, Plan, Setup, ratio};

/// The levels that are played, spread evenly from the lowest to the highest.
const MAX_LEVELS: usize = 11;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ByLevel {
    /// Who has the second side.
    pub rival: String,
    /// Of each level, on the same seeds.
    pub runs: u32,
    /// The lowest first.
    pub levels: Vec<LevelWins>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LevelWins {
    pub level: i64,
    pub player: String,
    /// Its share of the matches, on the first side.
    pub wins: f64,
}

impl ByLevel {
    /// With fewer matches a level, the line would show mostly luck.
    pub const MIN_RUNS: u32 = 100;

    pub fn caption(&self) -> String {
        tr!("balance-by-level", rival = &self.rival, runs = self.runs)
    }

    /// The lowest level and the highest.
    pub fn range(&self) -> (f64, f64) {
        let level = |it: Option<&LevelWins>| it.map_or(0.0, |it| it.level as f64);
        (level(self.levels.first()), level(self.levels.last()))
    }
}

/// The rival is the plan's last player. `None` if the game has no levels, or it was cancelled.
pub(super) fn measure<D: Balance>(
    setup: &Setup<D>,
    mut plan: Plan<D>,
    progress: &Progress,
) -> Option<ByLevel> {
    let all = setup.players.iter().filter_map(|(name, it)| Some((D::level_of(it)?, name, it)));
    let mut all = Vec::from_iter(all);
    all.sort_by_key(|(level, ..)| *level);
    let (rival, profile) = (plan.question.players.last()?.clone(), plan.players.last()?.clone());
    plan.question.runs = plan.question.runs.max(ByLevel::MIN_RUNS);
    // The first, and the last of each tenth: 1, 10, 20 and so on to 100.
    let tenths = (0..MAX_LEVELS).map(|tenth| (tenth * all.len()).div_ceil(MAX_LEVELS - 1));
    let mut rows = Vec::from_iter(tenths.map(|count| count.saturating_sub(1)));
    rows.dedup();
    let levels = rows.into_iter().map(|row| {
        let &(level, name, own) = all.get(row)?;
        plan.players = vec![own.clone(), profile.clone()];
        let won = plan.each_run(progress, |run| {
            run.play(|_, _| {});
            let winner = run.game.outcome().and_then(|outcome| outcome.winner);
            winner.is_some_and(|side| run.game.sides().first() == Some(&side))
        })?;
        let wins = ratio(won.iter().filter(|won| **won).count() as f64, won.len() as f64);
        Some(LevelWins { level, player: name.clone(), wins })
    });
    let levels = levels.collect::<Option<_>>()?;
    Some(ByLevel { rival, runs: plan.question.runs, levels })
}
