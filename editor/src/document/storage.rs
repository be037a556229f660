//! All of a document's dealings with the disk: the journal, saving, and following outside changes.
//! They run off the main thread, one at a time, so none sees another half done.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_base::tr;
use bistro_pipeline::project::{Edit, Overwrite, Project, Recovery, Watcher};
use egui::Context;
use egui::mutex::Mutex;

use super::Document;
use super::journal::Journal;
use crate::jobs::{Crashes, Job};

/// Spreadsheets save in several moves, and the file is best read after the last.
const SETTLING_TIME: Duration = Duration::from_millis(120);

/// What the user should be told.
pub(crate) enum StorageEvent {
    Saved(usize),
    NotSaved(Vec<Problem>),
    Reloaded {
        first: String,
        others: usize,
    },
    /// There are new [`conflicts`](Storage::conflicts).
    Contested,
    NotJournalled(Problem),
    NotWatched(Problem),
    UnreadableJournal(PathBuf),
}

enum Done {
    Journal(Result<(), Problem>),
    Save(Project, Result<Vec<String>, Vec<Problem>>),
    Scan(Project, Vec<String>),
}

/// What the job that is running is doing.
enum Task {
    Journal,
    Save,
    Scan,
}

pub(crate) struct Storage {
    project: Project,
    unsaved: Vec<String>,
    /// Files that changed on disk while they had unsaved edits here.
    conflicts: Vec<String>,
    /// Work left by editors that died, newest last.
    abandoned: Vec<(Journal, Recovery)>,
    /// Abandoned journals whose work was restored, kept until ours holds it.
    restored: Vec<Journal>,
    journal: Arc<Mutex<Journal>>,
    journal_is_stale: bool,
    journal_fails: bool,
    /// The document's revision that `unsaved` is about.
    revision: u64,
    save_wanted: Option<Overwrite>,
    /// Files that the next save may replace even if they failed to load.
    merged: Vec<String>,
    scan_wanted: Arc<AtomicBool>,
    job: Option<(Task, Job<Done>)>,
    events: Vec<StorageEvent>,
    watcher: Option<Watcher>,
}

