//! The pane beside the grid: the selected row's portrait, its form, and where it is used.

use bistro_base::tr;
use bistro_pipeline::tables::Record;
use egui::{Label, ScrollArea, Sense, Ui, Vec2};

use super::TablesPanel;
use super::cell_id::{picture, title};
use super::form::Form;
use super::grid::row_number;
use super::listing::Listing;
use crate::look::{self, Icon};
use crate::panel::{PanelContext, Request};

impl TablesPanel {
    pub(super) fn side_pane(&mut self, ui: &mut Ui, listing: &Listing, cx: &mut PanelContext) {
        ui.take_available_space();
        let Some(row) = self.block(listing).and_then(|block| listing.row(block.line)) else {
            return look::empty_state(
                ui,
                Icon::TextCursorInput,
                &tr!("tables-no-row"),
                &tr!("tables-no-row-hint"),
            );
        };
        ScrollArea::vertical().id_salt("form").auto_shrink(false).show(ui, |ui| {
            look::padded(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                portrait(ui, row, cx);
                Form { listing, row, cx, editing: &mut self.editing, wanted: None }.show_row(ui);
                if row.key().is_present() {
                    self.uses(ui, listing, row, cx);
                }
            });
        });
    }

    fn uses(&mut self, ui: &mut Ui, listing: &Listing, row: Record, cx: &mut PanelContext) {
        let Some(uses) = self.cell_lookups.uses(cx.ctx, listing, row) else { return };
        let section = ui.scope(|ui| {
            look::section(ui, &tr!("tables-uses", count = uses.total));
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            for (label, place) in &uses.listed {
                if look::quiet_button(ui, Icon::CornerDownRight, label).clicked() {
                    cx.request(Request::Reveal(place.clone()));
                }
            }
            if uses.total > uses.listed.len() {
                ui.weak(tr!("tables-more", count = uses.total - uses.listed.len()));
            }
        });
        if std::mem::take(&mut self.uses_are_wanted) {
            section.response.scroll_to_me(Some(egui::Align::TOP));
        }
    }
}

fn portrait(ui: &mut Ui, row: Record, cx: &mut PanelContext) {
    ui.horizontal(|ui| {
        if let Some(sprite) = picture(row).filter(|sprite| cx.sprite(sprite).is_some()) {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(44.0), Sense::CLICK);
            ui.painter().rect_filled(rect, 8, look::palette(ui).canvas);
            cx.paint_sprite(ui.painter(), sprite, rect.shrink(3.0));
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::Role::Button, true, tr!("tables-show-sprite"))
            });
            if response.on_hover_text(tr!("tables-show-sprite")).clicked() {
                cx.request(Request::ShowSprite(sprite.to_owned()));
            }
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add_space(3.0);
            let name = title(row)
                .map_or_else(|| format!("{} {}", row.table.name(), row.key()), str::to_owned);
            ui.add(Label::new(look::strong(&name).size(15.0)).truncate());
            let file = row.source().map_or("", |(layout, _)| &layout.file);
            let origin = tr!("tables-origin", file = file, row = row_number(row));
            ui.add(Label::new(egui::RichText::new(origin).small().weak()).truncate());
        });
    });
    ui.add_space(2.0);
}
