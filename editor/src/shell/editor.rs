//! The editor's window: one frame of it, and the coming and going of projects.

use std::path::{Path, PathBuf};

use bistro_base::problems::{Problem, Severity};
use bistro_base::tr;
use bistro_base::words::Language;
use bistro_pipeline::project;
use egui::{CentralPanel, Context, Frame, Theme, Ui, ViewportCommand};

use super::command_palette::CommandPalette;
use super::commands::{Action, ShellCommand};
use super::dock::Dock;
use super::leave_project::LeaveFor;
use super::personal::{self, Preferences};
use super::project_dialogs::{FolderDialog, NewProjectDialog};
use super::toasts::Toasts;
use super::workspace::WindowRequest;
use super::{Tab, Workspace, drops, keys, questions, shortcuts, status_bar, welcome};
use crate::document::Storage;
use crate::jobs::{Crashes, Job};
use crate::look;

pub struct Editor {
    pub(super) workspace: Option<Workspace>,
    pub(super) dock: Dock,
    pub(super) preferences: Preferences,
    pub(super) prompt: Option<Prompt>,
    pub(super) leave_for: Option<LeaveFor>,
    pub(super) toasts: Toasts,
    home: PathBuf,
    stored: Preferences,
    system_language: Language,
    opening: Option<Job<Result<Storage, Problem>>>,
    /// Why there is no project.
    not_opened: Option<Problem>,
    prompt_just_closed: bool,
    in_scratch: bool,
    title: String,
    pub(super) closing: bool,
    busy: bool,
}

/// A dialog of the shell's own, which needs no project.
pub(super) enum Prompt {
    Palette(CommandPalette),
    Shortcuts,
    New(NewProjectDialog),
    Folder(FolderDialog),
}

impl Editor {
    /// Starts to open `folder`, or a scratch copy of the sample. `home` is the user's own folder.
    pub fn new(ctx: &Context, home: PathBuf, folder: Option<PathBuf>) -> Self {
        ctx.options_mut(|options| {
            // These are in the list of commands instead.
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
            options.fallback_theme = Theme::Light;
            // A press and its release meet different frames, and a slow frame must not lose the click.
            options.input_options.max_click_duration = 5.0;
        });
        let preferences = Preferences::load(&home);
        let mut editor = Self {
            workspace: None,
            dock: Dock::new(&preferences.layout),
            stored: preferences.clone(),
            preferences,
            prompt: None,
            leave_for: None,
            toasts: Toasts::default(),
            home,
            system_language: Language::current(),
            opening: None,
            not_opened: None,
            prompt_just_closed: false,
            in_scratch: false,
            title: String::new(),
            closing: false,
            busy: true,
        };
        editor.apply_preferences(ctx);
        editor.open(ctx, folder);
        editor
    }

    pub fn workspace(&self) -> Option<&Workspace> {
        self.workspace.as_ref()
    }

    pub fn workspace_mut(&mut self) -> Option<&mut Workspace> {
        self.workspace.as_mut()
    }

    pub fn focused(&self) -> Tab {
        self.dock.focused()
    }

    /// Whether, at the end of the last frame, anything was being loaded, checked or written.
    pub fn is_busy(&self) -> bool {
        self.busy
    }

    /// Whether the editor has agreed to close.
    pub fn is_closing(&self) -> bool {
        self.closing
    }

    /// The project that is open stays so until the new one has loaded.
    pub(super) fn open(&mut self, ctx: &Context, folder: Option<PathBuf>) {
        let (window, home) = (ctx.clone(), self.home.clone());
        self.opening = Some(Job::spawn(ctx, move |progress| {
            let folder = folder.map_or_else(|| personal::scratch_copy(&home), Ok)?;
            let folder = std::path::absolute(&folder).unwrap_or(folder);
            let root = project::find_root(&folder).filter(|_| folder.exists());
            Storage::open(&window, &root.unwrap_or(folder), progress)
        }));
    }

    fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        // egui learns a frame late that a dialog has gone, and a quick typist does not wait.
        let mut keyboard = std::mem::take(&mut self.prompt_just_closed)
            || ctx.memory(|memory| memory.top_modal_layer().is_none());
        self.take_opened();
        self.workspace.iter_mut().for_each(Workspace::begin_frame);
        // A slow frame may hold both a click and the keys that were typed after it.
        self.dock.follow_press(ui);
        let put_off = (keyboard && keys::any_pressed(ctx)).then(|| self.follow_keys(ctx)).flatten();
        keyboard &= self.prompt.is_none();
        let mut chosen = self.menu_bar(ui).or(put_off);
        if let Some(workspace) = &mut self.workspace {
            status_bar::show(
                ui,
                workspace,
                self.in_scratch,
                self.opening.as_ref().map(Job::progress),
            );
        }
        if self.workspace.as_ref().is_some_and(|it| it.merging.banner(ui)) {
            chosen = Some(Action::Shell(ShellCommand::SettleConflicts));
        }
        if look::lacks_chinese() {
            egui::Panel::bottom("no font").frame(Frame::new()).show(ui, |ui| {
                look::banner(ui, Severity::Warning, &tr!("shell-no-chinese-font"), |_| {});
            });
        }
        CentralPanel::no_frame().frame(Frame::new().fill(look::palette(ui).window)).show(
            ui,
            |ui| match (&mut self.workspace, &self.opening) {
                (Some(workspace), _) => self.dock.show(ui, workspace, keyboard),
                (None, Some(opening)) => welcome::show_opening(ui, opening.progress()),
                (None, None) => {
                    let recent = &self.preferences.recent;
                    chosen = chosen.take().or(welcome::show(ui, self.not_opened.as_ref(), recent));
                }
            },
        );
        let dropped = keyboard.then(|| drops::take(ctx, self.workspace.as_mut())).flatten();
        for action in [chosen, dropped, self.show_prompt(ctx)].into_iter().flatten() {
            self.perform(ctx, action, None);
        }
        self.end_frame(ctx);
    }

    /// Returns an action that is to wait until the panels have been drawn.
    fn follow_keys(&mut self, ctx: &Context) -> Option<Action> {
        let mut put_off = None;
        for press in keys::take_presses(ctx, &self.entries(), self.dock.focused()) {
            match press.action {
                // A field hands over its text as it is left, which it misses if it is hidden at once.
                Action::Shell(ShellCommand::Show(_)) if ctx.text_edit_focused() => {
                    ctx.memory_mut(egui::Memory::stop_text_input);
                    put_off = Some(press.action);
                }
                action => self.perform(ctx, action, press.pasted.as_deref()),
            }
        }
        put_off
    }

    fn show_prompt(&mut self, ctx: &Context) -> Option<Action> {
        let mut prompt = self.prompt.take()?;
        let mut chosen = None;
        let stays = match &mut prompt {
            Prompt::Palette(palette) => {
                let entries = self.entries();
                palette.show(ctx, entries, self.workspace.as_ref(), &mut chosen)
            }
            Prompt::Shortcuts => shortcuts::show(ctx, &self.entries()),
            Prompt::New(dialog) => dialog.show(ctx, &mut chosen),
            Prompt::Folder(dialog) => dialog.show(ctx, self.workspace.as_mut(), &mut chosen),
        };
        if !stays {
            self.prompt_just_closed = true;
            ctx.request_repaint();
        }
        self.prompt = stays.then_some(prompt);
        chosen
    }

    fn end_frame(&mut self, ctx: &Context) {
        self.apply_preferences(ctx);
        let mut window_requests = Vec::new();
        if let Some(workspace) = &mut self.workspace {
            if self.prompt.is_none()
                && self.leave_for.is_none()
                && !questions::ask_pending(ctx, workspace)
            {
                workspace.show_dialog();
            }
            window_requests = workspace.end_frame();
            workspace.keep_up(ctx, &mut self.toasts);
        }
        for window_request in window_requests {
            match window_request {
                WindowRequest::Focus(tab) => self.dock.focus(tab),
                WindowRequest::OpenProject(folder) => self.open(ctx, Some(folder)),
                WindowRequest::OpenOutside(path) => self.open_outside(&path),
            }
        }
        self.leave_if_safe(ctx);
        Crashes::of(ctx).take().iter().for_each(|problem| self.toasts.report(problem));
        let time_bar = self.workspace.as_ref().and_then(|it| it.panels.preview.time_bar_rect());
        if let Some(folder) = self.toasts.show(ctx, time_bar) {
            self.open_outside(&folder);
        }
        self.store_preferences(ctx);
        self.set_title(ctx);
        self.busy = self.opening.is_some()
            || self.workspace.as_mut().is_some_and(Workspace::is_busy)
            || matches!(&self.prompt, Some(Prompt::New(dialog)) if dialog.is_busy())
            || matches!(&self.prompt, Some(Prompt::Folder(dialog)) if dialog.is_busy());
    }

    fn open_outside(&mut self, path: &Path) {
        if let Err(error) = open::that_detached(path) {
            self.toasts.warn(tr!(
                "shell-cannot-open",
                path = path.display(),
                cause = error.to_string()
            ));
        }
    }

    fn take_opened(&mut self) {
        match Job::finish(&mut self.opening).map(Result::flatten) {
            Some(Ok(storage)) => self.leave_for = Some(LeaveFor::To(storage.into())),
            Some(Err(problem)) if self.workspace.is_some() => self.toasts.report(&problem),
            Some(Err(problem)) => self.not_opened = Some(problem),
            None => {}
        }
    }

    pub(super) fn enter(&mut self, ctx: &Context, storage: Storage) {
        let workspace = Workspace::new(ctx, storage);
        self.in_scratch = personal::is_scratch(&self.home, workspace.root());
        self.preferences.remember(workspace.root());
        self.workspace = Some(workspace);
        ctx.request_repaint();
    }

    fn apply_preferences(&self, ctx: &Context) {
        self.preferences.language.unwrap_or(self.system_language).make_current();
        ctx.set_theme(self.preferences.theme);
        ctx.set_zoom_factor(self.preferences.zoom_factor());
    }

    pub(super) fn store_preferences(&mut self, ctx: &Context) {
        self.preferences.layout = self.dock.layout();
        if self.preferences != self.stored && !ctx.input(|input| input.pointer.any_down()) {
            self.stored = self.preferences.clone();
            if let Err(problem) = self.stored.store(&self.home) {
                self.toasts.report(&problem);
            }
        }
    }

    fn set_title(&mut self, ctx: &Context) {
        let title = match &self.workspace {
            Some(open) if open.is_unsaved() => format!("*{} - Bistro", open.name()),
            Some(open) => format!("{} - Bistro", open.name()),
            None => "Bistro".to_owned(),
        };
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for Editor {
    /// This runs even while the window is hidden, and a hidden window can be told to close.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.guard_closing(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
