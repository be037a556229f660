//! The game that a project lies in, and the workbooks of that game which are the project's tables.
//!
//! The game is the folder that holds the project's own. Nothing in `bistro.toml` can widen that.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bistro_base::disk::{self, Blob, is_portable};
use bistro_base::problems::{Place, Problem};

use super::LubanConf;
use super::table_files::is_read_if_named;
use crate::config::CONFIG_FILE;

/// What a project is called in the game that it was made from.
pub const FOLDER_IN_GAME: &str = "bistro";

/// The path in the game of a project path such as `../excel/foods.xlsx`.
pub fn path_in_game(path: &str) -> Option<&str> {
    path.strip_prefix("../").filter(|inside| is_portable(inside))
}

/// The paths that the tables of this `bistro.toml` name outside the project's usual folders, and
/// those of its Luban project, whose `luban.conf` is got by `read`. A mistake elsewhere in the text
/// does not hide them; it is `None` only if the text is not TOML.
pub(crate) fn outside_files(
    config: &str,
    read: impl FnOnce(&str) -> Option<Blob>,
) -> Option<BTreeSet<String>> {
    let config: toml::Table = config.parse().ok()?;
    let tables = config.get("tables").and_then(toml::Value::as_table);
    let sheets = tables.into_iter().flat_map(toml::Table::values).flat_map(|table| {
        let joined = table.get("join").and_then(toml::Value::as_array);
        joined.into_iter().flatten().chain([table])
    });
    let files = sheets.filter_map(|sheet| sheet.get("file")?.as_str());
    let mut paths: BTreeSet<_> = files.map(tidy_path).filter(|it| it.starts_with("../")).collect();
    let luban = config.get("luban").and_then(|section| section.get("config")?.as_str());
    if let Some(path) = luban.map(tidy_path).filter(|path| is_read_if_named(path)) {
        let conf = read(&path).and_then(|bytes| LubanConf::parse(&path, bytes.bytes()).ok());
        paths.extend(conf.iter().flat_map(LubanConf::places).chain([path]));
    }
    Some(paths)
}

/// A path that may have been typed on Windows.
pub(crate) fn tidy_path(typed: &str) -> String {
    typed.replace('\\', "/").trim_start_matches("./").to_owned()
}

pub(super) fn config_text(root: &Path) -> Option<String> {
    disk::text(CONFIG_FILE, disk::read(&root.join(CONFIG_FILE)).ok()?.bytes()).ok()
}

/// Like [`outside_files`], for the project in `root`.
pub(crate) fn outside_files_of(root: &Path) -> Option<BTreeSet<String>> {
    let read = |path: &str| check_in_game(root, path).and_then(|()| disk::read(&root.join(path)));
    outside_files(&config_text(root)?, |path| read(path).ok())
}

/// The project in this folder of a game, if it reads the game's workbooks or writes its files.
pub(super) fn project_in(game: &Path) -> Option<PathBuf> {
    let root = game.join(FOLDER_IN_GAME);
    let text = config_text(&root)?;
    // One that is not TOML is taken too, so that its mistake is what gets reported.
    let is_apart = outside_files(&text, |_| None)
        .is_some_and(|files| files.iter().all(|file| !file.starts_with("../")))
        && text.parse::<toml::Table>().is_ok_and(|config| !config.contains_key("into"));
    (!is_apart).then_some(root)
}

/// Refuses a path outside the project's folder unless it stays in the game, links included.
pub(crate) fn check_in_game(root: &Path, path: &str) -> Result<(), Problem> {
    if path.starts_with("luban/") && is_portable(path) {
        return Ok(());
    }
    let refusal = || Problem::error("outside-game").at(Place::file(path));
    let root = disk::real_path(root).map_err(|_| refusal())?;
    let (game, inside) = root.parent().zip(path_in_game(path)).ok_or_else(refusal)?;
    // What lies beside a repository is whatever its user happens to keep there.
    if root.join(".git").is_dir() {
        return Err(refusal().form("repository"));
    }
    match disk::resolve(&game.join(inside)) {
        Ok(real) if real.starts_with(&root) => Err(refusal().form("own")),
        Ok(real) if real.starts_with(game) => Ok(()),
        Ok(_) => Err(refusal()),
        Err(error) => Err(disk::unreadable(&error).at(Place::file(path))),
    }
}
