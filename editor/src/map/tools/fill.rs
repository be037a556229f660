//! The bucket: it fills a patch of one terrain with another.

use std::collections::BTreeMap;

use bistro_base::tr;
use bistro_engine::world::Cell;
use bistro_pipeline::room_files::Grid;
use bistro_pipeline::room_files::area::Area;

use super::{Pointer, Tool};
use crate::map::draw::MapPainter;
use crate::map::scene::Scene;
use crate::map::tool_context::{Step, ToolContext, ToolOptions};

/// A patch of more runs than this is filled, but not previewed: finding it would stall the frame.
const MAX_PREVIEWED: usize = 4096;

#[derive(Default)]
pub(super) struct Fill {
    /// The patch under the pointer, and the grid in which it was found.
    hovered: Option<(Grid, Patch)>,
}

/// Cells of one terrain that touch along their sides, as runs: from a row and its first column to
/// its last column.
struct Patch(BTreeMap<(i32, i32), i32>);

impl Patch {
    fn around(grid: &Grid, start: Cell, most_runs: usize) -> Self {
        let symbol = grid.get(start);
        let matches = |x, y| symbol.is_some() && grid.get(Cell::new(x, y)) == symbol;
        let (mut patch, mut seeds) = (Self(BTreeMap::new()), vec![start]);
        while let Some(seed @ Cell { x, y }) = seeds.pop().filter(|_| patch.0.len() < most_runs) {
            if patch.contains(seed) {
                continue;
            }
            let left = x - (1..).take_while(|step| matches(x - step, y)).count() as i32;
            let right = x + (1..).take_while(|step| matches(x + step, y)).count() as i32;
            patch.0.insert((y, left), right);
            for y in [y - 1, y + 1] {
                let starts_a_run = |x: &i32| matches(*x, y) && (*x == left || !matches(x - 1, y));
                seeds.extend((left..=right).filter(starts_a_run).map(|x| Cell::new(x, y)));
            }
        }
        patch
    }

    fn contains(&self, Cell { x, y }: Cell) -> bool {
        self.0.range((y, i32::MIN)..=(y, x)).next_back().is_some_and(|(_, right)| x <= *right)
    }

    fn runs(&self) -> impl Iterator<Item = Area> {
        self.0.iter().map(|(&(y, left), &right)| Area::between([left, y].into(), [right, y].into()))
    }
}

impl Tool for Fill {
    fn hint(&self, _: &ToolOptions, _: &Scene) -> String {
        tr!("map-hint-fill")
    }

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext) {
        let Some(at) = &pointer.at else { return };
        let symbol = context.tool_options.terrain;
        let name = tr!("map-step-fill", terrain = context.terrain_name(symbol));
        context.paint(Step::Onward, name, &at.room, |grid| {
            Patch::around(grid, at.at, usize::MAX).runs().for_each(|run| run.fill(grid, symbol));
        });
    }

    fn hover(&mut self, pointer: Option<&Pointer>, context: &mut ToolContext) {
        let Some(at) = Pointer::cell(pointer) else { return };
        let Some(room) = context.scene.rooms.get(&at.room) else { return };
        let grid = context.scene.painted_grid(room);
        let is_known = |(known, patch): &(Grid, Patch)| *known == grid && patch.contains(at.at);
        if !self.hovered.as_ref().is_some_and(is_known) {
            self.hovered = Some((grid.clone(), Patch::around(&grid, at.at, MAX_PREVIEWED)));
        }
    }

    fn preview(
        &self,
        map_painter: &MapPainter,
        pointer: Option<&Pointer>,
        tool_options: &ToolOptions,
    ) {
        let Some((at, (_, patch))) = Pointer::cell(pointer).zip(self.hovered.as_ref()) else {
            return;
        };
        let Some(room) = map_painter.scene.rooms.get(&at.room) else { return };
        if patch.0.len() < MAX_PREVIEWED {
            map_painter.ghost(room, patch.runs(), tool_options.terrain);
        }
        map_painter.cursor(room, Area::of_cell(at.at));
    }
}
