//! Finds and reads the source files in a project folder.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, SystemTime};

use bistro_base::disk::{self, Blob, is_portable};
use bistro_base::problems::{Place, Problem};
use walkdir::WalkDir;

use super::game_folder::{check_in_game, outside_files_of, path_in_game};
use super::layout::{self, FileKind};

/// Sources are held in memory, and nothing this large belongs in a game's package.
const MAX_FILE_MIB: u64 = 512;

/// Some file systems keep times only this finely, so a newer file may change again unnoticed.
const CLOCK_GRAIN: Duration = Duration::from_secs(2);

/// What a folder listing says about a file: enough to tell that it has not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FileStamp {
    size: u64,
    modified: Option<SystemTime>,
    inode: u64,
}

impl FileStamp {
    fn of(metadata: &std::fs::Metadata) -> Self {
        // A copy or an archive sets a file's usual time, but nothing can set this one.
        #[cfg(unix)]
        let (time, inode) = {
            use std::os::unix::fs::MetadataExt;
            let since_1970 =
                Duration::new(metadata.ctime().max(0) as u64, metadata.ctime_nsec() as u32);
            (SystemTime::UNIX_EPOCH.checked_add(since_1970), metadata.ino())
        };
        #[cfg(not(unix))]
        let (time, inode) = (metadata.modified().ok(), 0);
        let settled = |time: &SystemTime| time.elapsed().is_ok_and(|age| age > CLOCK_GRAIN);
        Self { size: metadata.len(), modified: time.filter(settled), inode }
    }

    pub fn proves_unchanged(self, since: Self) -> bool {
        self == since && self.modified.is_some()
    }
}

pub(super) type Listing = BTreeMap<String, Result<FileStamp, Problem>>;

/// The files and folders that the project in `root` reads, whether or not they exist.
pub(crate) fn source_places(root: &Path) -> Vec<String> {
    let own = layout::own_places().map(str::to_owned);
    own.chain(outside_files_of(root).unwrap_or_default()).collect()
}

/// Every source file of the project in `root`, and every place that could not be looked into.
pub(super) fn list(root: &Path) -> Listing {
    list_with(root, &outside_files_of(root).unwrap_or_default())
}

/// Like [`list`], given the files and folders that the project names `outside` its own.
pub(super) fn list_with(root: &Path, outside: &BTreeSet<String>) -> Listing {
    let mut listing = list_own(root);
    for top in outside {
        match check_in_game(root, top) {
            Ok(()) => listing.extend(list_in_game(root, top)),
            Err(problem) => drop(listing.insert(top.clone(), Err(problem))),
        }
    }
    listing
}

/// `top` is a file or a folder.
fn list_in_game(root: &Path, top: &str) -> Listing {
    let start = root.join(top);
    let walk = WalkDir::new(&start).follow_links(true).into_iter();
    let entries = walk.filter_entry(|it| !layout::is_litter(&it.file_name().to_string_lossy()));
    let path_of = |file: &Path| match layout::project_path(&start, file)?.as_str() {
        "" => Some(top.to_owned()),
        inside => Some(format!("{top}/{inside}")),
    };
    let listed = entries.filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_file() => {
            let path = path_of(entry.path()).filter(|path| FileKind::of(path).is_some())?;
            let stamp = check_in_game(root, &path).and_then(|()| stamp_of(entry.path(), &path));
            Some((path, stamp))
        }
        Ok(_) => None,
        // Whatever names a missing file or folder reports it.
        Err(error) if error.depth() == 0 && is_missing(&error) => None,
        Err(error) => {
            let path = path_of(error.path()?)?;
            let inside = path_in_game(&path).unwrap_or(&path);
            (is_portable(inside) && !inside.split('/').any(layout::is_litter))
                .then(|| (path.clone(), Err(cannot_enter(&path, &error))))
        }
    });
    listed.collect()
}

fn is_missing(error: &walkdir::Error) -> bool {
    error.io_error().is_some_and(|cause| cause.kind() == ErrorKind::NotFound)
}

