//! How a command ends, and the exit status that goes with it.

use std::process::ExitCode;

use bistro_base::problems::{Cause, Problem};

use super::{report, terminal};

pub(super) type Outcome = Result<(), Failure>;

pub(super) enum Failure {
    /// The content has errors, which are still to be shown.
    Content(Vec<Problem>),
    /// The content has errors or differs, and the command has said so.
    Reported,
    /// Wrong usage, or a failure to write.
    Refused(Problem),
    /// By Ctrl-C. The sentence says how much was done.
    Stopped(String),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        vec![problem].into()
    }
}

impl From<Vec<Problem>> for Failure {
    fn from(mut problems: Vec<Problem>) -> Self {
        match problems.iter().position(|problem| problem.is(Cause::Unwritable)) {
            Some(index) => Self::Refused(problems.swap_remove(index)),
            None => Self::Content(problems),
        }
    }
}

pub(super) fn exit_code(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::from(1),
        Err(Failure::Content(problems)) => {
            report::to_stderr(&problems);
            ExitCode::from(1)
        }
        Err(Failure::Stopped(how_far)) => {
            terminal::note(how_far);
            // As a shell reports an interrupt.
            ExitCode::from(130)
        }
        Err(Failure::Refused(problem)) => {
            report::to_stderr(&[problem]);
            ExitCode::from(2)
        }
    }
}
