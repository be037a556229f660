//! The project folder: loading it, editing it, checking it and saving it.
//!
//! A [`Project`] reads files into [`Sources`]; an [`Edit`] changes those; a [`Checker`] derives a
//! [`Snapshot`] from them, whether or not they have been saved.

mod asset_check;
mod checker;
mod config;
mod create;
mod edit;
mod encodings;
mod folder;
mod layout;
mod levels;
mod linked_workbooks;
mod private_key;
mod recovery;
mod save;
mod scan;
mod source;
mod sources;
mod tag_check;
mod variant;
mod watcher;
mod worker;

pub use checker::{Checker, Snapshot};
pub use config::{Config, FORMAT, Game, Level};
pub use create::{DEFAULT_SAMPLE, create, create_from};
pub use edit::Edit;
pub use encodings::Encodings;
pub use folder::Project;
pub use layout::{
    BUILD_FOLDER, CONFIG_FILE, DOORS_FILE, FileKind, IMAGE_EXTENSIONS, SERVER_FOLDER,
    SOURCE_FOLDERS, STATE_FOLDER, WORKBOOK_EXTENSIONS, check_writable, find_root, is_portable,
    project_path, room_path, scenario_path,
};
pub use levels::apply_levels;
pub use recovery::Recovery;
pub use save::Overwrite;
pub use scan::protect_sources;
pub use sources::Sources;
pub use variant::Variant;
pub use watcher::Watcher;
pub use worker::Worker;
