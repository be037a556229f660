//! `bistro tune`.

use bistro_base::problems::has_errors;
use bistro_base::tr;

use super::project_args::ProjectArgs;
use super::{Failure, Outcome, report, terminal};
use crate::balance::goals::Verdict;
use crate::balance::report::columns;
use crate::project::Overwrite;
use crate::tune::{NumberChange, tune};

/// Propose numbers that meet the project's pacing goals
///
/// It changes only what [[tune.cells]] and [[tune.prices]] in bistro.toml list, and confirms the
/// result on seeds that the search never saw. If it finds none, it shows the closest and exits with 1.
/// Ctrl-C stops it, and gives the best so far.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bistro tune
  bistro tune --write

In bistro.toml:
  [[goals]]
  reach = { tables = 2 }
  within = \"5m\"
  not_before = \"1m\"

  [[tune.prices]]
  table = \"furniture\"
  round_to = 10

  [[tune.cells]]
  cell = \"[foods.xlsx]#params!B2\"
  min = 1.05
  max = 1.5
  round_to = 0.01")]
pub(super) struct Args {
    /// Save the new numbers into the tables
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    project: ProjectArgs,
}

pub(super) fn run(args: Args) -> Outcome {
    let (mut project, snapshot, _) = args.project.playable()?;
    let search = |progress: &_| tune(&snapshot, progress);
    let (proposal, stopped) = terminal::until_stopped(&tr!("balance-progress-tuning"), search);
    let stop = || Failure::Stopped(tr!("balance-tune-stopped"));
    let proposal = proposal.ok_or_else(stop)?;
    say_verdicts(tr!("balance-tune-before"), &proposal.before)?;
    let (changes, after) = match proposal.edit {
        Some(_) => (tr!("balance-tune-changes"), tr!("balance-tune-after")),
        None => (tr!("balance-tune-closest"), tr!("balance-tune-closest.after")),
    };
    if !proposal.changes.is_empty() {
        let rows = columns(proposal.changes.iter().map(change_row).collect());
        terminal::say(format!("{changes}\n  {}\n", rows.join("\n  ")))?;
        say_verdicts(after, &proposal.after)?;
    }
    if has_errors(&proposal.problems) {
        return Err(Failure::Content(proposal.problems));
    }
    report::to_stderr(&proposal.problems);
    match proposal.edit {
        _ if stopped => Err(stop()),
        None => terminal::say(tr!("balance-tune-nothing")),
        Some(_) if !args.write => terminal::say(tr!("balance-tune-hint")),
        Some(edit) => {
            project.save(&edit.applied_to(&snapshot.sources), Overwrite::Refuse)?;
            terminal::say(tr!("balance-tune-saved", count = proposal.changes.len()))
        }
    }
}

fn say_verdicts(title: String, verdicts: &[Verdict]) -> Outcome {
    if verdicts.is_empty() {
        return Ok(());
    }
    let entries = verdicts.iter().map(|verdict| {
        let mark = if verdict.miss.is_none() { '✓' } else { '✗' };
        format!(
            "  {mark} {}\n    {}\n",
            terminal::plain(verdict.trial.title()),
            terminal::plain(&verdict.sentence())
        )
    });
    terminal::say(format!("{title}\n{}", entries.collect::<String>()))
}

fn change_row(NumberChange { cell, name, old, new }: &NumberChange) -> Vec<String> {
    let cell = name.as_ref().map_or_else(|| cell.clone(), |name| format!("{name} ({cell})"));
    vec![cell, format!("{old} → {new}")]
}
