//! `bistro convert`: one sheet as JSON, with no project.

use std::path::{Path, PathBuf};

use bistro_base::disk;
use bistro_base::problems::{Problem, has_errors};
use bistro_workbook::{read_workbook_in, stale_links};

use super::encoding_args::EncodingArgs;
use super::terminal::{self, Format};
use super::{Failure, Outcome, report};
use crate::config::TableConfig;
use crate::tables::{Table, read_table};

/// Print one sheet as a JSON array of rows
///
/// Finds the header, checks each cell against its column's type and `id` for repeats, and leaves
/// blank cells out. With errors it prints no rows. Needs no project.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bistro convert foods.xlsx > foods.json
  bistro convert menu.xlsx --sheet drinks
  bistro convert foods.csv --format json")]
pub(super) struct Args {
    /// An .xlsx, .xlsm, .xlsb, .xls, .ods, .csv or .tsv file
    file: PathBuf,
    /// The sheet to print [default: the first visible one with a table]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    #[command(flatten)]
    encoding: EncodingArgs,
    /// How to print errors: as text on standard error, or as JSON in place of the rows
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub(super) fn run(args: Args) -> Outcome {
    let mut problems = Vec::new();
    let table = read(&args, &mut problems).filter(|_| !has_errors(&problems));
    match (table, args.format) {
        (Some(table), _) => {
            report::to_stderr(&problems);
            let outcome = terminal::stream(terminal::Syntax::Json, |out| table.write_rows(out));
            // The process is about to end, and freeing a million cells one by one takes a while.
            std::mem::forget(table);
            outcome
        }
        (None, Format::Json) => {
            terminal::say_json(&report::json(&problems)).and(Err(Failure::Reported))
        }
        (None, Format::Text) => Err(Failure::Content(problems)),
    }
}

fn read(args: &Args, problems: &mut Vec<Problem>) -> Option<Table> {
    let file = args.file.display().to_string();
    let encoding = args.encoding.of([&args.file]);
    let open = |path: &Path| {
        let bytes = disk::read(path)?;
        read_workbook_in(&path.display().to_string(), bytes.bytes(), encoding).map(|it| (bytes, it))
    };
    let (bytes, workbook) = open(&args.file).map_err(|problem| problems.push(problem)).ok()?;
    let beside = |target: &str| {
        let path = args.file.with_file_name(target.rsplit('/').next()?);
        Some((path.display().to_string(), open(&path).ok()?.1.into()))
    };
    problems.extend(stale_links(&file, (bytes.bytes(), &workbook), &workbook, beside));
    let config = TableConfig { sheet: args.sheet.clone(), ..TableConfig::default() };
    read_table(&file, &workbook, None, &config, problems)
}
