//! The window around the panels.

mod colours;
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

use bistro_pipeline::project::Sources;
use bistro_runtime::content::Cell;

use crate::harness::{Folder, TestEditor};

/// A free cell of the tiny project's hall, which nobody needs to walk on.
const CORNER: Cell = Cell { x: 1, y: 5 };

fn build_wall(draft: &mut Sources) {
    draft.room_mut("mid").unwrap().grid.set(CORNER, '#');
}

fn has_wall(editor: &TestEditor) -> bool {
    editor.sources().room("mid").unwrap().grid.get(CORNER) == Some('#')
}

fn wall_is_saved(folder: &Folder) -> bool {
    folder.json("rooms/mid.json")["grid"][5] == "##....#"
}
