//! Dragging a thing, which every tool that places things can do with its own sort.

use bistro_base::tr;
use bistro_engine::world::Location;
use egui::CursorIcon;

use super::Pointer;
use crate::map::area;
use crate::map::scene::Scene;
use crate::map::things::Thing;
use crate::map::tool_context::{Selection, Step, ToolContext};

#[derive(Default)]
pub(super) struct ThingDrag(Option<Held>);

struct Held {
    /// As it was called before the drag.
    thing: Thing,
    /// From the pointer's cell to the thing's own.
    drag_kind: [i32; 2],
    last: Location,
}

impl ThingDrag {
    /// Selects and picks up the wanted thing under the pointer, and says whether there was one.
    pub fn pick_up(
        &mut self,
        pointer: &Pointer,
        work: &mut ToolContext,
        wanted: impl Fn(&Thing) -> bool,
    ) -> bool {
        self.0 = pointer.at.as_ref().and_then(|at| {
            let thing = work.thing_at(at, wanted)?;
            let drag_kind = area::offset(at.at, thing.find(work.scene)?.1.at);
            work.tool_options.selection = Selection::Thing(thing.clone());
            Some(Held { thing, drag_kind, last: at.clone() })
        });
        self.is_holding()
    }

    pub fn follow(&mut self, pointer: &Pointer, work: &mut ToolContext) {
        let (Some(held), scene) = (&mut self.0, work.scene) else { return };
        let room = held.thing.home().or(pointer.at.as_ref().map(|at| at.room.as_str()));
        let Some(site) = scene.rooms.get(room.unwrap_or(&held.last.room)) else { return };
        let at = Location::new(&site.id, site.nearest_cell(pointer.world));
        if at == held.last {
            return;
        }
        let to = Location::new(&at.room, area::shifted(at.at, held.drag_kind));
        let name = tr!("map-step-move", thing = held.thing.kind());
        held.last = at;
        match work.edit(Step::Afresh, name, |draft| held.thing.move_to(draft, scene, &to)) {
            Some(moved) => work.tool_options.selection = Selection::Thing(moved),
            None => self.put_down(),
        }
    }

    pub fn put_down(&mut self) {
        self.0 = None;
    }

    pub fn is_holding(&self) -> bool {
        self.0.is_some()
    }

    /// A hand while something is held, or could be.
    pub fn cursor(
        &self,
        pointer: &Pointer,
        scene: &Scene,
        wanted: impl Fn(&Thing) -> bool,
    ) -> Option<CursorIcon> {
        if self.is_holding() {
            return Some(CursorIcon::Grabbing);
        }
        Thing::all_at(scene, pointer.at.as_ref()?).iter().any(wanted).then_some(CursorIcon::Grab)
    }
}

pub(super) fn remove_under(
    pointer: &Pointer,
    work: &mut ToolContext,
    wanted: impl Fn(&Thing) -> bool,
) {
    if let Some(thing) = pointer.at.as_ref().and_then(|at| work.thing_at(at, wanted)) {
        work.remove(&thing);
    }
}
