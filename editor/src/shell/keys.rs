//! Turns key presses into actions.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::Tab;
use super::commands::{Action, Entry, Menu, ShellCommand};
use crate::panel::Status;

pub(super) struct Press {
    pub action: Action,
    pub pasted: Option<String>,
}

pub(super) fn any_pressed(ctx: &Context) -> bool {
    ctx.input(|input| input.events.iter().any(|event| keys_of(event).is_some()))
}

/// Takes the presses that mean a command out of this frame's input. The focused panel has the
/// first claim on a key.
pub(super) fn take_presses(ctx: &Context, entries: &[Entry], focused: Tab) -> Vec<Press> {
    let typing = ctx.text_edit_focused();
    let own = entries.iter().filter(|entry| entry.menu == Menu::Panel(focused));
    let listening: Vec<&Entry> = own
        .chain(entries.iter().filter(|entry| entry.spec.global))
        .filter(|entry| entry.status != Status::Unavailable)
        .filter(|entry| !typing || works_while_typing(&entry.action))
        .collect();
    let mut presses = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let meant = |entry: &&&Entry| {
                keys_of(event)
                    .is_some_and(|keys| entry.spec.shortcuts.iter().any(|it| fits(keys, *it)))
            };
            let Some(entry) = listening.iter().find(meant) else { return true };
            let pasted = if let Event::Paste(text) = event { Some(text.clone()) } else { None };
            presses.push(Press { action: entry.action.clone(), pasted });
            false
        });
    });
    presses
}

/// A text field has its own undo.
fn works_while_typing(action: &Action) -> bool {
    matches!(action, Action::Shell(command) if !matches!(command, ShellCommand::Undo | ShellCommand::Redo))
}

/// The system hands over the clipboard's keys as events of their own.
fn keys_of(event: &Event) -> Option<KeyboardShortcut> {
    let (modifiers, key) = match event {
        Event::Key { key, modifiers, pressed: true, .. } => (*modifiers, *key),
        Event::Cut => (Modifiers::COMMAND, Key::X),
        Event::Copy => (Modifiers::COMMAND, Key::C),
        Event::Paste(_) => (Modifiers::COMMAND, Key::V),
        _ => return None,
    };
    Some(KeyboardShortcut::new(modifiers, key))
}

fn fits(pressed: KeyboardShortcut, wanted: KeyboardShortcut) -> bool {
    // Many keyboards need Shift to make these at all.
    let shifted = matches!(wanted.logical_key, Key::Plus | Key::Equals | Key::Questionmark);
    let held = Modifiers { shift: pressed.modifiers.shift && !shifted, ..pressed.modifiers };
    pressed.logical_key == wanted.logical_key && held.matches_exact(wanted.modifiers)
}
