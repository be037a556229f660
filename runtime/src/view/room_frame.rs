//! Where a room's cells and furniture lie on the screen, in egui's types.

use bistro_engine::draw::GridFrame;
use bistro_engine::view::View;
use egui::{Pos2, Rect, Vec2, vec2};

use crate::content::{Cell, Placement, Room};
use crate::screen::Screen;

/// The game's screen, in pixels. A room's background fills it.
pub const SCREEN: Vec2 = vec2(Screen::SIZE.x, Screen::SIZE.y);

/// A room's grid, laid on the [`SCREEN`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoomFrame(GridFrame);

impl RoomFrame {
    /// Without a `cell_size` the grid is as large as fits, and without an `origin` it is centred.
    pub fn new(cells: [u32; 2], cell_size: Option<f64>, origin: Option<[f64; 2]>) -> Self {
        Self(GridFrame::new(Screen::SIZE, cells, cell_size, origin))
    }

    /// The frame of a checked room.
    pub fn of(room: &Room) -> Self {
        Self(GridFrame::of(Screen::SIZE, room))
    }

    /// A block of cells, from its top-left one.
    pub fn area(&self, at: Cell, cells: [u32; 2]) -> Rect {
        self.0.area(at, cells).into()
    }

    /// One cell.
    pub fn cell_rect(&self, cell: Cell) -> Rect {
        self.0.cell_rect(cell).into()
    }

    /// Where the bottom centre of a character's art goes.
    pub fn foot(&self, cell: Cell) -> Pos2 {
        self.0.foot(cell).into()
    }

    /// Where the bottom centre of a piece of furniture's art goes.
    pub fn furniture_foot(&self, placement: &Placement, footprint: [u32; 2]) -> Pos2 {
        self.0.furniture_foot(placement, footprint).into()
    }

    /// The cell under a pixel, which may be off the grid.
    pub fn cell_at(&self, pixel: Pos2) -> Cell {
        self.0.cell_at(pixel.into())
    }
}
