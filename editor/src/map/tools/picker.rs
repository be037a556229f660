//! The picker: it takes the terrain of a cell, and hands back the tool that paints with it.

use bistro_base::tr;

use super::{Pointer, Tool};
use crate::map::area::Area;
use crate::map::draw::Easel;
use crate::map::scene::Scene;
use crate::map::work::{Kit, Work};

pub(super) struct Picker;

impl Tool for Picker {
    fn hint(&self, _: &Kit, _: &Scene) -> String {
        tr!("map-hint-picker")
    }

    fn press(&mut self, _: &Pointer, _: &mut Work) {}

    fn release(&mut self, pointer: &Pointer, work: &mut Work) {
        let symbol =
            pointer.at.as_ref().and_then(|at| work.scene.rooms.get(&at.room)?.grid.get(at.at));
        if let Some(terrain) = symbol.and_then(|symbol| work.scene.terrains.by_symbol(symbol)) {
            work.kit.terrain = terrain.symbol;
            work.kit.take(work.kit.painting_tool);
        }
    }

    fn preview(&self, easel: &Easel, pointer: Option<&Pointer>, _: &Kit) {
        if let Some((site, cell)) = Pointer::cell(pointer).and_then(|at| easel.find(at)) {
            easel.cursor(site, Area::of_cell(cell));
        }
    }
}
