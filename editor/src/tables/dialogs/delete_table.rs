//! Says what goes with a table and what refers to it, before it is deleted.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::write_back::{self, rename::Usage};
use egui::{Context, ScrollArea};

use super::{ChangeSender, WIDTH};
use crate::jobs::Latest;
use crate::look::{self, Icon};
use crate::panel::{Dialog, PanelContext, Request};
use crate::tables::change::Change;

pub struct DeleteTable {
    sender: ChangeSender,
    uses: Latest<(), Vec<Usage>>,
}

impl DeleteTable {
    pub(in crate::tables) fn new(sender: ChangeSender) -> Self {
        Self { sender, uses: Latest::default() }
    }
}

impl Dialog for DeleteTable {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        let Some(seen) = self.sender.seen.clone() else { return false };
        let Some(table) = seen.snapshot.tables.get(seen.table.name()) else { return false };
        let (snapshot, searched) = (seen.snapshot.clone(), table.clone());
        self.uses.collect();
        self.uses.follow(ctx, Some(()), move |()| write_back::uses_of_table(&snapshot, &searched));
        let title = tr!("tables-delete-table.title", table = table.name());
        look::modal(ctx, &title, WIDTH, |ui| {
            let mut followed = None;
            let files = write_back::files_to_delete(&seen.snapshot, table);
            let change = files.map_err(Some).and_then(|files| {
                ui.label(tr!("tables-delete-table.hint"));
                files.into_iter().for_each(|file| _ = ui.label(look::strong(file)));
                let uses = self.uses.answer().ok_or(None::<Problem>)?;
                ui.label(tr!("tables-delete-table.uses", count = uses.len()));
                ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                    for Usage { place, what } in uses {
                        if look::quiet_button(ui, Icon::CornerDownRight, what).clicked() {
                            followed = Some(place.clone());
                        }
                    }
                });
                Ok(Change::DeleteTable)
            });
            if let Some(place) = followed {
                cx.request(Request::Reveal(place));
                return false;
            }
            self.sender.footer(ui, &tr!("tables-delete-table.confirm"), change)
        })
    }

    fn is_busy(&self) -> bool {
        self.uses.is_busy()
    }
}
