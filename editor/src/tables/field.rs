//! A value that is picked rather than typed, as a button in a form. Forms outside the tables panel
//! use it too.

use bistro_pipeline::tables::{Column, Kind, Value};
use egui::{Align, Id, Key, Modifiers, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo};

use super::cell::CellPainter;
use super::choices::is_picked;
use super::picker::Picker;
use crate::look::{self, Icon};
use crate::panel::PanelContext;

/// The buttons of one form, of which one at a time has its list open.
#[derive(Default)]
pub(crate) struct PickedFields {
    open: Option<(Id, Picker)>,
}

impl PickedFields {
    /// Whether a value of this kind is ticked or picked.
    pub fn suits(kind: &Kind) -> bool {
        *kind == Kind::Bool || is_picked(kind)
    }

    /// Returns a value that was just chosen. `id` tells this field of this thing from all others.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &PanelContext,
        id: Id,
        column: &Column,
        value: &Value,
    ) -> Option<Value> {
        let size = Vec2::new(ui.available_width(), ui.spacing().interact_size.y);
        let (response, mut painter) = button(ui, cx, size, (column, value), false);
        painter.loose_value(column, value);
        let is_open = self.open.as_ref().is_some_and(|(own, _)| *own == id);
        if response.clicked() && column.kind == Kind::Bool {
            let was = value.as_bool().or_else(|| column.default.as_ref()?.as_bool());
            return Some(Value::Bool(was != Some(true)));
        }
        if response.clicked() && !is_open {
            self.open = Some((id, Picker::of_column(cx.snapshot?, column, value, String::new())));
        }
        let (_, picker) = self.open.as_mut().filter(|(own, _)| *own == id)?;
        picker.anchor = response.rect;
        let picked = picker.show(ui, cx);
        self.open.take_if(|_| picked.is_done);
        picked.value
    }

    pub fn close(&mut self) {
        self.open = None;
    }
}

/// Draws the button's frame, and gives a painter for its value.
pub(super) fn button<'a>(
    ui: &mut Ui,
    cx: &'a PanelContext<'a>,
    size: Vec2,
    (column, value): (&Column, &Value),
    is_locked: bool,
) -> (Response, CellPainter<'a>) {
    let ((rect, response), palette) =
        (ui.allocate_exact_size(size, Sense::click()), look::palette(ui));
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(value.to_string()),
        ..WidgetInfo::labeled(Role::Button, true, field_name(&column.name))
    });
    let (is_lit, has_frame) =
        (response.hovered() || response.has_focus(), is_locked || column.kind != Kind::Bool);
    if has_frame || response.has_focus() {
        let fill = if is_locked { palette.stripe } else { palette.field };
        let edge = if is_lit { palette.accent } else { palette.line };
        ui.painter().rect(rect, 5, fill, (1.0, edge), StrokeKind::Inside);
    }
    let mut painter = CellPainter::new(ui, cx, rect);
    if has_frame {
        let icon = if is_locked { Icon::Lock } else { Icon::ChevronDown };
        painter.icon(icon, 13.0, palette.weak, Align::Max);
    }
    if response.clicked() {
        // The Enter that opens a list must not choose from it too.
        ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    }
    (response, painter)
}

pub(super) fn field_name(column: &str) -> String {
    bistro_base::tr!("tables-field", column = column)
}
