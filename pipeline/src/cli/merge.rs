//! `bistro merge`.

use std::path::PathBuf;

use bistro_base::{disk, tr};

use super::encoding_args::EncodingArgs;
use super::{Failure, Outcome, report, terminal};
use crate::review::{self, Choice, Choices, Conflict, Version};

/// Join two people's edits to one workbook, CSV file, room or door list
///
/// Tables are merged by row id and column, and rooms by cell. The result goes into OURS. On a
/// conflict that is not settled, or a change that cannot be carried over, OURS is left as it was
/// and the exit status is 1. `bistro git-setup` makes git call this by itself.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bistro merge last-week.xlsx tables/foods.xlsx from-email.xlsx")]
pub(super) struct Args {
    /// The version that both started from
    base: PathBuf,
    /// Our version, which receives the result
    ours: PathBuf,
    /// Their version
    theirs: PathBuf,
    /// Settle each conflict with our side, and still take the rest of their changes
    #[arg(long = "ours", conflicts_with = "prefer_theirs")]
    prefer_ours: bool,
    /// Settle each conflict with their side, and still keep the rest of our changes
    #[arg(long = "theirs")]
    prefer_theirs: bool,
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
    let ours = ours.with_declared_keys(known_as.iter().chain([&args.ours, &args.theirs]));
    let sides = [(args.prefer_ours, Choice::Ours), (args.prefer_theirs, Choice::Theirs)];
    let otherwise = sides.into_iter().find_map(|(is_given, side)| is_given.then_some(side));
    let outcome =
        review::merge(&base, &ours, &theirs, &Choices { otherwise, ..Choices::default() });
    let merged = outcome.result?;
    if merged.bytes != *ours.stored() {
        bistro_workbook::check_not_open(&args.ours).map_err(Failure::Refused)?;
        disk::write_if_unchanged(&args.ours, Some(ours.stored()), merged.bytes.bytes())
            .map_err(Failure::Refused)?;
    }
    let settled = outcome.conflicts.iter().filter_map(Conflict::note);
    report::to_stderr(&settled.chain(merged.notes).collect::<Vec<_>>());
    let name = args.path.unwrap_or_else(|| args.ours.display().to_string());
    terminal::say(tr!("merge-done", file = terminal::plain(&name)))
}
