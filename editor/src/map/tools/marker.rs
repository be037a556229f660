//! Markers: named cells, such as where waiters stand.

use bistro_base::tr;
use egui::CursorIcon;

use super::carry::{self, Carry};
use super::{Pointer, Tool};
use crate::map::draw::Easel;
use crate::map::scene::Scene;
use crate::map::things::{Marks, Thing};
use crate::map::work::{Kit, Work};

#[derive(Default)]
pub(super) struct Marker {
    carry: Carry,
}

fn is_marker(thing: &Thing) -> bool {
    matches!(thing, Thing::Point { kind: Marks::Markers, .. })
}

impl Tool for Marker {
    fn hint(&self, kit: &Kit, _: &Scene) -> String {
        match kit.marker.trim() {
            "" => tr!("map-hint-name-first"),
            name => tr!("map-hint-marker", name = name),
        }
    }

    fn press(&mut self, pointer: &Pointer, work: &mut Work) {
        let Some(at) = &pointer.at else { return };
        let name = work.kit.marker.trim().to_owned();
        if !self.carry.pick_up(pointer, work, is_marker) && !name.is_empty() {
            work.add_point(Marks::Markers, name, at, usize::MAX);
        }
    }

    fn drag(&mut self, pointer: &Pointer, work: &mut Work) {
        self.carry.follow(pointer, work);
    }

    fn release(&mut self, _: &Pointer, _: &mut Work) {
        self.carry.put_down();
    }

    fn right_click(&mut self, pointer: &Pointer, work: &mut Work) {
        carry::remove_under(pointer, work, is_marker);
    }

    fn preview(&self, easel: &Easel, pointer: Option<&Pointer>, kit: &Kit) {
        let hovered = Pointer::cell(pointer).filter(|_| !self.carry.is_holding());
        if let Some((site, cell)) = hovered.and_then(|at| easel.find(at)) {
            easel.faded(0.7).marker(site, cell, kit.marker.trim());
        }
    }

    fn cursor(&self, pointer: &Pointer, _: &Kit, scene: &Scene) -> CursorIcon {
        self.carry.cursor(pointer, scene, is_marker).unwrap_or(CursorIcon::Crosshair)
    }
}
