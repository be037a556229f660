//! One open project: its document, its panels and its dialogs, and the requests between them.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bistro_base::problems::{Place, Problem};
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::definition::Subject;
use bistro_pipeline::maps::room_place;
use bistro_pipeline::project::FileKind;
use bistro_pipeline::write_back::rename::Thing;
use egui::{Context, Key};

use super::export::Export;
use super::held_commands::HeldCommand;
use super::text_dialog::TextDialog;
use super::{Panels, Tab};
use crate::balance::{BalanceCommand, BalancePanel};
use crate::document::{Checks, Document, Storage};
use crate::merging::Merging;
use crate::panel::{Dialog, Outbox, Panel, PanelContext, Request};
use crate::project::ProjectPanel;

pub struct Workspace {
    pub panels: Panels,
    pub(super) document: Document,
    pub(super) checks: Checks,
    pub(super) storage: Storage,
    pub(super) outbox: Outbox,
    pub(super) export: Option<Export>,
    pub(super) merging: Merging,
    /// Why the last save failed, until the user has read it.
    pub(super) not_saved: Option<Vec<Problem>>,
    /// Commands that must not overtake edits that are still coming, oldest first.
    pub(super) held: VecDeque<HeldCommand>,
    /// The last is on top, and the only one shown.
    dialogs: Vec<Box<dyn Dialog>>,
    ctx: Context,
}

/// What a request needs from the window.
pub(super) enum WindowRequest {
    Focus(Tab),
    OpenProject(PathBuf),
    OpenOutside(PathBuf),
}

impl Workspace {
    pub(super) fn new(ctx: &Context, storage: Storage) -> Self {
        Self {
            panels: Panels::default(),
            document: Document::new(storage.project().sources().clone()),
            checks: Checks::new(ctx),
            storage,
            outbox: Outbox::default(),
            export: None,
            merging: Merging::default(),
            not_saved: None,
            held: VecDeque::new(),
            dialogs: Vec::new(),
            ctx: ctx.clone(),
        }
    }

    pub fn root(&self) -> &Path {
        self.storage.project().root()
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn snapshot(&self) -> Option<&Arc<Snapshot>> {
        self.checks.snapshot.as_ref()
    }

    /// All that the problems panel lists.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.snapshot().into_iter().flat_map(|snapshot| self.panels.problems.all(snapshot))
    }

    pub fn is_unsaved(&self) -> bool {
        !self.storage.unsaved().is_empty()
    }

    /// The name in `bistro.toml`, else the folder's.
    pub(super) fn name(&self) -> String {
        let given =
            self.snapshot().map(|it| it.config.name.clone()).filter(|name| !name.is_empty());
        given
            .unwrap_or_else(|| self.root().file_name().unwrap_or_default().to_string_lossy().into())
    }

    /// Whether the project has anything for a panel to show.
    pub(super) fn has_use_for(&self, tab: Tab) -> bool {
        tab != Tab::Behaviour || self.panels.behaviour.has_tree()
    }

    /// Lends out the panels, with their context.
    pub fn with_context<R>(&mut self, work: impl FnOnce(&mut Panels, &mut PanelContext) -> R) -> R {
        self.with_context_and_clipboard(None, work)
    }

    fn with_context_and_clipboard<R>(
        &mut self,
        pasted: Option<&str>,
        work: impl FnOnce(&mut Panels, &mut PanelContext) -> R,
    ) -> R {
        let sources = self.document.sources().clone();
        let is_snapshot_current = self.checks.current(&self.document).is_some();
        let checked = is_snapshot_current && !self.edits_are_coming();
        let mut cx = PanelContext {
            ctx: &self.ctx,
            sources: &sources,
            saved: self.storage.project().sources(),
            snapshot: self.checks.snapshot.as_ref(),
            checked,
            is_snapshot_current,
            last_good: self.checks.last_good.as_ref(),
            variant: &self.checks.variant,
            root: self.storage.project().root(),
            textures: &self.checks.textures,
            focused: false,
            pasted,
            document: &mut self.document,
            outbox: &mut self.outbox,
        };
        work(&mut self.panels, &mut cx)
    }

    pub(super) fn run(&mut self, tab: Tab, command: usize, pasted: Option<&str>) {
        self.with_context_and_clipboard(pasted, |panels, cx| panels.get(tab).run(command, cx));
    }

    pub(super) fn request(&mut self, request: Request) {
        self.outbox.requests.push(request);
    }

    pub(super) fn open(&mut self, dialog: impl Dialog + 'static) {
        self.outbox.dialogs.push(Box::new(dialog));
    }

    pub(super) fn is_busy(&mut self) -> bool {
        self.checks.current(&self.document).is_none()
            || self.storage.is_busy()
            || self.export.is_some()
            || self.merging.is_busy()
            || !self.held.is_empty()
            || !self.outbox.dialogs.is_empty()
            || self.dialogs.last().is_some_and(|dialog| dialog.is_busy())
            || Tab::ALL.into_iter().any(|tab| self.panels.get(tab).is_busy())
    }

    pub(super) fn begin_frame(&mut self) {
        self.checks.collect(&self.ctx);
        if self.ctx.input(|input| input.key_pressed(Key::Escape)) {
            self.document.cancel_gesture();
        }
        for tab in Tab::ALL {
            self.with_context(|panels, cx| panels.get(tab).tick(cx));
        }
        self.panels.behaviour.set_live_branches(self.panels.preview.live_branches());
        let mut merging = std::mem::take(&mut self.merging);
        self.with_context(|_, cx| merging.tick(cx));
        self.merging = merging;
        self.run_held();
    }

