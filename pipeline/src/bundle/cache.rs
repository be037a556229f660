//! Encoded pages, kept between builds under `.bistro/cache` by a hash of what they were made from.
//! The cache only saves time: an entry that is damaged or cannot be written is passed over.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::SystemTime;

use bistro_base::disk;
use bistro_base::problems::Problem;
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use crate::project::STATE_FOLDER;

/// How many builds' worth of entries are kept, so that switching tier or branch stays quick.
const BUILDS_KEPT: usize = 8;

pub(super) struct Cache {
    folder: PathBuf,
    asked: AtomicUsize,
}

impl Cache {
    pub(super) fn of(root: &Path) -> Self {
        Self { folder: root.join(STATE_FOLDER).join("cache"), asked: AtomicUsize::new(0) }
    }

    /// `inputs` names all that `make` depends on.
    pub(super) fn get_or_make(
        &self,
        inputs: &str,
        make: impl FnOnce() -> Result<Vec<u8>, Problem>,
    ) -> Result<Vec<u8>, Problem> {
        self.asked.fetch_add(1, Relaxed);
        let key = xxh3_128(format!("{} {inputs}", env!("CARGO_PKG_VERSION")).as_bytes());
        let path = self.folder.join(format!("{key:032x}"));
        if let Ok(entry) = fs::read(&path)
            && let Some((sum, bytes)) = entry.split_first_chunk()
            && *sum == checksum(key, bytes)
        {
            let _ = File::options()
                .write(true)
                .open(&path)
                .and_then(|file| file.set_modified(SystemTime::now()));
            return Ok(bytes.to_vec());
        }
        let bytes = make()?;
        let _ = disk::write_over_link(&path, &[&checksum(key, &bytes), bytes.as_slice()].concat());
        Ok(bytes)
    }

    /// Removes the entries that have gone unused for longest.
    pub(super) fn prune(&self) {
        let asked @ 1.. = self.asked.load(Relaxed) else { return };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let entries = entries.filter(|entry| is_key(entry.file_name().as_encoded_bytes()));
        let mut dated: Vec<_> = entries
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        dated.sort_unstable();
        for (_, path) in dated.iter().rev().skip(asked * BUILDS_KEPT) {
            let _ = fs::remove_file(path);
        }
    }
}

fn is_key(name: &[u8]) -> bool {
    name.len() == 32 && name.iter().all(u8::is_ascii_hexdigit)
}

/// It covers the key too, so an entry under another's name is no hit.
fn checksum(key: u128, bytes: &[u8]) -> [u8; 16] {
    let mut hasher = Xxh3::new();
    hasher.update(&key.to_le_bytes());
    hasher.update(bytes);
    hasher.digest128().to_le_bytes()
}
