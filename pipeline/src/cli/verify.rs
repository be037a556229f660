//! `bistro verify`.

use std::path::{Path, PathBuf};

use bistro_base::tr;

use super::{Outcome, terminal};
use crate::bundle;
use crate::config::show_size;

/// Check a bundle against its manifest
///
/// Every listed file must be there, with its size and MD5, and no other file may be.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  bistro verify build\n  bistro verify /srv/cdn/v12")]
pub(super) struct Args {
    /// The bundle's folder, or its manifest.json
    bundle: PathBuf,
}

pub(super) fn run(Args { bundle }: Args) -> Outcome {
    let is_manifest = bundle.ends_with("manifest.json") && bundle.is_file();
    let folder = match bundle.parent().filter(|_| is_manifest) {
        Some(parent) if parent == Path::new("") => Path::new("."),
        parent => parent.unwrap_or(&bundle),
    };
    let manifest = bundle::verify(folder)?;
    let size = show_size(manifest.files.iter().map(|entry| entry.size).sum());
    let (version, count) = (manifest.version, manifest.files.len());
    terminal::say(tr!("bundle-verified", version = version, count = count, size = size))
}
