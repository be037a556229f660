//! What each file in a project folder is, judged by its path.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use bistro_atlas::{IMAGE_EXTENSIONS, UNSUPPORTED_IMAGE_EXTENSIONS};
use bistro_base::disk::{self, is_portable};
use bistro_base::problems::{Place, Problem};

use super::game_folder::{path_in_game, project_in};
use crate::config::CONFIG_FILE;

pub const DOORS_FILE: &str = "doors.json";
/// Where the bundle goes unless another folder is named.
pub const BUILD_FOLDER: &str = "build";
pub const SERVER_FOLDER: &str = "build-server";
pub const WEB_FOLDER: &str = "build-web";
pub const WECHAT_FOLDER: &str = "build-wechat";
/// Caches, recovery files and personal state.
pub const STATE_FOLDER: &str = ".bistro";
pub const SOURCE_FOLDERS: [&str; 6] = ["art", "assets", "rooms", "scenarios", "stamps", "tables"];
pub const WORKBOOK_EXTENSIONS: [&str; 7] = ["xlsx", "xlsm", "xlsb", "xls", "ods", "csv", "tsv"];
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Config,
    Doors,
    Room,
    Workbook,
    Image,
    Asset,
    Scenario,
    /// Only the editor reads one, so a broken one stops no build.
    Stamp,
    /// A Luban project's `luban.conf`, its XML, or its data that is not in a workbook.
    Luban,
    /// Meant as a source, but in a form that Bistro does not read. Skipping it would hide that.
    Unsupported,
}

impl FileKind {
    /// `None` for a file that is no part of the project, such as a lock file or an artist's `.psd`.
    pub fn of(path: &str) -> Option<Self> {
        if path_in_game(path).unwrap_or(path).split('/').any(is_litter) {
            return None;
        }
        let Some((folder, inside)) = path.split_once('/') else {
            return match path {
                CONFIG_FILE => Some(Self::Config),
                DOORS_FILE => Some(Self::Doors),
                _ => None,
            };
        };
        let extension = inside.rsplit_once('.').map_or("", |(_, extension)| extension);
        let directly = |wanted: &str| extension == wanted && !inside.contains('/');
        match (folder, extension.to_ascii_lowercase().as_str()) {
            ("assets", _) => Some(Self::Asset),
            ("rooms", _) if directly("json") => Some(Self::Room),
            ("scenarios", _) if directly("toml") => Some(Self::Scenario),
            ("stamps", _) if directly("json") => Some(Self::Stamp),
            ("tables" | "rooms" | ".." | "luban", it) if WORKBOOK_EXTENSIONS.contains(&it) => {
                Some(Self::Workbook)
            }
            (
                ".." | "luban",
                "conf" | "xml" | "json" | "lua" | "yml" | "yaml" | "asset" | "lit",
            ) => Some(Self::Luban),
            ("art", it) if IMAGE_EXTENSIONS.contains(&it) => Some(Self::Image),
            ("art", it) if UNSUPPORTED_IMAGE_EXTENSIONS.contains(&it) => Some(Self::Unsupported),
            ("tables", "et" | "numbers") | ("rooms", "json") | ("scenarios", "toml") => {
                Some(Self::Unsupported)
            }
            _ => None,
        }
    }
}

/// The files and folders at the top of a project that are, or hold, its sources.
pub(super) fn own_places() -> impl Iterator<Item = &'static str> {
    [CONFIG_FILE, DOORS_FILE].into_iter().chain(SOURCE_FOLDERS)
}

/// Files that systems and spreadsheets leave behind.
pub(super) fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || ["Thumbs.db", "desktop.ini", "__MACOSX"].iter().any(|it| it.eq_ignore_ascii_case(name))
}

pub fn room_path(id: &str) -> String {
    format!("rooms/{id}.json")
}

pub fn scenario_path(name: &str) -> String {
    format!("scenarios/{name}.toml")
}

/// The file's name without its folder and extension.
pub(crate) fn stem(path: &str) -> &str {
    let name = path.rsplit_once('/').map_or(path, |(_, name)| name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Refuses a path that a project cannot hold.
pub fn check_writable(path: &str) -> Result<(), Problem> {
    if is_portable(path) && FileKind::of(path).is_some() {
        Ok(())
    } else {
        Err(Problem::error("bad-file-name").at(Place::file(path)))
    }
}

/// Refuses an added path that Windows and macOS would take for another of `all`.
pub(super) fn check_distinct<'a>(
    added: impl Iterator<Item = &'a str>,
    all: impl Iterator<Item = &'a str>,
) -> Result<(), Problem> {
    let added: BTreeMap<String, &str> = added.map(|path| (path.to_lowercase(), path)).collect();
    for other in all.take_while(|_| !added.is_empty()) {
        if let Some(path) = added.get(&other.to_lowercase()).filter(|path| **path != other) {
            let problem = Problem::error("bad-file-name").form("case").arg("other", other);
            return Err(problem.at(Place::file(*path)));
        }
    }
    Ok(())
}

/// `path` as a project path, if it is inside `root`.
pub fn project_path(root: &Path, path: &Path) -> Option<String> {
    let names = path.strip_prefix(root).ok()?.components().map(|component| match component {
        Component::Normal(name) => Some(name.to_string_lossy()),
        _ => None,
    });
    Some(names.collect::<Option<Vec<_>>>()?.join("/"))
}

/// The nearest project at or above `start`. A game's folder stands for the project in it.
pub fn find_root(start: &Path) -> Option<PathBuf> {
    start.ancestors().find_map(|folder| match folder.join(CONFIG_FILE).exists() {
        true => Some(folder.to_owned()),
        false => project_in(folder),
    })
}

/// The project that a file belongs with, and the file's path in it. The file need not exist.
pub fn locate(file: &Path) -> Option<(PathBuf, String)> {
    let file = std::path::absolute(file).ok()?;
    let folder = file.parent()?;
    let file = disk::real_path(folder).unwrap_or(folder.into()).join(file.file_name()?);
    let root = find_root(file.parent()?)?;
    let in_game = || Some(format!("../{}", project_path(root.parent()?, &file)?));
    let path = project_path(&root, &file).or_else(in_game)?;
    Some((root, path))
}
