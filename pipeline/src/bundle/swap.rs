//! Puts a new bundle in place of the old one, so that the folder always holds one or the other.
//!
//! The files are written to a hidden folder beside the destination, and the two are exchanged in one
//! step. Where the system has no such step it takes two renames, and the next build finishes them.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use bistro_base::disk;
use bistro_base::problems::Problem;
use rayon::prelude::*;

use super::assemble::Files;
use super::destination::{Destination, META};
use super::verify::list_files;

impl Destination {
    /// Deals with what a killed build left, whether or not this one gets as far as writing.
    pub fn tidy_up(&self) -> Result<(), Problem> {
        let swap = Swap::of(&self.folder);
        if !swap.new.exists() && !swap.old.exists() {
            return Ok(());
        }
        swap.lock().and_then(|_lock| swap.recover()).map_err(|error| self.unwritable(&error))
    }

    pub fn publish(&self, files: &Files) -> Result<(), Problem> {
        let swap = Swap::of(&self.folder);
        let unwritable = |error| self.unwritable(&error);
        let _lock = swap.lock().map_err(unwritable)?;
        swap.recover().map_err(unwritable)?;
        // Much time may have passed since the build began.
        self.check_replaceable()?;
        if holds_exactly(self, files) {
            return Ok(());
        }
        let result = write_all(&swap.new, swap.live, files)
            .and_then(|()| swap.carry_over(self.kind.kept))
            .and_then(|()| swap.switch());
        // What cannot be removed now is removed by the next build.
        let _ = swap.recover();
        result.map_err(unwritable)
    }
}

/// A folder, and the two beside it through which it is replaced.
pub struct Swap<'a> {
    live: &'a Path,
    new: PathBuf,
    old: PathBuf,
}

impl<'a> Swap<'a> {
    pub fn of(live: &'a Path) -> Self {
        Self { live, new: beside(live, "new"), old: beside(live, "old") }
    }

    /// Waits until no other build is writing here. The lock ends with the file, or the process.
    fn lock(&self) -> io::Result<File> {
        let parent = self.live.parent().unwrap_or(self.live);
        fs::create_dir_all(parent)?;
        // Windows cannot lock a folder, and neither can some network file systems.
        let locked = |file: File| file.lock().map(|()| file);
        File::open(parent).and_then(locked).or_else(|_| {
            let mut options = File::options();
            options
                .create(true)
                .truncate(false)
                .write(true)
                .open(beside(self.live, "lock"))
                .and_then(locked)
        })
    }

    /// Finishes or clears away what a build that was killed left behind.
    pub fn recover(&self) -> io::Result<()> {
        if self.old.exists() && !self.live.exists() {
            // The old bundle is set aside only once the new one is whole.
            disk::rename(if self.new.exists() { &self.new } else { &self.old }, self.live)?;
        }
        let mut leftovers = [&self.new, &self.old].into_iter().filter(|folder| folder.exists());
        leftovers.try_for_each(fs::remove_dir_all)
    }

    /// Copies the assets' ids, and the files with these paths, into the new folder.
    fn carry_over(&self, paths: &[&str]) -> io::Result<()> {
        let is_id =
            |path: &str| path.strip_suffix(META).is_some_and(|it| self.new.join(it).exists());
        let is_wanted = |path: &String| {
            (is_id(path) || paths.contains(&path.as_str())) && !self.new.join(path).exists()
        };
        let mut kept = list_files(self.live).unwrap_or_default().into_keys().filter(is_wanted);
        kept.try_for_each(|path| {
            let (old, new) = (self.live.join(&path), self.new.join(&path));
            fs::hard_link(&old, &new).or_else(|_| fs::copy(old, new).map(drop))
        })
    }

    fn switch(&self) -> io::Result<()> {
        let Ok(live) = fs::metadata(self.live) else { return disk::rename(&self.new, self.live) };
        // A web server may depend on them. Some file systems have none.
        let _ = fs::set_permissions(&self.new, live.permissions());
        exchange(&self.new, self.live).or_else(|_| self.rename_twice())
    }

    /// Windows has no other way.
    pub fn rename_twice(&self) -> io::Result<()> {
        disk::rename(self.live, &self.old)?;
        if let Err(error) = disk::rename(&self.new, self.live) {
            return disk::rename(&self.old, self.live).and(Err(error));
        }
        let _ = fs::remove_dir_all(&self.old);
        Ok(())
    }
}

/// `.build.bistro-new` for `build`.
fn beside(folder: &Path, purpose: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(folder.file_name().unwrap_or_default());
    name.push(format!(".bistro-{purpose}"));
    folder.with_file_name(name)
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
fn exchange(one: &Path, other: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn exchange(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// An untouched folder does not set off whatever watches it.
fn holds_exactly(destination: &Destination, files: &Files) -> bool {
    let folder = &destination.folder;
    let is_current = |path: &String| {
        let on_disk = |bytes: &[u8]| fs::read(folder.join(path)).is_ok_and(|old| old == bytes);
        files.get(path).is_some_and(|new| on_disk(&new.read()))
    };
    list_files(folder).is_ok_and(|mut found| {
        found.retain(|path, _| files.contains_key(path) || !destination.may_hold(path));
        found.len() == files.len()
            && found.par_iter().all(|(path, kind)| kind.is_file() && is_current(path))
    })
}

/// A file that `live` has already stays the same file, so that Cocos Creator does not import it again.
fn write_all(folder: &Path, live: &Path, files: &Files) -> io::Result<()> {
    files.par_iter().try_for_each(|(path, bytes)| {
        let (old, path) = (live.join(path), folder.join(path));
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let is_current = !old.is_symlink() && fs::read(&old).is_ok_and(|old| old == *bytes.read());
        // Some file systems have no hard links.
        if is_current && fs::hard_link(&old, &path).is_ok() {
            return Ok(());
        }
        let mut file = File::create_new(path)?;
        file.write_all(&bytes.read())?;
        // A full disk may show only now, and after a power cut the swap must not outlive the bytes.
        file.sync_all()
    })
}
