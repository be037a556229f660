//! The line above the grid: the cursor's address, its formula or its whole text, and the count of rows.

use bistro_base::tr;
use bistro_pipeline::tables::Record;
use egui::{
    Align, FontId, Label, Layout, Rect, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::TablesPanel;
use super::cell::CellPainter;
use super::editing::cell_field;
use super::grid_cell::draft_field;
use super::listing::Listing;
use crate::look::{self, Icon};
use crate::panel::PanelContext;

pub(super) const HEIGHT: f32 = 27.0;
const ADDRESS_WIDTH: f32 = 92.0;

impl TablesPanel {
    pub(super) fn formula_bar(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        listing: &Listing,
        cx: &PanelContext,
    ) {
        let palette = look::palette(ui);
        let (left, right) = rect.split_left_right_at_x(rect.left() + ADDRESS_WIDTH);
        ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, (1.0, palette.line));
        ui.painter().vline(left.right(), rect.y_range(), (1.0, palette.line));
        let right = show_count(ui, right, listing);
        let block = self.block(listing);
        let Some(cell @ (row, column)) =
            block.and_then(|it| Some((listing.row(it.line)?, it.column)))
        else {
            return;
        };
        let mut painter = CellPainter::new(ui, cx, left);
        painter.icon(Icon::Sigma, 12.0, palette.weak, Align::Max);
        painter.write(&address(cell), FontId::proportional(12.0), palette.text, Align::Min);

        let draft = self.editing.draft.as_mut().filter(|draft| draft.field == cell_field());
        let text = match draft {
            // A cell is too narrow for a formula.
            Some(draft) if draft.is_in_bar || draft.is_formula() => {
                draft.is_in_bar = true;
                return draft_field(ui, right, draft, &row.table.schema.columns[column]);
            }
            Some(draft) => draft.text.clone(),
            None => self.editing.live(cx, listing, row, column).text_to_edit(row, column),
        };
        let response = ui.interact(right, egui::Id::unique("tables formula bar"), Sense::CLICK);
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(text.clone()),
            ..WidgetInfo::labeled(Role::Button, true, tr!("tables-formula-bar"))
        });
        CellPainter::new(ui, cx, right).words(&text, palette.text);
        if response.on_hover_cursor(egui::CursorIcon::Text).clicked()
            && self.editing.may_edit(cx, cell)
        {
            self.editing.commit();
            self.editing.type_into(cx, listing, cell, None);
            self.editing.draft.iter_mut().for_each(|draft| draft.is_in_bar = true);
            ui.request_repaint();
        }
    }
}

/// How many rows there are, at the right of `rect`. Gives the room that is left.
fn show_count(ui: &mut Ui, rect: Rect, listing: &Listing) -> Rect {
    let count = match listing.len() == listing.total {
        true => tr!("tables-count", count = listing.total),
        false => tr!("tables-count-filtered", shown = listing.len(), count = listing.total),
    };
    let end = UiBuilder::new().max_rect(rect.shrink2(vec2(8.0, 0.0)));
    let mut end = ui.new_child(end.layout(Layout::right_to_left(Align::Center)));
    let label = end.add(Label::new(RichText::new(count).small().weak()).extend());
    rect.with_max_x((label.rect.left() - 8.0).max(rect.left()))
}

fn address((row, column): (Record, usize)) -> String {
    row.origin(column).map(|origin| origin.cell.to_string()).unwrap_or_default()
}
