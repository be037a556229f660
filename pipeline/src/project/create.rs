//! Starts a project from a sample, or from sources that have no folder yet.

use std::fs;
use std::path::Path;

use bistro_base::disk;
use bistro_base::problems::{Place, Problem, nearest};

use super::Sources;
use super::layout::{BUILD_FOLDER, SERVER_FOLDER, STATE_FOLDER, WEB_FOLDER, WECHAT_FOLDER};
use crate::config::{CONFIG_FILE, TomlFile};

pub const DEFAULT_SAMPLE: &str = "restaurant";

/// Writes the sample of this name into `folder`, which must be new or empty.
pub fn create(folder: &Path, sample: &str) -> Result<(), Problem> {
    let sample = bistro_samples::named(sample).ok_or_else(|| unknown_sample(sample))?;
    let config = sample.files.iter().find(|(path, _)| *path == CONFIG_FILE);
    let config = config.and_then(|(_, bytes)| TomlFile::parse(str::from_utf8(bytes).ok()?));
    let mut config = config.unwrap_or_default();
    config.choose_save_key();
    let config = config.to_string();
    let others = sample.files.iter().copied().filter(|(path, _)| *path != CONFIG_FILE);
    write_project(folder, others.chain([(CONFIG_FILE, config.as_bytes())]).collect())
}

/// Writes these sources into `folder`, which must be new or empty.
pub fn create_from(folder: &Path, sources: &Sources) -> Result<(), Problem> {
    // A copy would lack them, and with them whatever is unsaved in them.
    if let Some(path) = sources.paths().find(|path| path.starts_with("../")) {
        return Err(Problem::error("outside-game").form("copy").at(Place::file(path)));
    }
    let encoded =
        sources.paths().filter_map(|path| Some(sources.bytes(path)?.map(|it| (path, it))));
    let files = encoded.collect::<Result<Vec<_>, _>>()?;
    write_project(folder, files.iter().map(|(path, bytes)| (*path, bytes.bytes())).collect())
}

fn write_project(folder: &Path, mut files: Vec<(&str, &[u8])>) -> Result<(), Problem> {
    start_folder(folder)?;
    // The folder becomes a project only once it is whole.
    files.sort_by_key(|(path, _)| *path == CONFIG_FILE);
    files.into_iter().try_for_each(|(path, bytes)| {
        let file = folder.join(path);
        // Nothing is replaced here, so hundreds of files need not each wait for the disk.
        fs::create_dir_all(file.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&file, bytes))
            .map_err(|error| disk::unwritable(&error).at(Place::path(&file)))
    })
}

/// Refuses a folder that holds anything but a fresh git repository, and gives it git's files.
fn start_folder(folder: &Path) -> Result<(), Problem> {
    disk::check_storable(folder)?;
    let harmless =
        |entry: &fs::DirEntry| [".git", ".DS_Store"].iter().any(|it| entry.file_name() == *it);
    if fs::read_dir(folder).is_ok_and(|entries| !entries.flatten().all(|entry| harmless(&entry))) {
        return Err(Problem::error("folder-not-empty").at(Place::path(folder)));
    }
    let folders = [BUILD_FOLDER, SERVER_FOLDER, WEB_FOLDER, WECHAT_FOLDER, STATE_FOLDER];
    let folders = folders.map(|name| format!("/{name}/\n")).concat();
    let ignored = folders + ".*.bistro-*\n~$*\n.~*\n.DS_Store\nThumbs.db\n";
    disk::write(&folder.join(".gitignore"), ignored.as_bytes())?;
    // Assets ship as they are, and Git for Windows would give them other line ends than on Linux.
    disk::write(&folder.join(".gitattributes"), b"/assets/** -text\n")
}

fn unknown_sample(name: &str) -> Problem {
    let names: Vec<_> = bistro_samples::all().iter().map(|sample| sample.name).collect();
    let problem =
        Problem::error("unknown-sample").arg("name", name).arg("samples", names.join(", "));
    problem.suggest(nearest(name, names))
}
