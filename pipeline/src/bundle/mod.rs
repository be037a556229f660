//! The bundle: assembled from a snapshot, weighed, listed in a manifest and swapped into place.

mod assemble;
mod cache;
mod companions;
mod destination;
mod load;
mod manifest;
mod mentions;
mod player_bundle;
mod report;
mod room_mentions;
mod swap;
mod verify;
mod weighing;
mod withheld;

use std::path::{Path, PathBuf};

use bistro_base::disk::Blob;
use bistro_base::problems::{Problem, has_errors};
use bistro_base::progress::Progress;
use rayon::prelude::*;

pub(crate) use assemble::{ATLAS_FOLDER, Files};
pub(crate) use destination::{Destination, FolderKind, leads_into};
pub use load::{load_art, load_game, load_texts};
pub(crate) use manifest::md5_of;
pub use manifest::{Entry, Manifest};
pub(crate) use player_bundle::{PlayerBundle, PlayerMemo};
pub use report::{Report, Weight};
pub use swap::Swap;
pub(crate) use verify::verify;

use crate::art::Art;
use crate::check::{Snapshot, apply_levels};
use crate::export_plan::PackagePlan;
use crate::project::BUILD_FOLDER;
use assemble::Pictures;
use cache::Cache;
use withheld::Withheld;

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
        let out = root.join(BUILD_FOLDER);
        Self { root, out, fast: false, server: false, version: None, since: None }
    }
}

/// Writes the bundle. After any failure, the one that was there is as it was.
pub fn export(
    snapshot: &Snapshot,
    options: &Options,
    progress: &Progress,
) -> Result<Report, Vec<Problem>> {
    let one = |problem| vec![problem];
    let destination = Destination::new(&options.out, &options.root, &destination::BUNDLE);
    let destination = destination.map_err(one)?;
    destination.tidy_up().map_err(one)?;
    if snapshot.has_errors() {
        return Err(snapshot.errors().cloned().collect());
    }
    let earlier = options.since.as_deref().map(Manifest::read).transpose().map_err(one)?;
    let (files, manifest, mut report) = prepare(snapshot, options, progress)?;
    if let Some(earlier) = earlier {
        report.problems.extend(manifest.check_version(&earlier, &snapshot.config));
        report.downloads = Some(manifest.downloads_since(&earlier).cloned().collect());
    }
    if has_errors(&report.problems) {
        return Err(report.problems);
    }
    destination.publish(&files).map_err(one)?;
    Ok(report)
}

/// What [`export`] would report, even for a bundle that is over budget or content that has errors.
/// It writes nothing but the cache.
pub fn measure(
    snapshot: &Snapshot,
    options: &Options,
    progress: &Progress,
) -> Result<Report, Vec<Problem>> {
    prepare(snapshot, options, progress).map(|(_, _, report)| report)
}

/// The problems that only an export would otherwise find: budgets, and the names of files.
pub(crate) fn check_budgets(snapshot: &Snapshot, root: &Path) -> Vec<Problem> {
    let progress = &Progress::default();
    // Optimising only makes pages smaller, so it is needless if they fit without it.
    let rough =
        assemble::files(snapshot, Some(&Pictures::Rough), &Withheld::of(snapshot, root), progress)
            .map(|mut files| weigh(snapshot, &mut files, &Options::new(root)).1);
    let report = match rough {
        Ok(report) if report.weights.iter().any(Weight::is_over_budget) => {
            measure(snapshot, &Options::new(root), progress)
        }
        rough => rough,
    };
    report.map_or_else(|failure| failure, |report| report.problems)
}

/// The atlases, without the sprites that only switched-off or server-only content names.
pub(crate) fn shipped_art(
    snapshot: &Snapshot,
    root: &Path,
    progress: &Progress,
) -> Result<Art, Vec<Problem>> {
    snapshot.art_without(&Withheld::of(snapshot, root).sprites, progress)
}

pub(crate) fn is_bundle(folder: &Path) -> bool {
    Manifest::read(folder).is_ok()
}

fn prepare(
    snapshot: &Snapshot,
    options: &Options,
    progress: &Progress,
) -> Result<(Files, Manifest, Report), Vec<Problem>> {
    let cache = Cache::of(&options.root);
    let pictures = Pictures::Final { cache: &cache, fast: options.fast };
    let pictures = (!options.server).then_some(&pictures);
    let withheld = pictures.map(|_| Withheld::of(snapshot, &options.root)).unwrap_or_default();
    let mut files = assemble::files(snapshot, pictures, &withheld, progress)?;
    cache.prune();
    let (manifest, report) = weigh(snapshot, &mut files, options);
    let (sprites_left_out, assets_left_out) = (withheld.sprites.len(), withheld.assets.len());
    Ok((files, manifest, Report { sprites_left_out, assets_left_out, ..report }))
}

/// Adds the manifest to the files, and weighs them all.
fn weigh(snapshot: &Snapshot, files: &mut Files, options: &Options) -> (Manifest, Report) {
    let mut problems = Vec::new();
    let plan = if options.server {
        PackagePlan::unlimited()
    } else {
        PackagePlan::read(&snapshot.config, &mut problems)
    };
    let entries = files.par_iter().map(|(path, bytes)| Entry::of(path, bytes)).collect();
    let (manifest, own) = add_manifest(snapshot, files, entries, &plan, options, &mut problems);
    let weights = plan.weigh(&[manifest.files.as_slice(), &[own]].concat(), &mut problems);
    apply_levels(&snapshot.config, &mut problems);
    let (version, files) = (manifest.version, manifest.files.clone());
    (manifest, Report { version, files, weights, problems, ..Report::default() })
}

/// Also gives the manifest's own entry.
fn add_manifest(
    snapshot: &Snapshot,
    files: &mut Files,
    mut entries: Vec<Entry>,
    plan: &PackagePlan,
    options: &Options,
    problems: &mut Vec<Problem>,
) -> (Manifest, Entry) {
    plan.assign(&mut entries, &assemble::possible_paths(snapshot), problems);
    let version = options.version.or(snapshot.config.version).unwrap_or(1);
    let manifest = Manifest::of(entries, version, &snapshot.config);
    let text = Blob::new(manifest.to_text());
    let own = Entry::of(manifest::FILE, &text);
    files.insert(own.path.clone(), text);
    (manifest, own)
}
