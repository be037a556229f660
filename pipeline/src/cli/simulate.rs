//! `bistro simulate`.

use std::path::PathBuf;

use bistro_base::tr;

use super::project_args::ProjectArgs;
use super::question_args::QuestionArgs;
use super::results::{self, Format};
use super::set_args::SetArgs;
use super::{Failure, Outcome, terminal};
use crate::balance::{ByLevel, report};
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

pub(super) fn run(args: Args) -> Outcome {
    let (project, snapshot, game) = args.set.playable(&args.project)?;
    let mut outputs = args.record.iter().chain(&args.report);
    outputs.try_for_each(|path| protect_sources(project.root(), path)).map_err(Failure::Refused)?;
    // Beside a plot of many matches, the wins of a single one would mislead.
    let plots_levels = game.has_levels() && (args.question.by_level || args.report.is_some());
    let mut question = args.question.question(if plots_levels { ByLevel::MIN_RUNS } else { 1 });
    question.paybacks |= args.report.is_some();
    question.by_level = plots_levels;
    let recording = args.record.as_ref().map(|_| game.record(&question, 0));
    let recording = recording.transpose().map_err(Failure::Refused)?;
    let play = |progress: &_| game.study(&question, progress);
    let (study, stopped) = terminal::until_stopped(&tr!("balance-progress-runs"), play);
    let how_far = |done: usize| tr!("lab-stopped-runs", done = done, all = question.runs);
    let study = study.map_err(Failure::Refused)?.ok_or_else(|| Failure::Stopped(how_far(0)))?;
    if let Some((path, text)) = args.record.as_ref().zip(recording) {
        results::write(path, &text)?;
    }
    let csv = || report::csv(&study.summary);
    if let Some(path) = &args.report {
        results::write_report(path, csv, || report::html(&snapshot.config.name, &study.summary))?;
    }
    let stopped = stopped.then(|| how_far(study.runs.len()));
    results::print(args.format, &study, || report::text(&study), csv, stopped)
}
