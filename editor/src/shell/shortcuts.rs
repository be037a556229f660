//! The page of keyboard shortcuts.

use bistro_base::tr;
use egui::{Context, Frame, Margin, RichText, ScrollArea, Sides, Ui};

use super::commands::{Action, Entry, Menu};
use crate::look;

const COLUMNS: usize = 3;

/// Returns whether it is to stay open.
pub(super) fn show(ctx: &Context, entries: &[Entry]) -> bool {
    look::modal(ctx, &tr!("shell-shortcuts"), 900.0, |ui| {
        ui.weak(tr!("shell-shortcuts.hint"));
        let height = ctx.content_rect().height() - 220.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(28.0, 2.0);
            ui.columns(COLUMNS, |columns| {
                for menu in Menu::all() {
                    let height = |column: &&mut Ui| column.min_rect().height() as u32;
                    if let Some(shortest) = columns.iter_mut().min_by_key(height) {
                        group(shortest, menu, entries);
                    }
                }
            });
        });
        look::close_row(ui)
    })
}

fn group(ui: &mut Ui, menu: Menu, entries: &[Entry]) {
    let keyed =
        entries.iter().filter(|entry| entry.menu == menu && !entry.spec.shortcuts.is_empty());
    for (index, Entry { spec, action, .. }) in keyed.enumerate() {
        if index == 0 {
            look::section(ui, &menu.title());
        }
        // Here Undo is not named after the step that it would undo.
        let spec = if let Action::Shell(command) = action { &command.spec() } else { spec };
        let cap = Frame::new().fill(look::palette(ui).control).corner_radius(4);
        Sides::new().shrink_left().truncate().spacing(6.0).height(20.0).show(
            ui,
            |ui| ui.label(&spec.label),
            |ui| {
                let keys = RichText::new(spec.shortcut_text(ui)).size(11.5);
                cap.inner_margin(Margin::symmetric(6, 0)).show(ui, |ui| ui.label(keys))
            },
        );
    }
}
