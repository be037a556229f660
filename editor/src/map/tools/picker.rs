//! The picker: it takes the terrain of a cell, and hands back the tool that paints with it.

use bistro_base::tr;
use bistro_pipeline::room_files::area::Area;

use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{ToolContext, ToolOptions};

pub(super) struct Picker;

impl Tool for Picker {
    fn hint(&self, _: &ToolOptions, _: &Scene) -> String {
        tr!("map-hint-picker")
    }

    fn press(&mut self, _: &Pointer, _: &mut ToolContext) {}

    fn release(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        let symbol = pointer.at.as_ref().and_then(|at| {
            context.scene.painted_grid(context.scene.rooms.get(&at.room)?).get(at.at)
        });
        if let Some(terrain) = symbol.and_then(|symbol| context.scene.terrains.by_symbol(symbol)) {
            context.tool_options.choose_terrain(terrain.symbol);
        }
    }

    fn preview(&self, map_painter: &MapPainter, pointer: Option<&Pointer>, _: &ToolOptions) {
        if let Some((room, cell)) = Pointer::cell(pointer).and_then(|at| map_painter.find(at)) {
            map_painter.cursor(room, Area::of_cell(cell));
        }
    }
}
