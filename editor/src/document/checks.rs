//! Keeps a checked snapshot of the document, and its art as textures, without making a frame wait.

use std::sync::Arc;

use bistro_base::progress::Progress;
use bistro_base::words::Language;
use bistro_pipeline::check::{Snapshot, Worker};
use bistro_pipeline::project::Variant;
use egui::Context;

use super::Document;
use crate::jobs::{Crashes, Job, discard, give_way, repainter};
use crate::textures::Textures;

pub(crate) struct Checks {
    pub snapshot: Option<Arc<Snapshot>>,
    pub last_good: Option<Arc<Snapshot>>,
    pub variant: Variant,
    pub textures: Textures,
    worker: Worker,
    /// What was last submitted, and the number that its snapshot will have.
    asked: Option<(Question, u64)>,
    /// A snapshot is held back until its new pages are textures.
    arriving: Option<(Arc<Snapshot>, Job<()>)>,
    /// Earlier snapshots, kept until no panel has them, so that no frame has to free one.
    retired: Vec<Arc<Snapshot>>,
}

/// All that a snapshot depends on. It describes the built-in columns in the user's language.
#[derive(PartialEq)]
struct Question {
    revision: u64,
    variant: Variant,
    language: Language,
}

impl Checks {
    pub fn new(ctx: &Context) -> Self {
        let crashes = Crashes::of(ctx);
        Self {
            snapshot: None,
            last_good: None,
            variant: Variant::default(),
            textures: Textures::new(ctx),
            worker: Worker::new(
                move || {
                    give_way();
                    crashes.run_test_hook("worker.rs")
                },
                repainter(ctx),
            ),
            asked: None,
            arriving: None,
            retired: Vec::new(),
        }
    }

    /// Has the document checked, unless it already has been as it is. Returns whether it did.
    pub fn follow(&mut self, document: &Document) -> bool {
        let changed = self.number_for(document).is_none();
        if changed {
            let number = self.worker.submit(document.sources().clone(), self.variant.clone());
            self.asked = Some((self.question(document), number));
        }
        changed
    }

    /// Takes the worker's newest snapshot.
    pub fn collect(&mut self, ctx: &Context) {
        self.retired.extract_if(.., |it| Arc::strong_count(it) == 1).for_each(discard);
        if self.arriving.as_mut().is_some_and(|(_, job)| job.poll().is_some())
            && let Some((snapshot, _)) = self.arriving.take()
        {
            self.adopt(snapshot);
        }
        let is_new = |snapshot: &Arc<Snapshot>| Some(snapshot.number) != self.number();
        let Some(snapshot) = self.worker.latest().filter(is_new) else { return };
        if self.arriving.is_some() {
            return;
        }
        if self.textures.has_all_of(&snapshot.art) {
            return self.adopt(snapshot);
        }
        let (textures, loading) = (self.textures.clone(), Arc::clone(&snapshot));
        self.arriving = Some((snapshot, Job::spawn(ctx, move |_| textures.load(&loading.art))));
    }

    /// The snapshot, if it is of the document as it is now.
    pub fn current(&self, document: &Document) -> Option<&Arc<Snapshot>> {
        self.snapshot.as_ref().filter(|snapshot| Some(snapshot.number) == self.number_for(document))
    }

    pub fn progress(&self) -> Option<Arc<Progress>> {
        self.worker.progress()
    }

    fn number(&self) -> Option<u64> {
        self.snapshot.as_ref().map(|snapshot| snapshot.number)
    }

    fn number_for(&self, document: &Document) -> Option<u64> {
        let (asked, number) = self.asked.as_ref()?;
        (*asked == self.question(document)).then_some(*number)
    }

    fn question(&self, document: &Document) -> Question {
        Question {
            revision: document.revision(),
            variant: self.variant.clone(),
            language: Language::current(),
        }
    }

    fn adopt(&mut self, snapshot: Arc<Snapshot>) {
        if snapshot.playable.is_some() {
            self.last_good = Some(Arc::clone(&snapshot));
        }
        self.retired.extend(self.snapshot.replace(snapshot));
        self.textures.keep_only(self.snapshot.iter().chain(&self.last_good).map(|it| &it.art));
    }
}
