//! Says when a project's files may have changed.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bistro_base::crash;
use bistro_base::problems::{Place, Problem};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use walkdir::WalkDir;

use super::game_folder::outside_files_of;
use super::layout::{self, FileKind, SOURCE_FOLDERS};
use super::scan;

const POLL_INTERVAL: Duration = Duration::from_millis(400);

/// Watches until it is dropped.
pub struct Watcher {
    _watching: RecommendedWatcher,
    stopped: Arc<AtomicBool>,
    touched: Arc<Mutex<BTreeSet<String>>>,
}

impl Watcher {
    /// Calls `on_change` from another thread, often several times for one save.
    /// [`Project::changed_on_disk`](super::Project::changed_on_disk) tells what really changed.
    pub fn new(root: &Path, on_change: impl Fn() + Send + 'static) -> Result<Self, Problem> {
        // On Windows, notify takes a long path only in this spelling.
        let watched = root.canonicalize().unwrap_or_else(|_| root.to_owned());
        let (folder, (sender, events)) = (watched.clone(), mpsc::channel());
        let touched = Arc::<Mutex<BTreeSet<String>>>::default();
        let in_handler = Arc::clone(&touched);
        let on_event = move |event: notify::Result<Event>| {
            let paths = touched_sources(&folder, event);
            if !paths.is_empty() {
                lock(&in_handler).extend(paths);
                let _ = sender.send(());
            }
        };
        let start = || {
            let mut watching = notify::recommended_watcher(on_event)?;
            watching.watch(&watched, RecursiveMode::Recursive).map(|()| watching)
        };
        let watching = start().map_err(|error| {
            Problem::warning("cannot-watch").arg("cause", error.to_string()).at(Place::path(root))
        })?;
        let watcher = Self { _watching: watching, stopped: Arc::default(), touched };
        let (root, stopped) = (root.to_owned(), Arc::clone(&watcher.stopped));
        std::thread::spawn(move || {
            let _ = crash::catch(|| relay(&root, &events, &on_change));
            stopped.store(true, SeqCst);
            on_change();
        });
        Ok(watcher)
    }

    /// The project paths of the files and folders that events have named since the last call.
    pub fn take_touched(&self) -> BTreeSet<String> {
        std::mem::take(&mut lock(&self.touched))
    }

    /// A warning, if a panic on one of its threads has ended the watching.
    pub fn failure(&self) -> Option<Problem> {
        self.stopped.load(SeqCst).then(|| Problem::warning("cannot-watch").form("stopped"))
    }
}

/// Passes events on for as long as they can come. The system reports nothing of a link's target,
/// which may be on any drive and behind more links, so a project with links is polled as well. So
/// is one with workbooks in its game, whose other folders are far too many to watch.
fn relay(root: &Path, events: &Receiver<()>, on_change: &dyn Fn()) {
    let (mut is_polled, mut listed, mut pause) = (None, None, POLL_INTERVAL);
    loop {
        match events.recv_timeout(pause) {
            Ok(()) => {
                is_polled = None;
                on_change();
            }
            Err(RecvTimeoutError::Timeout)
                if *is_polled.get_or_insert_with(|| reaches_out(root)) =>
            {
                let start = Instant::now();
                let now = Some(scan::list(root));
                // However large the project, polling takes little of a core.
                pause = POLL_INTERVAL.max(start.elapsed() * 20);
                if now != listed {
                    listed = now;
                    on_change();
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn reaches_out(root: &Path) -> bool {
    let mut tops = layout::own_places();
    outside_files_of(root).is_some_and(|files| !files.is_empty())
        || tops.any(|top| {
            let entries = WalkDir::new(root.join(top)).follow_root_links(false).into_iter();
            entries.flatten().any(|entry| entry.path_is_symlink())
        })
}

fn touched_sources(root: &Path, event: notify::Result<Event>) -> Vec<String> {
    let is_source = |path: &String| {
        let top = path.split('/').next().unwrap_or_default();
        SOURCE_FOLDERS.contains(&top) || FileKind::of(path).is_some()
    };
    match event.ok().filter(|event| !event.need_rescan()) {
        Some(event) if event.kind.is_access() => Vec::new(),
        Some(event) => {
            let paths = event.paths.iter().filter_map(|path| layout::project_path(root, path));
            paths.filter(is_source).collect()
        }
        // Events may have been lost.
        None => layout::own_places().map(Into::into).collect(),
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
