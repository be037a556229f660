//! A project as it is on disk, and what has happened to its files since they were read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use bistro_base::disk;
use bistro_base::encoding::Encoding;
use bistro_base::problems::{Place, Problem};
use bistro_base::progress::Progress;
use rayon::prelude::*;

use super::game_folder::outside_files_of;
use super::layout::FileKind;
use super::scan::{self, FileStamp, Listing};
use super::source::{Document, Source};
use super::table_files::is_read_if_named;
use super::{Encodings, Sources};
use crate::config::CONFIG_FILE;

#[derive(Clone, Debug)]
pub struct Project {
    root: PathBuf,
    pub(super) sources: Sources,
    pub(super) seen: BTreeMap<String, Seen>,
    /// Files that may be saved over even if they failed to load.
    pub(super) replaceable: Vec<String>,
}

/// A file as it was last read or written.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seen {
    pub stamp: Option<FileStamp>,
    /// `None` if its bytes could not be read.
    pub hash: Option<u128>,
    /// What `bistro.toml` stated for it when it was read.
    pub encoding: Option<Encoding>,
}

impl Project {
    /// Reads a project. Only a folder that holds none is an error: a file that fails to load is
    /// kept as its problem.
    pub fn open(root: &Path) -> Result<Self, Problem> {
        Self::open_where(root, &Progress::default(), |_| true)
    }

    /// Like [`open`](Self::open), reading only the files whose project path is `wanted`.
    pub fn open_where(
        root: &Path,
        progress: &Progress,
        wanted: impl Fn(&str) -> bool,
    ) -> Result<Self, Problem> {
        let at_root = |problem: Problem| problem.at(Place::path(root));
        let absolute = disk::real_path(root).map_err(|error| at_root(disk::unreadable(&error)))?;
        if absolute.join(CONFIG_FILE).symlink_metadata().is_err() {
            return Err(at_root(Problem::error("no-project")));
        }
        let mut project = Self {
            root: absolute,
            sources: Sources::default(),
            seen: BTreeMap::new(),
            replaceable: Vec::new(),
        };
        project.load(progress, wanted);
        Ok(project)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The sources as they were last read or saved.
    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// The files that something else has added, changed or removed, and those that are now said
    /// to be in another encoding. `touched` is from [`Watcher::take_touched`](super::Watcher::take_touched).
    pub fn changed_on_disk(&self, touched: &BTreeSet<String>) -> Vec<String> {
        let is_touched = |path: &str| {
            let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
            folders.chain([path]).any(|part| touched.contains(part))
        };
        let (listed, encodings) = (self.list(), Encodings::in_folder(&self.root));
        let differs = |(path, stamp): &(&String, &Result<FileStamp, Problem>)| {
            let seen = self.seen.get(*path).filter(|seen| seen.encoding == encodings.of(path));
            let Some(seen) = seen else { return true };
            let Ok(stamp) = stamp else { return seen.hash.is_some() };
            let hash_now = || scan::read(&self.root, path, *stamp).ok().map(|bytes| bytes.hash());
            // On Windows a new file can have an old one's stamp, so that spares only a bulky file
            // which no event has named.
            let vouched = matches!(FileKind::of(path), Some(FileKind::Image | FileKind::Asset))
                && seen.stamp.is_some_and(|since| stamp.proves_unchanged(since))
                && !is_touched(path);
            // A file that was locked when it was read is worth another try.
            !(vouched && seen.hash.is_some()) && hash_now() != seen.hash
        };
        let removed = self.seen.keys().filter(|path| !listed.contains_key(*path));
        listed.iter().filter(differs).map(|(path, _)| path).chain(removed).cloned().collect()
    }

    /// Reads these files again.
    pub fn reload(&mut self, paths: &[String]) {
        for path in paths {
            self.sources.remove(path);
            self.seen.remove(path);
        }
        let paths: BTreeSet<&str> = paths.iter().map(String::as_str).collect();
        self.load(&Progress::default(), |path| paths.contains(path));
    }

    fn list(&self) -> Listing {
        // While `bistro.toml` is half typed, the game's workbooks are not taken to have gone.
        let known = || self.seen.keys().filter(|path| is_read_if_named(path)).cloned().collect();
        scan::list_with(&self.root, &outside_files_of(&self.root).unwrap_or_else(known))
    }

    fn load(&mut self, progress: &Progress, wanted: impl Fn(&str) -> bool) {
        let mut listed = self.list();
        listed.retain(|path, _| wanted(path));
        progress.expect(listed.len());
        let encodings = Encodings::in_folder(&self.root);
        let read = |(path, stamp): (String, Result<FileStamp, Problem>)| {
            let bytes = stamp.clone().and_then(|stamp| scan::read(&self.root, &path, stamp));
            let (hash, encoding) = (bytes.as_ref().ok().map(disk::Blob::hash), encodings.of(&path));
            let seen = Seen { stamp: stamp.ok(), hash, encoding };
            let source = match bytes {
                Ok(bytes) => Source::read(&path, bytes, encoding),
                Err(problem) => Source::new(Document::Unreadable(problem)),
            };
            progress.step();
            (path, seen, source)
        };
        for (path, seen, source) in listed.into_par_iter().map(read).collect::<Vec<_>>() {
            self.sources.set_source(&path, Some(source.into()));
            self.seen.insert(path, seen);
        }
    }
}