    pub(super) fn dialog_needs_answer(&self) -> bool {
        self.dialogs.iter().chain(&self.outbox.dialogs).any(|dialog| dialog.needs_answer())
    }

    pub(super) fn show_dialog(&mut self) {
        self.dialogs.append(&mut self.outbox.dialogs);
        if let Some(mut dialog) = self.dialogs.pop() {
            if self.with_context(|_, cx| dialog.show(cx.ctx, cx)) {
                self.dialogs.push(dialog);
            } else {
                self.ctx.request_repaint();
            }
        }
    }

    /// Ends the drag if the pointer is up, and serves this frame's requests.
    pub(super) fn end_frame(&mut self) -> Vec<WindowRequest> {
        if self.ctx.input(|input| input.pointer.any_released() || !input.pointer.any_down()) {
            self.document.end_gesture();
        }
        let requests = std::mem::take(&mut self.outbox.requests);
        if !requests.is_empty() || !self.outbox.dialogs.is_empty() {
            self.ctx.request_repaint();
        }
        let window_requests =
            requests.into_iter().filter_map(|request| self.serve(request)).collect();
        self.dialogs.append(&mut self.outbox.dialogs);
        window_requests
    }

    fn serve(&mut self, request: Request) -> Option<WindowRequest> {
        let tab = match request {
            Request::Reveal(place) => self.reveal(&place)?,
            Request::ShowSprite(name) => {
                self.panels.art.show_sprite(&name);
                Tab::Art
            }
            Request::ChooseTerrain(symbol) => {
                self.panels.map.choose_terrain(symbol);
                Tab::Map
            }
            Request::ChooseStamp(name) => {
                self.panels.map.choose_stamp(name);
                Tab::Map
            }
            Request::ShowHeat(heat) => {
                let tab = heat.is_some().then_some(Tab::Map);
                self.panels.map.show_heat(heat);
                tab?
            }
            Request::UpdateHeat(heat) => {
                self.panels.map.show_heat(Some(heat));
                return None;
            }
            Request::OpenRecording(recording) => {
                self.with_context(|panels, cx| panels.preview.open_recording(recording, cx));
                Tab::Preview
            }
            Request::ShowProblems => Tab::Problems,
            Request::ShowBalance => Tab::Balance,
            Request::ListGoalProblems(problems) => {
                self.panels.problems.set_goal_problems(problems);
                return None;
            }
            Request::SelectCell(name) => {
                self.panels.balance.select_cell(name);
                return None;
            }
            Request::AddGoal => {
                self.with_context(|it, cx| {
                    Panel::run(&mut it.balance, BalanceCommand::AddGoal, cx)
                });
                return None;
            }
            Request::EditText(place) => {
                let file = place.file.as_deref()?;
                self.open(TextDialog::new(self.document.sources(), file, place.line)?);
                return None;
            }
            Request::ShowSettings(key) => {
                self.panels.project.turn_to(key);
                Tab::Project
            }
            Request::ListUses(thing) => {
                self.panels.project.list_uses_of(thing);
                return None;
            }
            Request::Renamed(old, new) => {
                self.follow_rename(&old, new);
                return None;
            }
            Request::SaveMerged(file) => {
                self.storage.save_merged(&file.path);
                self.merging.await_saving(file, self.document.sources().clone());
                return None;
            }
            Request::OpenProject(folder) => return Some(WindowRequest::OpenProject(folder)),
            Request::OpenOutside(path) => return Some(WindowRequest::OpenOutside(path)),
        };
        Some(WindowRequest::Focus(tab))
    }

    fn follow_rename(&mut self, old: &Thing, new: Thing) {
        let (variant, name) = (&mut self.checks.variant, Some(old.name.as_str()));
        match old.subject {
            Subject::Room if self.panels.map.current_room() == name => {
                self.with_context(|it, cx| it.get(Tab::Map).reveal(&room_place(&new.name), cx));
            }
            Subject::Sprite if self.panels.art.selected_sprite() == name => {
                self.panels.art.show_sprite(&new.name);
            }
            Subject::Tag => {
                for chosen in [&mut variant.with, &mut variant.without] {
                    if chosen.remove(&old.name) {
                        chosen.insert(new.name.clone());
                    }
                }
            }
            _ => {}
        }
        self.panels.project.follow_rename(old, new);
    }

    /// Returns the panel that shows the place, if one does.
    fn reveal(&mut self, place: &Place) -> Option<Tab> {
        let file = place.file.as_deref().unwrap_or_default();
        if self.document.sources().unreadable().any(|(path, _)| path == file) {
            return None;
        }
        if self.with_context(|_, cx| BalancePanel::open_goal_at(place, cx)) {
            return None;
        }
        let tab = match FileKind::of(file) {
            _ if place.room.is_some() => Tab::Map,
            Some(FileKind::Room | FileKind::Doors | FileKind::Stamp) => Tab::Map,
            Some(FileKind::Workbook) => Tab::Tables,
            Some(FileKind::Image) => Tab::Art,
            Some(FileKind::Config)
                if self.with_context(|_, cx| ProjectPanel::has_field_at(place, cx)) =>
            {
                Tab::Project
            }
            Some(FileKind::Config | FileKind::Scenario | FileKind::Luban) => {
                self.serve(Request::EditText(place.clone()));
                return None;
            }
            _ => return None,
        };
        self.with_context(|panels, cx| panels.get(tab).reveal(place, cx));
        Some(tab)
    }
}
