//! Doors: two clicks make a pair, and either end drags.

use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::room_files::{DoorEnd, DoorPair};
use bistro_pipeline::selection::{self, Thing};
use egui::CursorIcon;

use super::thing_drag::{self, ThingDrag};
use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{Step, ToolContext, ToolOptions};

#[derive(Default)]
pub(super) struct Door {
    first: Option<Location>,
    thing_drag: ThingDrag,
}

fn is_door(thing: &Thing) -> bool {
    matches!(thing, Thing::Door { .. })
}

fn add(ends: [&Location; 2], one_way: bool, context: &mut ToolContext) {
    let rules = context.scene.rules();
    let added = context.edit(Step::Whole, tr!("map-step-add", thing = "door"), |draft| {
        let [a, b] = ends.map(|end| DoorEnd::new(&end.room, end.at));
        selection::add_door(draft, rules, DoorPair { one_way, ..DoorPair::new(a, b) })
    });
    context.tool_options.selection = added.unwrap_or_default();
}

impl Tool for Door {
    fn hint(&self, _: &ToolOptions, _: &Scene) -> String {
        if self.is_midway() { tr!("map-hint-door-second") } else { tr!("map-hint-door") }
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        let Some(at) = &pointer.at else { return };
        match self.first.take() {
            Some(first) if first == *at => {}
            Some(first) => add([&first, at], pointer.modifiers.shift, context),
            None if self.thing_drag.pick_up(pointer, context, is_door) => {}
            None => self.first = Some(at.clone()),
        }
    }

    fn drag(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.thing_drag.follow(pointer, context);
    }

    /// A drag from one room into another makes a pair too.
    fn release(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.thing_drag.put_down(context);
        let Some(at) = &pointer.at else { return };
        if let Some(first) = self.first.take_if(|first| first.room != at.room) {
            add([&first, at], pointer.modifiers.shift, context);
        }
    }

    fn right_click(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        if self.first.take().is_none() {
            thing_drag::remove_under(pointer, context, is_door);
        }
    }

    fn preview(&self, map_painter: &MapPainter, pointer: Option<&Pointer>, _: &ToolOptions) {
        self.thing_drag.preview(map_painter);
        let (colour, first) = (map_painter.next_door_colour(), self.first.as_ref());
        let hovered = Pointer::cell(pointer).filter(|_| !self.thing_drag.is_holding());
        if let Some((from, pointer)) =
            first.and_then(|first| map_painter.centre(first)).zip(pointer)
        {
            let to = hovered.and_then(|at| map_painter.centre(at));
            let to = to.unwrap_or(map_painter.to_screen * pointer.world);
            map_painter.link([from, to], colour, pointer.modifiers.shift);
        }
        for (room, cell) in first.into_iter().chain(hovered).filter_map(|at| map_painter.find(at)) {
            map_painter.faded(0.8).door_end(room, cell, colour);
        }
    }

    fn cursor(&self, pointer: &Pointer, _: &ToolOptions, scene: &Scene) -> CursorIcon {
        let grabbing =
            self.thing_drag.cursor(pointer, scene, is_door).filter(|_| !self.is_midway());
        grabbing.unwrap_or(CursorIcon::Crosshair)
    }

    fn is_midway(&self) -> bool {
        self.first.is_some()
    }
}