fn stamp_of(file: &Path, path: &str) -> Result<FileStamp, Problem> {
    let stamp = std::fs::metadata(file).map(|metadata| FileStamp::of(&metadata));
    stamp.map_err(|error| disk::unreadable(&error).at(Place::file(path)))
}

fn list_own(root: &Path) -> Listing {
    let tops = layout::own_places().map(|it| root.join(it));
    let (mut entries, mut strays) = (Vec::new(), Vec::new());
    for top in tops.filter(|top| top.symlink_metadata().is_ok()) {
        let walk = WalkDir::new(top).follow_links(true).into_iter();
        entries.extend(walk.filter_entry(|entry| {
            if layout::is_litter(&entry.file_name().to_string_lossy()) {
                return false;
            }
            let stray = entry.path_is_symlink().then(|| link_out_of_assets(root, entry.path()));
            let Some(stray) = stray.flatten() else { return true };
            strays.push(stray);
            false
        }));
    }
    let listed = entries.into_iter().filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_file() => {
            let path = layout::project_path(root, entry.path())?;
            FileKind::of(&path)?;
            let stamp = stamp_of(entry.path(), &path);
            Some((path, stamp))
        }
        Ok(_) => None,
        Err(error) => {
            let path = layout::project_path(root, error.path()?)?;
            let problem = cannot_enter(&path, &error);
            (!path.split('/').any(layout::is_litter)).then_some((path, Err(problem)))
        }
    });
    let refused = strays.into_iter().chain(in_another_case(root));
    listed.chain(refused.map(|(path, problem)| (path, Err(problem)))).collect()
}

/// A folder such as `Assets` is read on Windows and macOS, so Linux must not leave it out unnoticed.
fn in_another_case(root: &Path) -> impl Iterator<Item = (String, Problem)> {
    std::fs::read_dir(root).into_iter().flatten().flatten().filter_map(move |entry| {
        let name = entry.file_name().into_string().ok()?;
        let own =
            layout::own_places().find(|own| own.eq_ignore_ascii_case(&name) && **own != name)?;
        let problem = Problem::error("bad-file-name").form("capitals").arg("own", own);
        (!root.join(own).exists()).then(|| (name.clone(), problem.at(Place::file(name))))
    })
}

/// Everything under `assets/` ships as it is, so a link there may lead only to another asset.
fn link_out_of_assets(root: &Path, link: &Path) -> Option<(String, Problem)> {
    let path = layout::project_path(root, link)?;
    if path.split('/').next() != Some("assets") {
        return None;
    }
    let (root, target) = (disk::real_path(root).ok()?, disk::real_path(link).ok()?);
    let inside = layout::project_path(&root, &target);
    if inside.is_some_and(|inside| FileKind::of(&inside) == Some(FileKind::Asset)) {
        return None;
    }
    let problem =
        Problem::error("private-asset").form("link").arg("target", target.display().to_string());
    Some((path.clone(), problem.at(Place::file(path))))
}

/// Refuses to let a report or a picture be written over one of the files of the project in `root`,
/// wherever a link may have put that file.
pub fn protect_sources(root: &Path, output: &Path) -> Result<(), Problem> {
    let Ok(real) = disk::real_path(output) else { return Ok(()) };
    let is_output = |path: &String| disk::real_path(root.join(path)).is_ok_and(|it| it == real);
    if list(root).keys().any(is_output) {
        return Err(Problem::error("not-saved-over").form("source").at(Place::path(output)));
    }
    Ok(())
}

fn cannot_enter(path: &str, error: &walkdir::Error) -> Problem {
    let problem = match error.io_error() {
        Some(cause) => disk::unreadable(cause),
        None => Problem::error("unreadable-file").form("loop"),
    };
    problem.at(Place::file(path))
}

pub(super) fn read(root: &Path, path: &str, stamp: FileStamp) -> Result<Blob, Problem> {
    if stamp.size > MAX_FILE_MIB << 20 {
        let problem = Problem::error("file-too-large").arg("limit", MAX_FILE_MIB);
        return Err(problem.at(Place::file(path)));
    }
    disk::read(&root.join(path)).map_err(|problem| problem.at(Place::file(path)))
}
