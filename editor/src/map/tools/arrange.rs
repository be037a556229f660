//! The pointer: it selects and drags things, and drags whole rooms to other pages.

use bistro_base::tr;
use bistro_pipeline::maps::operations;
use egui::CursorIcon;

use super::carry::Carry;
use super::{Pointer, Tool};
use crate::map::draw::Easel;
use crate::map::scene::Scene;
use crate::map::things::Thing;
use crate::map::work::{Kit, Selection, Step, Work};

#[derive(Default)]
pub(super) struct Arrange {
    carry: Carry,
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
    fn hint(&self, _: &Kit, _: &Scene) -> String {
        if self.room.is_some() { tr!("map-hint-move-room") } else { tr!("map-hint-move") }
    }

    fn press(&mut self, pointer: &Pointer, work: &mut Work) {
        // With Alt, a press reaches what lies under the topmost thing.
        let top = pointer.at.as_ref().and_then(|at| work.thing_at(at, |_| pointer.modifiers.alt));
        if !self.carry.pick_up(pointer, work, |thing| Some(thing) != top.as_ref()) {
            work.kit.selection = Selection::Nothing;
            let site = work.scene.site_at(pointer.world).filter(|_| pointer.at.is_none());
            self.room = site.map(|site| (site.id.clone(), work.scene.page_at(pointer.world)));
        }
    }

    fn drag(&mut self, pointer: &Pointer, work: &mut Work) {
        self.carry.follow(pointer, work);
    }

    fn release(&mut self, pointer: &Pointer, work: &mut Work) {
        if let Some((room, page)) = self.landing(pointer, work.scene) {
            let name = tr!("map-step-move-room", room = room);
            work.edit(Step::Whole, name, |draft| operations::move_room(draft, room, Some(page)));
        }
        *self = Self::default();
    }

    fn preview(&self, easel: &Easel, pointer: Option<&Pointer>, _: &Kit) {
        if let Some((room, page)) = pointer.and_then(|pointer| self.landing(pointer, easel.scene)) {
            return easel.landing(room, page);
        }
        let hovered = Pointer::cell(pointer).map(|at| Thing::all_at(easel.scene, at));
        if let Some((site, area)) = hovered.and_then(|things| things.first()?.find(easel.scene)) {
            easel.cursor(site, area);
        }
    }

    fn cursor(&self, pointer: &Pointer, _: &Kit, scene: &Scene) -> CursorIcon {
        let idle = if self.room.is_some() { CursorIcon::Grabbing } else { CursorIcon::Default };
        self.carry.cursor(pointer, scene, |_| self.room.is_none()).unwrap_or(idle)
    }
}
