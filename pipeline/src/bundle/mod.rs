//! The bundle: assembled from a snapshot, weighed, listed in a manifest and swapped into place.

mod packages;
mod report;

use std::path::PathBuf;

pub use packages::{Packages, Size, SubPackage};
pub use report::{Entry, Report, Share, Weight};

/// How to export. [`Options::new`] is what a plain `bistro build` does.
#[derive(Clone, Debug)]
pub struct Options {
    /// The project's folder, which holds the cache and is never replaced.
    pub root: PathBuf,
    pub out: PathBuf,
    /// Skips the slow PNG optimisation.
    pub fast: bool,
    /// Writes the server's tables instead of the client's bundle.
    pub server: bool,
    /// Replaces the version in `bistro.toml`.
    pub version: Option<u64>,
    /// An earlier bundle to compare with.
    pub since: Option<PathBuf>,
}

impl Options {
    pub fn new(root: impl Into<PathBuf>) -> Self {
        let root = root.into();
        let out = root.join("build");
        Self { root, out, fast: false, server: false, version: None, since: None }
    }
}
