//! Follows the keys that a game can use.

use egui::{Event, Ui};

use crate::view::Key;

/// Brings `held` up to date, and gives the keys that went down in this frame.
pub(super) fn follow(ui: &Ui, held: &mut Vec<Key>, has_keys: bool) -> Vec<Key> {
    // A key that comes up elsewhere is never heard of.
    let is_elsewhere = ui.memory(|it| it.focused().is_some()) || !ui.input(|it| it.focused);
    if !has_keys || is_elsewhere {
        held.clear();
        return Vec::new();
    }
    let mut went_down = Vec::new();
    ui.input(|input| {
        // So is one that came up while the game was hidden.
        if input.keys_down.is_empty() {
            held.clear();
        }
        for event in &input.events {
            let Event::Key { key, physical_key, pressed, repeat, modifiers } = event else {
                continue;
            };
            let Some(key) = key_of(physical_key.unwrap_or(*key)) else { continue };
            if !pressed {
                held.retain(|other| *other != key);
            } else if !held.contains(&key) && !modifiers.command && !modifiers.alt {
                held.push(key);
                went_down.extend((!repeat).then_some(key));
            }
        }
    });
    went_down
}

fn key_of(key: egui::Key) -> Option<Key> {
    Some(match key {
        egui::Key::ArrowUp => Key::Up,
        egui::Key::ArrowDown => Key::Down,
        egui::Key::ArrowLeft => Key::Left,
        egui::Key::ArrowRight => Key::Right,
        egui::Key::Space => Key::Space,
        egui::Key::Enter => Key::Enter,
        _ => Key::Char(key.name().parse().ok().filter(char::is_ascii_alphanumeric)?),
    })
}
