//! The drop-down menus that the preview and the balance panel both choose with.

use bistro_base::tr;
use bistro_pipeline::balance::Playable;
use egui::{Popup, ScrollArea, Ui};

use crate::look::{self, Icon};

/// A button that shows what is chosen, with a menu of the rest. Returns whether one was picked.
pub(crate) fn choice<T: PartialEq>(
    ui: &mut Ui,
    icon: Icon,
    name: String,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let options = Vec::from_iter(options);
    let shown = options.iter().find(|option| option.0 == *chosen).map_or("", |option| &option.1);
    let button = look::quiet_button(ui, icon, shown).accessible_name(&name).on_hover_text(&name);
    let mut picked = false;
    Popup::menu(&button).show(|ui| {
        ui.weak(&name);
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for (value, label) in options {
                picked |= ui.selectable_value(chosen, value, label).clicked();
            }
        });
    });
    picked
}

/// A new game, and each of the project's scenarios.
pub(crate) fn starts(game: &dyn Playable) -> impl Iterator<Item = (Option<String>, String)> {
    let named = game.scenarios().into_iter().map(|name| (Some(name.to_owned()), name.to_owned()));
    [(None, tr!("preview-new-game"))].into_iter().chain(named)
}
