//! Routes: each click adds a waypoint, at the end or into the leg that was clicked.

use bistro_base::tr;
use bistro_engine::world::{Cell, Location};
use bistro_pipeline::maps;
use egui::CursorIcon;

use super::carry::{self, Carry};
use super::{Pointer, Tool};
use crate::map::area::Area;
use crate::map::draw::Easel;
use crate::map::scene::Scene;
use crate::map::things::{Marks, Thing};
use crate::map::work::{Kit, Work};

#[derive(Default)]
pub(super) struct Route {
    carry: Carry,
}

/// Only the chosen route's waypoints are picked up, so that routes can share a cell.
fn is_on(route: &str) -> impl Fn(&Thing) -> bool {
    move |thing| matches!(thing, Thing::Point { kind: Marks::Routes, name, .. } if name == route)
}

/// The route's waypoints in this room, and where among them a new one at `at` belongs.
fn insertion<'a>(scene: &'a Scene, name: &str, at: &Location) -> (&'a [Cell], usize) {
    let points = scene.rooms.get(&at.room).and_then(|site| site.doc.routes.get(name));
    let points = points.map_or(&[][..], Vec::as_slice);
    let passes = |leg: &[Cell]| {
        Area::between(leg[0], leg[1]).contains(at.at)
            && maps::line(leg[0], leg[1]).any(|cell| cell == at.at)
    };
    (points, points.windows(2).position(passes).map_or(usize::MAX, |leg| leg + 1))
}

impl Tool for Route {
    fn hint(&self, kit: &Kit, _: &Scene) -> String {
        match kit.route.trim() {
            "" => tr!("map-hint-name-first"),
            name => tr!("map-hint-route", name = name),
        }
    }

    fn press(&mut self, pointer: &Pointer, work: &mut Work) {
        let Some(at) = &pointer.at else { return };
        let name = work.kit.route.trim().to_owned();
        if !self.carry.pick_up(pointer, work, is_on(&name)) && !name.is_empty() {
            let (_, index) = insertion(work.scene, &name, at);
            work.add_point(Marks::Routes, name, at, index);
        }
    }

    fn drag(&mut self, pointer: &Pointer, work: &mut Work) {
        self.carry.follow(pointer, work);
    }

    fn release(&mut self, _: &Pointer, _: &mut Work) {
        self.carry.put_down();
    }

    fn right_click(&mut self, pointer: &Pointer, work: &mut Work) {
        carry::remove_under(pointer, work, |thing| {
            matches!(thing, Thing::Point { kind: Marks::Routes, .. })
        });
    }

    fn preview(&self, easel: &Easel, pointer: Option<&Pointer>, kit: &Kit) {
        let Some(at) = Pointer::cell(pointer).filter(|_| !self.carry.is_holding()) else { return };
        let Some((site, cell)) = easel.find(at) else { return };
        let (points, index) = insertion(easel.scene, kit.route.trim(), at);
        if let Some(last) = points.last().filter(|_| index > points.len()) {
            easel.faded(0.6).polyline(site, &[*last, cell], kit.route.trim());
        }
        easel.cursor(site, Area::of_cell(cell));
    }

    fn cursor(&self, pointer: &Pointer, kit: &Kit, scene: &Scene) -> CursorIcon {
        self.carry.cursor(pointer, scene, is_on(kit.route.trim())).unwrap_or(CursorIcon::Crosshair)
    }
}
