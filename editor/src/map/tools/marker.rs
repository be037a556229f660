//! Markers: named cells, such as where waiters stand.

use bistro_base::tr;
use bistro_pipeline::selection::{Marks, Thing};
use egui::CursorIcon;

use super::thing_drag::{self, ThingDrag};
use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{ToolContext, ToolOptions};

#[derive(Default)]
pub(super) struct Marker {
    thing_drag: ThingDrag,
}

fn is_marker(thing: &Thing) -> bool {
    matches!(thing, Thing::Point { kind: Marks::Markers, .. })
}

impl Tool for Marker {
    fn hint(&self, tool_options: &ToolOptions, _: &Scene) -> String {
        match tool_options.marker.trim() {
            "" => tr!("map-hint-name-first"),
            name => tr!("map-hint-marker", name = name),
        }
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        let Some(at) = &pointer.at else { return };
        let name = context.tool_options.marker.trim().to_owned();
        if !self.thing_drag.pick_up(pointer, context, is_marker) && !name.is_empty() {
            context.add_point(Marks::Markers, name, at, usize::MAX);
        }
    }

    fn drag(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.thing_drag.follow(pointer, context);
    }

    fn release(&mut self, _: &Pointer, context: &mut ToolContext) {
        self.thing_drag.put_down(context);
    }

    fn right_click(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        thing_drag::remove_under(pointer, context, is_marker);
    }

    fn preview(
        &self,
        map_painter: &MapPainter,
        pointer: Option<&Pointer>,
        tool_options: &ToolOptions,
    ) {
        self.thing_drag.preview(map_painter);
        let hovered = Pointer::cell(pointer).filter(|_| !self.thing_drag.is_holding());
        if let Some((room, cell)) = hovered.and_then(|at| map_painter.find(at)) {
            map_painter.faded(0.7).marker(room, cell, tool_options.marker.trim());
        }
    }

    fn cursor(&self, pointer: &Pointer, _: &ToolOptions, scene: &Scene) -> CursorIcon {
        self.thing_drag.cursor(pointer, scene, is_marker).unwrap_or(CursorIcon::Crosshair)
    }
}
