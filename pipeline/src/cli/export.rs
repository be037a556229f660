//! `bistro export`.

use std::path::PathBuf;

use bistro_base::progress::Progress;
use bistro_base::{disk, tr};

use super::project_args::FolderArgs;
use super::{Failure, Outcome, terminal};
use crate::check::Checker;
use crate::exchange::{self, Format};
use crate::project::{FileKind, Project, Variant, protect_sources, room_path};

/// Write a room as a Tiled map, a workbook or a picture
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  bistro export mid hall.tmx\n  bistro export mid hall.png")]
pub(super) struct Args {
    /// The room's id
    room: String,
    /// The file to write: .tmx, .xlsx or .png
    file: PathBuf,
    #[command(flatten)]
    project: FolderArgs,
}

pub(super) fn run(args: Args) -> Outcome {
    let format = Format::of(&args.file).map_err(Failure::Refused)?;
    let progress = Progress::default();
    let without_art =
        |path: &str| !matches!(FileKind::of(path), Some(FileKind::Image | FileKind::Asset));
    let project = Project::open_where(&args.project.root()?, &progress, without_art)?;
    protect_sources(project.root(), &args.file).map_err(Failure::Refused)?;
    let snapshot = Checker::default().check(project.sources(), &Variant::default(), &progress);
    if let Some(problem) = snapshot.errors().find(|_| snapshot.is_blank()) {
        return Err(problem.clone().into());
    }
    let bytes = exchange::export_room(&snapshot, &args.room, format).map_err(|problem| {
        match snapshot.sources.contains(&room_path(&args.room)) {
            true => problem.into(),
            false => Failure::Refused(problem),
        }
    })?;
    disk::write(&args.file, &bytes)?;
    terminal::say(tr!("room-exported", file = args.file.display()))
}
