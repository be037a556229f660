//! `bistro merge`.

use std::path::PathBuf;

use bistro_base::problems::{Cause, Place, Problem};
use bistro_base::{disk, tr};

use super::encoding_args::EncodingArgs;
use super::{Failure, Outcome, report, terminal};
use crate::review::{self, Version};

/// Join two people's edits to one workbook, CSV file, room or door list
///
/// Tables are merged by row id and column, and rooms by cell. The result goes into OURS, with its
/// formatting. On a conflict, or a change that cannot be carried over, OURS is left as it was and
/// the exit status is 1. `bistro git-setup` makes git call this by itself.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bistro merge last-week.xlsx tables/foods.xlsx from-email.xlsx")]
pub(super) struct Args {
    /// The version that both started from
    base: PathBuf,
    /// Our version, which receives the result
    ours: PathBuf,
    /// Their version
    theirs: PathBuf,
    /// What to call the file in messages, when these are temporary copies
    #[arg(long, value_name = "NAME")]
    path: Option<String>,
    #[command(flatten)]
    encoding: EncodingArgs,
}

pub(super) fn run(args: Args) -> Outcome {
    let known_as = args.path.as_ref().map(PathBuf::from);
    let encoding = args.encoding.of(known_as.iter().chain([&args.ours, &args.theirs, &args.base]));
    let read = |file| Version::read(file, args.path.as_deref(), encoding);
    let (base, ours, theirs) = (read(&args.base)?, read(&args.ours)?, read(&args.theirs)?);
    let merged = review::merge(&base, &ours, &theirs)?;
    if merged.bytes != *ours.stored() {
        if bistro_workbook::is_open_in_a_spreadsheet(&args.ours) {
            let problem = Problem::error("open-elsewhere")
                .because(Cause::OpenElsewhere)
                .at(Place::path(&args.ours));
            return Err(Failure::Refused(problem));
        }
        disk::write_if_unchanged(&args.ours, Some(ours.stored()), merged.bytes.bytes())
            .map_err(Failure::Refused)?;
    }
    report::to_stderr(&merged.notes);
    let name = args.path.unwrap_or_else(|| args.ours.display().to_string());
    terminal::say(tr!("merge-done", file = terminal::plain(&name)))
}
