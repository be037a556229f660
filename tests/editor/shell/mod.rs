//! The window around the panels.

mod commands;
mod crashes;
mod export;
mod history;
mod in_a_game;
#[cfg(unix)]
mod killed;
mod merging;
mod outside;
mod preferences;
mod problems;
mod projects;
mod recovery;
mod saving;
mod variants;
mod window;

use std::collections::BTreeMap;
use std::path::PathBuf;

use bistro_pipeline::project::Sources;
use bistro_runtime::content::Cell;

use crate::desk::{Desk, Folder};

/// A free cell of the tiny project's hall, which nobody needs to walk on.
const CORNER: Cell = Cell { x: 1, y: 5 };

fn build_wall(draft: &mut Sources) {
    draft.room_mut("mid").unwrap().grid.set(CORNER, '#');
}

fn has_wall(desk: &Desk) -> bool {
    desk.sources().room("mid").unwrap().grid.get(CORNER) == Some('#')
}

fn wall_is_saved(folder: &Folder) -> bool {
    folder.json("rooms/mid.json")["grid"][5] == "##....#"
}

/// Every file in the project's folder, with its bytes.
fn files(folder: &Folder) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder.root()).into_iter().flatten();
    let files = entries.map(walkdir::DirEntry::into_path).filter(|path| path.is_file());
    files.map(|path| (path.clone(), std::fs::read(path).unwrap())).collect()
}
