//! Keeps the checks, the disk and an export up with the document, and tells the user how they went.

use bistro_base::tr;
use egui::{Context, Event};

use super::Workspace;
use super::toasts::Toasts;
use crate::document::StorageEvent;

impl Workspace {
    /// Runs at the end of a frame, when all its edits have been made.
    pub(super) fn keep_up(&mut self, ctx: &Context, toasts: &mut Toasts) {
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.storage.rescan();
            self.merging.look_again();
        }
        for event in self.storage.tick(ctx, &mut self.document) {
            ctx.request_repaint();
            self.tell(event, toasts);
        }
        if self.checks.follow(&self.document) {
            ctx.request_repaint();
        }
        self.advance_export(ctx, toasts);
        self.outbox.notices.drain(..).for_each(|(text, detail)| toasts.explain(text, detail));
        self.outbox.warnings.drain(..).for_each(|warning| toasts.warn(warning));
        self.outbox.problems.drain(..).for_each(|problem| toasts.report(&problem));
    }

    fn tell(&mut self, event: StorageEvent, toasts: &mut Toasts) {
        match event {
            StorageEvent::Saved(files) => toasts.inform(tr!("shell-saved", files = files)),
            StorageEvent::NotSaved(problems) => self.not_saved = Some(problems),
            StorageEvent::Reloaded { first, others } => {
                toasts.inform(tr!("shell-reloaded", file = first, others = others));
                self.merging.look_again();
            }
            StorageEvent::Contested => {}
            StorageEvent::NotJournalled(problem) => {
                toasts.warn(tr!("shell-not-journalled", cause = problem.to_string()));
            }
            StorageEvent::NotWatched(problem) => toasts.report(&problem),
            StorageEvent::UnreadableJournal(file) => {
                toasts.warn(tr!("shell-unreadable-journal", file = file.display()));
            }
        }
    }
}
