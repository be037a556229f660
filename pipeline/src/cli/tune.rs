//! `bistro tune`.

use bistro_base::problems::has_errors;
use bistro_base::tr;

use super::project_args::ProjectArgs;
use super::{Failure, Outcome, report, terminal};
use crate::balance::goals::Verdict;
use crate::balance::report::columns;
use crate::project::Overwrite;
use crate::tune::{PriceChange, tune};

/// Propose prices that meet the project's pacing goals
///
/// It changes only the prices that [[tune.prices]] in bistro.toml lists, by as little as it can,
/// and confirms the result on seeds that the search never saw. If no prices will do, it says which
/// goals conflict and exits with 1.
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
  round_to = 10")]
pub(super) struct Args {
    /// Save the new prices into the tables
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    project: ProjectArgs,
}

pub(super) fn run(args: Args) -> Outcome {
    let (mut project, snapshot, _) = args.project.playable()?;
    let proposal = terminal::with_progress(&tr!("balance-progress-tuning"), |progress| {
        tune(&snapshot, progress)
    });
    let proposal = proposal.ok_or(Failure::Reported)?;
    say_verdicts(tr!("balance-tune-before"), &proposal.before)?;
    if has_errors(&proposal.problems) {
        return Err(proposal.problems.into());
    }
    if proposal.changes.is_empty() {
        return terminal::say(tr!("balance-tune-nothing"));
    }
    let changes = columns(proposal.changes.iter().map(change_row).collect());
    terminal::say(format!("{}\n  {}\n", tr!("balance-tune-changes"), changes.join("\n  ")))?;
    say_verdicts(tr!("balance-tune-after"), &proposal.after)?;
    for note in &proposal.problems {
        terminal::note(report::text(note));
    }
    if !args.write {
        return terminal::say(tr!("balance-tune-hint"));
    }
    let edit = snapshot.sources.try_edit(|draft| proposal.apply(draft, &snapshot.tables))?;
    project.save(&edit.applied_to(&snapshot.sources), Overwrite::Refuse)?;
    terminal::say(tr!("balance-tune-saved", count = proposal.changes.len()))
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

fn change_row(change: &PriceChange) -> Vec<String> {
    let (table, id) = (change.table, change.id);
    vec![format!("{} ({table} {id})", change.name), format!("{} → {}", change.old, change.new)]
}
