//! The fields of the selected object, each with the widget that a table's form has for its type.

use bistro_base::json::unquoted;
use bistro_base::tr;
use bistro_pipeline::room_files::RoomObject;
use bistro_pipeline::tables::{Column, Tables, Value, parse_cell};
use bistro_workbook::Raw;
use egui::{Label, RichText};
use serde_json::Value as Json;

use super::Form;
use crate::look::{self, Icon};
use crate::map::tool_context::ToolContext;
use crate::tables::PickedFields;

pub(super) fn show(form: &mut Form, context: &mut ToolContext, object: &mut RoomObject) {
    let Some(snapshot) = context.cx.snapshot else { return };
    let kind = snapshot.maps.object_types.get(&object.kind);
    let columns = kind.map_or(&[][..], |kind| &kind.fields);
    if !columns.is_empty() || !object.fields.is_empty() {
        look::section(form.ui, &tr!("map-fields"));
    }
    for column in columns {
        let typed = object.fields.get(&column.name).unwrap_or(&Json::Null);
        match field(form, context, &snapshot.tables, column, typed) {
            Some(Value::Blank) => drop(object.fields.shift_remove(&column.name)),
            Some(value) => drop(object.fields.insert(column.name.clone(), value.to_json())),
            None => {}
        }
        if !column.description.is_empty() {
            form.ui.add(Label::new(RichText::new(&column.description).small().weak()).wrap());
        }
    }
    // A value that the type has no field for stays in view until it is removed.
    object.fields.retain(|name, value| {
        columns.iter().any(|column| column.name == *name)
            || !form.row(name, |ui| {
                let label = tr!("map-remove-field", name = name);
                let is_removed = look::icon_button(ui, Icon::X, &label).clicked();
                ui.add(Label::new(unquoted(value)).truncate());
                is_removed
            })
    });
}

/// Returns a value that was just picked or typed. Text that does not fit is refused, with the reason.
fn field(
    form: &mut Form,
    context: &mut ToolContext,
    tables: &Tables,
    column: &Column,
    typed: &Json,
) -> Option<Value> {
    let value = tables.read_field(column, typed);
    if PickedFields::suits(&column.kind) {
        let (id, value) =
            (form.id_of(&column.name), value.unwrap_or(unquoted(typed).as_str().into()));
        let fields = &mut context.tool_options.picked_fields;
        return form.row(&column.name, |ui| fields.show(ui, context.cx, id, column, &value));
    }
    let text = value.map_or_else(|_| unquoted(typed), |value| column.text_of(&value));
    let default = column.default.as_ref().map(|it| column.text_of(it)).unwrap_or_default();
    let typed = form.text_or(&column.name, &text, &default)?;
    context.cx.or_report(parse_cell(column, &Raw::Text(typed.as_str().into())))
}
