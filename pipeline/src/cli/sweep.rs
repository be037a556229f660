//! `bistro sweep`.

use std::path::PathBuf;

use bistro_base::tr;

use super::project_args::ProjectArgs;
use super::question_args::QuestionArgs;
use super::results::{self, Format};
use super::set_args::SetArgs;
use super::{Failure, Outcome, terminal};
use crate::lab::report::Report;
use crate::lab::{self, Lab, Refusal, Variation};
use crate::project::protect_sources;

/// One run would show no uncertainty.
const SENSITIVITY_RUNS: u32 = 20;

/// Play the game with other numbers, and compare the results
///
/// Every combination is played on the same seeds, on all cores. No file changes. Ctrl-C stops it,
/// and gives the points that are done.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bistro sweep --vary settings.arrival_seconds=5,10,15 --runs 20
  bistro sweep --vary settings.max_customers=5..30:5 --vary 'foods.*.price=*0.5..2:0.5' --report sweep.html
  bistro sweep --vary '[foods.xlsx]#params!B2=1.1..1.3:0.05' --for 7d --format csv
  bistro sweep --sensitivity gold_per_minute")]
pub(super) struct Args {
    /// A cell and its values: 5,10,15, or 5..30:5 with its end, or *0.8,*1.2. Give it once for each cell
    #[arg(long, value_name = "CELL=VALUES", required_unless_present = "sensitivity")]
    vary: Vec<String>,
    /// Rank the settings, parameters and columns by how far 10% moves this figure. It plays 20 runs
    /// unless --runs is given
    #[arg(long, value_name = "FIGURE", conflicts_with = "vary")]
    sensitivity: Option<String>,
    #[command(flatten)]
    question: QuestionArgs,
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
    let variations = Variation::read_all(&args.vary).map_err(Failure::Refused)?;
    let (project, snapshot, _) = args.set.playable(&args.project)?;
    let mut reports = args.report.iter();
    reports.try_for_each(|path| protect_sources(project.root(), path)).map_err(Failure::Refused)?;
    let (lab, label) = (Lab::new(&snapshot), tr!("balance-progress-runs"));
    if let Some(figure) = &args.sensitivity {
        let question = args.question.question(SENSITIVITY_RUNS);
        let play = |progress: &_| lab::sensitivity(&lab, figure, &question, progress);
        let (ranking, stopped) = terminal::until_stopped(&label, play);
        let ranking = ranking?.ok_or_else(|| Failure::Stopped(tr!("lab-stopped")))?;
        return show(&args, &snapshot.config.name, &ranking, stopped);
    }
    let axes = Variation::axes(&variations, &lab).map_err(Failure::Refused)?;
    let play = |progress: &_| lab::sweep(&lab, &axes, &args.question.question(1), progress);
    let (sweep, stopped) = terminal::until_stopped(&label, play);
    show(&args, &snapshot.config.name, &sweep?, stopped)
}

fn show(
    args: &Args,
    project: &str,
    it: &(impl Report + serde::Serialize),
    stopped: bool,
) -> Outcome {
    if let Some(path) = &args.report {
        results::write_report(path, || it.csv(), || it.html(project))?;
    }
    let stopped = stopped.then(|| it.unfinished().unwrap_or_else(|| tr!("lab-stopped")));
    results::print(args.format, it, || it.text(), || it.csv(), stopped)
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Request(problem) => Self::Refused(problem),
            Refusal::Content(problems) => Self::Content(problems),
        }
    }
}
