//! Writes edited sources back to the project folder.

use std::{fs, io};

use super::{Project, Sources};
use crate::disk::{self, Blob};
use crate::problems::{Place, Problem};
use crate::writing;

/// Whether to save over a file that changed on disk since it was read, or is open in a spreadsheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    Refuse,
    /// The user was asked, and agreed.
    Allow,
}

impl Project {
    /// Saves the files of `edited` that differ from those on disk, and returns their paths.
    ///
    /// Whatever can be foreseen (`changed-on-disk`, `open-elsewhere`, `not-saved-over`, a workbook
    /// that cannot be patched) stops it before any file is written.
    pub fn save(
        &mut self,
        edited: &Sources,
        overwrite: Overwrite,
    ) -> Result<Vec<String>, Vec<Problem>> {
        let before = self.sources.clone();
        let changed = before.changed_paths(edited);
        let (mut writes, mut problems) = (Vec::new(), Vec::new());
        for path in &changed {
            let bytes = self.may_replace(path, &changed, overwrite);
            match bytes.and_then(|()| edited.bytes(path).transpose()) {
                Ok(bytes) => writes.push((*path, bytes)),
                Err(problem) => problems.push(problem),
            }
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        // Removals come last, so that a crash in a rename leaves two copies rather than none.
        // But where only the case differs, Windows and macOS would remove the new file.
        writes.sort_by_cached_key(|(path, bytes)| match bytes {
            None if has_twin(path, &changed) => 0,
            Some(_) => 1,
            None => 2,
        });
        for (path, bytes) in writes {
            self.replace(path, bytes).map_err(|problem| vec![problem.at(Place::file(path))])?;
            self.sources.take_from(edited, path);
        }
        Ok(changed.into_iter().map(Into::into).collect())
    }

    fn may_replace(
        &self,
        path: &str,
        changed: &[&str],
        overwrite: Overwrite,
    ) -> Result<(), Problem> {
        let refuse = |problem: Problem| Err(problem.at(Place::file(path)));
        if self.sources.source(path).is_some_and(|source| source.problem().is_some()) {
            return refuse(Problem::error("not-saved-over"));
        }
        // A rename would cut the link, and writing through it could reach outside the project.
        if self.root().join(path).is_symlink() {
            return refuse(Problem::error("not-saved-over").form("link"));
        }
        if overwrite == Overwrite::Allow {
            return Ok(());
        }
        let seen = self.seen.get(path).and_then(|seen| seen.hash);
        let on_disk = disk::read(&self.root().join(path)).ok().map(|bytes| bytes.hash());
        // A file that has vanished loses nothing by being written again.
        if on_disk.is_some() && on_disk != seen && !(seen.is_none() && has_twin(path, changed)) {
            return refuse(Problem::error("changed-on-disk"));
        }
        if writing::is_open_in_a_spreadsheet(&self.root().join(path)) {
            return refuse(Problem::error("open-elsewhere"));
        }
        Ok(())
    }

    fn replace(&mut self, path: &str, bytes: Option<Blob>) -> Result<(), Problem> {
        let file = self.root().join(path);
        match bytes {
            Some(bytes) => {
                disk::write(&file, bytes.bytes())?;
                let seen = self.seen.entry(path.into()).or_default();
                (seen.stamp, seen.hash) = (None, Some(bytes.hash()));
            }
            None => {
                if let Err(error) = fs::remove_file(file)
                    && error.kind() != io::ErrorKind::NotFound
                {
                    return Err(disk::unwritable(&error));
                }
                self.seen.remove(path);
            }
        }
        Ok(())
    }
}

/// Whether another of `paths` differs from this one only by case.
fn has_twin(path: &str, paths: &[&str]) -> bool {
    let folded = path.to_lowercase();
    paths.iter().any(|other| *other != path && other.to_lowercase() == folded)
}
