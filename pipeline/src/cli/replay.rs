//! `bistro replay`.

use std::path::PathBuf;

use bistro_base::tr;

use super::project_args::ProjectArgs;
use super::terminal::{self, Format};
use super::{Failure, Outcome};
use crate::balance::{RecordingFile, Replayed};
use crate::config::spoken;
use crate::games;

/// Play a recording again and check its hashes, or find where two recordings part
///
/// One recording is played on the project's content as it is now. Two need no project, but inside
/// the one that they were made on, the values that differ are shown too. Exits with 1 on a
/// difference.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bistro simulate --record before.json
  bistro replay before.json
  bistro replay before.json after.json --format json")]
pub(super) struct Args {
    /// A recording, from `bistro simulate --record` or the editor
    file: PathBuf,
    /// A second recording to compare it with
    other: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    project: ProjectArgs,
}

pub(super) fn run(args: Args) -> Outcome {
    let recording = RecordingFile::read(&args.file)?;
    let other = args.other.as_deref().map(RecordingFile::read).transpose()?;
    let (name, playable) = (recording.game()?, args.project.playable().map(|(_, _, game)| game));
    let replayed = match &other {
        Some(other) => {
            let game =
                games::named(&name).map_err(|problem| problem.at(recording.place.clone()))?;
            game.compare([&recording, other], playable.as_deref().ok())?
        }
        None => playable?.replay(&recording)?,
    };
    match args.format {
        Format::Text => terminal::say(lines(&replayed, other.is_some()).join("\n"))?,
        Format::Json => terminal::say_json(&replayed)?,
    }
    if replayed.same { Ok(()) } else { Err(Failure::Reported) }
}

fn lines(replayed: &Replayed, are_two: bool) -> Vec<String> {
    let length = spoken(replayed.seconds);
    let mut lines = vec![match (replayed.second, &replayed.hash) {
        (Some(second), _) => {
            let (time, fields) =
                (spoken(second as f64), terminal::plain(&replayed.fields.join(", ")));
            tr!("balance-replay-differs", second = second, time = time, fields = fields)
        }
        (None, Some(hash)) if !replayed.verified => {
            tr!("balance-replay-unverified", length = length, hash = hash)
        }
        (None, Some(hash)) => tr!("balance-replay-same", length = length, hash = hash),
        (None, None) => tr!("balance-replay-both-same", length = length),
    }];
    for pair in &replayed.values {
        lines.push(terminal::plain(&format!("  {}: {} → {}", pair.field, pair.first, pair.second)));
    }
    lines.extend((are_two && !replayed.verified).then(|| tr!("balance-replay-other-rules")));
    lines.extend(replayed.content_changed.then(|| match are_two {
        true => tr!("balance-replay-other-content"),
        false => tr!("balance-replay-content-changed"),
    }));
    lines
}
