//! The grid of a table. Only the rows in view are drawn.

use bistro_pipeline::tables::{Column, Kind, Record, Table};
use egui::{
    Align, Frame, Margin, Rect, Response, Role, ScrollArea, Sense, StrokeKind, TextEdit, Ui,
    UiBuilder, Vec2, WidgetInfo,
};
use egui_extras::{TableBuilder, TableRow};

use super::cell::{Pen, is_number, live_value, text_of};
use super::editing::{Editing, cell_field};
use super::listing::{Listing, Sort};
use super::picker::is_picked;
use super::selection::Block;
use super::spot::Spot;
use crate::look::{self, Icon};
use crate::panel::Desk;
use crate::tr;

pub(super) const ROW_HEIGHT: f32 = 26.0;

pub(super) struct Grid<'a> {
    pub listing: &'a Listing,
    pub block: Option<Block>,
    pub desk: &'a Desk<'a>,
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
        let table = &*self.listing.table;
        let mut cursor = None;
        let area = ScrollArea::horizontal().id_salt(("grid", table.name())).auto_shrink(false);
        area.scroll_source(
            egui::scroll_area::ScrollSource::SCROLL_BAR
                | egui::scroll_area::ScrollSource::MOUSE_WHEEL,
        )
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            let margin = 22.0 + 7.5 * (self.listing.total + 9).ilog10() as f32;
            let mut builder = TableBuilder::new(ui)
                .id_salt((table.name(), self.listing.width()))
                .striped(true)
                .auto_shrink(false)
                .min_scrolled_height(0.0)
                .animate_scrolling(false)
                .drag_to_scroll(egui::scroll_area::DragScroll::Never)
                .column(egui_extras::Column::exact(margin + 8.0));
            for column in 0..self.listing.width() {
                let sized = egui_extras::Column::initial(natural_width(table, column));
                builder = builder.column(sized.at_least(36.0).clip(true).resizable(true));
            }
            if let Some(block) = self.block.as_ref().filter(|_| self.follows_cursor) {
                builder = builder.scroll_to_row(block.line, None);
            }
            let headed = builder.header(ROW_HEIGHT + 2.0, |mut line| {
                line.col(|ui| fill_heading(ui, false));
                for column in 0..self.listing.width() {
                    line.col(|ui| {
                        self.heading(ui, column);
                        cursor = cursor.or(self
                            .block
                            .as_ref()
                            .filter(|block| block.column == column)
                            .map(|_| ui.max_rect()));
                    });
                }
            });
            headed.body(|body| body.rows(ROW_HEIGHT, self.listing.len(), |line| self.line(line)));
            if let Some(cursor) = cursor.filter(|_| self.follows_cursor) {
                let shown = cursor.with_min_x(cursor.left() - margin - 8.0);
                ui.scroll_to_rect_animation(shown, None, egui::style::ScrollAnimation::none());
            }
        });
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
        let mut pen = Pen::new(ui, self.desk, rect);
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
        let mut pen = Pen::new(ui, self.desk, rect);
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

    fn cell(&mut self, ui: &mut Ui, line: usize, (row, column): (Record, usize), is_cursor: bool) {
        let (spot, palette, rect) = (Spot::of(row, column), look::palette(ui), ui.max_rect());
        let schema = &row.table.schema.columns[column];
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(text_of(row, column)),
            selected: Some(is_cursor),
            ..WidgetInfo::labeled(
                Role::Cell,
                true,
                tr!("tables-cell", column = &schema.name, row = row_number(row)),
            )
        });
        let worst = self
            .listing
            .problems_at(spot)
            .next()
            .map(|problem| palette.severity(problem.severity()));
        let is_selected = self.block.as_ref().is_some_and(|block| block.contains(line, column));
        let fill = match worst {
            Some(colour) => Some(palette.tint(colour)),
            None if is_selected && !is_cursor => Some(palette.accent_soft),
            None => (!row.has(column)).then_some(palette.control),
        };
        fill.inspect(|fill| _ = ui.painter().rect_filled(rect, 0, *fill));
        worst.inspect(|colour| paint_corner(ui, rect, *colour));

        let formula = formula_of(row, column);
        let mut pen = Pen::new(ui, self.desk, rect);
        if formula.is_some() {
            pen.icon(Icon::Sigma, 11.0, palette.weak, Align::Min);
        } else if is_cursor && is_picked(&schema.kind) {
            pen.icon(Icon::ChevronDown, 13.0, palette.accent, Align::Max);
        }
        pen.value(row, column, &live_value(self.desk, row, column));
        if is_cursor {
            ui.painter().rect_stroke(
                rect.shrink2(egui::vec2(0.5, 0.0)),
                3,
                (2.0, palette.accent),
                StrokeKind::Inside,
            );
            self.editor(ui, spot, schema);
        }

        self.pointer(ui, &response, line, Some(column));
        let on_button = |from_end: f32| {
            response.clicked()
                && response
                    .interact_pointer_pos()
                    .is_some_and(|at| from_end > (at.x - rect.right()).abs())
        };
        let on_tick =
            schema.kind == Kind::Bool && response.clicked() && !on_button(rect.width() - 26.0);
        let opens = response.double_clicked() && schema.kind != Kind::Bool;
        if opens || on_tick || is_picked(&schema.kind) && on_button(24.0) {
            self.gestures.push(Gesture::Open { line, column });
        }
        if (worst.is_some() || formula.is_some()) && !self.editing.is_open() {
            response.on_hover_ui(|ui| {
                ui.set_max_width(ui.spacing().tooltip_width);
                self.listing.problems_at(spot).for_each(|problem| look::problem_line(ui, problem));
                formula.inspect(|formula| _ = ui.monospace(format!("={formula}")));
            });
        }
    }

    fn editor(&mut self, ui: &mut Ui, spot: Spot, column: &Column) {
        let rect = ui.max_rect();
        if let Some(picker) = self
            .editing
            .picker
            .as_mut()
            .filter(|picker| picker.spot == spot && !picker.anchor.is_finite())
        {
            picker.anchor = rect;
        }
        let Some(draft) = self.editing.draft.as_mut().filter(|draft| draft.field == cell_field())
        else {
            return;
        };
        let palette = look::palette(ui);
        let frame = Frame::new()
            .fill(palette.field)
            .stroke((2.0, palette.accent))
            .corner_radius(3)
            .inner_margin(Margin::symmetric(5, 0));
        let field = TextEdit::singleline(&mut draft.text)
            .id(draft.field)
            .frame(frame)
            .lock_focus(true)
            .return_key(None)
            .align(egui::Align2::LEFT_CENTER)
            .min_size(rect.size())
            .desired_width(rect.width());
        ui.new_child(UiBuilder::new().max_rect(rect))
            .add(field)
            .accessible_name(tr!("tables-editing", column = &column.name));
    }

    fn pointer(&mut self, ui: &Ui, response: &Response, line: usize, column: Option<usize>) {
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

fn formula_of<'a>(row: Record<'a>, column: usize) -> Option<&'a str> {
    Some(row.source()?.1.entry(row.origin(column)?.cell.column)?.formula.as_deref()?)
}

