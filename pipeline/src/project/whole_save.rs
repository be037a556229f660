//! Saves an edit to several files so that the project never stays half changed.

use std::fs;
use std::path::PathBuf;

use bistro_base::disk;
use bistro_base::problems::{Cause, Place, Problem};

use super::{Overwrite, Project, Recovery, STATE_FOLDER, Sources};

impl Project {
    /// Like [`save`](Self::save), but a failure midway puts back the files that were written. If
    /// the process is killed, [`finish_interrupted_save`](Self::finish_interrupted_save) can go on.
    pub(crate) fn save_whole(&mut self, edited: &Sources) -> Result<(), Vec<Problem>> {
        let (before, journal) = (self.sources.clone(), self.journal());
        let Some(recovery) = Recovery::of(self, edited) else { return Ok(()) };
        let bytes = serde_json::to_vec(&recovery).unwrap_or_default();
        disk::write(&journal, &bytes).map_err(|problem| vec![problem])?;
        let saved = self.save(edited, Overwrite::Refuse).map(drop);
        if saved.is_ok() || self.save(&before, Overwrite::Allow).is_ok() {
            fs::remove_file(&journal).ok();
            // Only if it is empty, as it is when nothing else has used it.
            fs::remove_dir(self.root().join(STATE_FOLDER)).ok();
        }
        saved
    }

    /// Returns whether there was one. It is refused if a file has been changed in another way since.
    pub(crate) fn finish_interrupted_save(&mut self) -> Result<bool, Vec<Problem>> {
        let journal = self.journal();
        let read = fs::read(&journal).ok().and_then(|it| serde_json::from_slice(&it).ok());
        let Some(recovery): Option<Recovery> = read else { return Ok(false) };
        let edited = recovery.restore(&self.sources).applied_to(&self.sources);
        let written = recovery.outdated(self);
        if let Some(path) = written.iter().find(|it| self.sources.bytes(it) != edited.bytes(it)) {
            let problem = Problem::error("changed-on-disk").form("interrupted");
            let problem = problem.because(Cause::ChangedOnDisk).arg("journal", journal.display());
            return Err(vec![problem.at(Place::file(*path))]);
        }
        // If none was written, or all were put back, the project is whole as it is.
        let was_begun = !written.is_empty();
        if was_begun {
            self.save(&edited, Overwrite::Refuse)?;
        }
        fs::remove_file(journal).ok();
        Ok(was_begun)
    }

    fn journal(&self) -> PathBuf {
        self.root().join(STATE_FOLDER).join("unfinished-save.json")
    }
}
