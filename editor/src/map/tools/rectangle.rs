//! The rectangle: filled, or with Shift only its border.

use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::room_files::area::Area;

use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{Step, ToolContext, ToolOptions};

#[derive(Default)]
pub(super) struct Rectangle {
    corner: Option<Location>,
    /// What the drag has painted so far, and whether that is only a border.
    drawn: Option<(Area, bool)>,
}

impl Tool for Rectangle {
    fn hint(&self, _: &ToolOptions, _: &Scene) -> String {
        tr!("map-hint-rectangle")
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.corner = pointer.at.clone();
        self.drag(pointer, context);
    }

    fn drag(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        let Some(corner) = &self.corner else { return };
        let Some(room) = context.scene.rooms.get(&corner.room) else { return };
        let area = Area::between(corner.at, room.nearest_cell(pointer.world));
        let (hollow, symbol) = (pointer.modifiers.shift, context.tool_options.terrain);
        if self.drawn.replace((area, hollow)) == Some((area, hollow)) {
            return;
        }
        let name = tr!("map-step-rectangle", terrain = context.terrain_name(symbol));
        let allowed = context.paint(Step::Afresh, name, &corner.room, |grid| {
            let cells = area.cells().filter(|cell| !hollow || area.is_edge(*cell));
            cells.for_each(|cell| grid.set(cell, symbol));
        });
        if !allowed {
            *self = Self::default();
        }
    }

    fn release(&mut self, _: &Pointer, _: &mut ToolContext) {
        *self = Self::default();
    }

    fn preview(
        &self,
        map_painter: &MapPainter,
        pointer: Option<&Pointer>,
        tool_options: &ToolOptions,
    ) {
        let Some(at) = self.corner.as_ref().or(Pointer::cell(pointer)) else { return };
        let Some(room) = map_painter.scene.rooms.get(&at.room) else { return };
        match self.drawn {
            Some((area, _)) => map_painter.measure(room, area),
            None => {
                map_painter.ghost(room, [Area::of_cell(at.at)], tool_options.terrain);
                map_painter.cursor(room, Area::of_cell(at.at));
            }
        }
    }
}
