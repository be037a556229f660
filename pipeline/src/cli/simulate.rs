//! `bistro simulate`.

use std::path::{Path, PathBuf};

use bistro_base::problems::Problem;
use bistro_base::{disk, tr};
use bistro_runtime::game::{Recording, Stock};

use super::project_args::ProjectArgs;
use super::{Failure, Outcome, terminal};
use crate::balance::{self, MAX_RUNS, Plan, Setup, Summary, report};
use crate::check::Snapshot;
use crate::config::{DEFAULT_PLAYER, Span};
use crate::project::protect_sources;

/// Play the game without a window, and report its pacing
///
/// Runs are played on all cores, and the results do not depend on how many there are.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bistro simulate
  bistro simulate --for 7d --runs 100 --player casual --report week.html
  bistro simulate --player idle --own all --format json
  bistro simulate --for 10m --seed 7 --record run.json")]
pub(super) struct Args {
    /// How long each run lasts, the hours when the game is closed included: 90s, 15m, 2h, 7d
    #[arg(long = "for", value_name = "DURATION", default_value = "1h")]
    length: Span,
    /// The first run's seed; each further run takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many runs to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_RUNS)))]
    runs: u32,
    /// Who plays: idle, active, casual, or a row of the players table
    #[arg(long, value_name = "NAME", default_value = DEFAULT_PLAYER)]
    player: String,
    /// Start with everything bought
    #[arg(long, value_enum, value_name = "WHAT")]
    own: Option<Own>,
    /// Start from scenarios/NAME.toml
    #[arg(long, value_name = "NAME")]
    scenario: Option<String>,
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
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Own {
    All,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

pub(super) fn run(args: Args) -> Outcome {
    let (project, snapshot, content) = args.project.playable()?;
    let mut outputs = args.record.iter().chain(&args.report);
    outputs.try_for_each(|path| protect_sources(project.root(), path)).map_err(Failure::Refused)?;
    let plan = plan(&args, &snapshot).map_err(Failure::Refused)?;
    let study = terminal::with_progress(&tr!("balance-progress-runs"), |progress| {
        balance::study(&content, &plan, progress)
    });
    let study = study.ok_or(Failure::Reported)?;
    if let Some(path) = &args.record {
        write(path, &plan.record(&content, 0).to_json())?;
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

fn plan(args: &Args, snapshot: &Snapshot) -> Result<Plan, Problem> {
    let setup = Setup::of(snapshot);
    let player = setup.player(&args.player)?.clone();
    let mut plan = Plan { seed: args.seed, ..Plan::new(player, args.length.0, args.runs) };
    if let Some(name) = &args.scenario {
        plan.scenario = setup.scenario(name)?.clone();
    }
    if args.own.is_some() {
        let scenario = &mut plan.scenario;
        (scenario.foods, scenario.furniture, scenario.skins) = (Stock::All, Stock::All, Stock::All);
    }
    if args.record.is_some() && plan.play_time() > Recording::MAX_LENGTH {
        return Err(Problem::error("recording-too-long")
            .arg("limit", Span(Recording::MAX_LENGTH).to_string()));
    }
    Ok(plan)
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
