//! The probe: two clicks choose the ends of a walk.

use bistro_base::tr;
use bistro_engine::world::Location;

use super::{Pointer, Tool};
use crate::map::area::Area;
use crate::map::draw::Easel;
use crate::map::scene::Scene;
use crate::map::work::{Kit, Work};

#[derive(Default)]
pub(super) struct Probe {
    /// Between the clicks, the walk runs from here to the pointer.
    from: Option<Location>,
}

impl Tool for Probe {
    fn hint(&self, _: &Kit, _: &Scene) -> String {
        if self.is_midway() { tr!("map-hint-probe-second") } else { tr!("map-hint-probe") }
    }

    fn press(&mut self, pointer: &Pointer, work: &mut Work) {
        self.hover(Some(pointer), work);
        self.from = pointer.at.clone().filter(|_| !self.is_midway());
    }

    fn right_click(&mut self, _: &Pointer, work: &mut Work) {
        (self.from, work.kit.probed) = (None, None);
    }

    fn hover(&mut self, pointer: Option<&Pointer>, work: &mut Work) {
        if let Some(from) = &self.from {
            work.kit.probed = Pointer::cell(pointer).map(|to| [from.clone(), to.clone()]);
        }
    }

    fn preview(&self, easel: &Easel, pointer: Option<&Pointer>, _: &Kit) {
        if let Some((site, cell)) = Pointer::cell(pointer).and_then(|at| easel.find(at)) {
            easel.cursor(site, Area::of_cell(cell));
        }
        if let Some(start) = self.from.as_ref().and_then(|from| easel.centre(from)) {
            easel.walk_end(start);
        }
    }

    fn is_midway(&self) -> bool {
        self.from.is_some()
    }
}
