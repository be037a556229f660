//! `bistro git-setup`.

use bistro_base::{disk, tr};

use super::project_args::FolderArgs;
use super::{Failure, Outcome, terminal};
use crate::review;

/// Make `git diff` and `git merge` understand this project's tables, rooms and doors
///
/// It adds lines to the project's .gitattributes, which you commit, and names this program in the
/// repository's own .git/config, so each person runs it once.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bistro git-setup && git add .gitattributes")]
pub(super) struct Args {
    #[command(flatten)]
    project: FolderArgs,
}

pub(super) fn run(args: Args) -> Outcome {
    let program = std::env::current_exe().and_then(disk::real_path);
    let program = program.map_err(|error| disk::unreadable(&error))?;
    review::set_up_git(&args.project.root()?, &program).map_err(Failure::Refused)?;
    terminal::say(tr!("git-setup-done"))
}
