//! Selects a rectangle of cells, drags it elsewhere, and puts pasted cells down.

use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::config::FLOOR;
use bistro_pipeline::room_files::Grid;
use egui::CursorIcon;

use super::{Pointer, Tool};
use crate::map::area::{self, Area};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{Selection, Step, ToolContext, ToolOptions, repaint};

#[derive(Default)]
pub(super) enum Select {
    #[default]
    Idle,
    /// From this corner.
    Marking(Location),
    Moving(Lifted),
}

pub(super) struct Lifted {
    room: String,
    area: Area,
    cells: Grid,
    /// From the pointer's cell to the top left one.
    drag_kind: [i32; 2],
    /// Where the cells are now, and whether they are a copy.
    put: (Location, bool),
}

/// Pasted cells hang from the pointer by their middle.
fn centred(cells: &Grid, at: &Location) -> Area {
    Area { at: area::shifted(at.at, cells.size().map(|side| -(side - 1) / 2)), size: cells.size() }
}

fn selected_under(pointer: &Pointer, tool_options: &ToolOptions, scene: &Scene) -> Option<Lifted> {
    let ((site, area), at) = tool_options.selection.cells(scene).zip(pointer.at.as_ref())?;
    (site.id == at.room && area.contains(at.at)).then(|| Lifted {
        room: site.id.clone(),
        area,
        cells: Grid::default(),
        drag_kind: area::offset(at.at, area.at),
        put: (Location::new(&site.id, area.at), false),
    })
}

impl Lifted {
    /// Returns whether the move was allowed.
    fn follow(&mut self, pointer: &Pointer, work: &mut ToolContext) -> bool {
        let Some(at) = &pointer.at else { return true };
        let to = Location::new(&at.room, area::shifted(at.at, self.drag_kind));
        let copies = pointer.modifiers.command || pointer.modifiers.alt;
        if self.put == (to.clone(), copies) {
            return true;
        }
        let name = if copies { tr!("map-step-copy-cells") } else { tr!("map-step-move-cells") };
        let scene = work.scene;
        let moved = work.edit(Step::Afresh, name, |draft| {
            if !copies {
                repaint(draft, scene, &self.room, |grid| self.area.fill(grid, FLOOR))?;
            }
            repaint(draft, scene, &to.room, |grid| area::stamp(grid, to.at, &self.cells))
        });
        let area = Area { at: to.at, ..self.area };
        work.tool_options.selection = Selection::Cells { room: to.room.clone(), area };
        self.put = (to, copies);
        moved.is_some()
    }
}

impl Tool for Select {
    fn hint(&self, tool_options: &ToolOptions, scene: &Scene) -> String {
        match (&tool_options.floating, tool_options.selection.cells(scene)) {
            (Some(_), _) => tr!("map-hint-paste"),
            (None, Some(_)) => tr!("map-hint-selected"),
            (None, None) => tr!("map-hint-select"),
        }
    }

    fn press(&mut self, pointer: &Pointer, work: &mut ToolContext) {
        let Some(at) = &pointer.at else { return };
        if let Some(cells) = work.tool_options.floating.take() {
            let area = centred(&cells, at);
            let name = tr!("map-step-paste");
            work.paint(Step::Onward, name, &at.room, |grid| area::stamp(grid, area.at, &cells));
            work.tool_options.selection = Selection::Cells { room: at.room.clone(), area };
            work.tool_options.floating = pointer.modifiers.shift.then_some(cells);
        } else if let Some(lifted) = selected_under(pointer, work.tool_options, work.scene) {
            let cells = lifted.area.copy_from(&work.scene.rooms[&lifted.room].grid);
            *self = Self::Moving(Lifted { cells, ..lifted });
        } else {
            *self = Self::Marking(at.clone());
            self.drag(pointer, work);
        }
    }

    fn drag(&mut self, pointer: &Pointer, work: &mut ToolContext) {
        match self {
            Self::Idle => {}
            Self::Marking(Location { room, at }) => {
                let Some(site) = work.scene.rooms.get(room) else { return };
                let area = Area::between(*at, site.nearest_cell(pointer.world));
                work.tool_options.selection = Selection::Cells { room: room.clone(), area };
            }
            Self::Moving(lifted) => {
                if !lifted.follow(pointer, work) {
                    *self = Self::Idle;
                }
            }
        }
    }

    fn release(&mut self, _: &Pointer, _: &mut ToolContext) {
        *self = Self::Idle;
    }

    fn preview(
        &self,
        map_painter: &MapPainter,
        pointer: Option<&Pointer>,
        tool_options: &ToolOptions,
    ) {
        if let (Self::Marking(_), Some((site, area))) =
            (self, tool_options.selection.find(map_painter.scene))
        {
            return map_painter.measure(site, area);
        }
        let Some(at) = Pointer::cell(pointer) else { return };
        let Some((site, cell)) = map_painter.find(at) else { return };
        match &tool_options.floating {
            Some(cells) => map_painter.floating(site, centred(cells, at), cells),
            None if matches!(self, Self::Idle) => map_painter.cursor(site, Area::of_cell(cell)),
            None => {}
        }
    }

    fn cursor(&self, pointer: &Pointer, tool_options: &ToolOptions, scene: &Scene) -> CursorIcon {
        match self {
            Self::Moving(_) => CursorIcon::Grabbing,
            Self::Idle if tool_options.floating.is_some() => CursorIcon::Copy,
            Self::Idle if selected_under(pointer, tool_options, scene).is_some() => {
                CursorIcon::Grab
            }
            _ => CursorIcon::Crosshair,
        }
    }
}
