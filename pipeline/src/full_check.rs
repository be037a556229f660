//! All that `bistro check` reports: a snapshot's problems, with its budgets, its goals and the
//! problems of the project's other variants.

use std::collections::HashSet;
use std::path::Path;

use bistro_base::problems::Problem;

use crate::check::{Snapshot, apply_levels};
use crate::project::Variant;
use crate::{bundle, into_game};

/// `snapshot` is of the `chosen` variant. Where nothing is chosen, each tag under `[tags]` is also
/// given to `check` switched the other way, unless the judging of the goals `was_stopped`.
pub(crate) fn problems<E>(
    root: &Path,
    (chosen, snapshot): (&Variant, &Snapshot),
    missed_goals: Vec<Problem>,
    was_stopped: bool,
    mut check: impl FnMut(&Variant) -> Result<Snapshot, E>,
) -> Result<Vec<Problem>, E> {
    let mut problems = with_budgets(snapshot, root);
    problems.extend(missed_goals);
    if was_stopped {
        problems.push(Problem::error("goals-not-judged"));
    } else if *chosen == Variant::default() {
        let mut known: HashSet<Problem> = problems.iter().cloned().collect();
        for (tag, on) in &snapshot.config.tags {
            let mut flipped = Variant::default();
            flipped.switch(tag, !on);
            let flag = format!("--{} {tag}", if *on { "without" } else { "with" });
            let found = with_budgets(&check(&flipped)?, root);
            let fresh = found.into_iter().filter(|problem| known.insert(problem.clone()));
            problems.extend(fresh.map(|problem| problem.in_variant(&flag)));
        }
    }
    for error in &snapshot.config.pacing_errors {
        problems.retain(|warning| warning.place() != error.place());
        problems.push(error.clone());
    }
    apply_levels(&snapshot.config, &mut problems);
    Ok(problems)
}

fn with_budgets(snapshot: &Snapshot, root: &Path) -> Vec<Problem> {
    let mut problems = snapshot.problems.clone();
    // A game that is built into makes its own packages, so no default budget is true of it.
    let has_budgets =
        snapshot.config.packages != Default::default() || into_game::game_around(root).is_none();
    if has_budgets && !snapshot.has_errors() {
        problems.extend(bundle::check_budgets(snapshot, root));
    }
    problems
}
