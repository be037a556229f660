//! `bistro new`.

use std::path::PathBuf;

use bistro_base::tr;
use clap::builder::PossibleValuesParser;

use super::{Failure, Outcome, terminal};
use crate::project::{self, DEFAULT_SAMPLE};

/// Start a project from a sample
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  bistro new my-game\n  bistro new my-game --sample blank")]
pub(super) struct Args {
    /// The folder to make. If it exists, it must be empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The sample to start from
    #[arg(long, value_name = "NAME", default_value = DEFAULT_SAMPLE, value_parser = samples())]
    sample: String,
}

fn samples() -> PossibleValuesParser {
    bistro_samples::all().iter().map(|sample| sample.name).into()
}

pub(super) fn run(args: Args) -> Outcome {
    project::create(&args.folder, &args.sample).map_err(Failure::Refused)?;
    let folder = args.folder.display().to_string();
    let quoted = if folder.contains(' ') { format!("\"{folder}\"") } else { folder };
    terminal::say(tr!("new-done", folder = quoted, sample = args.sample))
}
