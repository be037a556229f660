//! The brush, and the eraser, which is a brush that lays floor.

use bistro_base::tr;
use bistro_engine::world::{Cell, Location};
use bistro_pipeline::config::FLOOR;
use bistro_pipeline::maps;
use bistro_pipeline::room_files::area::Area;

use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{Step, ToolContext, ToolOptions};

#[derive(Default)]
pub(super) struct Brush {
    erases: bool,
    /// Where the last stroke ended, and a line would start. It may be off the grid.
    last: Option<Location>,
    is_down: bool,
}

impl Brush {
    pub fn eraser() -> Self {
        Self { erases: true, ..Self::default() }
    }

    fn symbol(&self, tool_options: &ToolOptions) -> char {
        if self.erases { FLOOR } else { tool_options.terrain }
    }

    /// With Shift held, a line runs from the end of the last stroke in the same room.
    fn start(&self, pointer: &Pointer, at: &Location) -> Cell {
        let last =
            self.last.as_ref().filter(|last| pointer.modifiers.shift && last.room == at.room);
        last.map_or(at.at, |last| last.at)
    }

    /// Paints the whole line, so that a fast stroke leaves no gaps.
    fn paint(&mut self, from: Cell, to: Location, context: &mut ToolContext) {
        let symbol = self.symbol(context.tool_options);
        let name = if self.erases {
            tr!("map-step-erase")
        } else {
            tr!("map-step-paint", terrain = context.terrain_name(symbol))
        };
        self.is_down = context.paint(Step::Onward, name, &to.room, |grid| {
            maps::line(from, to.at).for_each(|cell| grid.set(cell, symbol));
        });
        self.last = Some(to);
    }
}

impl Tool for Brush {
    fn hint(&self, _: &ToolOptions, _: &Scene) -> String {
        if self.erases { tr!("map-hint-eraser") } else { tr!("map-hint-brush") }
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        if let Some(at) = &pointer.at {
            self.paint(self.start(pointer, at), at.clone(), context);
        }
    }

    /// A stroke stays in its room, so overshooting an edge never marks the neighbour.
    fn drag(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        let Some(last) = self.last.clone().filter(|_| self.is_down) else { return };
        let cell = context.scene.rooms.get(&last.room).map(|room| room.cell_at(pointer.world));
        if let Some(cell) = cell.filter(|cell| *cell != last.at) {
            self.paint(last.at, Location::new(last.room, cell), context);
        }
    }

    fn release(&mut self, _: &Pointer, _: &mut ToolContext) {
        self.is_down = false;
    }

    fn preview(
        &self,
        map_painter: &MapPainter,
        pointer: Option<&Pointer>,
        tool_options: &ToolOptions,
    ) {
        let Some((pointer, at)) = pointer.zip(Pointer::cell(pointer)) else { return };
        let Some(room) = map_painter.scene.rooms.get(&at.room) else { return };
        let cells = maps::line(self.start(pointer, at), at.at).filter(|it| room.grid.contains(*it));
        map_painter.ghost(room, cells.map(Area::of_cell), self.symbol(tool_options));
        map_painter.cursor(room, Area::of_cell(at.at));
    }
}