impl Storage {
    /// Reads a project. This is slow, so call it from a job.
    pub fn open(ctx: &Context, root: &Path, progress: &Progress) -> Result<Self, Problem> {
        let project = Project::open_where(root, progress, |_| true)?;
        // Files may have changed between being read and being watched.
        let scan_wanted = Arc::new(AtomicBool::new(true));
        let (window, wanted) = (ctx.clone(), Arc::clone(&scan_wanted));
        let crashes = Crashes::of(ctx);
        let watcher = Watcher::new(project.root(), move || {
            wanted.store(true, Relaxed);
            window.request_repaint();
            crashes.run_test_hook("watcher.rs");
        });
        let (mut abandoned, mut events) = (Vec::new(), Vec::new());
        for (journal, work) in Journal::abandoned(project.root()) {
            match work {
                Some(work) => abandoned.push((journal, work)),
                None => events.push(StorageEvent::UnreadableJournal(journal.file().to_owned())),
            }
        }
        Ok(Self {
            watcher: watcher.map_err(|problem| events.push(StorageEvent::NotWatched(problem))).ok(),
            journal: Arc::new(Mutex::new(Journal::new(project.root()))),
            project,
            unsaved: Vec::new(),
            conflicts: Vec::new(),
            abandoned,
            restored: Vec::new(),
            journal_is_stale: false,
            journal_fails: false,
            revision: 0,
            save_wanted: None,
            merged: Vec::new(),
            scan_wanted,
            job: None,
            events,
        })
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// The files that differ from those on disk.
    pub fn unsaved(&self) -> &[String] {
        &self.unsaved
    }

    pub fn is_saving(&self) -> bool {
        matches!(self.job, Some((Task::Save, _))) || self.save_wanted.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() || self.journal_is_stale || self.is_saving()
    }

    pub fn save(&mut self, overwrite: Overwrite) {
        self.save_wanted = Some(overwrite);
    }

    /// Saves, replacing this file though git has left its marks in it.
    pub fn save_merged(&mut self, path: &str) {
        self.merged.push(path.to_owned());
        self.save(Overwrite::Refuse);
    }

    /// Looks for outside changes, which the watcher cannot see on every kind of drive.
    pub fn rescan(&self) {
        self.scan_wanted.store(true, Relaxed);
    }

    /// Takes in what has finished and starts what is due. It waits while a drag is in progress.
    pub fn tick(&mut self, ctx: &Context, document: &mut Document) -> Vec<StorageEvent> {
        if !document.is_dragging() {
            if self.revision != document.revision() {
                self.compare(document);
            }
            if let Some(ended) = self.job.as_mut().and_then(|(_, job)| job.poll())
                && let Some((task, _)) = self.job.take()
            {
                let done = ended.unwrap_or_else(|crash| self.after_crash(task, crash));
                self.take_in(done, document);
            }
            if self.job.is_none() {
                self.job = self.start_next(ctx, document);
            }
        }
        if let Some(problem) = self.watcher.as_ref().and_then(Watcher::failure) {
            self.watcher = None;
            self.events.push(StorageEvent::NotWatched(problem));
        }
        std::mem::take(&mut self.events)
    }

    fn after_crash(&self, task: Task, crash: Problem) -> Done {
        match task {
            Task::Journal => Done::Journal(Err(crash)),
            Task::Save => {
                // Which files it had written by then is known only to the disk.
                self.rescan();
                Done::Save(self.project.clone(), Err(vec![crash]))
            }
            Task::Scan => Done::Scan(self.project.clone(), Vec::new()),
        }
    }

    fn compare(&mut self, document: &Document) {
        let changed = self.project.sources().changed_paths(document.sources());
        self.journal_is_stale |= !(changed.is_empty() && self.unsaved.is_empty());
        self.unsaved = changed.into_iter().map(str::to_owned).collect();
        self.revision = document.revision();
    }

    /// The journal comes first, so that it holds all that a save is about to write.
    fn start_next(&mut self, ctx: &Context, document: &Document) -> Option<(Task, Job<Done>)> {
        let copies = |storage: &Self| (storage.project.clone(), document.sources().clone());
        if std::mem::take(&mut self.journal_is_stale) {
            let (project, sources) = copies(self);
            let (journal, mut restored) =
                (self.journal.clone(), std::mem::take(&mut self.restored));
            let job = Job::spawn(ctx, move |_| {
                let recorded = journal.lock().record(Recovery::of(&project, &sources));
                Done::Journal(recorded.map(|()| restored.iter_mut().for_each(Journal::erase)))
            });
            return Some((Task::Journal, job));
        }
        if self.conflicts.is_empty()
            && let Some(overwrite) = self.save_wanted.take()
        {
            let (mut project, sources) = copies(self);
            self.merged.drain(..).for_each(|path| project.allow_saving_over(&path));
            let job = Job::spawn(ctx, move |_| {
                let saved = project.save(&sources, overwrite);
                Done::Save(project, saved)
            });
            return Some((Task::Save, job));
        }
        self.scan_wanted.swap(false, Relaxed).then(|| {
            let mut project = self.project.clone();
            let touched = self.watcher.as_ref().map(Watcher::take_touched).unwrap_or_default();
            let job = Job::spawn(ctx, move |_| {
                let mut changed = project.changed_on_disk(&touched);
                if !changed.is_empty() {
                    std::thread::sleep(SETTLING_TIME);
                    changed = project.changed_on_disk(&touched);
                    project.reload(&changed);
                }
                Done::Scan(project, changed)
            });
            (Task::Scan, job)
        })
    }

    fn take_in(&mut self, done: Done, document: &mut Document) {
        match done {
            Done::Journal(recorded) => {
                let failed_before = std::mem::replace(&mut self.journal_fails, recorded.is_err());
                self.events.extend(
                    recorded.err().filter(|_| !failed_before).map(StorageEvent::NotJournalled),
                );
            }
            Done::Save(project, saved) => {
                // Even a save that failed may have written some of its files.
                self.project = project;
                self.compare(document);
                self.events.push(
                    saved.map_or_else(StorageEvent::NotSaved, |files| {
                        StorageEvent::Saved(files.len())
                    }),
                );
            }
            Done::Scan(_, changed) if changed.is_empty() => {}
            Done::Scan(project, changed) => {
                let (contested, free): (Vec<_>, Vec<_>) =
                    changed.into_iter().partition(|path| self.unsaved.contains(path));
                self.project = project;
                self.events.extend(contested.first().map(|_| StorageEvent::Contested));
                self.conflicts.retain(|path| !contested.contains(path));
                self.conflicts.extend(contested);
                self.reload(document, free);
            }
        }
    }

    fn reload(&mut self, document: &mut Document, paths: Vec<String>) {
        if let Some(first) = paths.first() {
            let others = paths.len() - 1;
            let name = tr!("shell-step-reload", file = first, others = others);
            document.take_files(name, self.project.sources(), &paths);
            self.events.push(StorageEvent::Reloaded { first: first.clone(), others });
        }
        self.compare(document);
    }
}

/// Questions that only the user can answer.
impl Storage {
    pub fn conflicts(&self) -> &[String] {
        &self.conflicts
    }

    /// The next save will replace what changed on disk.
    pub fn keep_ours(&mut self) {
        self.conflicts.clear();
    }

    pub fn take_theirs(&mut self, document: &mut Document) {
        let conflicts = std::mem::take(&mut self.conflicts);
        self.reload(document, conflicts);
    }

    pub fn abandoned(&self) -> Option<&Recovery> {
        self.abandoned.last().map(|(_, work)| work)
    }

    pub fn restore_abandoned(&mut self, document: &mut Document) {
        if let Some((journal, work)) = self.abandoned.pop() {
            document.apply(tr!("shell-step-recover"), work.restore(document.sources()));
            self.restored.push(journal);
            self.journal_is_stale = true;
        }
    }

    pub fn discard_abandoned(&mut self) {
        if let Some((mut journal, _)) = self.abandoned.pop() {
            journal.erase();
        }
    }

    /// Goes back to the files on disk, as a step that can be undone.
    pub fn revert(&mut self, document: &mut Document) {
        let edit = Edit::between(document.sources(), self.project.sources());
        document.apply(tr!("shell-step-revert"), edit);
        self.conflicts.clear();
        self.compare(document);
    }
}
