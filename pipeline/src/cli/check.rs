//! `bistro check`.

use std::path::PathBuf;

use bistro_base::problems::{Problem, Severity};
use bistro_base::tr;

use super::project_args::ProjectArgs;
use super::set_args::SetArgs;
use super::{Failure, Outcome, report, terminal};
use crate::check::Checker;
use crate::project::Variant;
use crate::{balance, full_check};

/// Report every problem in a project, and every goal that it misses
///
/// Without --with or --without, each tag listed under [tags] in bistro.toml is also checked
/// switched the other way.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bistro check
  bistro check --with festival
  bistro check --set settings.eat_seconds=8
  bistro check --format github --deny-warnings")]
pub(super) struct Args {
    /// How to print the problems
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    #[command(flatten)]
    project: ProjectArgs,
    #[command(flatten)]
    set: SetArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// For people
    #[default]
    Text,
    /// {"diagnostics": […]}
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// JUnit XML, for Jenkins, GitLab and others
    Junit,
}

pub(super) fn run(args: Args) -> Outcome {
    let (root, problems, stopped) = match find_problems(&args.project, &args.set) {
        Err(Failure::Content(problems)) => (PathBuf::new(), problems, false),
        found => found?,
    };
    let worst_allowed = if args.deny_warnings { Severity::Note } else { Severity::Warning };
    let fails = |problem: &Problem| problem.severity() < worst_allowed;
    match args.format {
        Format::Text => {
            problems.iter().try_for_each(|problem| terminal::say(report::text(problem) + "\n"))?;
            terminal::say(report::count_line(&problems))?;
        }
        Format::Json => terminal::say_json_so_far(&report::json(&problems), stopped)?,
        Format::Github => {
            terminal::stream(terminal::Syntax::Commands, |out| {
                report::github(out, &problems, &root)
            })?;
            terminal::note(report::count_line(&problems));
        }
        Format::Junit => {
            terminal::stream(terminal::Syntax::Xml, |out| report::junit(out, &problems, fails))?
        }
    }
    if stopped {
        return Err(Failure::Stopped(tr!("lab-stopped")));
    }
    if problems.iter().any(fails) { Err(Failure::Reported) } else { Ok(()) }
}

/// Also says whether Ctrl-C stopped it.
fn find_problems(
    args: &ProjectArgs,
    set: &SetArgs,
) -> Result<(PathBuf, Vec<Problem>, bool), Failure> {
    let project = args.open()?;
    let mut checker = Checker::default();
    let chosen = args.variant();
    let mut check = |variant: &Variant| set.check_as(args, &mut checker, &project, variant);
    let snapshot = check(&chosen)?;
    let (missed, stopped) = snapshot.playable.as_deref().map_or_else(Default::default, |game| {
        let judge = |progress: &_| balance::goals::check(game, &snapshot.config, progress);
        terminal::until_stopped(&tr!("progress-playing"), judge)
    });
    let root = project.root();
    let problems = full_check::problems(root, (&chosen, &snapshot), missed, stopped, check)?;
    Ok((root.to_owned(), problems, stopped))
}