fn fill_heading(ui: &Ui, is_hovered: bool) {
    let (palette, rect) = (look::palette(ui), ui.max_rect());
    ui.painter().rect_filled(rect, 0, if is_hovered { palette.hover } else { palette.control });
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, (1.0, palette.line));
}

fn paint_corner(ui: &Ui, rect: Rect, colour: egui::Color32) {
    let corner = rect.right_top();
    let points = vec![corner, corner + egui::vec2(0.0, 8.0), corner - egui::vec2(8.0, 0.0)];
    ui.painter().add(egui::Shape::convex_polygon(points, colour, egui::Stroke::NONE));
}

/// A column's name, type and description.
pub(super) fn describe(ui: &mut Ui, column: &Column) {
    ui.set_max_width(ui.spacing().tooltip_width);
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_wrapped(|ui| {
        ui.label(look::strong(&column.name));
        ui.weak(format!("{}{}", column.kind, if column.optional { "?" } else { "" }));
    });
    if !column.description.is_empty() {
        ui.label(&column.description);
    }
}

/// Wide enough for the column's name and its first values.
fn natural_width(table: &Table, column: usize) -> f32 {
    let schema = &table.schema.columns[column];
    let width = |text: &str| {
        text.chars().take(40).map(|c| if c.is_ascii() { 7.2 } else { 13.0 }).sum::<f32>()
    };
    let sample =
        table.rows().take(12).chain(table.len().checked_sub(1).and_then(|last| table.row(last)));
    let widest = sample.map(|row| width(&text_of(row, column))).fold(0.0, f32::max);
    let values = match &schema.kind {
        Kind::List(_) if is_picked(&schema.kind) => 280.0,
        Kind::List(_) => (widest * 2.5).min(260.0),
        Kind::Reference(_) => 150.0,
        Kind::Sprite | Kind::Enum(_) => (widest + 30.0).max(70.0),
        Kind::Text => (widest + 10.0).max(80.0),
        _ => widest,
    };
    values.max(width(&schema.name) + 16.0).max(44.0) + 16.0
}
