//! The menus that a right click opens, on a cell and on a heading.

use bistro_base::tr;
use egui::{Id, Popup, PopupAnchor, PopupKind, SetOpenCommand, Ui};

use super::{TablesCommand, TablesPanel};
use crate::panel::{Panel, PanelContext};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Menu {
    Cell,
    Heading,
}

impl TablesPanel {
    pub(super) fn context_menu(&mut self, ui: &Ui, menu: Menu, opens: bool, cx: &mut PanelContext) {
        use TablesCommand::*;
        let Some(seen) = &self.editing.seen else { return };
        let of_records = TablesCommand::for_records_of(&seen.table);
        let groups: &[&[TablesCommand]] = match menu {
            Menu::Cell => &[
                &[Cut, Copy, Paste, PasteValues, Clear],
                &[FillDown, FillSeries, Scale, EditList],
                &of_records,
                &[GoToTarget, ShowUses],
            ],
            Menu::Heading => &[
                &[AddColumn, RenameColumn, MoveColumnLeft, MoveColumnRight, DeleteColumn],
                &[SelectColumn, ShowPlot],
            ],
        };
        Popup::new(
            Id::unique(("tables menu", menu == Menu::Cell)),
            ui.ctx().clone(),
            PopupAnchor::PointerFixed,
            ui.layer_id(),
        )
        .kind(PopupKind::Menu)
        .layout(egui::Layout::top_down_justified(egui::Align::Min))
        .style(egui::containers::menu::menu_style)
        .accessible_name(tr!("tables-menu"))
        .open_memory(opens.then_some(SetOpenCommand::Bool(true)))
        .show(|ui| {
            for (at, group) in groups.iter().enumerate() {
                if at > 0 {
                    ui.separator();
                }
                group.iter().for_each(|command| _ = self.menu_item(ui, *command, cx));
            }
        });
    }
}
