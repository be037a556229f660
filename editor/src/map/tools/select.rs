//! Selects a rectangle of cells, drags it elsewhere, and puts pasted cells down.

use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::config::FLOOR;
use bistro_pipeline::room_files::Grid;
use egui::CursorIcon;

use super::{Pointer, Tool};
use crate::map::area::{self, Area};
use crate::map::draw::Easel;
use crate::map::scene::Scene;
use crate::map::work::{Kit, Selection, Step, Work, repaint};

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
    grip: [i32; 2],
    /// Where the cells are now, and whether they are a copy.
    put: (Location, bool),
}

/// Pasted cells hang from the pointer by their middle.
fn centred(cells: &Grid, at: &Location) -> Area {
    Area { at: area::shifted(at.at, cells.size().map(|side| -(side - 1) / 2)), size: cells.size() }
}

fn selected_under(pointer: &Pointer, kit: &Kit, scene: &Scene) -> Option<Lifted> {
    let ((site, area), at) = kit.selection.cells(scene).zip(pointer.at.as_ref())?;
    (site.id == at.room && area.contains(at.at)).then(|| Lifted {
        room: site.id.clone(),
        area,
        cells: Grid::default(),
        grip: area::offset(at.at, area.at),
        put: (Location::new(&site.id, area.at), false),
    })
}

impl Lifted {
    /// Returns whether the move was allowed.
    fn follow(&mut self, pointer: &Pointer, work: &mut Work) -> bool {
        let Some(at) = &pointer.at else { return true };
        let to = Location::new(&at.room, area::shifted(at.at, self.grip));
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
        work.kit.selection = Selection::Cells { room: to.room.clone(), area };
        self.put = (to, copies);
        moved.is_some()
    }
}

impl Tool for Select {
    fn hint(&self, kit: &Kit, scene: &Scene) -> String {
        match (&kit.floating, kit.selection.cells(scene)) {
            (Some(_), _) => tr!("map-hint-paste"),
            (None, Some(_)) => tr!("map-hint-selected"),
            (None, None) => tr!("map-hint-select"),
        }
    }

    fn press(&mut self, pointer: &Pointer, work: &mut Work) {
        let Some(at) = &pointer.at else { return };
        if let Some(cells) = work.kit.floating.take() {
            let area = centred(&cells, at);
            let name = tr!("map-step-paste");
            work.paint(Step::Onward, name, &at.room, |grid| area::stamp(grid, area.at, &cells));
            work.kit.selection = Selection::Cells { room: at.room.clone(), area };
            work.kit.floating = pointer.modifiers.shift.then_some(cells);
        } else if let Some(lifted) = selected_under(pointer, work.kit, work.scene) {
            let cells = lifted.area.copy_from(&work.scene.rooms[&lifted.room].grid);
            *self = Self::Moving(Lifted { cells, ..lifted });
        } else {
            *self = Self::Marking(at.clone());
            self.drag(pointer, work);
        }
    }

    fn drag(&mut self, pointer: &Pointer, work: &mut Work) {
        match self {
            Self::Idle => {}
            Self::Marking(Location { room, at }) => {
                let Some(site) = work.scene.rooms.get(room) else { return };
                let area = Area::between(*at, site.nearest_cell(pointer.world));
                work.kit.selection = Selection::Cells { room: room.clone(), area };
            }
            Self::Moving(lifted) => {
                if !lifted.follow(pointer, work) {
                    *self = Self::Idle;
                }
            }
        }
    }

    fn release(&mut self, _: &Pointer, _: &mut Work) {
        *self = Self::Idle;
    }

    fn preview(&self, easel: &Easel, pointer: Option<&Pointer>, kit: &Kit) {
        if let (Self::Marking(_), Some((site, area))) = (self, kit.selection.find(easel.scene)) {
            return easel.measure(site, area);
        }
        let Some(at) = Pointer::cell(pointer) else { return };
        let Some((site, cell)) = easel.find(at) else { return };
        match &kit.floating {
            Some(cells) => easel.floating(site, centred(cells, at), cells),
            None if matches!(self, Self::Idle) => easel.cursor(site, Area::of_cell(cell)),
            None => {}
        }
    }

    fn cursor(&self, pointer: &Pointer, kit: &Kit, scene: &Scene) -> CursorIcon {
        match self {
            Self::Moving(_) => CursorIcon::Grabbing,
            Self::Idle if kit.floating.is_some() => CursorIcon::Copy,
            Self::Idle if selected_under(pointer, kit, scene).is_some() => CursorIcon::Grab,
            _ => CursorIcon::Crosshair,
        }
    }
}
