//! `bistro import`.

use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use bistro_base::problems::{Cause, Problem};
use bistro_base::{disk, tr};

use super::encoding_args::EncodingArgs;
use super::import_room::{self, RoomArgs};
use super::project_args::FolderArgs;
use super::terminal::{self, plain};
use super::{Failure, Outcome, report};
use crate::check::Checker;
use crate::config::Mapping;
use crate::exchange::ForeignMap;
use crate::project::{Overwrite, Project, Variant};
use crate::write_back::{Import, Incoming, RowChange};

/// Bring a workbook in as a table, or a map in as a room
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(group = clap::ArgGroup::new("destination").required(true).args(["table", "room"]))]
pub(super) struct Args {
    /// A workbook, CSV or JSON table; for a room, also a Tiled map or an LDtk project
    file: PathBuf,
    /// The table to make or to replace the rows of
    #[arg(long, value_name = "NAME")]
    table: Option<String>,
    /// The room to make or to replace the grid of
    #[arg(long, value_name = "ID")]
    room: Option<String>,
    /// The sheet to read [default: the one named like the table, else the first]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    #[command(flatten)]
    encoding: EncodingArgs,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    folder: FolderArgs,
    #[command(flatten)]
    mapping: MappingArgs,
    #[command(flatten)]
    room_args: RoomArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "With --table (each is remembered in bistro.toml)")]
struct MappingArgs {
    /// Match a heading of the sheet to a column of the table; HEADING= leaves it out
    #[arg(long = "column", value_name = "HEADING=COLUMN", conflicts_with = "room", value_parser = pair)]
    columns: Vec<(String, String)>,
    /// Say which value of an enum column a word of the sheet means
    #[arg(long = "value", value_name = "COLUMN:WORD=VALUE", conflicts_with = "room", value_parser = meaning)]
    values: Vec<(String, String, String)>,
    /// The value for new rows in a column that the sheet lacks
    #[arg(long = "default", value_name = "COLUMN=VALUE", conflicts_with = "room", value_parser = pair)]
    defaults: Vec<(String, String)>,
}

const AFTER_HELP: &str = "\
Examples:
  bistro import menu.xlsx --table foods --dry-run
  bistro import 菜单.xlsx --table foods --column 名称=name --column 价格=price --default income=10
  bistro import 家具.xlsx --table furniture --value kind:桌子=table
  bistro import beach.tmx --room left1 --layer walls";

fn pair(text: &str) -> Result<(String, String), String> {
    let halves = text.split_once(['=', '＝']).filter(|(name, _)| !name.trim().is_empty());
    halves
        .map(|(name, value)| (name.trim().into(), value.trim().into()))
        .ok_or("expected NAME=VALUE".into())
}

fn meaning(text: &str) -> Result<(String, String, String), String> {
    let parts =
        text.split_once([':', '：']).and_then(|(column, rest)| Some((column, pair(rest).ok()?)));
    let (column, (word, value)) =
        parts.ok_or("expected COLUMN:WORD=VALUE, such as kind:桌子=table")?;
    Ok((column.trim().into(), word, value))
}

impl MappingArgs {
    fn mapping(&self) -> Mapping {
        let defaults =
            self.defaults.iter().map(|(column, value)| (column.clone(), value.as_str().into()));
        let mut mapping = Mapping {
            columns: self.columns.iter().cloned().collect(),
            defaults: defaults.collect(),
            ..Mapping::default()
        };
        for (column, word, value) in self.values.iter().cloned() {
            mapping.values.entry(column).or_default().insert(word, value);
        }
        mapping
    }
}

pub(super) fn run(args: Args) -> Outcome {
    let project = args.folder.open()?;
    match &args.room {
        Some(room) => import_room::run(
            &ForeignMap::open_in(&args.file, args.encoding.of([&args.file]))?,
            room,
            args.sheet.as_deref(),
            &args.room_args,
            args.dry_run,
            project,
        ),
        None => import_table(&args, args.table.as_deref().unwrap_or_default(), project),
    }
}

