//! How each cell stands to the entrance: whether customers get there and back, and in how many
//! steps.

use std::collections::BTreeMap;
use std::sync::Arc;

use bistro_engine::world::nav::Field;
use bistro_engine::world::{Cell, Position, World};
use bistro_pipeline::maps::entrance;
use egui::{Color32, ColorImage};

use super::draw::{CellOverlay, colours};

pub(super) struct Reach {
    world: Arc<World>,
    there: Field,
    back: Field,
    /// The steps to the furthest cell.
    pub max_steps: u32,
    rooms: BTreeMap<String, RoomReach>,
}

pub(super) struct RoomReach {
    index: usize,
    /// `None` if no cell of the room is cut off.
    pub shade: Option<CellOverlay>,
    pub heat: CellOverlay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Blocked,
    CutOff,
    NoWayBack,
    Steps(u32),
}

impl Reach {
    /// `None` if the world has no entrance that can be stood on.
    pub fn of(world: Arc<World>) -> Option<Self> {
        let entrance = entrance(&world)?;
        let there = Field::from_cell(&world, entrance);
        let has_one_way = world.doors.iter().any(|door| door.one_way);
        let back = if has_one_way { Field::to_cell(&world, entrance) } else { there.clone() };
        let mut reach = Self { world, there, back, max_steps: 1, rooms: BTreeMap::new() };
        let indexes = 0..reach.world.rooms.len();
        let everywhere = indexes.clone().flat_map(|room| reach.positions(room));
        reach.max_steps = everywhere.filter_map(|it| reach.there.steps(it)).fold(1, u32::max);
        reach.rooms =
            indexes.map(|it| (reach.world.rooms[it].id.clone(), reach.overlays(it))).collect();
        Some(reach)
    }

    pub fn room(&self, id: &str) -> Option<&RoomReach> {
        self.rooms.get(id)
    }

    pub fn access(&self, room: &str, cell: Cell) -> Option<Access> {
        Some(self.access_at(Position::new(self.room(room)?.index, cell)))
    }

    fn access_at(&self, position: Position) -> Access {
        match self.there.steps(position) {
            Some(steps) if self.back.steps(position).is_some() => Access::Steps(steps),
            Some(_) => Access::NoWayBack,
            None if self.world.rooms[position.room].grid.is_walkable(position.at) => Access::CutOff,
            None => Access::Blocked,
        }
    }

    fn positions(&self, room: usize) -> impl Iterator<Item = Position> {
        let grid = &self.world.rooms[room].grid;
        let (width, height) = (grid.width() as i32, grid.height() as i32);
        (0..height).flat_map(move |y| (0..width).map(move |x| Position::new(room, Cell::new(x, y))))
    }

    fn overlays(&self, index: usize) -> RoomReach {
        let grid = &self.world.rooms[index].grid;
        let size = [grid.width() as usize, grid.height() as usize];
        let shade = self.positions(index).map(|position| match self.access_at(position) {
            Access::CutOff => colours::CUT_OFF,
            Access::NoWayBack => colours::NO_WAY_BACK,
            Access::Blocked | Access::Steps(_) => Color32::TRANSPARENT,
        });
        let shade: Vec<_> = shade.collect();
        let scale: Vec<_> = (0..=64).map(|shade| colours::heat(shade as f32 / 64.0)).collect();
        let heat = self.positions(index).map(|position| match self.there.steps(position) {
            Some(steps) => scale[steps as usize * 64 / self.max_steps as usize],
            None => Color32::TRANSPARENT,
        });
        let is_shaded = shade.iter().any(|colour| *colour != Color32::TRANSPARENT);
        RoomReach {
            index,
            shade: is_shaded.then(|| CellOverlay::new(ColorImage::new(size, shade))),
            heat: CellOverlay::new(ColorImage::new(size, heat.collect())),
        }
    }
}
