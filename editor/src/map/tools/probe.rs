//! The probe: two clicks choose the ends of a walk.

use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::room_files::area::Area;

use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{ToolContext, ToolOptions};

#[derive(Default)]
pub(super) struct Probe {
    /// Between the clicks, the walk runs from here to the pointer.
    from: Option<Location>,
}

impl Tool for Probe {
    fn hint(&self, _: &ToolOptions, _: &Scene) -> String {
        if self.is_midway() { tr!("map-hint-probe-second") } else { tr!("map-hint-probe") }
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.hover(Some(pointer), context);
        self.from = pointer.at.clone().filter(|_| !self.is_midway());
    }

    fn right_click(&mut self, _: &Pointer, context: &mut ToolContext) {
        (self.from, context.tool_options.probed) = (None, None);
    }

    fn hover(&mut self, pointer: Option<&Pointer>, context: &mut ToolContext) {
        if let Some(from) = &self.from {
            context.tool_options.probed =
                Pointer::cell(pointer).map(|to| [from.clone(), to.clone()]);
        }
    }

    fn preview(&self, map_painter: &MapPainter, pointer: Option<&Pointer>, _: &ToolOptions) {
        if let Some((room, cell)) = Pointer::cell(pointer).and_then(|at| map_painter.find(at)) {
            map_painter.cursor(room, Area::of_cell(cell));
        }
        if let Some(start) = self.from.as_ref().and_then(|from| map_painter.centre(from)) {
            map_painter.walk_end(start);
        }
    }

    fn is_midway(&self) -> bool {
        self.from.is_some()
    }
}
