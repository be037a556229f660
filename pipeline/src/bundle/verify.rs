//! Checks a bundle's files against its manifest.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use bistro_base::disk;
use bistro_base::problems::{Place, Problem};
use md5::{Digest, Md5};
use rayon::prelude::*;
use walkdir::{FileType, WalkDir};

use super::destination::is_incidental;
use super::manifest::{self, md5_text};
use super::{Entry, Manifest};
use crate::project::project_path;

/// The manifest, if the folder holds exactly what that lists.
pub(crate) fn verify(folder: &Path) -> Result<Manifest, Vec<Problem>> {
    let place = |path: &str| Place::path(&folder.join(path));
    let manifest = Manifest::read(folder).map_err(|problem| vec![problem])?;
    let mut found = list_files(folder)
        .map_err(|error| vec![disk::unreadable(&error).at(Place::path(folder))])?;
    found.remove(manifest::FILE);
    let listed: Vec<_> =
        manifest.files.iter().map(|entry| (entry, found.remove(&entry.path))).collect();
    let faults = listed.into_par_iter().filter_map(|(entry, kind)| {
        let problem = match kind {
            Some(kind) if kind.is_file() => compare(&folder.join(&entry.path), entry)
                .unwrap_or_else(|error| Some(disk::unreadable(&error)))?,
            Some(_) => Problem::error("bundle-mismatch").form("link"),
            None => Problem::error("bundle-mismatch").form("missing"),
        };
        Some(problem.at(place(&entry.path)))
    });
    let mut problems: Vec<_> = faults.collect();
    let unlisted = found.keys().filter(|path| !is_incidental(path));
    problems.extend(
        unlisted.map(|path| Problem::error("bundle-mismatch").form("unlisted").at(place(path))),
    );
    if problems.is_empty() { Ok(manifest) } else { Err(problems) }
}

/// All that is under `folder` and is no folder. Links are not followed, so nothing outside is listed.
pub(super) fn list_files(folder: &Path) -> io::Result<BTreeMap<String, FileType>> {
    let mut found = BTreeMap::new();
    for entry in WalkDir::new(folder).min_depth(1) {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            found.extend(project_path(folder, entry.path()).map(|path| (path, entry.file_type())));
        }
    }
    Ok(found)
}

fn compare(path: &Path, entry: &Entry) -> io::Result<Option<Problem>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size != entry.size {
        let problem = Problem::error("bundle-mismatch").form("size");
        return Ok(Some(problem.arg("found", size).arg("listed", entry.size)));
    }
    let (mut reader, mut hasher) = (BufReader::with_capacity(1 << 16, file), Md5::new());
    while let chunk @ [_, ..] = reader.fill_buf()? {
        hasher.update(chunk);
        let length = chunk.len();
        reader.consume(length);
    }
    let found = md5_text(hasher);
    let differs = found != entry.md5;
    Ok(differs
        .then(|| Problem::error("bundle-mismatch").arg("found", found).arg("listed", &entry.md5)))
}
