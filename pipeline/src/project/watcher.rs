//! Says when a project's files may have changed.

use std::path::Path;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::layout::{self, FileKind, SOURCE_FOLDERS};
use crate::problems::{Place, Problem};

/// Watches until it is dropped.
pub struct Watcher {
    _watching: RecommendedWatcher,
}

impl Watcher {
    /// Calls `on_change` from another thread, often several times for one save.
    /// [`Project::changed_on_disk`](super::Project::changed_on_disk) tells what really changed.
    pub fn new(root: &Path, on_change: impl Fn() + Send + 'static) -> Result<Self, Problem> {
        let folder = root.to_owned();
        let on_event = move |event: notify::Result<Event>| {
            // After an error, events may have been lost.
            if event.map_or(true, |event| touches_sources(&folder, &event)) {
                on_change();
            }
        };
        let start = || {
            let mut watching = notify::recommended_watcher(on_event)?;
            watching.watch(root, RecursiveMode::Recursive)?;
            Ok(Self { _watching: watching })
        };
        start().map_err(|error: notify::Error| {
            Problem::warning("cannot-watch").arg("cause", error.to_string()).at(Place::path(root))
        })
    }
}

fn touches_sources(root: &Path, event: &Event) -> bool {
    let is_source = |path: String| {
        let top = path.split('/').next().unwrap_or_default();
        SOURCE_FOLDERS.contains(&top) || FileKind::of(&path).is_some()
    };
    let mut paths = event.paths.iter().filter_map(|path| layout::project_path(root, path));
    event.need_rescan() || (!event.kind.is_access() && paths.any(is_source))
}
