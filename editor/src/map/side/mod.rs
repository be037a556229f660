//! The column beside the canvas: what the tool in hand places, then an inspector for the selection
//! or, with nothing selected, for the room.

mod choice;
mod form;
mod furniture;
mod layers;
mod names;
mod object_fields;
mod object_types;
mod room;
mod selection;
mod stamps;
mod terrains;

use bistro_pipeline::selection::{Marks, Thing};
use egui::{Response, ScrollArea, Ui, vec2};

pub(super) use form::Form;

use super::tool_context::ToolContext;
use super::{MapCommand, MapPanel, ToolKind};
use crate::look;
use crate::panel::{Panel, PanelContext};

pub(super) const WIDTH: f32 = 236.0;

impl MapPanel {
    pub(super) fn side(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        leave_field_on_press(ui);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            look::padded(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                ui.add_space(-6.0);
                self.tool_options(ui, cx);
                self.inspector(ui, cx);
            });
        });
    }

    fn tool_options(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let context =
            &mut ToolContext { cx, scene: &self.scene, tool_options: &mut self.tool_options };
        match context.tool_options.tool {
            ToolKind::Furniture => furniture::show(ui, context),
            ToolKind::Object => object_types::show(ui, context),
            ToolKind::Marker => names::show(ui, context, Marks::Markers),
            ToolKind::Route => names::show(ui, context, Marks::Routes),
            ToolKind::Stamp => stamps::show(ui, context),
            _ => terrains::show(ui, context),
        }
        let tool = context.tool_options.tool;
        let is_idle =
            tool == ToolKind::Move && context.tool_options.selection.only_thing().is_none();
        if tool.works_on_cells() || tool == ToolKind::Stamp || is_idle {
            layers::show(ui, context);
        }
    }

    fn inspector(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        use MapCommand as C;
        let context =
            &mut ToolContext { cx, scene: &self.scene, tool_options: &mut self.tool_options };
        if !matches!(context.tool_options.selection.only_thing(), Some(Thing::Object(_))) {
            context.tool_options.picked_fields.close();
        }
        let commands: &[MapCommand] = if context.tool_options.selection.is_empty() {
            room::show(ui, context);
            &[C::RenameRoom, C::ResizeRoom, C::DuplicateRoom, C::DeleteRoom]
        } else {
            selection::show(ui, context);
            &[
                C::Cut,
                C::Copy,
                C::Duplicate,
                C::FlipHorizontally,
                C::FlipVertically,
                C::SaveStamp,
                C::Delete,
            ]
        };
        ui.horizontal(|ui| {
            for command in commands {
                self.button(ui, *command, cx);
            }
        });
    }
}

/// egui leaves a field only when a click ends. By then the press has selected something else, and
/// what was typed would be lost, or given to that.
fn leave_field_on_press(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
    let is_here = |it: &Response| it.layer_id == ui.layer_id() && ui.max_rect().intersects(it.rect);
    if let Some(field) = focused.filter(is_here)
        && ui.input(|input| input.pointer.any_pressed())
        && !field.contains_pointer()
    {
        field.surrender_focus();
    }
}
