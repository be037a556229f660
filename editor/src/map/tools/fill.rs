//! The bucket: it fills a patch of one terrain with another.

use bistro_base::tr;
use bistro_pipeline::room_files::area::Area;
use bistro_pipeline::room_files::{Grid, Patch};

use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{Step, ToolContext, ToolOptions};

/// A patch of more runs than this is filled, but not previewed: finding it would stall the frame.
const MAX_PREVIEWED: usize = 4096;

#[derive(Default)]
pub(super) struct Fill {
    /// The patch under the pointer, and the grid in which it was found.
    hovered: Option<(Grid, Patch)>,
}

impl Tool for Fill {
    fn hint(&self, _: &ToolOptions, _: &Scene) -> String {
        tr!("map-hint-fill")
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        let Some(at) = &pointer.at else { return };
        let symbol = context.tool_options.terrain;
        let name = tr!("map-step-fill", terrain = context.terrain_name(symbol));
        context.paint(Step::Onward, name, &at.room, |grid| Patch::fill(grid, at.at, symbol));
    }

    fn hover(&mut self, pointer: Option<&Pointer>, context: &mut ToolContext) {
        let Some(at) = Pointer::cell(pointer) else { return };
        let Some(room) = context.scene.rooms.get(&at.room) else { return };
        let grid = context.scene.painted_grid(room);
        let is_known = |(known, patch): &(Grid, Patch)| *known == grid && patch.contains(at.at);
        if !self.hovered.as_ref().is_some_and(is_known) {
            self.hovered = Some((grid.clone(), Patch::around(&grid, at.at, MAX_PREVIEWED)));
        }
    }

    fn preview(
        &self,
        map_painter: &MapPainter,
        pointer: Option<&Pointer>,
        tool_options: &ToolOptions,
    ) {
        let Some((at, (_, patch))) = Pointer::cell(pointer).zip(self.hovered.as_ref()) else {
            return;
        };
        let Some(room) = map_painter.scene.rooms.get(&at.room) else { return };
        if patch.runs().len() < MAX_PREVIEWED {
            map_painter.ghost(room, patch.runs(), tool_options.terrain);
        }
        map_painter.cursor(room, Area::of_cell(at.at));
    }
}
