//! The heading of one column of the grid: its letter, its name and its marks.

use bistro_base::tr;
use egui::{Align, FontId, Role, Sense, Ui, WidgetInfo};

use super::cell::{CellPainter, is_number};
use super::columns::{describe, is_server_only, letters};
use super::grid::{Gesture, Grid};
use crate::look::{self, Icon};

impl Grid<'_> {
    pub(super) fn heading(&mut self, ui: &mut Ui, column: usize) {
        let (table, palette, rect) = (&self.listing.table, look::palette(ui), ui.max_rect());
        let (schema, letters) = (&table.schema.columns[column], letters(table, column));
        let response = ui.allocate_rect(rect, Sense::CLICK);
        response.widget_info(|| WidgetInfo {
            current_text_value: is_server_only(table, column)
                .then(|| tr!("tables-column-server-only")),
            ..WidgetInfo::labeled(
                Role::ColumnHeader,
                true,
                tr!("tables-sort-by", column = &schema.name),
            )
        });
        fill_heading(ui, response.hovered());
        let mut painter = CellPainter::new(ui, self.cx, rect);
        if let Some(sort) = self.listing.query.sort.filter(|sort| sort.column == column) {
            let arrow = if sort.descending { Icon::ArrowDown } else { Icon::ArrowUp };
            painter.icon(arrow, 12.0, palette.accent, Align::Max);
        }
        if let Some(letters) = letters.as_ref().filter(|_| !table.is_note_sheet()) {
            painter.write(letters, FontId::proportional(10.5), palette.weak, Align::Min);
        }
        if is_server_only(table, column) {
            painter.icon(Icon::Server, 11.0, palette.accent, Align::Min);
        } else if table.schema.key_position() == Some(column) {
            painter.icon(Icon::KeyRound, 11.0, palette.weak, Align::Min);
        }
        let ink = match &self.block {
            Some(block) if block.columns.contains(&column) => palette.accent,
            _ if letters.is_none() || table.is_note(column) => palette.weak,
            _ => palette.strong,
        };
        let end =
            if is_number(&schema.kind) && !table.is_note_sheet() { Align::Max } else { Align::Min };
        painter.write(&schema.name, look::strong_font(12.5), ink, end);
        let response = response.on_hover_ui(|ui| describe(ui, table, column));
        if response.secondary_clicked() {
            self.gestures.push(Gesture::HeadingMenu(column));
        } else if response.clicked() {
            let selects = table.is_note_sheet() || ui.input(|input| input.modifiers.command);
            self.gestures.push(if selects {
                Gesture::SelectColumn(column)
            } else {
                Gesture::Sort(column)
            });
        }
    }
}

pub(super) fn fill_heading(ui: &Ui, is_hovered: bool) {
    let (palette, rect) = (look::palette(ui), ui.max_rect());
    ui.painter().rect_filled(rect, 0, if is_hovered { palette.hover } else { palette.control });
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, (1.0, palette.line));
}
