//! Writes the recordings of a match that went two ways into the project's `.bistro` folder.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use bistro_base::disk;
use bistro_base::problems::Problem;
use bistro_engine::protocol::{Difference, Kept};

use crate::project::STATE_FOLDER;
use crate::serve::lock;

/// For as long as one server runs, so that pages cannot fill the disk.
const MAX_BYTES: usize = 256 << 20;
/// What even the smallest file counts for.
const MIN_FILE_BYTES: usize = 256 << 10;

pub(super) struct Recordings {
    root: PathBuf,
    written: Mutex<usize>,
}

impl Recordings {
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), written: Mutex::new(0) }
    }

    /// Gives the file's path in the project.
    pub fn keep(&self, id: &str, seat: u8, text: &str) -> Result<String, Problem> {
        let mut written = lock(&self.written);
        *written = written.saturating_add(text.len().max(MIN_FILE_BYTES));
        if *written > MAX_BYTES {
            return Err(Problem::warning("match-differs").form("no-room"));
        }
        let path = path_of(id, seat);
        disk::write(&self.root.join(&path), text.as_bytes()).map(|()| path)
    }
}

fn path_of(id: &str, seat: u8) -> String {
    format!("{STATE_FOLDER}/matches/{id}/seat-{seat}.json")
}

/// What to tell whoever runs the server, once both recordings are kept.
pub(super) fn report(difference: &Difference) -> Option<Problem> {
    let [Kept::At(first), Kept::At(other)] = difference.recordings.clone() else { return None };
    let problem = Problem::warning("match-differs").arg("second", difference.second.to_string());
    Some(problem.arg("first", first).arg("other", other))
}
