//! Makes the panel's changes one after another on another thread, so that no frame waits for a
//! large table or its formulas. Until a change is made, the grid shows what it is going to write.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::tables::Record;
use bistro_pipeline::write_back::Content;

use super::change::{Change, ChangeResult};
use super::listing::Listing;
use crate::document::{Moment, PreparedEdit};
use crate::jobs::{Job, discard};
use crate::panel::PanelContext;

/// A change, with the listing whose lines and columns it names.
pub(super) struct QueuedChange {
    pub change: Change,
    pub seen: Option<Arc<Listing>>,
}

type Made = Result<(PreparedEdit, ChangeResult), Problem>;

pub(super) struct EditQueue {
    /// Oldest first, each with the moment at which the queue first found it there.
    waiting: VecDeque<(Arc<QueuedChange>, Option<Moment>)>,
    /// For the oldest, with the moment of the sources that it works on.
    job: Option<(Job<Made>, Moment)>,
    /// How many changes have left the queue, made or not.
    pub finished: u64,
    /// Whether the last of them added no step to the history.
    pub last_came_to_nothing: bool,
    from_dialogs: (Sender<QueuedChange>, Receiver<QueuedChange>),
}

impl Default for EditQueue {
    fn default() -> Self {
        let (waiting, job, finished, last_came_to_nothing) = Default::default();
        Self { waiting, job, finished, last_came_to_nothing, from_dialogs: mpsc::channel() }
    }
}

impl EditQueue {
    pub fn push(&mut self, asked: QueuedChange) {
        self.waiting.push_back((Arc::new(asked), None));
    }

    /// A dialog cannot reach the panel, so it sends its change here.
    pub fn sender(&self) -> Sender<QueuedChange> {
        self.from_dialogs.0.clone()
    }

    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.waiting.iter().map(|(asked, _)| &asked.change)
    }

    /// What the newest waiting change that reaches this cell will put in it.
    pub fn content_for(&self, row: Record, column: usize) -> Option<Content> {
        let mut newest_first = self.waiting.iter().rev();
        newest_first.find_map(|(it, _)| it.change.content_for(it.seen.as_ref()?, row, column))
    }

    /// Puts the oldest change in the document if it is ready, and says what came of it.
    pub fn finish_one(
        &mut self,
        cx: &mut PanelContext,
    ) -> Option<(Arc<QueuedChange>, Result<ChangeResult, Problem>)> {
        while let Ok(asked) = self.from_dialogs.1.try_recv() {
            self.push(asked);
        }
        let now = cx.moment()?;
        let ended = self.job.as_mut()?.0.poll()?;
        // Another panel has edited meanwhile, so the change is made again, from what that left.
        if self.job.take()?.1 != now {
            discard(ended);
            return None;
        }
        let (asked, asked_at) = self.pop()?;
        // The shell reports a panic.
        let result = ended.ok()?.map(|(edit, result)| {
            self.last_came_to_nothing = edit.is_empty();
            cx.apply_prepared(
                asked.change.name(asked.seen.as_deref()),
                edit,
                asked_at.unwrap_or(now),
            );
            result
        });
        Some((asked, result))
    }

    /// Starts on the oldest change, if it can be made yet.
    pub fn start_next(&mut self, cx: &mut PanelContext) {
        let Some(now) = cx.moment() else { return };
        self.waiting.iter_mut().for_each(|(_, asked_at)| _ = asked_at.get_or_insert(now));
        let Some((asked, _)) = self.waiting.front().filter(|_| self.job.is_none()) else { return };
        let (sources, snapshot) = cx.present();
        let needs_check = asked.change.needs_check(asked.seen.as_deref());
        let Some(snapshot) = snapshot.or(cx.snapshot.filter(|_| !needs_check)).cloned() else {
            return;
        };
        // Its handles would name other rows.
        if asked.change.names_rows()
            && asked.seen.as_ref().is_some_and(|it| it.was_reloaded(&sources))
        {
            discard(self.pop());
            cx.warn(tr!("tables-reloaded"));
            return cx.ctx.request_repaint();
        }
        let asked = Arc::clone(asked);
        let job = Job::spawn(cx.ctx, move |_| {
            let QueuedChange { change, seen } = &*asked;
            let (edit, result) =
                sources.try_edit_with(|draft| change.apply(draft, &snapshot, seen.as_deref()))?;
            Ok((PreparedEdit::new(sources, edit), result))
        });
        self.job = Some((job, now));
    }

    fn pop(&mut self) -> Option<(Arc<QueuedChange>, Option<Moment>)> {
        let oldest = self.waiting.pop_front()?;
        (self.finished, self.last_came_to_nothing) = (self.finished + 1, true);
        Some(oldest)
    }
}
