//! A room's terrain: its colours, the outline of what blocks the way, and the grid.

use std::collections::BTreeMap;

use bistro_engine::world::Cell;
use bistro_pipeline::config::{FLOOR, Terrains};
use bistro_pipeline::room_files::Grid;
use bistro_pipeline::room_files::area::Area;
use egui::{Color32, ColorImage, Context, Mesh, Rect, Shape, TextureHandle, pos2, vec2};

use super::cell_overlay::{self, SAMPLING};
use super::{MapPainter, colours};
use crate::map::scene::{PlacedRoom, Scene};

/// Outlines and tiles are drawn for no more cells than this; beyond it they would be specks.
pub(super) const MAX_IN_DETAIL: i32 = 4096;

/// A grid finer than this, in points, would only grey the room.
const FINEST_GRID: f32 = 7.0;

/// Each room's terrain as a texture, in which a stroke replaces only the rows that it touched.
#[derive(Default)]
pub struct CellArt {
    terrains: Terrains,
    rooms: BTreeMap<String, RoomArt>,
}

struct RoomArt {
    grid: Grid,
    texture: TextureHandle,
    /// Between walkable cells and others, from corner to corner.
    outline: Vec<[Cell; 2]>,
}

impl CellArt {
    pub fn follow(&mut self, scene: &Scene) {
        self.rooms.retain(|id, art| {
            let same_size = scene.rooms.get(id).is_some_and(|it| it.grid.same_shape(&art.grid));
            same_size && self.terrains == scene.terrains
        });
        self.terrains = scene.terrains.clone();
        for (id, art) in &mut self.rooms {
            art.repaint(&scene.rooms[id].grid, &self.terrains);
        }
    }

    fn of(&mut self, ctx: &Context, room: &PlacedRoom) -> &RoomArt {
        self.rooms.entry(room.id.clone()).or_insert_with(|| {
            let image = rows(&room.grid, &self.terrains, 0, room.grid.height() - 1);
            let texture = ctx.load_texture("map terrain", image, SAMPLING);
            RoomArt {
                grid: room.grid.clone(),
                texture,
                outline: outline(&room.grid, &self.terrains),
            }
        })
    }
}

impl RoomArt {
    fn repaint(&mut self, grid: &Grid, terrains: &Terrains) {
        let changed = self.grid.changes(grid).map(|(cell, ..)| (cell.y, cell.y));
        if let Some((first, last)) = changed.reduce(|(first, _), (_, last)| (first, last)) {
            self.texture.set_partial(
                [0, first as usize],
                rows(grid, terrains, first, last),
                SAMPLING,
            );
            self.outline = outline(grid, terrains);
        }
        self.grid = grid.clone();
    }
}

/// Floor is left clear, for the room's art to show through.
fn rows(grid: &Grid, terrains: &Terrains, first: i32, last: i32) -> ColorImage {
    let (width, height) = (grid.width() as usize, (last - first + 1) as usize);
    let mut pixels = Vec::with_capacity(width * height);
    for (done, row) in grid.rows().skip(first as usize).take(height).enumerate() {
        for run in row.chunk_by(|a, b| a == b) {
            let is_floor = run[0] == FLOOR;
            let colour =
                if is_floor { Color32::TRANSPARENT } else { colours::of_terrain(terrains, run[0]) };
            pixels.resize(pixels.len() + run.len(), colour);
        }
        // A ragged row is cut or padded.
        pixels
            .resize((done + 1) * width, colours::of_terrain(terrains, char::REPLACEMENT_CHARACTER));
    }
    ColorImage::new([width, height], pixels)
}

fn outline(grid: &Grid, terrains: &Terrains) -> Vec<[Cell; 2]> {
    let area = Area::of_grid(grid);
    if area.count() > MAX_IN_DETAIL {
        return Vec::new();
    }
    let is_open = |x, y| grid.get(Cell::new(x, y)).map(|symbol| terrains.is_walkable(symbol));
    let mut edges = Vec::new();
    for corner @ Cell { x, y } in area.cells() {
        let differs = |other: Option<bool>| other.is_some() && other != is_open(x, y);
        edges.extend(differs(is_open(x, y - 1)).then_some([corner, Cell::new(x + 1, y)]));
        edges.extend(differs(is_open(x - 1, y)).then_some([corner, Cell::new(x, y + 1)]));
    }
    edges
}

impl MapPainter<'_> {
    /// `strength` is how much the terrain hides of the art under it.
    pub fn terrain(&self, room: &PlacedRoom, art: &mut CellArt, strength: f32, with_tiles: bool) {
        let art = art.of(self.painter.ctx(), room);
        if !(with_tiles && self.grid_tiles(room, strength)) {
            let tint = Color32::WHITE.gamma_multiply(strength);
            cell_overlay::stretch(&self.painter, &art.texture, self.to_screen * room.floor, tint);
        }
        if strength < 1.0 {
            let corner = |cell| self.cell(room, cell).min;
            let edge =
                |[from, to]: &[Cell; 2]| Rect::from_min_max(corner(*from), corner(*to)).expand(0.6);
            self.fill_all(
                art.outline.iter().map(edge),
                colours::CHALK.gamma_multiply(strength + 0.2),
            );
        }
    }

    pub fn grid_lines(&self, room: &PlacedRoom) {
        let Some(seen) = self.visible_cells(room).filter(|_| self.cell_side(room) >= FINEST_GRID)
        else {
            return;
        };
        let (rect, thickness) = (self.rect(room, seen), 1.0 / self.painter.pixels_per_point());
        let along = |start: f32, cells: i32| {
            let line = start + cells as f32 * self.cell_side(room);
            (line / thickness).floor() * thickness
        };
        let upright = (0..seen.size[0]).map(|x| pos2(along(rect.left(), x), rect.top()));
        let upright = upright.map(|top| Rect::from_min_size(top, vec2(thickness, rect.height())));
        let level = (0..seen.size[1]).map(|y| pos2(rect.left(), along(rect.top(), y)));
        let level = level.map(|left| Rect::from_min_size(left, vec2(rect.width(), thickness)));
        self.fill_all(upright.chain(level), colours::GRID);
    }

    /// As one mesh with hard edges, so that neighbours show no seams.
    pub(super) fn fill_all(&self, rects: impl Iterator<Item = Rect>, colour: Color32) {
        let mut mesh = Mesh::default();
        rects.filter(|rect| self.sees(*rect)).for_each(|rect| mesh.add_colored_rect(rect, colour));
        self.painter.add(Shape::mesh(mesh));
    }
}
