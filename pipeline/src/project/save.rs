//! Writes edited sources back to the project folder.

use std::collections::BTreeMap;
use std::path::{Component, Path};
use std::{fs, io};

use bistro_base::disk::{self, Blob, WriteLock};
use bistro_base::problems::{Place, Problem};

use super::game_folder::check_in_game;
use super::{FileKind, Project, Sources};
use crate::config::CONFIG_FILE;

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
    /// that cannot be patched) stops it before any file is written. No other Bistro writes these
    /// files between that check and the end.
    pub fn save(
        &mut self,
        edited: &Sources,
        overwrite: Overwrite,
    ) -> Result<Vec<String>, Vec<Problem>> {
        let before = self.sources.clone();
        let changed = before.changed_paths(edited);
        let (mut writes, mut problems) = (Vec::new(), Vec::new());
        for path in &changed {
            match self.check_loaded(path).and_then(|()| edited.bytes(path).transpose()) {
                Ok(bytes) => writes.push((*path, bytes)),
                Err(problem) => problems.push(problem),
            }
        }
        problems.extend(self.check_distinct_targets(&writes).err());
        let _lock = self.lock(&writes);
        if overwrite == Overwrite::Refuse {
            let refusals = writes.iter().map(|(path, _)| {
                self.check_untouched(path, &changed).map_err(|it| it.at(Place::file(*path)))
            });
            problems.extend(refusals.filter_map(Result::err));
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

    /// For a file that may be unreadable only because git has marked its conflicts in it.
    pub fn allow_saving_over(&mut self, path: &str) {
        self.replaceable.push(path.to_owned());
    }

    fn check_loaded(&self, path: &str) -> Result<(), Problem> {
        // A path may come from a recovery file, which may come with somebody else's project.
        if !Path::new(path).components().all(|step| matches!(step, Component::Normal(_))) {
            check_in_game(self.root(), path)?;
            let is_definition = self.sources.contains(path)
                && [".xml", ".conf"].iter().any(|end| path.to_lowercase().ends_with(end));
            if FileKind::of(path) != Some(FileKind::Workbook) && !is_definition {
                return Err(Problem::error("bad-file-name").at(Place::file(path)));
            }
        }
        match self.sources.source(path).and_then(|source| source.problem()) {
            Some(_) if !self.replaceable.iter().any(|it| it == path) => {
                Err(Problem::error("not-saved-over").at(Place::file(path)))
            }
            _ => Ok(()),
        }
    }

    /// Of two edits to one file, made through links, only the last would be kept.
    fn check_distinct_targets(&self, writes: &[(&str, Option<Blob>)]) -> Result<(), Problem> {
        let mut targets = BTreeMap::new();
        for (path, bytes) in writes.iter().filter(|(_, bytes)| bytes.is_some()) {
            if let Ok(target) = disk::real_path(self.root().join(path))
                && let Some((other, its_bytes)) = targets.insert(target, (*path, bytes))
                && its_bytes != bytes
            {
                let problem = Problem::error("not-saved-over").form("link").arg("other", other);
                return Err(problem.at(Place::file(*path)));
            }
        }
        Ok(())
    }

    fn lock(&self, writes: &[(&str, Option<Blob>)]) -> WriteLock {
        WriteLock::on(writes.iter().map(|(path, _)| match FileKind::of(path) {
            // These may be in more folders than a process can hold open, so the root stands for them.
            Some(FileKind::Image | FileKind::Asset) => self.root().join(CONFIG_FILE),
            _ => self.root().join(path),
        }))
    }

    fn check_untouched(&self, path: &str, changed: &[&str]) -> Result<(), Problem> {
        let (file, seen) = (self.root().join(path), self.seen.get(path).and_then(|seen| seen.hash));
        // On Windows and macOS, a name whose case is being changed already finds the old file.
        if seen.is_some() || !has_twin(path, changed) {
            disk::check_unchanged(&file, seen)?;
        }
        bistro_workbook::check_not_open(&file)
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
