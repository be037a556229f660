//! Routes: each click adds a waypoint, at the end or into the leg that was clicked.

use bistro_base::tr;
use bistro_engine::world::{Cell, Location};
use bistro_pipeline::maps;
use bistro_pipeline::room_files::area::Area;
use bistro_pipeline::selection::{Marks, Thing};
use egui::CursorIcon;

use super::thing_drag::{self, ThingDrag};
use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{ToolContext, ToolOptions};

#[derive(Default)]
pub(super) struct Route {
    thing_drag: ThingDrag,
}

/// Only the chosen route's waypoints are picked up, so that routes can share a cell.
fn is_on(route: &str) -> impl Fn(&Thing) -> bool {
    move |thing| matches!(thing, Thing::Point { kind: Marks::Routes, name, .. } if name == route)
}

/// The route's waypoints in this room, and where among them a new one at `at` belongs.
fn insertion<'a>(scene: &'a Scene, name: &str, at: &Location) -> (&'a [Cell], usize) {
    let points = scene.rooms.get(&at.room).and_then(|room| room.doc.routes.get(name));
    let points = points.map_or(&[][..], Vec::as_slice);
    let passes = |leg: &[Cell]| {
        Area::between(leg[0], leg[1]).contains(at.at)
            && maps::line(leg[0], leg[1]).any(|cell| cell == at.at)
    };
    (points, points.windows(2).position(passes).map_or(usize::MAX, |leg| leg + 1))
}

impl Tool for Route {
    fn hint(&self, tool_options: &ToolOptions, _: &Scene) -> String {
        match tool_options.route.trim() {
            "" => tr!("map-hint-name-first"),
            name => tr!("map-hint-route", name = name),
        }
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        let Some(at) = &pointer.at else { return };
        let name = context.tool_options.route.trim().to_owned();
        if !self.thing_drag.pick_up(pointer, context, is_on(&name)) && !name.is_empty() {
            let (_, index) = insertion(context.scene, &name, at);
            context.add_point(Marks::Routes, name, at, index);
        }
    }

    fn drag(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        self.thing_drag.follow(pointer, context);
    }

    fn release(&mut self, _: &Pointer, context: &mut ToolContext) {
        self.thing_drag.put_down(context);
    }

    fn right_click(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        thing_drag::remove_under(pointer, context, |thing| {
            matches!(thing, Thing::Point { kind: Marks::Routes, .. })
        });
    }

    fn preview(
        &self,
        map_painter: &MapPainter,
        pointer: Option<&Pointer>,
        tool_options: &ToolOptions,
    ) {
        self.thing_drag.preview(map_painter);
        let Some(at) = Pointer::cell(pointer).filter(|_| !self.thing_drag.is_holding()) else {
            return;
        };
        let Some((room, cell)) = map_painter.find(at) else { return };
        let (points, index) = insertion(map_painter.scene, tool_options.route.trim(), at);
        if let Some(last) = points.last().filter(|_| index > points.len()) {
            map_painter.faded(0.6).polyline(room, &[*last, cell], tool_options.route.trim());
        }
        map_painter.cursor(room, Area::of_cell(cell));
    }

    fn cursor(&self, pointer: &Pointer, tool_options: &ToolOptions, scene: &Scene) -> CursorIcon {
        self.thing_drag
            .cursor(pointer, scene, is_on(tool_options.route.trim()))
            .unwrap_or(CursorIcon::Crosshair)
    }
}
