//! The folder that a bundle goes to, and whether it may be replaced.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bistro_base::disk::{self, lies_in, resolve};
use bistro_base::problems::{Cause, Place, Problem};
use walkdir::{DirEntry, WalkDir};

use super::verify::list_files;
use super::{Manifest, manifest};
use crate::config::CONFIG_FILE;
use crate::project::{BUILD_FOLDER, SERVER_FOLDER, STATE_FOLDER, source_places};

/// What a file manager leaves in a folder that anyone would call empty.
const LITTER: [&str; 3] = [".DS_Store", "Thumbs.db", "desktop.ini"];

/// Cocos Creator keeps an asset's id in a file of this ending, and scenes refer to that id.
pub(super) const META: &str = ".meta";

/// What one kind of build puts in its folder, by which such a folder is told from any other.
pub(crate) struct FolderKind {
    /// Where it goes in a project.
    pub defaults: &'static [&'static str],
    /// The file that lists the others.
    pub index: &'static str,
    /// Every other name that can be at its top.
    pub names: &'static [&'static str],
    /// Files that another program keeps in it, and that pass from each build to the next.
    pub kept: &'static [&'static str],
    /// The paths that the index in this folder lists.
    pub listed: fn(&Path) -> Result<Vec<String>, Problem>,
}

pub(super) const BUNDLE: FolderKind = FolderKind {
    defaults: &[BUILD_FOLDER, SERVER_FOLDER],
    index: manifest::FILE,
    names: &["assets", "atlas", "config", "text"],
    kept: &[],
    listed: |folder| Ok(Manifest::read(folder)?.files.into_iter().map(|it| it.path).collect()),
};

pub(crate) struct Destination {
    /// Absolute, with links followed.
    pub(super) folder: PathBuf,
    pub(super) kind: &'static FolderKind,
    /// As the user wrote it.
    place: Place,
    /// Whether it is the project's own folder for this kind, such as `build/`.
    pub is_default: bool,
}

impl Destination {
    pub fn new(out: &Path, root: &Path, kind: &'static FolderKind) -> Result<Self, Problem> {
        disk::check_storable(out)?;
        let place = Place::path(out);
        let resolve =
            |path: &Path| resolve(path).map_err(|error| disk::unwritable(&error).at(place.clone()));
        let (folder, root) = (resolve(out)?, resolve(root)?);
        let overlaps = |own: PathBuf| lies_in(&own, &folder) || lies_in(&folder, &own);
        if lies_in(&root, &folder) || own_places(&root).any(overlaps) {
            return Err(Problem::error("bad-output")
                .because(Cause::BadRequest)
                .form("sources")
                .at(place));
        }
        let is_default = kind.defaults.iter().any(|name| folder == root.join(name));
        let destination = Self { folder, kind, place, is_default };
        destination.check_replaceable()?;
        Ok(destination)
    }

    /// It must be absent, empty or an earlier build of its kind.
    pub(super) fn check_replaceable(&self) -> Result<(), Problem> {
        let refusal =
            || Problem::error("bad-output").because(Cause::BadRequest).at(self.place.clone());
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
        let FolderKind { index, names: own, kept, listed, .. } = self.kind;
        if names.iter().all(|name| LITTER.iter().chain(*kept).any(|other| name == other)) {
            return Ok(());
        }
        let is_ours = |name: &str| name == *index || own.contains(&name) || self.may_hold(name);
        let is_only_ours = self.folder.join(index).is_file()
            && names.iter().all(|name| is_ours(&name.to_string_lossy()));
        match listed(&self.folder) {
            Ok(_) if self.is_default => Ok(()),
            Ok(listed) => match self.foreign_file(&listed)? {
                Some(name) => Err(refusal().form("holds").arg("name", name)),
                None => Ok(()),
            },
            Err(problem) if problem.is(Cause::NewerFormat) => Err(refusal().form("newer")),
            // Building again is how a damaged bundle is mended.
            Err(_) if self.is_default && is_only_ours => Ok(()),
            Err(_) => Err(refusal()),
        }
    }

    /// A file that somebody else has put among the bundle's, and that replacing it would delete.
    fn foreign_file(&self, listed: &[String]) -> Result<Option<String>, Problem> {
        let mut found = list_files(&self.folder).map_err(|error| self.unwritable(&error))?;
        found.remove(self.kind.index);
        listed.iter().for_each(|path| _ = found.remove(path));
        Ok(found.into_keys().find(|path| !self.may_hold(path)))
    }

    /// Whether a file may lie in the folder without being part of the build.
    pub(super) fn may_hold(&self, path: &str) -> bool {
        is_incidental(path) || self.kind.kept.contains(&path)
    }

    pub(super) fn unwritable(&self, error: &io::Error) -> Problem {
        disk::unwritable(error).at(self.place.clone())
    }
}

/// Where the project's own files really are: a link at any depth brings in more.
fn own_places(root: &Path) -> impl Iterator<Item = PathBuf> {
    let tops = source_places(root).into_iter().map(|it| root.join(it));
    let inside = tops.clone().flat_map(|top| WalkDir::new(top).follow_links(true)).flatten();
    let links = inside.filter(DirEntry::path_is_symlink).map(DirEntry::into_path);
    tops.chain([root.join(STATE_FOLDER)]).chain(links).filter_map(|path| resolve(&path).ok())
}

/// Whether `path` leads into `folder`, though neither may exist yet.
pub(crate) fn leads_into(path: &Path, folder: &Path) -> bool {
    matches!((resolve(path), resolve(folder)), (Ok(path), Ok(folder)) if lies_in(&path, &folder))
}

/// Whether a file is one that other programs keep beside a bundle's own.
pub(super) fn is_incidental(path: &str) -> bool {
    path.ends_with(META) || LITTER.iter().any(|name| Path::new(path).ends_with(name))
}
