//! One cell of the grid: its marks, its tooltip, and the field that opens over it.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::tables::{Column, Kind, Record, Value};
use bistro_pipeline::write_back::formula_of;
use bistro_workbook::formulas::shown_form;
use egui::{
    Align, Frame, Margin, Rect, Response, Role, Sense, StrokeKind, TextEdit, Ui, UiBuilder,
    WidgetInfo,
};

use super::cell::CellPainter;
use super::cell_id::{CellId, caption, target};
use super::choices::is_picked;
use super::editing::{Draft, cell_field};
use super::grid::{Gesture, Grid, row_number};
use crate::look::{self, Icon};

/// The width of a cell's box or arrow, on which one click is enough.
const BUTTON: f32 = 26.0;
const MAX_IN_A_TOOLTIP: usize = 24;

impl Grid<'_> {
    pub(super) fn cell(
        &mut self,
        ui: &mut Ui,
        line: usize,
        (row, column): (Record, usize),
        is_cursor: bool,
    ) {
        let (palette, rect) = (look::palette(ui), ui.max_rect());
        let schema = &row.table.schema.columns[column];
        let live = self.editing.live(self.cx, self.listing, row, column);
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            let name = tr!("tables-cell", column = &schema.name, row = row_number(row));
            let (current_text_value, selected) = (Some(live.text(row, column)), Some(is_cursor));
            WidgetInfo {
                current_text_value,
                selected,
                ..WidgetInfo::labeled(Role::Cell, true, name)
            }
        });
        let is_selected = self.block.as_ref().is_some_and(|block| block.contains(line, column));
        self.paint_ground(ui, row, column, is_selected && !is_cursor);
        if self.found.binary_search(&(line, column)).is_ok() {
            ui.painter().rect_filled(rect.shrink(2.0), 3, palette.series[1].gamma_multiply(0.25));
        }

        let mut painter = CellPainter::new(ui, self.cx, rect);
        let lock = self.cursor_lock.filter(|_| is_cursor);
        if live.formula.is_some() {
            painter.icon(Icon::Sigma, 11.0, palette.weak, Align::Min);
        } else if lock.is_some() {
            painter.icon(Icon::Lock, 11.0, palette.weak, Align::Min);
        } else if is_cursor && is_picked(&schema.kind) {
            painter.icon(Icon::ChevronDown, 13.0, palette.accent, Align::Max);
        }
        match self.editing.draft.as_ref().filter(|draft| is_cursor && draft.is_in_bar) {
            Some(draft) => painter.words(&draft.text, palette.text),
            None => painter.value(row, column, &live.value),
        }
        if is_cursor {
            let ring = rect.shrink2(egui::vec2(0.5, 0.0));
            ui.painter().rect_stroke(ring, 3, (2.0, palette.accent), StrokeKind::Inside);
            self.editor(ui, CellId::of(row, column), schema);
        }

        self.pointer(ui, &response, line, Some(column));
        if opens(&response, &schema.kind) {
            self.gestures.push(Gesture::Open { line, column });
        }
        if response.hovered() && !self.editing.is_open() {
            self.tooltip(response, row, column, lock);
        }
    }

    fn paint_ground(&self, ui: &Ui, row: Record, column: usize, is_selected: bool) {
        let (palette, rect) = (look::palette(ui), ui.max_rect());
        let worst = self.listing.problems_at(CellId::of(row, column)).next();
        let problem_colour = worst.map(|problem| palette.severity(problem.severity()));
        let fill = match problem_colour {
            _ if is_selected => Some(palette.accent_soft),
            Some(colour) => Some(palette.tint(colour)),
            None => (!row.has(column)).then_some(palette.control),
        };
        if let Some(fill) = fill {
            ui.painter().rect_filled(rect, 0, fill);
        }
        if let Some(colour) = problem_colour {
            paint_corner(ui, rect, colour);
        }
    }

    /// The cell's problems and formula, and the items of a list that may not all fit.
    fn tooltip(&self, response: Response, row: Record, column: usize, lock: Option<&Problem>) {
        let problems: Vec<_> =
            self.listing.problems_at(CellId::of(row, column)).chain(lock).collect();
        let (formula, kind) = (formula_of(row, column), &row.table.schema.columns[column].kind);
        let items = if let Value::List(items) = row.value(column) { &items[..] } else { &[] };
        if problems.is_empty() && formula.is_none() && items.len() < 3 {
            return;
        }
        response.on_hover_ui(|ui| {
            ui.set_max_width(ui.spacing().tooltip_width);
            problems.into_iter().for_each(|problem| look::problem_line(ui, problem));
            if let Some(formula) = formula {
                ui.monospace(shown_form(formula));
            }
            for item in items.iter().take(MAX_IN_A_TOOLTIP) {
                let named = target(&self.listing.snapshot.tables, kind, item);
                ui.label(named.map_or_else(|| item.to_string(), caption));
            }
            if items.len() > MAX_IN_A_TOOLTIP {
                ui.weak(tr!("tables-more", count = items.len() - MAX_IN_A_TOOLTIP));
            }
        });
    }

    fn editor(&mut self, ui: &mut Ui, cell_id: CellId, column: &Column) {
        let rect = ui.max_rect();
        if let Some(picker) = self
            .editing
            .picker
            .as_mut()
            .filter(|picker| picker.cell_id == cell_id && !picker.anchor.is_finite())
        {
            picker.anchor = rect;
        }
        let draft = self.editing.draft.as_mut();
        if let Some(draft) = draft.filter(|draft| draft.field == cell_field() && !draft.is_in_bar) {
            draft_field(ui, rect, draft, column);
        }
    }
}

pub(super) fn draft_field(ui: &mut Ui, rect: Rect, draft: &mut Draft, column: &Column) {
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

/// Whether a click is one that opens the cell.
fn opens(response: &Response, kind: &Kind) -> bool {
    let click = response.interact_pointer_pos().filter(|_| response.clicked());
    let is_beside = |edge: f32| click.is_some_and(|at| (at.x - edge).abs() < BUTTON);
    match kind {
        Kind::Bool => is_beside(response.rect.left()),
        _ => response.double_clicked() || is_picked(kind) && is_beside(response.rect.right()),
    }
}

fn paint_corner(ui: &Ui, rect: Rect, colour: egui::Color32) {
    let corner = rect.right_top();
    let points = vec![corner, corner + egui::vec2(0.0, 8.0), corner - egui::vec2(8.0, 0.0)];
    ui.painter().add(egui::Shape::convex_polygon(points, colour, egui::Stroke::NONE));
}
