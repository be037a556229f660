//! The pointer: it selects and drags things, and drags whole rooms to other pages.

use bistro_base::tr;
use bistro_pipeline::maps::operations;
use bistro_pipeline::selection::Selection;
use egui::CursorIcon;

use super::select::Select;
use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{Step, ToolContext, ToolOptions};

#[derive(Default)]
pub(super) struct Arrange {
    things: Select,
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
    fn hint(&self, tool_options: &ToolOptions, scene: &Scene) -> String {
        match self.room {
            Some(_) => tr!("map-hint-move-room"),
            None => self.things.hint(tool_options, scene),
        }
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        if pointer.at.is_some() {
            return self.things.press(pointer, context);
        }
        context.tool_options.selection = Selection::default();
        let room = context.scene.room_at(pointer.world);
        self.room = room.map(|room| (room.id.clone(), context.scene.page_at(pointer.world)));
    }

    fn drag(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.things.drag(pointer, context);
    }

    fn release(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.things.release(pointer, context);
        if let Some((room, page)) = self.landing(pointer, context.scene) {
            let name = tr!("map-step-move-room", room = room);
            context.edit(Step::Whole, name, |draft| operations::move_room(draft, room, Some(page)));
        }
        self.room = None;
    }

    fn preview(&self, map_painter: &MapPainter, pointer: Option<&Pointer>, options: &ToolOptions) {
        match pointer.and_then(|pointer| self.landing(pointer, map_painter.scene)) {
            Some((room, page)) => map_painter.landing(room, page),
            None => self.things.preview(map_painter, pointer, options),
        }
    }

    fn cursor(&self, pointer: &Pointer, tool_options: &ToolOptions, scene: &Scene) -> CursorIcon {
        match self.room {
            Some(_) => CursorIcon::Grabbing,
            None => self.things.cursor(pointer, tool_options, scene),
        }
    }
}