fn import_table(args: &Args, table: &str, mut project: Project) -> Outcome {
    let incoming = Incoming::read(
        &args.file.display().to_string(),
        disk::read(&args.file)?,
        args.encoding.of([&args.file]),
    )?;
    let mut import = terminal::with_progress(&tr!("progress-checking"), |progress| {
        let mut checker = Checker::default();
        let snapshot = checker.check(project.sources(), &Variant::default(), progress);
        let table = Import::table_meant(&snapshot, table);
        let known = snapshot.config.import.get(table).cloned().unwrap_or_default();
        let mapping = known.overridden_by(&args.mapping.mapping());
        let mut import = Import::plan(&snapshot, &incoming, table, args.sheet.as_deref(), &mapping);
        import.check_result(&snapshot, &mut checker, progress);
        import
    });
    let Some(edit) = import.edit.take() else { return Err(refusal(import)) };
    report::to_stderr(&import.problems);
    describe(&import, table)?;
    let edited = edit.applied_to(project.sources());
    // A file that cannot hold the edit is a fault of the content, which a dry run finds too.
    let encode = || edit.paths().try_for_each(|path| edited.bytes(path).transpose().map(drop));
    if args.dry_run {
        encode()?;
        return terminal::say(tr!("import-dry-run"));
    }
    if let Err(mut problems) = project.save(&edited, Overwrite::Refuse) {
        encode()?;
        return Err(Failure::Refused(problems.remove(0)));
    }
    edit.paths().try_for_each(|path| terminal::say(plain(&tr!("import-wrote", file = path))))
}

/// The errors, and the flags that would mend them.
fn refusal(mut import: Import) -> Failure {
    let has = |cause: Cause| import.problems.iter().find(|it| it.cause() == Some(&cause)).cloned();
    if let Some(usage) = has(Cause::BadTableName) {
        return Failure::Refused(usage);
    }
    let mut advice = Vec::new();
    if let Some(missing) = has(Cause::MissingColumn) {
        let column = missing.column().unwrap_or_default();
        let spare: Vec<_> = import
            .matches
            .iter()
            .filter(|found| found.is_new && found.column.is_some())
            .map(|found| &*found.heading)
            .collect();
        let note = Problem::note("import-advice").arg("column", column);
        advice.push(if spare.is_empty() {
            note
        } else {
            note.form("columns").arg("headings", spare.join(", "))
        });
    }
    let unknown = import.problems.iter().find_map(|problem| match problem.cause() {
        Some(Cause::UnknownChoice(word)) => Some(word),
        _ => None,
    });
    if let Some(word) =
        unknown.and_then(|found| import.words.iter().find(|word| word.word == *found))
    {
        advice.push(
            Problem::note("import-advice")
                .form("words")
                .arg("column", &word.column)
                .arg("word", &word.word),
        );
    }
    import.problems.append(&mut advice);
    report::to_stderr(&import.problems);
    terminal::note(tr!("import-refused"));
    Failure::Reported
}

/// More rows than this are counted but not listed.
const MAX_LISTED: usize = 200;

fn describe(import: &Import, table: &str) -> Outcome {
    for found in &import.matches {
        let line = match &found.column {
            None => tr!("import-left-out", heading = &found.heading),
            Some(column) if found.is_new && !import.is_new_table => {
                tr!("import-new-column", column = column)
            }
            Some(column) if *column != found.heading => {
                tr!("import-matched", heading = &found.heading, column = column)
            }
            Some(_) => continue,
        };
        terminal::say(plain(&line))?;
    }
    for change in import.changes.iter().take(MAX_LISTED) {
        let (colour, mark) = match change {
            RowChange::Added(_) => (AnsiColor::Green, '+'),
            RowChange::Changed(..) => (AnsiColor::Yellow, '~'),
            RowChange::Removed(_) => (AnsiColor::Red, '-'),
        };
        let style = Style::new().fg_color(Some(colour.into()));
        terminal::say(format!("{style}{mark}{style:#} {}", plain(&change.to_string())))?;
    }
    if let Some(count @ 1..) = import.changes.len().checked_sub(MAX_LISTED) {
        terminal::say(tr!("import-more", count = count))?;
    }
    terminal::say(format!("{}: {}", plain(table), import.summary()))
}
