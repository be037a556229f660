//! Puts a check's problems in their final form: levels from `[checks]`, a fixed order, no repeats.

use bistro_base::problems::{self, Problem, Severity, nearest};

use crate::config::{Config, Level};

/// Applies `[checks]` to each warning. Errors stay errors: the game cannot run with them.
pub fn apply_levels(config: &Config, problems: &mut Vec<Problem>) {
    let level = |problem: Problem| {
        let chosen =
            config.checks.get(problem.code()).filter(|_| problem.severity() == Severity::Warning);
        match chosen {
            Some(Level::Error) => Some(problem.with_severity(Severity::Error)),
            Some(Level::Note) => Some(problem.with_severity(Severity::Note)),
            Some(Level::Allow) => None,
            Some(Level::Warning) | None => Some(problem),
        }
    };
    *problems = std::mem::take(problems).into_iter().filter_map(level).collect();
    problems.sort_by(|a, b| (a.severity(), a.place()).cmp(&(b.severity(), b.place())));
    problems.dedup();
}

/// Reports the codes in `[checks]` that no check has.
pub(super) fn check_codes(config: &Config, problems: &mut Vec<Problem>) {
    if config.checks.is_empty() {
        return;
    }
    let codes = problems::codes();
    for code in config.checks.keys().filter(|code| !codes.contains(&code.as_str())) {
        let problem = Problem::warning("unknown-code").arg("code", code);
        let suggestion = nearest(code, codes.iter().copied());
        problems.push(problem.suggest(suggestion).at(config.place(&["checks", code])));
    }
}
