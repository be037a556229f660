//! `bistro explain`.

use anstyle::Style;
use bistro_base::problems::{self, Problem, nearest};

use super::{Failure, Outcome, terminal};

/// Describe a problem's code, or list them all
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  bistro explain unknown-reference\n  bistro explain")]
pub(super) struct Args {
    /// The code, as in error[CODE]
    code: Option<String>,
}

pub(super) fn run(args: Args) -> Outcome {
    let codes = problems::codes();
    let Some(code) = args.code else {
        return codes.iter().try_for_each(|code| describe(code).and_then(|()| terminal::say("")));
    };
    if !codes.contains(&code.as_str()) {
        let problem = Problem::error("unknown-code").arg("code", &code);
        return Err(Failure::Refused(problem.suggest(nearest(&code, codes))));
    }
    describe(&code)
}

fn describe(code: &str) -> Outcome {
    let bold = Style::new().bold();
    terminal::say(format!("{bold}{code}{bold:#}\n{}", problems::explain(code).unwrap_or_default()))
}
