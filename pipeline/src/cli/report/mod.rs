//! Problems, printed for people and for programs.

mod github;
mod junit;

use anstyle::{AnsiColor, Style};
use bistro_base::problems::{Place, Problem, Severity};
use bistro_base::tr;
use serde::Serialize;

pub(super) use github::github;
pub(super) use junit::junit;

use super::terminal::{self, plain};

pub(super) fn to_stderr(problems: &[Problem]) {
    for problem in problems {
        terminal::note(text(problem));
    }
}

pub(super) fn text(problem: &Problem) -> String {
    let (label, colour) = match problem.severity() {
        Severity::Error => (tr!("severity-error"), AnsiColor::Red),
        Severity::Warning => (tr!("severity-warning"), AnsiColor::Yellow),
        Severity::Note => (tr!("severity-note"), AnsiColor::Cyan),
    };
    let (loud, bold, dim) =
        (colour.on_default().bold(), Style::new().bold(), Style::new().dimmed());
    let (code, message) = (problem.code(), plain(&problem.message()));
    let mut text = format!("{loud}{label}[{code}]{loud:#}: {bold}{message}{bold:#}");
    if !problem.place().is_nowhere() {
        text += &format!("\n  {dim}-->{dim:#} {}", plain(&problem.place().to_string()));
    }
    for place in problem.related() {
        text +=
            &format!("\n  {dim}{}:{dim:#} {}", tr!("problem-see-also"), plain(&place.to_string()));
    }
    if let Some(help) = problem.help() {
        text += &format!("\n  {dim}{}:{dim:#} {}", tr!("problem-help"), plain(&help));
    }
    text
}

/// The closing line: how many errors and warnings there are.
pub(super) fn count_line(problems: &[Problem]) -> String {
    let count = |severity| problems.iter().filter(|problem| problem.severity() == severity).count();
    match (count(Severity::Error), count(Severity::Warning)) {
        (0, 0) => tr!("check-clean"),
        (errors, warnings) => tr!("check-tally", errors = errors, warnings = warnings),
    }
}

/// What `--format json` prints: `{"diagnostics": […]}`.
pub(super) fn json(problems: &[Problem]) -> impl Serialize {
    #[derive(Serialize)]
    struct Report<'a> {
        diagnostics: Vec<Diagnostic<'a>>,
    }
    Report { diagnostics: problems.iter().map(Diagnostic::from).collect() }
}

#[derive(Serialize)]
struct Diagnostic<'a> {
    severity: Severity,
    code: &'a str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<String>,
    #[serde(flatten)]
    place: &'a Place,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    related: &'a [Place],
}

impl<'a> From<&'a Problem> for Diagnostic<'a> {
    fn from(problem: &'a Problem) -> Self {
        Self {
            severity: problem.severity(),
            code: problem.code(),
            message: problem.message(),
            help: problem.help(),
            place: problem.place(),
            related: problem.related(),
        }
    }
}
