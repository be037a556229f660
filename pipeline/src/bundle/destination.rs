//! The folder that a bundle goes to, and whether it may be replaced.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::{Manifest, manifest};
use crate::disk;
use crate::problems::{Place, Problem};
use crate::project::{BUILD_FOLDER, CONFIG_FILE, SOURCE_FOLDERS, STATE_FOLDER};

/// What a file manager leaves in a folder that anyone would call empty.
pub(super) const LITTER: [&str; 3] = [".DS_Store", "Thumbs.db", "desktop.ini"];

pub(super) struct Destination {
    /// Absolute, with links followed.
    pub(super) folder: PathBuf,
    /// As the user wrote it.
    pub(super) place: Place,
    /// Whether it is the project's own `build/`.
    is_default: bool,
}

impl Destination {
    pub(super) fn new(out: &Path, root: &Path) -> Result<Self, Problem> {
        let place = Place::path(out);
        let resolve =
            |path: &Path| resolve(path).map_err(|error| disk::unwritable(&error).at(place.clone()));
        let (folder, root) = (resolve(out)?, resolve(root)?);
        let own = SOURCE_FOLDERS
            .iter()
            .chain(&[STATE_FOLDER])
            .filter_map(|it| resolve(&root.join(it)).ok());
        if root.starts_with(&folder)
            || own.into_iter().any(|own| own.starts_with(&folder) || folder.starts_with(own))
        {
            return Err(Problem::error("bad-output").form("sources").at(place));
        }
        let destination = Self { is_default: folder == root.join(BUILD_FOLDER), folder, place };
        destination.check_replaceable()?;
        Ok(destination)
    }

    /// It must be absent, empty or a bundle.
    pub(super) fn check_replaceable(&self) -> Result<(), Problem> {
        let refusal = || Problem::error("bad-output").at(self.place.clone());
        let names: Vec<_> = match fs::read_dir(&self.folder) {
            Ok(entries) => entries.flatten().map(|entry| entry.file_name()).collect(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            Err(_) if self.folder.is_file() => return Err(refusal().form("file")),
            Err(error) => return Err(self.unwritable(&error)),
        };
        // A rename would not mind, but whoever marked the folder did. On Windows the mark means nothing.
        if cfg!(unix) && fs::metadata(&self.folder).is_ok_and(|it| it.permissions().readonly()) {
            return Err(self.unwritable(&io::ErrorKind::PermissionDenied.into()));
        }
        if let Some(name) =
            [CONFIG_FILE, ".git"].into_iter().find(|name| names.iter().any(|it| it == name))
        {
            return Err(refusal().form("holds").arg("name", name));
        }
        if names.iter().all(|name| LITTER.iter().any(|litter| name == litter)) {
            return Ok(());
        }
        match Manifest::read(&self.folder) {
            Ok(_) => Ok(()),
            Err(problem) if problem.code() == "newer-bundle" => Err(refusal().form("newer")),
            // Building again is how a damaged bundle is mended.
            Err(_) if self.is_default && self.folder.join(manifest::FILE).is_file() => Ok(()),
            Err(_) => Err(refusal()),
        }
    }

    pub(super) fn unwritable(&self, error: &io::Error) -> Problem {
        disk::unwritable(error).at(self.place.clone())
    }
}

/// Where a path leads, though its end may not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for component in std::path::absolute(path)?.components() {
        if component == Component::ParentDir {
            resolved.pop();
            continue;
        }
        resolved.push(component);
        if let (Component::Normal(_), Ok(real)) = (component, dunce::canonicalize(&resolved)) {
            resolved = real;
        }
    }
    Ok(resolved)
}
