//! The tiles of a room's grid and layers, as the pipeline chooses them for the games.

use bistro_engine::world::{Cell, Tile};
use bistro_pipeline::config::FLOOR;
use bistro_pipeline::maps::Backdrop;
use bistro_pipeline::room_files::Grid;
use bistro_pipeline::room_files::area::Area;
use egui::{Color32, Mesh, Shape};

use super::cells::MAX_IN_DETAIL;
use super::{MapPainter, colours};
use crate::map::scene::PlacedRoom;

impl MapPainter<'_> {
    /// Draws the grid's tiles, and where the game has none, the terrain's colour at this `strength`.
    /// Returns false, having drawn nothing, if too many cells are in view.
    pub fn grid_tiles(&self, room: &PlacedRoom, strength: f32) -> bool {
        let Some(seen) = self.visible_cells(room).filter(|it| it.count() <= MAX_IN_DETAIL) else {
            return false;
        };
        let backdrop = Backdrop::of(&room.doc);
        // A format 1 game draws no tile, so there a colour would only hide the art.
        let is_drawn = |tile: &&Tile| self.scene.format >= 2 || matches!(tile, Tile::Sprite(_));
        let tile_at =
            |cell| self.scene.tileset()?.tile_at(&room.grid, cell, backdrop).filter(is_drawn);
        self.cells(room, &room.grid, seen, strength, tile_at);
        true
    }

    /// Without art, only the layer that is being painted shows, in its terrains' colours.
    pub fn layers(&self, room: &PlacedRoom, above: bool, with_art: bool) {
        let choice = &self.scene.layers;
        for layer in room.doc.layers.iter().filter(|layer| layer.above == above) {
            let is_painted = choice.painted.as_ref() == Some(&layer.name);
            if (with_art || is_painted) && !choice.hidden.contains(&layer.name) {
                let painter = self.faded_unless(self.scene.is_on(&layer.tags));
                painter.overlay(room, &layer.grid, with_art);
            }
        }
    }

    /// A grid in which floor is clear.
    pub(super) fn overlay(&self, room: &PlacedRoom, grid: &Grid, with_art: bool) {
        let Some(seen) = self.visible_cells(room) else { return };
        let tileset = self.scene.tileset().filter(|_| with_art && seen.count() <= MAX_IN_DETAIL);
        self.cells(room, grid, seen, 0.6, |it| tileset?.tile_at(grid, it, Backdrop::OtherTerrain));
    }

    /// Where there are too many cells, one stands for each block of them.
    fn cells<'t>(
        &self,
        room: &PlacedRoom,
        grid: &Grid,
        seen: Area,
        strength: f32,
        tile_at: impl Fn(Cell) -> Option<&'t Tile>,
    ) {
        let stride = (seen.count() as f32 / MAX_IN_DETAIL as f32).sqrt().ceil().max(1.0) as i32;
        let along = |from: i32, to: i32| (from - from % stride..=to).step_by(stride as usize);
        let (mut colours, mut sprites) = (Mesh::default(), Vec::new());
        for y in along(seen.at.y, seen.last().y) {
            for at in along(seen.at.x, seen.last().x).map(|x| Cell::new(x, y)) {
                let block = Area { at, size: [stride; 2] }.within(room.area());
                let Some((symbol, block)) = grid.get(at).zip(block) else { continue };
                let (rect, tile) = (self.rect(room, block), tile_at(at));
                if let Some(Tile::Sprite(name)) = tile
                    && let Some(sprite) = self.cx.sprite(name)
                {
                    sprites.push(sprite.shape(rect, Color32::WHITE));
                } else if symbol != FLOOR {
                    let colour = colours::of_terrain(&self.scene.terrains, symbol);
                    let opacity = if tile.is_some() { 1.0 } else { strength };
                    colours.add_colored_rect(rect, colour.gamma_multiply(opacity));
                }
            }
        }
        self.painter.add(Shape::mesh(colours));
        self.painter.extend(sprites);
    }
}
