//! Leaving a project, for another or for good, without losing work.

use bistro_base::tr;
use bistro_pipeline::project::Overwrite;
use egui::{Context, ViewportCommand};

use super::questions::{self, Leaving};
use super::{Editor, Workspace};
use crate::document::Storage;

/// Where the user is going, once unsaved work has been dealt with.
pub(super) enum LeaveFor {
    Quit,
    To(Box<Storage>),
}

impl Workspace {
    fn has_pending_work(&self) -> bool {
        self.edits_are_coming() || !self.held.is_empty() || self.export.is_some()
    }
}

impl Editor {
    /// Holds back a request to close the window while anything could be lost.
    pub(super) fn guard_closing(&mut self, ctx: &Context) {
        if self.closing || !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        let at_risk = |open: &Workspace| {
            open.is_unsaved()
                || open.storage.is_busy()
                || open.has_pending_work()
                || open.dialog_needs_answer()
        };
        if ctx.text_edit_focused() || self.workspace.as_ref().is_some_and(at_risk) {
            ctx.memory_mut(egui::Memory::stop_text_input);
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.prompt = None;
            self.leave_for = Some(LeaveFor::Quit);
        } else {
            self.agree_to_close(ctx);
        }
    }

    /// Leaves the project once nothing in it is unsaved, asking what to do if something is.
    pub(super) fn leave_if_safe(&mut self, ctx: &Context) {
        if self.leave_for.is_none() {
            return;
        }
        if let Some(workspace) = &mut self.workspace {
            if workspace.not_saved.is_some() || !workspace.storage.conflicts().is_empty() {
                self.leave_for = None;
                return ctx.request_repaint();
            }
            if workspace.dialog_needs_answer() {
                self.leave_for = None;
                self.toasts.warn(tr!("shell-answer-first"));
                return ctx.request_repaint();
            }
            if workspace.has_pending_work() {
                return;
            }
            if workspace.is_unsaved() && !workspace.storage.is_saving() {
                match questions::ask_before_leaving(ctx, workspace) {
                    Some(Leaving::Save) => workspace.storage.save(Overwrite::Refuse),
                    Some(Leaving::Discard) => workspace.storage.revert(&mut workspace.document),
                    Some(Leaving::Stay) => self.leave_for = None,
                    None => return,
                }
                return ctx.request_repaint();
            }
            if workspace.storage.is_busy() {
                return;
            }
        }
        match self.leave_for.take() {
            Some(LeaveFor::To(storage)) => self.enter(ctx, *storage),
            _ => {
                self.agree_to_close(ctx);
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn agree_to_close(&mut self, ctx: &Context) {
        self.closing = true;
        self.preferences.window = Some((ctx.viewport_rect().size() * ctx.zoom_factor()).into());
        self.store_preferences(ctx);
    }
}
