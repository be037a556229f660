//! Unsaved work, kept under `.bistro/recovery/` so that it outlives a crash.
//!
//! Each editor has a journal of its own and holds a lock beside it. The system drops the lock when
//! the process dies, which tells an abandoned journal from that of another open window.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use bistro_base::disk::{self, Claim};
use bistro_base::problems::{Place, Problem};
use bistro_pipeline::project::{Recovery, STATE_FOLDER};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Entry {
    format: u32,
    unsaved: Recovery,
}

pub(super) struct Journal {
    file: PathBuf,
    /// Taken at the first write, so that only looking at a project leaves no trace in it.
    lock: Option<Claim>,
}

impl Journal {
    pub fn new(root: &Path) -> Self {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let name = format!("{}-{}.json", now.as_micros(), std::process::id());
        Self { file: folder(root).join(name), lock: None }
    }

    /// The journals that no running editor holds, oldest first, each with its work if it is
    /// readable. They are this editor's from now on.
    pub fn abandoned(root: &Path) -> Vec<(Self, Option<Recovery>)> {
        let entries = fs::read_dir(folder(root)).into_iter().flatten().flatten();
        let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
        files.sort();
        let claim = |file: PathBuf| {
            let lock = lock(&file).ok()?;
            let entry = serde_json::from_slice::<Entry>(&fs::read(&file).ok()?).ok();
            let work = entry.filter(|entry| entry.format == FORMAT).map(|entry| entry.unsaved);
            Some((Self { file, lock: Some(lock) }, work))
        };
        files.into_iter().filter_map(claim).collect()
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    /// Replaces what the journal holds. With nothing unsaved, it leaves no file.
    pub fn record(&mut self, unsaved: Option<Recovery>) -> Result<(), Problem> {
        let Some(unsaved) = unsaved else {
            self.erase();
            return Ok(());
        };
        let failed = |error| disk::unwritable(&error).at(Place::path(&self.file));
        if self.lock.is_none() {
            self.lock = Some(lock(&self.file).map_err(failed)?);
        }
        let text = serde_json::to_vec(&Entry { format: FORMAT, unsaved });
        disk::write(&self.file, &text.map_err(|error| failed(error.into()))?)
    }

    pub fn erase(&mut self) {
        // What cannot be removed is offered again next time, which loses nothing.
        if let Some(lock) = self.lock.take() {
            let _ = fs::remove_file(&self.file);
            drop(lock);
            let _ = fs::remove_file(self.file.with_extension("lock"));
        }
    }
}

fn folder(root: &Path) -> PathBuf {
    root.join(STATE_FOLDER).join("recovery")
}

fn lock(journal: &Path) -> std::io::Result<Claim> {
    Claim::take(&journal.with_extension("lock"))
}
