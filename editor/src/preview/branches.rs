//! The lines over the game that say which branch of its tree each computer player is on.

use bistro_pipeline::check::Snapshot;
use bistro_pipeline::write_back::Tree;
use egui::{Label, RichText, Ui};

use crate::sessions::LiveBranch;
use crate::{games, look};

pub(super) fn show(ui: &mut Ui, build: &Snapshot, live: &[LiveBranch]) {
    let Some(game) = live.first().and_then(|_| games::tree_of(build)) else { return };
    let Some(tree) = build.tables.get(game.table).map(|table| Tree::of(table)) else { return };
    look::tool_bar(ui, |ui| {
        ui.spacing_mut().interact_size.y = 14.0;
        ui.vertical(|ui| {
            for branch in live {
                let path = branch.acting.and_then(|id| game.path(&tree, id));
                let line =
                    RichText::new(format!("{}   {}", branch.who, path.as_deref().unwrap_or("–")));
                ui.add(
                    Label::new(line.size(12.0).color(look::seat_colour(ui, branch.seat)))
                        .truncate(),
                );
            }
        });
    });
}
