//! The pointer: it selects and drags things, and drags whole rooms to other pages.

use bistro_base::tr;
use bistro_pipeline::maps::operations;
use egui::CursorIcon;

use super::thing_drag::ThingDrag;
use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::things::Thing;
use crate::map::tool_context::{Selection, Step, ToolContext, ToolOptions};

#[derive(Default)]
pub(super) struct Arrange {
    carry: ThingDrag,
    /// The room that is being dragged, and the page where it was shown.
    room: Option<(String, [i32; 2])>,
}

impl Arrange {
    /// The room, and the page that it would go to if it were let go here.
    fn landing(&self, pointer: &Pointer, scene: &Scene) -> Option<(&str, [i32; 2])> {
        let (room, from) = self.room.as_ref()?;
        Some((room.as_str(), scene.page_at(pointer.world))).filter(|(_, page)| page != from)
    }
}

impl Tool for Arrange {
    fn hint(&self, _: &ToolOptions, _: &Scene) -> String {
        if self.room.is_some() { tr!("map-hint-move-room") } else { tr!("map-hint-move") }
    }

    fn press(&mut self, pointer: &Pointer, work: &mut ToolContext) {
        // With Alt, a press reaches what lies under the topmost thing.
        let top = pointer.at.as_ref().and_then(|at| work.thing_at(at, |_| pointer.modifiers.alt));
        if !self.carry.pick_up(pointer, work, |thing| Some(thing) != top.as_ref()) {
            work.tool_options.selection = Selection::Nothing;
            let site = work.scene.site_at(pointer.world).filter(|_| pointer.at.is_none());
            self.room = site.map(|site| (site.id.clone(), work.scene.page_at(pointer.world)));
        }
    }

    fn drag(&mut self, pointer: &Pointer, work: &mut ToolContext) {
        self.carry.follow(pointer, work);
    }

    fn release(&mut self, pointer: &Pointer, work: &mut ToolContext) {
        if let Some((room, page)) = self.landing(pointer, work.scene) {
            let name = tr!("map-step-move-room", room = room);
            work.edit(Step::Whole, name, |draft| operations::move_room(draft, room, Some(page)));
        }
        *self = Self::default();
    }

    fn preview(&self, map_painter: &MapPainter, pointer: Option<&Pointer>, _: &ToolOptions) {
        if let Some((room, page)) =
            pointer.and_then(|pointer| self.landing(pointer, map_painter.scene))
        {
            return map_painter.landing(room, page);
        }
        let hovered = Pointer::cell(pointer).map(|at| Thing::all_at(map_painter.scene, at));
        if let Some((site, area)) =
            hovered.and_then(|things| things.first()?.find(map_painter.scene))
        {
            map_painter.cursor(site, area);
        }
    }

    fn cursor(&self, pointer: &Pointer, _: &ToolOptions, scene: &Scene) -> CursorIcon {
        let idle = if self.room.is_some() { CursorIcon::Grabbing } else { CursorIcon::Default };
        self.carry.cursor(pointer, scene, |_| self.room.is_none()).unwrap_or(idle)
    }
}
