//! A panel's view of the open project, and its only way to change anything.

use std::path::Path;
use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_engine::painter::Sprite;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::project::{Edit, Sources, Variant};
use egui::{Color32, Painter, Rect};

use super::{Dialog, Outbox, Request};
use crate::document::{Document, Moment, PreparedEdit};
use crate::textures::Textures;

/// The public fields do not borrow the context, so they can be held while it is asked for edits.
pub struct PanelContext<'a> {
    pub ctx: &'a egui::Context,
    /// The project with its unsaved edits, as it was when this context was handed over.
    pub sources: &'a Sources,
    /// The project as it is on disk.
    pub saved: &'a Sources,
    /// The latest check, which may be a few edits behind. `None` until the first has ended.
    pub snapshot: Option<&'a Arc<Snapshot>>,
    /// Whether `snapshot` is the check of `sources`, and no edit is still on its way to them.
    pub checked: bool,
    /// Likewise, whatever edits are on their way.
    pub(crate) is_snapshot_current: bool,
    /// The latest check that gave a playable game.
    pub last_good: Option<&'a Arc<Snapshot>>,
    pub variant: &'a Variant,
    pub root: &'a Path,
    pub textures: &'a Textures,
    /// Whether keys are meant for this panel: it was clicked last, and no dialog is open.
    pub focused: bool,
    /// The clipboard's text, for a command that the paste keys ran.
    pub pasted: Option<&'a str>,
    pub(crate) document: &'a mut Document,
    pub(crate) outbox: &'a mut Outbox,
}

/// Editing. Each returns whether the change was allowed; if it was not, the user is told why.
/// A change that alters nothing adds no step to the history.
impl PanelContext<'_> {
    /// Makes one step in the undo history. `name` is what the history shows, such as "Add door".
    pub fn edit(&mut self, name: String, change: impl FnOnce(&mut Sources)) -> bool {
        self.try_edit(name, |draft| {
            change(draft);
            Ok(())
        })
    }

    pub fn try_edit(
        &mut self,
        name: String,
        change: impl FnOnce(&mut Sources) -> Result<(), Problem>,
    ) -> bool {
        let edit = self.document.sources().try_edit(change);
        self.or_report(edit).map(|edit| self.apply(name, edit)).is_some()
    }

    /// Applies an edit that was made from the present sources.
    pub fn apply(&mut self, name: String, edit: Edit) {
        self.document.apply(name, edit);
    }

    /// Adds a change to the drag in progress. The drag becomes one step when the pointer is
    /// released. Escape rolls it back, and the rest of that drag is then ignored.
    pub fn gesture(&mut self, name: String, change: impl FnOnce(&mut Sources)) -> bool {
        let from = self.document.sources().clone();
        self.gesture_from(&from, name, change)
    }

    pub fn try_gesture(
        &mut self,
        name: String,
        change: impl FnOnce(&mut Sources) -> Result<(), Problem>,
    ) -> bool {
        let mut outcome = Ok(());
        let is_allowed = self.gesture(name, |draft| outcome = change(draft));
        self.or_report(outcome).is_some() && is_allowed
    }

    /// Like [`gesture`](Self::gesture), but in place of what the drag has done so far.
    pub fn gesture_afresh(&mut self, name: String, change: impl FnOnce(&mut Sources)) -> bool {
        let from = self.document.committed().clone();
        self.gesture_from(&from, name, change)
    }

    pub fn cancel_gesture(&mut self) {
        self.document.cancel_gesture();
    }

    fn gesture_from(
        &mut self,
        from: &Sources,
        name: String,
        change: impl FnOnce(&mut Sources),
    ) -> bool {
        let Some(edit) = self.or_report(from.edit(change)) else { return false };
        self.document.continue_gesture(name, edit.applied_to(from))
    }
}

/// Editing on another thread, for changes that may take longer than a frame.
impl<'a> PanelContext<'a> {
    /// Nothing during a drag, whose changes may yet be rolled back.
    pub fn moment(&self) -> Option<Moment> {
        (!self.document.is_dragging()).then(|| self.document.moment())
    }

    /// The sources with this frame's edits too, and their check if it has ended.
    pub fn present(&self) -> (Sources, Option<&'a Arc<Snapshot>>) {
        let sources = self.document.sources().clone();
        let is_checked = self.is_snapshot_current && sources.is_clone_of(self.sources);
        (sources, self.snapshot.filter(|_| is_checked))
    }

    /// Applies an edit that was made from the sources of the present [`moment`](Self::moment).
    pub fn apply_prepared(&mut self, name: String, edit: PreparedEdit, asked_at: Moment) {
        self.document.apply_prepared(name, edit, asked_at);
    }
}

/// Asking and telling.
impl PanelContext<'_> {
    pub fn request(&mut self, request: Request) {
        self.outbox.requests.push(request);
    }

    pub fn open(&mut self, dialog: impl Dialog + 'static) {
        self.outbox.dialogs.push(Box::new(dialog));
    }

    /// Shows a few words for a few seconds.
    pub fn notify(&mut self, text: String) {
        self.outbox.notices.push((text, None));
    }

    /// Like [`notify`](Self::notify), with more to read and longer to read it.
    pub fn explain(&mut self, text: String, detail: String) {
        self.outbox.notices.push((text, Some(detail)));
    }

    /// Like [`notify`](Self::notify), for something that did not go as asked.
    pub fn warn(&mut self, text: String) {
        self.outbox.warnings.push(text);
    }

    /// Tells the user why something could not be done.
    pub fn report(&mut self, problem: Problem) {
        self.outbox.problems.push(problem);
    }

    pub fn or_report<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.report(problem)).ok()
    }
}

/// Drawing the project's art.
impl PanelContext<'_> {
    pub fn sprite(&self, name: &str) -> Option<Sprite> {
        self.textures.sprite(&self.snapshot?.art, name)
    }

    /// Paints a sprite as large as fits in `rect`. Returns whether there is such a sprite.
    pub fn paint_sprite(&self, painter: &Painter, name: &str, rect: Rect) -> bool {
        let Some(sprite) = self.sprite(name) else { return false };
        let scale = (rect.size() / sprite.size).min_elem();
        let small = self.snapshot.filter(|_| scale * painter.pixels_per_point() < 0.5);
        let sprite = small.and_then(|it| self.textures.thumbnail(&it.art, name)).unwrap_or(sprite);
        let size = sprite.size * scale;
        painter.add(sprite.shape(Rect::from_center_size(rect.center(), size), Color32::WHITE));
        true
    }
}
