//! Doors: two clicks make a pair, and either end drags.

use bistro_base::tr;
use bistro_engine::world::Location;
use bistro_pipeline::maps::operations;
use bistro_pipeline::room_files::{DoorEnd, DoorPair};
use egui::CursorIcon;

use super::carry::{self, Carry};
use super::{Pointer, Tool};
use crate::map::draw::Easel;
use crate::map::scene::Scene;
use crate::map::things::{self, Thing};
use crate::map::work::{Kit, Selection, Step, Work};

#[derive(Default)]
pub(super) struct Door {
    first: Option<Location>,
    carry: Carry,
}

fn is_door(thing: &Thing) -> bool {
    matches!(thing, Thing::Door { .. })
}

fn add(ends: [&Location; 2], one_way: bool, work: &mut Work) {
    let scene = work.scene;
    let added = work.edit(Step::Whole, tr!("map-step-add", thing = "door"), |draft| {
        ends.iter().try_for_each(|end| things::open_wall(draft, scene, end))?;
        let [a, b] = ends.map(|end| DoorEnd::new(&end.room, end.at));
        let pair = DoorPair { one_way, ..DoorPair::new(a, b) };
        let index = draft.doors().map_or(0, |doors| doors.pairs.len());
        operations::change_doors(draft, |doors| doors.pairs.push(pair))?;
        Ok(Thing::Door { index, end: 1 })
    });
    work.kit.selection = added.map_or(Selection::Nothing, Selection::Thing);
}

impl Tool for Door {
    fn hint(&self, _: &Kit, _: &Scene) -> String {
        if self.is_midway() { tr!("map-hint-door-second") } else { tr!("map-hint-door") }
    }

    fn press(&mut self, pointer: &Pointer, work: &mut Work) {
        let Some(at) = &pointer.at else { return };
        match self.first.take() {
            Some(first) if first == *at => {}
            Some(first) => add([&first, at], pointer.modifiers.shift, work),
            None if self.carry.pick_up(pointer, work, is_door) => {}
            None => self.first = Some(at.clone()),
        }
    }

    fn drag(&mut self, pointer: &Pointer, work: &mut Work) {
        self.carry.follow(pointer, work);
    }

    /// A drag from one room into another makes a pair too.
    fn release(&mut self, pointer: &Pointer, work: &mut Work) {
        self.carry.put_down();
        let Some(at) = &pointer.at else { return };
        if let Some(first) = self.first.take_if(|first| first.room != at.room) {
            add([&first, at], pointer.modifiers.shift, work);
        }
    }

    fn right_click(&mut self, pointer: &Pointer, work: &mut Work) {
        if self.first.take().is_none() {
            carry::remove_under(pointer, work, is_door);
        }
    }

    fn preview(&self, easel: &Easel, pointer: Option<&Pointer>, _: &Kit) {
        let (colour, first) = (easel.next_door_colour(), self.first.as_ref());
        let hovered = Pointer::cell(pointer).filter(|_| !self.carry.is_holding());
        if let Some((from, pointer)) = first.and_then(|first| easel.centre(first)).zip(pointer) {
            let to = hovered.and_then(|at| easel.centre(at));
            let to = to.unwrap_or(easel.to_screen * pointer.world);
            easel.link([from, to], colour, pointer.modifiers.shift);
        }
        for (site, cell) in first.into_iter().chain(hovered).filter_map(|at| easel.find(at)) {
            easel.faded(0.8).door_end(site, cell, colour);
        }
    }

    fn cursor(&self, pointer: &Pointer, _: &Kit, scene: &Scene) -> CursorIcon {
        let hand = self.carry.cursor(pointer, scene, is_door).filter(|_| !self.is_midway());
        hand.unwrap_or(CursorIcon::Crosshair)
    }

    fn is_midway(&self) -> bool {
        self.first.is_some()
    }
}
