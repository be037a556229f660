//! The grid of a table. Only the rows in view are drawn.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::tables::Record;
use egui::scroll_area::{DragScroll, ScrollSource};
use egui::{Align, Response, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo};
use egui_extras::{Column, TableBuilder, TableRow};

use super::cell::{Pen, is_number};
use super::columns::{describe, natural_width};
use super::editing::Editing;
use super::listing::{Listing, Sort};
use super::selection::Block;
use crate::look::{self, Icon};
use crate::panel::PanelContext;

pub(super) const ROW_HEIGHT: f32 = 26.0;

pub(super) struct Grid<'a> {
    pub listing: &'a Listing,
    pub block: Option<Block>,
    /// Why the cursor's cell will refuse an edit, once that has been found out.
    pub cursor_lock: Option<&'a Problem>,
    pub cx: &'a PanelContext<'a>,
    pub editing: &'a mut Editing,
    pub follows_cursor: bool,
    pub gestures: Vec<Gesture>,
}

/// What the pointer did. A column of `None` is the margin, which stands for the whole row.
pub(super) enum Gesture {
    Press { line: usize, column: Option<usize>, extends: bool },
    Open { line: usize, column: usize },
    Menu { line: usize, column: Option<usize> },
    Sort(usize),
}

impl Grid<'_> {
    pub fn show(&mut self, ui: &mut Ui) {
        // Dragging selects cells, so it must not scroll.
        ScrollArea::horizontal()
            .id_salt(("grid", self.listing.table.name()))
            .auto_shrink(false)
            .scroll_source(ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL)
            .show(ui, |ui| self.table(ui));
    }

    fn table(&mut self, ui: &mut Ui) {
        let (table, width) = (&*self.listing.table, self.listing.width());
        let followed = self.block.clone().filter(|_| self.follows_cursor);
        let margin = 30.0 + 7.5 * (self.listing.total + 9).ilog10() as f32;
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let mut builder = TableBuilder::new(ui)
            .id_salt((table.name(), width))
            .striped(true)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .animate_scrolling(false)
            .drag_to_scroll(DragScroll::Never)
            .column(Column::exact(margin));
        for column in 0..width {
            let sized = Column::initial(natural_width(table, column));
            builder = builder.column(sized.at_least(36.0).clip(true).resizable(true));
        }
        if let Some(block) = &followed {
            builder = builder.scroll_to_row(block.line, None);
        }
        let mut cursor = None;
        // The last column is empty, and carries the stripes to the edge.
        let headed =
            builder.column(Column::remainder().clip(true)).header(ROW_HEIGHT + 2.0, |mut cells| {
                cells.col(|ui| fill_heading(ui, false));
                for column in 0..width {
                    let (_, heading) = cells.col(|ui| self.heading(ui, column));
                    if followed.as_ref().is_some_and(|block| block.column == column) {
                        cursor = Some(heading.rect.with_min_x(heading.rect.left() - margin));
                    }
                }
                cells.col(|ui| fill_heading(ui, false));
            });
        headed.body(|body| body.rows(ROW_HEIGHT, self.listing.len(), |cells| self.line(cells)));
        if let Some(cursor) = cursor {
            ui.scroll_to_rect_animation(cursor, None, egui::style::ScrollAnimation::none());
        }
    }

    fn heading(&mut self, ui: &mut Ui, column: usize) {
        let (table, palette, rect) = (&self.listing.table, look::palette(ui), ui.max_rect());
        let schema = &table.schema.columns[column];
        let response = ui.allocate_rect(rect, Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::ColumnHeader,
                true,
                tr!("tables-sort-by", column = &schema.name),
            )
        });
        fill_heading(ui, response.hovered());
        let is_current = self.block.as_ref().is_some_and(|block| block.columns.contains(&column));
        let mut pen = Pen::new(ui, self.cx, rect);
        if let Some(Sort { descending, .. }) =
            self.listing.query.sort.filter(|sort| sort.column == column)
        {
            pen.icon(
                if descending { Icon::ArrowDown } else { Icon::ArrowUp },
                12.0,
                palette.accent,
                Align::Max,
            );
        }
        if table.schema.key_position() == Some(column) {
            pen.icon(Icon::KeyRound, 11.0, palette.weak, Align::Min);
        }
        let ink = if is_current { palette.accent } else { palette.strong };
        pen.write(
            &schema.name,
            look::strong_font(12.5),
            ink,
            if is_number(&schema.kind) { Align::Max } else { Align::Min },
        );
        if response.on_hover_ui(|ui| describe(ui, schema)).clicked() {
            self.gestures.push(Gesture::Sort(column));
        }
    }

    fn line(&mut self, mut cells: TableRow) {
        let line = cells.index();
        let Some(row) = self.listing.row(line) else { return };
        cells.col(|ui| self.margin(ui, line, row));
        for column in 0..self.listing.width() {
            cells.col(|ui| {
                let is_cursor = self
                    .block
                    .as_ref()
                    .is_some_and(|block| (block.line, block.column) == (line, column));
                if is_cursor || ui.is_rect_visible(ui.max_rect()) {
                    self.cell(ui, line, (row, column), is_cursor);
                }
            });
        }
        cells.col(|_| {});
    }

    /// The row's number in its sheet, as problems and Excel give it.
    fn margin(&mut self, ui: &mut Ui, line: usize, row: Record) {
        let (palette, rect) = (look::palette(ui), ui.max_rect());
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::RowHeader, true, tr!("tables-row", row = row_number(row)))
        });
        let is_current = self.block.as_ref().is_some_and(|block| block.lines.contains(&line));
        ui.painter().rect_filled(
            rect,
            0,
            if is_current { palette.accent_soft } else { palette.stripe },
        );
        ui.painter().vline(rect.right(), rect.y_range(), (1.0, palette.line));
        let mut pen = Pen::new(ui, self.cx, rect);
        if !row.is_on() {
            pen.icon(Icon::EyeOff, 12.0, palette.weak, Align::Max);
        } else {
            let ink = if is_current { palette.accent } else { palette.weak };
            pen.write(
                &row_number(row).to_string(),
                egui::FontId::proportional(11.0),
                ink,
                Align::Max,
            );
        }
        self.pointer(ui, &response, line, None);
        if !row.is_on() {
            response.on_hover_text(tr!("tables-row-off"));
        }
    }

    pub(super) fn pointer(
        &mut self,
        ui: &Ui,
        response: &Response,
        line: usize,
        column: Option<usize>,
    ) {
        let (pressed, shift) =
            ui.input(|input| (input.pointer.primary_pressed(), input.modifiers.shift));
        let is_sweeping = ui
            .ctx()
            .dragged_id()
            .is_some_and(|id| ui.data(|data| data.get_temp(sweep_id())) == Some(id));
        if pressed && (response.is_pointer_button_down_on() || response.clicked()) {
            ui.data_mut(|data| data.insert_temp(sweep_id(), response.id));
            self.gestures.push(Gesture::Press { line, column, extends: shift });
        } else if is_sweeping && response.contains_pointer() {
            self.gestures.push(Gesture::Press { line, column, extends: true });
        } else if response.secondary_clicked() {
            self.gestures.push(Gesture::Menu { line, column });
        }
    }
}

/// Remembers the cell in which a drag across the grid began.
fn sweep_id() -> egui::Id {
    egui::Id::unique("tables sweep")
}

pub(super) fn row_number(row: Record) -> u32 {
    row.source().map_or(0, |(_, source)| source.index + 1)
}

fn fill_heading(ui: &Ui, is_hovered: bool) {
    let (palette, rect) = (look::palette(ui), ui.max_rect());
    ui.painter().rect_filled(rect, 0, if is_hovered { palette.hover } else { palette.control });
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, (1.0, palette.line));
}
