//! What tells a platform's folder from any other, and keeps it out of git.

use std::path::Path;

use bistro_base::disk::{self, Blob};
use bistro_base::problems::Problem;

use super::web::{self, PAGE_FILE, SCRIPT_FILE};
use super::wechat::{self, ENTRY_FILE, GAME_FILE, PACKAGES_FOLDER, PROJECT_FILE};
use super::{BUNDLE_FOLDER, PLAYER_FILE, Platform, PlayerFile, RULES_FILE};
use crate::bundle::FolderKind;

const IGNORE_FILE: &str = ".gitignore";

const WEB: FolderKind = FolderKind {
    defaults: &[Platform::Web.folder()],
    index: PLAYER_FILE,
    names: &[PAGE_FILE, SCRIPT_FILE, RULES_FILE, BUNDLE_FOLDER, IGNORE_FILE],
    kept: &[],
    listed: |folder| {
        let files = read(folder)?.files.into_values().map(|file| web::path_of(&file.url));
        Ok([PAGE_FILE, SCRIPT_FILE, RULES_FILE]
            .map(String::from)
            .into_iter()
            .chain(files)
            .collect())
    },
};

const WECHAT: FolderKind = FolderKind {
    defaults: &[Platform::WeChat.folder()],
    index: PLAYER_FILE,
    names: &[
        ENTRY_FILE,
        GAME_FILE,
        PROJECT_FILE,
        RULES_FILE,
        BUNDLE_FOLDER,
        PACKAGES_FOLDER,
        IGNORE_FILE,
    ],
    // The developer tools' own settings.
    kept: &["project.private.config.json"],
    listed: |folder| {
        let mut paths =
            [ENTRY_FILE, GAME_FILE, PROJECT_FILE, RULES_FILE].map(String::from).to_vec();
        for file in read(folder)?.files.into_values() {
            paths.extend(file.package.map(|name| wechat::root_of(&name) + ENTRY_FILE));
            paths.push(file.url);
        }
        Ok(paths)
    },
};

pub(super) fn kind(platform: Platform) -> &'static FolderKind {
    match platform {
        Platform::Web => &WEB,
        Platform::WeChat => &WECHAT,
    }
}

pub(super) fn read(folder: &Path) -> Result<PlayerFile, Problem> {
    let bytes = disk::read(&folder.join(PLAYER_FILE))?;
    serde_json::from_slice(bytes.bytes()).map_err(|_| Problem::error("bad-output"))
}

/// A file by which the folder ignores itself, in a project whose own list does not name it. Other
/// projects are spared it, since it would follow a copy into a repository that publishes the site.
pub(super) fn ignore_file(root: &Path, platform: Platform) -> Option<(String, Blob)> {
    let listed = std::fs::read_to_string(root.join(IGNORE_FILE)).unwrap_or_default();
    let is_listed =
        listed.lines().any(|line| line.trim_end().trim_matches('/') == platform.folder());
    (!is_listed).then(|| (IGNORE_FILE.to_owned(), Blob::new("*\n")))
}
