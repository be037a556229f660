//! The folder of the game that is built into. No path leads out of it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use bistro_base::disk::{self, Blob, WriteLock, is_portable};
use bistro_base::problems::{Cause, Place, Problem};

use super::{RECORD_FILE, Record};
use crate::project::source_places;
use crate::{bundle, review};

pub(super) struct Game {
    /// As the user wrote it.
    named: PathBuf,
    /// These three have their links followed.
    folder: PathBuf,
    root: PathBuf,
    sources: Vec<PathBuf>,
}

impl Game {
    pub fn open(named: &Path, root: &Path) -> Result<Self, Problem> {
        let folder = disk::real_path(named).ok().filter(|folder| folder.is_dir());
        let folder = folder.ok_or_else(|| refusal("missing", named))?;
        let root =
            disk::resolve(root).map_err(|error| disk::unreadable(&error).at(Place::path(root)))?;
        if folder == root || bundle::is_bundle(&folder) {
            return Err(refusal("not-a-game", named));
        }
        let sources = source_places(&root).into_iter().filter(|place| !place.starts_with("../"));
        let sources = sources.filter_map(|place| disk::resolve(&root.join(place)).ok()).collect();
        Ok(Self { named: named.to_owned(), folder, root, sources })
    }

    /// In a folder that was named by mistake, every file would look missing and be written.
    pub fn check_is_the_one(&self, record: &Record) -> Result<(), Problem> {
        let tops: BTreeSet<_> = record.paths().filter_map(|path| path.split('/').next()).collect();
        let is_empty = || fs::read_dir(&self.folder).is_ok_and(|mut it| it.next().is_none());
        match tops.first() {
            Some(top)
                if self.root.parent() != Some(&self.folder)
                    && !tops.iter().any(|top| self.folder.join(top).exists())
                    && !is_empty() =>
            {
                Err(refusal("another", &self.named).arg("name", *top))
            }
            _ => Ok(()),
        }
    }

    /// To show, or to read what lies beside it.
    pub fn file(&self, path: &str) -> PathBuf {
        let file = self.named.join(path);
        file.strip_prefix(".").map(Path::to_owned).unwrap_or(file)
    }

    fn checked(&self, path: &str) -> Result<PathBuf, Problem> {
        let file = self.file(path);
        let real = disk::link_target(&file).and_then(|target| disk::resolve(&target));
        let is_free = |real: &PathBuf| {
            real.starts_with(&self.folder)
                && !self.sources.iter().any(|own| disk::lies_in(real, own))
        };
        match is_portable(path) && real.is_ok_and(|real| is_free(&real)) {
            true => Ok(file),
            false => Err(refusal("outside", &file)),
        }
    }

    /// `None` if there is no such file.
    pub fn read(&self, path: &str) -> Result<Option<Blob>, Problem> {
        let file = self.checked(path)?;
        match fs::read(&file) {
            Ok(bytes) => Ok(Some(Blob::new(bytes).spillable())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(disk::unreadable(&error).at(Place::path(&file))),
        }
    }

    /// `None` if git does not have it.
    pub fn committed(&self, path: &str) -> Option<Blob> {
        review::committed(&self.folder, path).ok().map(Blob::new)
    }

    /// Version control marks a file that is not checked out as read-only.
    pub fn check_writable(&self, path: &str) -> Result<(), Problem> {
        let file = self.file(path);
        let problem = if fs::metadata(&file).is_ok_and(|it| it.permissions().readonly()) {
            disk::unwritable(&io::Error::from(io::ErrorKind::PermissionDenied))
        } else if disk::is_held_open(&file) {
            Problem::error("unwritable-file").because(Cause::Unwritable).form("in-use")
        } else {
            return Ok(());
        };
        Err(problem.at(Place::path(&file)))
    }

    /// It is refused if the file is no longer what was `read`.
    pub fn write(&self, path: &str, read: Option<&Blob>, bytes: &Blob) -> Result<(), Problem> {
        disk::write_if_unchanged(&self.checked(path)?, read, &bytes.read())
    }

    pub fn remove(&self, path: &str) -> Result<(), Problem> {
        let file = self.checked(path)?;
        fs::remove_file(&file).map_err(|error| disk::unwritable(&error).at(Place::path(&file)))
    }

    /// Removes the half-written files that a killed build has left beside these, or beside the record.
    pub fn tidy_up<'a>(&self, paths: impl Iterator<Item = &'a str>) {
        let files =
            paths.filter_map(|path| self.checked(path).ok()).chain([self.root.join(RECORD_FILE)]);
        let folders: BTreeSet<_> = files.map(|file| file.with_file_name(".")).collect();
        let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
        for entry in entries.filter(|it| disk::is_unfinished(&it.file_name().to_string_lossy())) {
            // Whoever is still writing one holds this lock, and has renamed it by the time it is free.
            let _turn = WriteLock::on([entry.path()]);
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn refusal(form: &'static str, path: &Path) -> Problem {
    Problem::error("bad-game-folder").because(Cause::BadRequest).form(form).at(Place::path(path))
}
