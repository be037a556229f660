//! The flags that every project command takes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bistro_base::problems::{Place, Problem};
use bistro_base::{disk, tr};

use super::{Failure, terminal};
use crate::balance::Playable;
use crate::check::{Checker, Snapshot};
use crate::config::CONFIG_FILE;
use crate::project::{self, Project, Sources, Variant};

/// Which project.
#[derive(clap::Args)]
pub(super) struct FolderArgs {
    /// The project's folder [default: the nearest one, from here upward, with a bistro.toml]
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
}

impl FolderArgs {
    pub fn root(&self) -> Result<PathBuf, Failure> {
        if let Some(folder) = &self.project {
            return Ok(folder.clone());
        }
        let here = std::env::current_dir().map_err(|error| disk::unreadable(&error))?;
        let missing = || Problem::error("no-project").form("above").at(Place::path(&here)).into();
        project::find_root(&here).ok_or_else(missing)
    }

    pub fn open(&self) -> Result<Project, Failure> {
        let root = self.root()?;
        let open = |progress: &_| Project::open_where(&root, progress, |_| true);
        Ok(terminal::with_progress(&tr!("progress-reading"), open)?)
    }
}

/// Which project, and which variant of it.
#[derive(clap::Args)]
pub(super) struct ProjectArgs {
    #[command(flatten)]
    folder: FolderArgs,
    /// Switch on the rooms and rows with this tag
    #[arg(long, value_name = "TAG", value_delimiter = ',')]
    with: Vec<String>,
    /// Switch off the rooms and rows with this tag
    #[arg(long, value_name = "TAG", value_delimiter = ',')]
    without: Vec<String>,
}

impl ProjectArgs {
    pub fn root(&self) -> Result<PathBuf, Failure> {
        self.folder.root()
    }

    pub fn open(&self) -> Result<Project, Failure> {
        self.folder.open()
    }

    /// Where no project is named and none is found from here, it is the one in this game's folder.
    pub fn or_the_one_in(&mut self, game: &Path) {
        if self.root().is_err() {
            self.folder.project = project::find_root(game);
        }
    }

    pub fn variant(&self) -> Variant {
        let set = |tags: &[String]| tags.iter().cloned().collect();
        Variant { with: set(&self.with), without: set(&self.without), ..Variant::default() }
    }

    /// Checks an open project, and refuses a `--with` or `--without` that names no tag of it.
    pub fn check_as(
        &self,
        checker: &mut Checker,
        project: &Project,
        variant: &Variant,
    ) -> Result<Snapshot, Failure> {
        self.check_sources(checker, project.sources(), variant)
    }

    pub fn check_sources(
        &self,
        checker: &mut Checker,
        sources: &Sources,
        variant: &Variant,
    ) -> Result<Snapshot, Failure> {
        let check = |progress: &_| checker.check(sources, variant, progress);
        let snapshot = terminal::with_progress(&tr!("progress-checking"), check);
        snapshot.check_choice(variant).map_err(Failure::Refused)?;
        Ok(snapshot)
    }

    /// Opens and checks the project, and fails with its errors unless its game can be played.
    pub fn playable(&self) -> Result<(Project, Snapshot, Arc<dyn Playable>), Failure> {
        let project = self.open()?;
        let snapshot = self.check_as(&mut Checker::default(), &project, &self.variant())?;
        let game = game_of(&snapshot)?;
        Ok((project, snapshot, game))
    }
}

/// Fails with the project's errors unless its game can be played.
pub(super) fn game_of(snapshot: &Snapshot) -> Result<Arc<dyn Playable>, Failure> {
    match snapshot.playable.clone() {
        Some(game) => Ok(game),
        None if snapshot.has_errors() => Err(snapshot.errors().cloned().collect::<Vec<_>>().into()),
        None => Err(Failure::Refused(Problem::error("content-only").at(Place::file(CONFIG_FILE)))),
    }
}
