//! Drawing the map. Nothing here changes anything, and nothing costs more in a larger room: cells
//! are textures with one texel each, and lines and words are drawn only where they can be read.

mod cell_overlay;
mod cells;
pub(super) mod colours;
mod cursors;
mod objects;
mod overlays;
mod rooms;
mod things;
mod tiles;

use bistro_engine::world::{Cell, Location};
use bistro_pipeline::room_files::area::Area;
use egui::emath::TSTransform;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, vec2};

pub(super) use cell_overlay::CellOverlay;
pub(super) use cells::CellArt;

use super::scene::{PlacedRoom, Scene};
use crate::look::Palette;
use crate::panel::PanelContext;

/// Paints on the canvas. It takes rooms and cells, and works in the screen's points.
#[derive(Clone)]
pub(super) struct MapPainter<'a> {
    pub painter: Painter,
    pub to_screen: TSTransform,
    pub palette: &'static Palette,
    pub scene: &'a Scene,
    pub cx: &'a PanelContext<'a>,
}

impl<'a> MapPainter<'a> {
    pub fn faded(&self, opacity: f32) -> Self {
        let mut faded = self.clone();
        faded.painter.multiply_opacity(opacity);
        faded
    }

    /// Dims what the variant has switched off.
    pub fn faded_unless(&self, is_on: bool) -> Self {
        self.faded(if is_on { 1.0 } else { 0.35 })
    }

    pub fn find(&self, at: &Location) -> Option<(&'a PlacedRoom, Cell)> {
        Some((self.scene.rooms.get(&at.room)?, at.at))
    }

    pub fn centre(&self, at: &Location) -> Option<Pos2> {
        self.find(at).map(|(room, cell)| self.cell(room, cell).center())
    }

    pub fn visible_rooms(&self) -> impl Iterator<Item = &'a PlacedRoom> {
        let is_seen = |room: &&PlacedRoom| self.sees((self.to_screen * room.card()).expand(24.0));
        self.scene.rooms.values().filter(is_seen)
    }

    fn sees(&self, rect: Rect) -> bool {
        self.painter.clip_rect().intersects(rect)
    }

    fn rect(&self, room: &PlacedRoom, area: Area) -> Rect {
        self.to_screen * room.rect(area)
    }

    fn cell(&self, room: &PlacedRoom, cell: Cell) -> Rect {
        self.rect(room, Area::of_cell(cell))
    }

    /// A cell's side on the screen.
    fn cell_side(&self, room: &PlacedRoom) -> f32 {
        room.cell_size() * self.to_screen.scaling
    }

    fn visible_cells(&self, room: &PlacedRoom) -> Option<Area> {
        let seen = self.to_screen.inverse() * self.painter.clip_rect();
        Area::between(room.cell_at(seen.min), room.cell_at(seen.max)).within(room.area())
    }

    /// A line with a dark edge, which shows on any art.
    fn stroke(&self, points: Vec<Pos2>, width: f32, colour: Color32) {
        self.painter.line(points.clone(), Stroke::new(width + 2.0, colours::SHADOW));
        self.painter.line(points, Stroke::new(width, colour));
    }

    /// Words on a dark pill.
    fn pill(&self, at: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) -> Rect {
        let words =
            self.painter.layout_no_wrap(text.to_owned(), FontId::proportional(size), colour);
        let padding = vec2(size * 0.45, size * 0.15);
        let rect = anchor.anchor_size(at, words.size() + 2.0 * padding);
        self.painter.rect_filled(rect, 4, colours::PILL);
        self.painter.galley(rect.min + padding, words, colour);
        rect
    }
}
