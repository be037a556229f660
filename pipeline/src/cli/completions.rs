//! `bistro completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Outcome, terminal};

/// Print a script that completes bistro's commands in a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bistro completions bash > ~/.local/share/bash-completion/completions/bistro
  bistro completions powershell >> $PROFILE")]
pub(super) struct Args {
    shell: Shell,
}

pub(super) fn run(args: Args) -> Outcome {
    // Straight to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "bistro", &mut script);
    terminal::stream(terminal::Syntax::Commands, |out| out.write_all(&script))
}
