//! The grid of a table. Only the rows in view are drawn.

use std::ops::Range;

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::tables::Record;
use egui::scroll_area::{DragScroll, ScrollBarVisibility, ScrollSource};
use egui::{Align, Rect, Response, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo};
use egui_extras::{Column, TableBuilder, TableRow};

use super::cell::CellPainter;
use super::columns::natural_width;
use super::editing::Editing;
use super::grid_heading::fill_heading;
use super::listing::Listing;
use super::selection::Block;
use crate::look::{self, Icon};
use crate::panel::PanelContext;

pub(super) const ROW_HEIGHT: f32 = 26.0;
const HEADING_HEIGHT: f32 = 28.0;

pub(super) struct Grid<'a> {
    pub listing: &'a Listing,
    pub block: Option<Block>,
    /// Why the cursor's cell will refuse an edit, once that has been found out.
    pub cursor_lock: Option<&'a Problem>,
    /// The line and the column of each cell that a search has found, in order.
    pub found: &'a [(usize, usize)],
    pub cx: &'a PanelContext<'a>,
    pub editing: &'a mut Editing,
    pub follows_cursor: bool,
    pub gestures: Vec<Gesture>,
}

/// What the pointer did. A column of `None` is the margin, which stands for the whole row.
#[derive(Clone, Copy)]
pub(super) enum Gesture {
    Press { line: usize, column: Option<usize>, extends: bool },
    Open { line: usize, column: usize },
    Menu { line: usize, column: Option<usize> },
    HeadingMenu(usize),
    SelectColumn(usize),
    Sort(usize),
}

impl Grid<'_> {
    /// The margin and the key are a table of their own, which scrolls only up and down.
    pub fn show(&mut self, ui: &mut Ui) {
        let (table, rect) = (&*self.listing.table, ui.available_rect_before_wrap());
        let pinned = usize::from(table.schema.key_position() == Some(0));
        let margin = 30.0 + 7.5 * (self.listing.total + 9).ilog10() as f32;
        let key = (pinned > 0).then(|| natural_width(table, 0).min(rect.width() / 3.0));
        let (left, right) = rect.split_left_right_at_x(rect.left() + margin + key.unwrap_or(0.0));
        ui.spacing_mut().item_spacing = Vec2::ZERO;

        let wheeled_id = egui::Id::unique("tables wheeled");
        let wheeled = ui.data_mut(|data| data.remove_temp::<f32>(wheeled_id));
        // Dragging selects cells, so it must not scroll.
        let (offset, bottom) = ScrollArea::horizontal()
            .id_salt(("grid", table.name()))
            .auto_shrink(false)
            .scroll_source(ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL)
            .show(&mut pane(ui, "scrolled", right), |ui| self.scrolled(ui, pinned, wheeled))
            .inner;

        let mut pinned_pane = pane(ui, "pinned", left.with_max_y(bottom));
        let builder = builder(&mut pinned_pane)
            .id_salt(("pinned", table.name()))
            .vertical_scroll_offset(offset);
        let builder = key
            .into_iter()
            .fold(builder.column(Column::exact(margin)), |it, key| it.column(Column::exact(key)));
        let shown = builder
            .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden)
            .header(HEADING_HEIGHT, |mut cells| {
                cells.col(|ui| fill_heading(ui, false));
                (0..pinned).for_each(|column| _ = cells.col(|ui| self.heading(ui, column)));
            })
            .body(|body| {
                body.rows(ROW_HEIGHT, self.listing.len(), |cells| self.line(cells, true, 0..pinned))
            });
        if ui.rect_contains_pointer(left)
            && ui.input(|input| input.is_scrolling())
            && shown.state.clamped_offset().y != offset
        {
            ui.data_mut(|data| data.insert_temp(wheeled_id, shown.state.clamped_offset().y));
            ui.request_repaint();
        }
        ui.painter().vline(left.right(), rect.y_range(), (1.0, look::palette(ui).line));
        ui.advance_cursor_after_rect(rect);
    }

    /// Gives how far down the rows were scrolled as they were drawn, and where they end.
    fn scrolled(&mut self, ui: &mut Ui, first: usize, offset: Option<f32>) -> (f32, f32) {
        let (table, columns) = (&*self.listing.table, first..self.listing.width());
        let followed = self.block.clone().filter(|_| self.follows_cursor);
        let names: Vec<_> = table.schema.columns.iter().map(|column| &column.name).collect();
        // Widths are remembered by position, and the scrolling should outlast a change of columns.
        let (names_id, names) =
            (egui::Id::unique(("tables columns", table.name())), egui::Id::unique(names));
        let were =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(names_id, names), names));
        let mut builder = builder(ui).id_salt(table.name());
        if were != names {
            builder.reset();
        }
        for column in columns.clone() {
            let sized = Column::initial(natural_width(table, column));
            builder = builder.column(sized.at_least(36.0).clip(true).resizable(true));
        }
        if let Some(block) = &followed {
            builder = builder.scroll_to_row(block.line, None);
        } else if let Some(offset) = offset {
            builder = builder.vertical_scroll_offset(offset);
        }
        let (mut cursor, mut top) = (None, 0.0);
        // The last column is empty, and carries the stripes to the edge.
        let headed =
            builder.column(Column::remainder().clip(true)).header(HEADING_HEIGHT, |mut cells| {
                for column in columns.clone() {
                    let (_, heading) = cells.col(|ui| self.heading(ui, column));
                    if followed.as_ref().is_some_and(|block| block.column.max(first) == column) {
                        cursor = Some(heading.rect);
                    }
                }
                cells.col(|ui| fill_heading(ui, false));
            });
        let shown = headed.body(|mut body| {
            top = body.ui_mut().max_rect().top();
            body.rows(ROW_HEIGHT, self.listing.len(), |cells| {
                self.line(cells, false, columns.clone())
            });
        });
        if let Some(cursor) = cursor {
            ui.scroll_to_rect_animation(cursor, None, egui::style::ScrollAnimation::none());
        }
        (shown.inner_rect.top() - top, shown.inner_rect.bottom())
    }

    fn line(&mut self, mut cells: TableRow, has_margin: bool, columns: Range<usize>) {
        let line = cells.index();
        let Some(row) = self.listing.row(line) else { return };
        if has_margin {
            cells.col(|ui| self.margin(ui, line, row));
        }
        for column in columns {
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
        if !has_margin {
            cells.col(|_| {});
        }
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
        let mut painter = CellPainter::new(ui, self.cx, rect);
        if !row.is_on() {
            painter.icon(Icon::EyeOff, 12.0, palette.weak, Align::Max);
        } else {
            let ink = if is_current { palette.accent } else { palette.weak };
            painter.write(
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

fn pane(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut pane = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    pane.shrink_clip_rect(rect);
    pane
}

fn builder(ui: &mut Ui) -> TableBuilder<'_> {
    let builder = TableBuilder::new(ui).striped(true).auto_shrink(false).min_scrolled_height(0.0);
    builder.animate_scrolling(false).drag_to_scroll(DragScroll::Never)
}
