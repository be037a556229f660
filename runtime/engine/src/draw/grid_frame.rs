//! Where a room's cells and furniture lie on a screen.

use std::ops::Range;

use super::{Align, Rect, Vec2, vec2};
use crate::world::{Cell, Grid, Placement, Room};

/// Cells smaller than this many pixels are drawn several at a time.
const SMALLEST_TILE: f32 = 6.0;

/// A room's grid, laid on a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridFrame {
    origin: Vec2,
    cell_size: f32,
}

impl GridFrame {
    /// Without a `cell_size` the grid is as large as fits a screen of this size, and without an
    /// `origin` it is centred.
    pub fn new(
        screen: Vec2,
        cells: [u32; 2],
        cell_size: Option<f64>,
        origin: Option<[f64; 2]>,
    ) -> Self {
        let cells = size(cells.map(|side| side.max(1)));
        let cell_size = cell_size.map(length).filter(|size| *size > 0.0);
        let cell_size = cell_size.unwrap_or((screen.x / cells.x).min(screen.y / cells.y));
        let centered = (screen - cells * cell_size) / 2.0;
        Self { origin: origin.map_or(centered, pixels), cell_size }
    }

    /// The frame of a checked room, on a screen of this size.
    pub fn of(screen: Vec2, room: &Room) -> Self {
        Self::new(screen, [room.grid.width(), room.grid.height()], room.cell_size, room.origin)
    }

    /// A block of cells, from its top-left one.
    pub fn area(&self, at: Cell, cells: [u32; 2]) -> Rect {
        let corner = self.origin + vec2(at.x as f32, at.y as f32) * self.cell_size;
        Rect::from_min_size(corner, size(cells) * self.cell_size)
    }

    /// One cell.
    pub fn cell_rect(&self, cell: Cell) -> Rect {
        self.area(cell, [1, 1])
    }

    /// Where the bottom centre of a character's art goes.
    pub fn foot(&self, cell: Cell) -> Vec2 {
        self.cell_rect(cell).at(Align::BOTTOM)
    }

    /// Where the bottom centre of a piece of furniture's art goes.
    pub fn furniture_foot(&self, placement: &Placement, footprint: [u32; 2]) -> Vec2 {
        let offset = placement.offset.map_or(Vec2::ZERO, pixels);
        self.area(placement.at, footprint).at(Align::BOTTOM) + offset
    }

    /// The cell under a pixel, which may be off the grid.
    pub fn cell_at(&self, pixel: Vec2) -> Cell {
        let cell = (pixel - self.origin) / self.cell_size;
        Cell::new(cell.x.floor() as i32, cell.y.floor() as i32)
    }

    /// How many cells across and down to draw as one tile, so that none is too small to see.
    pub fn stride(&self) -> u32 {
        (SMALLEST_TILE / self.cell_size).ceil().clamp(1.0, Grid::MAX_SIDE as f32) as u32
    }

    /// The columns and rows of a grid that show in `window`. That may be few of a million.
    pub fn cells_in(&self, window: Rect, [width, height]: [u32; 2]) -> [Range<i32>; 2] {
        let (first, last) = (self.cell_at(window.min), self.cell_at(window.max));
        [(first.x, last.x, width), (first.y, last.y, height)]
            .map(|(first, last, side)| first.max(0)..last.saturating_add(1).min(side as i32))
    }
}

fn size([width, height]: [u32; 2]) -> Vec2 {
    vec2(width as f32, height as f32)
}

/// Keeps a wild number in a file from becoming an infinite one in a shape.
fn length(pixels: f64) -> f32 {
    if pixels.is_nan() { 0.0 } else { pixels.clamp(-1e5, 1e5) as f32 }
}

fn pixels([x, y]: [f64; 2]) -> Vec2 {
    vec2(length(x), length(y))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREEN: Rect = Rect::new(0.0, 0.0, 720.0, 1280.0);

    #[test]
    fn by_default_the_grid_is_as_large_as_fits_and_centred() {
        let whole =
            |screen| GridFrame::new(screen, [4, 4], None, None).area(Cell::new(0, 0), [4, 4]);
        assert_eq!(whole(SCREEN.max), Rect::new(0.0, 280.0, 720.0, 1000.0));
        assert_eq!(whole(vec2(300.0, 100.0)), Rect::new(100.0, 0.0, 200.0, 100.0));
    }

    #[test]
    fn only_part_of_a_grid_larger_than_the_screen_shows() {
        let shown = |size, origin| {
            GridFrame::new(SCREEN.max, [1024; 2], size, origin).cells_in(SCREEN, [1024; 2])
        };
        assert_eq!(shown(Some(50.0), Some([-120.0, 100.0])), [2..17, 0..24]);
        assert_eq!(shown(None, None), [0..1024, 0..1024]);
    }

    #[test]
    fn cell_size_origin_and_offset_line_a_room_up_with_its_art() {
        let frame = GridFrame::new(SCREEN.max, [13, 21], Some(50.0), Some([10.0, 100.0]));
        let mut table = Placement::new("table", Cell::new(2, 3), Cell::new(1, 3));
        table.offset = Some([5.0, -8.0]);
        assert_eq!(frame.furniture_foot(&table, [2, 1]), vec2(165.0, 292.0));
        assert_eq!(frame.foot(table.spot), vec2(85.0, 300.0));
        assert_eq!(frame.cell_at(vec2(9.0, 151.0)), Cell::new(-1, 1));
    }
}
