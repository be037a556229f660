//! Selects with a click or a box, and drags what is selected. With `takes_cells`, a box takes the
//! terrain as well as what stands on it.

use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::room_files::area::Area;
use bistro_pipeline::selection::{Selection, Thing};
use egui::{CursorIcon, Modifiers};

use super::thing_drag::ThingDrag;
use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{ToolContext, ToolOptions};

#[derive(Default)]
pub(super) struct Select {
    takes_cells: bool,
    thing_drag: ThingDrag,
    marking: Option<Marking>,
}

/// A box that is being dragged out.
struct Marking {
    corner: Location,
    area: Area,
    /// What Shift adds it to, or Ctrl takes it out of.
    earlier: Selection,
    keys: Modifiers,
}

fn is_on_selection(at: &Location, selection: &Selection, scene: &Scene) -> bool {
    let has_thing = || scene.things_at(at).iter().any(|thing| selection.things.contains(thing));
    selection.room == at.room && (selection.has_cell(at.at) || has_thing())
}

impl Select {
    pub fn of_cells() -> Self {
        Self { takes_cells: true, ..Self::default() }
    }

    /// With Shift or Ctrl, a click adds what is not selected and takes out what is.
    fn marked(&self, marking: &Marking, scene: &Scene) -> Option<Selection> {
        let Marking { corner, area, earlier, keys } = marking;
        let (room, mut selection) = (scene.contents(&corner.room)?, earlier.clone());
        let is_click = area.count() == 1;
        if self.takes_cells || !is_click {
            let adds = if is_click { !earlier.has_cell(corner.at) } else { !keys.command };
            selection.set_things(&room, *area, adds, scene.rules());
            if self.takes_cells {
                selection.set_cells(*area, adds);
            }
        } else if let Some(thing) = scene.things_at(corner).first().map(Thing::whole)
            && !selection.things.remove(&thing)
        {
            selection.things.insert(thing);
        }
        Some(selection)
    }
}

impl Tool for Select {
    fn hint(&self, tool_options: &ToolOptions, _: &Scene) -> String {
        match (tool_options.selection.is_empty(), self.takes_cells) {
            (false, _) => tr!("map-hint-selected"),
            (true, true) => tr!("map-hint-select"),
            (true, false) => tr!("map-hint-move"),
        }
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        let Some(at) = &pointer.at else { return };
        let (keys, selection) = (pointer.modifiers, &context.tool_options.selection);
        let extends = keys.shift || keys.command;
        if !extends && is_on_selection(at, selection, context.scene) {
            return self.thing_drag.pick_up_selection(at, context);
        }
        let earlier = Some(selection.clone()).filter(|it| extends && it.room == at.room);
        if extends || self.takes_cells || !self.thing_drag.pick_up(pointer, context, |_| true) {
            let earlier = earlier.unwrap_or(Selection::empty(&at.room));
            let marking = Marking { corner: at.clone(), area: Area::of_cell(at.at), earlier, keys };
            context.tool_options.selection =
                self.marked(&marking, context.scene).unwrap_or_default();
            self.marking = Some(marking);
        }
    }

    fn drag(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.thing_drag.follow(pointer, context);
        let Some(mut marking) = self.marking.take() else { return };
        let Some(room) = context.scene.rooms.get(&marking.corner.room) else { return };
        let area = Area::between(marking.corner.at, room.nearest_cell(pointer.world));
        if std::mem::replace(&mut marking.area, area) != area {
            context.tool_options.selection =
                self.marked(&marking, context.scene).unwrap_or_default();
        }
        self.marking = Some(marking);
    }

    /// A click on one of several selects it alone. With Alt, it is the next thing down on the cell.
    fn release(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.marking = None;
        let is_click = self.thing_drag.is_holding() && !self.thing_drag.put_down(context);
        let Some(at) = pointer.at.as_ref().filter(|_| is_click && !self.takes_cells) else {
            return;
        };
        let (things, selection) =
            (context.scene.things_at(at), &mut context.tool_options.selection);
        let selected = things.iter().position(|it| Some(it) == selection.only_thing());
        let index =
            selected.filter(|_| pointer.modifiers.alt).map_or(0, |it| (it + 1) % things.len());
        if let Some(thing) = things.into_iter().nth(index) {
            *selection = Selection::of_thing(&at.room, thing);
        }
    }

    fn preview(&self, map_painter: &MapPainter, pointer: Option<&Pointer>, _: &ToolOptions) {
        let scene = map_painter.scene;
        self.thing_drag.preview(map_painter);
        if let Some(Marking { corner, area, .. }) = &self.marking {
            let room = scene.rooms.get(&corner.room).filter(|_| area.count() > 1);
            return room.into_iter().for_each(|room| map_painter.measure(room, *area));
        }
        let Some(at) = Pointer::cell(pointer).filter(|_| !self.thing_drag.is_holding()) else {
            return;
        };
        let topmost = || scene.area_of(&at.room, scene.things_at(at).first()?);
        let area = if self.takes_cells { Some(Area::of_cell(at.at)) } else { topmost() };
        if let Some((room, area)) = scene.rooms.get(&at.room).zip(area) {
            map_painter.cursor(room, area);
        }
    }

    fn cursor(&self, pointer: &Pointer, tool_options: &ToolOptions, scene: &Scene) -> CursorIcon {
        let is_on_it = |at: &Location| is_on_selection(at, &tool_options.selection, scene);
        match self.thing_drag.cursor(pointer, scene, |_| !self.takes_cells) {
            _ if self.marking.is_some() => CursorIcon::Crosshair,
            Some(cursor) => cursor,
            None if pointer.at.as_ref().is_some_and(is_on_it) => CursorIcon::Grab,
            None if self.takes_cells => CursorIcon::Crosshair,
            None => CursorIcon::Default,
        }
    }
}
