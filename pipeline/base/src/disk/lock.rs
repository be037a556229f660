//! One writer at a time. The system ends each lock with its process, so none goes stale.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::{Blob, folder_of, link_target, real_path, unreadable};
use crate::problems::{Cause, Place, Problem};

/// The sole right to check and then replace some files, until it is dropped.
///
/// It is their folders that are locked: a write puts a new file in the old one's place, and a new
/// file is not there to be locked.
pub struct WriteLock {
    _folders: Vec<File>,
}

impl WriteLock {
    /// Waits for other writers. Where the drive has no locks, [`check_unchanged`] is the only guard.
    pub fn on(files: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let folder = |file: &Path| {
            let target = link_target(file).ok()?;
            fs::create_dir_all(folder_of(&target)).ok()?;
            real_path(folder_of(&target)).ok()
        };
        // All writers lock in one order, so no two wait for each other.
        let folders: BTreeSet<_> = files.into_iter().filter_map(|it| folder(it.as_ref())).collect();
        Self { _folders: folders.iter().filter_map(|folder| lock_folder(folder).ok()).collect() }
    }
}

#[cfg(not(windows))]
fn lock_folder(folder: &Path) -> io::Result<File> {
    let folder = File::open(folder)?;
    folder.lock().map(|()| folder)
}

/// Windows cannot lock a folder. A hidden file stands for it, which only one process can have open
/// and which the system deletes when it is closed, even by a crash.
#[cfg(windows)]
fn lock_folder(folder: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_ATTRIBUTE_HIDDEN: u32 = 2;
    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;

    let mut options = File::options();
    options.write(true).create(true).truncate(false).share_mode(0);
    options.attributes(FILE_ATTRIBUTE_HIDDEN).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    let mut denials = 0;
    loop {
        match options.open(folder.join(".bistro-lock")) {
            Err(error) if super::sharing::is_in_use(&error) => {}
            // Access is denied for a moment while the last writer's file is being deleted.
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied && denials < 50 => {
                denials += 1;
            }
            opened => return opened,
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

/// Refuses a file that no longer has the hash that it was `read` with; `None` if there was no file.
/// Hold a [`WriteLock`] from here until it is written.
pub fn check_unchanged(path: &Path, read: Option<u128>) -> Result<(), Problem> {
    match fs::read(path).map(|bytes| Blob::new(bytes).hash()) {
        Ok(now) if Some(now) == read => Ok(()),
        Ok(_) => Err(Problem::error("changed-on-disk").because(Cause::ChangedOnDisk)),
        // A file that has vanished loses nothing by being written again.
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(unreadable(&error)),
    }
    .map_err(|problem| problem.at(Place::path(path)))
}

/// Writes what was made from the file as it was `read`, unless another writer has come between.
pub fn write_if_unchanged(path: &Path, read: Option<&Blob>, bytes: &[u8]) -> Result<(), Problem> {
    let _lock = WriteLock::on([path]);
    check_unchanged(path, read.map(Blob::hash))?;
    super::write(path, bytes)
}

/// A lock file that a window holds for as long as something is its own.
pub struct Claim(File);

impl Claim {
    /// Fails with [`WouldBlock`](io::ErrorKind::WouldBlock) if another window holds it.
    pub fn take(lock_file: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder_of(lock_file))?;
        let file = File::options().create(true).append(true).read(true).open(lock_file)?;
        match file.try_lock() {
            Err(held @ fs::TryLockError::WouldBlock) => Err(held.into()),
            // Some network drives have no locks, and the work is still worth keeping there.
            _ => Ok(Self(file)),
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // Closing alone is not enough while a program that is being started shares the file.
        let _ = self.0.unlock();
    }
}
