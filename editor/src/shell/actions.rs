//! What each command does, and when it can.

use bistro_base::problems::Place;
use bistro_base::tr;
use bistro_pipeline::config::CONFIG_FILE;
use bistro_pipeline::project::Overwrite;
use egui::Context;

use super::command_palette::CommandPalette;
use super::commands::{Action, Entry, Menu, ShellCommand};
use super::editor::Prompt;
use super::leave_project::LeaveFor;
use super::project_dialogs::{FolderDialog, NewProjectDialog};
use super::{Editor, Workspace};
use crate::adopt::AdoptDialog;
use crate::exchange::{ExportRoomDialog, ImportRoomDialog};
use crate::merging::MergeDialog;
use crate::panel::{Request, Status};
use crate::tables::ImportDialog;

impl Editor {
    /// The one list of commands, in the order of the menus.
    pub fn entries(&mut self) -> Vec<Entry> {
        Menu::all().flat_map(|menu| self.entries_of(menu)).collect()
    }

    pub(super) fn entries_of(&mut self, menu: Menu) -> Vec<Entry> {
        match (menu, &mut self.workspace) {
            (Menu::Panel(tab), Some(workspace)) => {
                let commands = workspace.with_context(|panels, cx| panels.get(tab).commands(cx));
                let entry = |(index, (spec, status))| Entry {
                    action: Action::Panel(tab, index),
                    menu,
                    spec,
                    status,
                };
                commands.into_iter().enumerate().map(entry).collect()
            }
            _ => {
                menu.shell_commands().into_iter().map(|command| self.entry(menu, command)).collect()
            }
        }
    }

    pub(super) fn entry(&self, menu: Menu, command: ShellCommand) -> Entry {
        let mut spec = command.spec();
        let history = self.workspace.as_ref().map(|workspace| workspace.document.history());
        let named = match command {
            ShellCommand::Undo => {
                history.and_then(|it| Some(tr!("shell-undo-step", step = it.next_undo()?)))
            }
            ShellCommand::Redo => {
                history.and_then(|it| Some(tr!("shell-redo-step", step = it.next_redo()?)))
            }
            _ => None,
        };
        spec.label = named.unwrap_or(spec.label);
        Entry { action: Action::Shell(command), menu, spec, status: self.status(command) }
    }

    fn status(&self, command: ShellCommand) -> Status {
        use ShellCommand::*;
        let open = |ready: fn(&Workspace) -> bool| {
            Status::ready_if(self.workspace.as_ref().is_some_and(ready))
        };
        match command {
            NewProject | OpenProject | OpenSample | Quit | Larger | Smaller | Palette
            | Shortcuts => Status::Ready,
            Theme(theme) => Status::on_if(self.preferences.theme == theme),
            SetLanguage(language) => Status::on_if(self.preferences.language == language),
            Maximise => Status::on_if(self.dock.is_maximised()),
            Undo => open(|it| it.document.history().next_undo().is_some() || it.edits_are_coming()),
            Redo => open(|it| it.document.history().next_redo().is_some() || !it.held.is_empty()),
            Revert => open(|it| it.is_unsaved() || it.edits_are_coming()),
            SettleConflicts => open(|it| !it.merging.files().is_empty()),
            Export | ExportTo => open(|it| it.export.is_none()),
            Save | SaveAs | ImportTable | ImportRoom | Adopt | ExportRoom | OpenFolder
            | Settings | Show(_) | ResetLayout => open(|_| true),
        }
    }

    pub(super) fn perform(&mut self, ctx: &Context, action: Action, pasted: Option<&str>) {
        match (action, &mut self.workspace) {
            (Action::Shell(command), _) => self.run(ctx, command),
            (Action::Open(folder), _) => self.open(ctx, Some(folder)),
            (Action::Panel(tab, command), Some(workspace)) => workspace.run(tab, command, pasted),
            (Action::Reveal(place), Some(workspace)) => workspace.request(Request::Reveal(place)),
            (_, None) => {}
        }
        ctx.request_repaint();
    }

    fn run(&mut self, ctx: &Context, command: ShellCommand) {
        use ShellCommand::*;
        // A half-typed cell is committed when it loses focus, and so gets saved or exported too.
        ctx.memory_mut(egui::Memory::stop_text_input);
        match command {
            NewProject => self.prompt = Some(Prompt::New(NewProjectDialog::default())),
            OpenProject => self.prompt = Some(Prompt::Folder(FolderDialog::open())),
            OpenSample => self.open(ctx, None),
            Quit => self.leave_for = Some(LeaveFor::Quit),
            Show(tab) => self.dock.focus(tab),
            Maximise => self.dock.toggle_maximised(),
            ResetLayout => self.dock.reset(),
            Larger => self.preferences.zoom_by(1),
            Smaller => self.preferences.zoom_by(-1),
            Theme(theme) => self.preferences.theme = theme,
            SetLanguage(language) => self.preferences.language = language,
            Palette => self.prompt = Some(Prompt::Palette(CommandPalette::default())),
            Shortcuts => self.prompt = Some(Prompt::Shortcuts),
            SaveAs => self.prompt = Some(Prompt::Folder(FolderDialog::save_as())),
            ExportTo => self.prompt = Some(Prompt::Folder(FolderDialog::export())),
            Save | Revert | Undo | Redo | Export => {
                self.workspace.iter_mut().for_each(|workspace| workspace.hold(command));
            }
            _ => self.workspace.iter_mut().for_each(|workspace| run_on(workspace, command)),
        }
    }
}

pub(super) fn run_on(workspace: &mut Workspace, command: ShellCommand) {
    use ShellCommand::*;
    let (root, done) = (workspace.root().to_owned(), workspace.document.history().done());
    match command {
        Save => workspace.storage.save(Overwrite::Refuse),
        Revert => workspace.storage.revert(&mut workspace.document),
        Undo if workspace.document.is_dragging() => workspace.document.cancel_gesture(),
        Undo => workspace.document.travel_to(done.saturating_sub(1)),
        Redo => workspace.document.travel_to(done + 1),
        Export => workspace.export_to(None),
        SettleConflicts => workspace.open(MergeDialog::new(workspace.merging.files())),
        ImportTable => workspace.open(ImportDialog::new(None)),
        ImportRoom => workspace.open(ImportRoomDialog::new(None)),
        Adopt => workspace.open(AdoptDialog::new(None)),
        ExportRoom => {
            let room = workspace.panels.map.current_room().map(str::to_owned);
            workspace.open(ExportRoomDialog::new(room));
        }
        OpenFolder => workspace.request(Request::OpenOutside(root)),
        Settings => workspace.request(Request::Reveal(Place::file(CONFIG_FILE))),
        _ => {}
    }
}
