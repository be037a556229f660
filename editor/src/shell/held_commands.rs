//! Keeps Undo, Save and their like in their place among edits that are still being made.

use super::commands::ShellCommand;
use super::{Panels, Workspace};

pub(super) struct HeldCommand {
    command: ShellCommand,
    /// How many edits had been asked for. It is counted a frame later, once a half-typed cell is one.
    after: Option<u64>,
    has_waited: bool,
}

impl Workspace {
    pub(super) fn hold(&mut self, command: ShellCommand) {
        let has_waited = self.edits_are_coming();
        self.held.push_back(HeldCommand { command, after: None, has_waited });
    }

    pub(super) fn edits_are_coming(&self) -> bool {
        let (asked, finished) = self.edit_counts();
        asked > finished
    }

    /// How many edits the panels that queue theirs have been asked for, and have finished.
    fn edit_counts(&self) -> (u64, u64) {
        let Panels { tables, behaviour, .. } = &self.panels;
        (
            tables.edits_asked() + behaviour.edits_asked(),
            tables.edits_finished() + behaviour.edits_finished(),
        )
    }

    /// At most one edit finishes in a frame, so no later one comes before a command.
    pub(super) fn run_held(&mut self) {
        let (asked, finished) = self.edit_counts();
        self.held.iter_mut().for_each(|held| _ = held.after.get_or_insert(asked));
        while let Some(held) = self.held.pop_front_if(|held| held.after <= Some(finished)) {
            // It was meant for that edit, and not for the one before.
            let is_spent = held.has_waited
                && matches!(held.command, ShellCommand::Undo)
                && self.panels.tables.take_edit_without_step();
            if !is_spent {
                super::actions::run_on(self, held.command);
            }
        }
    }
}
