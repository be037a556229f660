//! Pairs of goals that cannot both hold, whatever the numbers are. A failed search shows no such thing.

use bistro_base::problems::Problem;

use crate::balance::Playable;
use crate::balance::goals::Trial;
use crate::config::Config;

pub(super) fn find(game: &dyn Playable, config: &Config, trials: &[Trial]) -> Vec<Problem> {
    let place = |trial: &Trial| config.place(&["goals", &trial.index.to_string()]);
    let mut problems = Vec::new();
    for (index, one) in trials.iter().enumerate() {
        for other in &trials[index + 1..] {
            if excludes(game, one, other) || excludes(game, other, one) {
                let problem = Problem::error("goals-conflict").arg("goal", one.title());
                let problem = problem.arg("other", other.title());
                problems.push(problem.at(place(one)).also_at(place(other)));
            }
        }
    }
    problems
}

/// Whether the runs that meet `far` have got to `near` in a way that `near` does not allow.
fn excludes(game: &dyn Playable, far: &Trial, near: &Trial) -> bool {
    if !far.shares_runs_with(near) || !game.implies(far, near) {
        return false;
    }
    // With no window, a goal is about getting there at all.
    let [(far_first, far_last), (first, last)] =
        [far, near].map(|trial| trial.goal.window().unwrap_or((0.0, f64::MAX)));
    let earliest = if game.implies(near, far) { far_first } else { 0.0 };
    let share = far.goal.least_percent();
    let are_outside = far_last < first;
    let are_inside = first <= earliest && far_last <= last;
    are_outside && share + near.goal.least_percent() > 100.0
        || are_inside && near.goal.max_percent.is_some_and(|most| share > most)
}
