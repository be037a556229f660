//! `bistro simulate`.

use std::path::{Path, PathBuf};

use bistro_base::{disk, tr};

use super::project_args::ProjectArgs;
use super::question_args::QuestionArgs;
use super::set_args::SetArgs;
use super::{Failure, Outcome, terminal};
use crate::balance::{Summary, report};
use crate::project::protect_sources;

/// Play the game without a window, and report its pacing
///
/// Runs are played on all cores, and the results do not depend on how many there are.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bistro simulate
  bistro simulate --for 7d --runs 100 --player casual --report week.html
  bistro simulate --player idle --own all --format json
  bistro simulate --set settings.eat_seconds=8 --set 'foods.*.price=*1.2'
  bistro simulate --for 10m --seed 7 --record run.json")]
pub(super) struct Args {
    #[command(flatten)]
    question: QuestionArgs,
    /// Write the first run as a recording, for `bistro replay` or the editor
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write a web page with charts; or, if the name ends in .csv, a sheet for Excel
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    project: ProjectArgs,
    #[command(flatten)]
    set: SetArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

pub(super) fn run(args: Args) -> Outcome {
    let (project, snapshot, game) = args.set.playable(&args.project)?;
    let mut outputs = args.record.iter().chain(&args.report);
    outputs.try_for_each(|path| protect_sources(project.root(), path)).map_err(Failure::Refused)?;
    let mut question = args.question.question(1);
    question.paybacks |= args.report.is_some();
    let recording = args.record.as_ref().map(|_| game.record(&question, 0));
    let recording = recording.transpose().map_err(Failure::Refused)?;
    let study = terminal::with_progress(&tr!("balance-progress-runs"), |progress| {
        game.study(&question, progress)
    });
    let study = study.map_err(Failure::Refused)?.ok_or(Failure::Reported)?;
    if let Some((path, text)) = args.record.as_ref().zip(recording) {
        write(path, &text)?;
    }
    if let Some(path) = &args.report {
        write(path, &report_for(path, &snapshot.config.name, &study.summary))?;
    }
    match args.format {
        Format::Text => terminal::say(report::text(&study)),
        Format::Json => terminal::say_json(&study),
        Format::Csv => terminal::stream(terminal::Syntax::Text, |out| {
            out.write_all(report::csv(&study.summary).as_bytes())
        }),
    }
}

fn report_for(path: &Path, project: &str, summary: &Summary) -> String {
    match path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
        // Without the byte-order mark, Excel reads Chinese names in the system's code page.
        true => format!("\u{feff}{}", report::csv(summary)),
        false => report::html(project, summary),
    }
}

fn write(path: &Path, text: &str) -> Outcome {
    disk::write(path, text.as_bytes())?;
    terminal::note(tr!("balance-wrote", file = path.display()));
    Ok(())
}
