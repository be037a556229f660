//! `bistro template`.

use std::path::PathBuf;

use bistro_base::problems::{Place, Problem, nearest};
use bistro_base::{disk, tr};

use super::project_args::FolderArgs;
use super::{Failure, Outcome, terminal};
use crate::check::{Checker, Snapshot};
use crate::config::FORMAT;
use crate::project::Variant;
use crate::{games, write_back};

/// Write an empty workbook for a table, with headers, descriptions and drop-down lists
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Args {
    /// One of the project's tables; outside a project, one of the restaurant's
    table: String,
    /// The file to write [default: TABLE.xlsx]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    folder: FolderArgs,
}

const AFTER_HELP: &str = "\
Examples:
  bistro template foods
  bistro template achievements --out tables/achievements.xlsx";

pub(super) fn run(args: Args) -> Outcome {
    let (snapshot, schemas) = match args.folder.root() {
        Ok(_) => {
            let project = args.folder.open()?;
            let check = |progress: &_| {
                Checker::default().check(project.sources(), &Variant::default(), progress)
            };
            let snapshot = terminal::with_progress(&tr!("progress-checking"), check);
            let schemas = snapshot.tables.iter().map(|table| table.schema.clone()).collect();
            (snapshot, schemas)
        }
        Err(_) => (Snapshot::default(), games::unnamed().schemas(FORMAT)),
    };
    if schemas.is_empty() && snapshot.has_errors() {
        return Err(snapshot.errors().cloned().collect::<Vec<_>>().into());
    }
    let Some(schema) = schemas.iter().find(|schema| schema.name == args.table) else {
        let names: Vec<_> = schemas.iter().map(|schema| schema.name.as_str()).collect();
        let problem = Problem::error("no-such-table")
            .arg("table", &args.table)
            .arg("tables", names.join(", "));
        return Err(Failure::Refused(problem.suggest(nearest(&args.table, names))));
    };
    let out = args.out.unwrap_or_else(|| format!("{}.xlsx", args.table).into());
    if out.exists() && !args.force {
        return Err(Failure::Refused(Problem::error("template-exists").at(Place::path(&out))));
    }
    disk::write(&out, &write_back::template(&out.display().to_string(), schema, &snapshot)?)?;
    terminal::say(terminal::plain(&tr!("import-wrote", file = out.display())))
}
