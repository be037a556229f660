//! The map's tools. Each is a small state machine with its own hint and preview; the canvas hands
//! it the pointer, and replaces it with a fresh one to cancel what it was doing.

mod arrange;
mod brush;
mod door;
mod fill;
mod floating;
mod furniture;
mod ghost;
mod marker;
mod object;
mod picker;
mod probe;
mod rectangle;
mod route;
mod select;
mod thing_drag;

use bistro_engine::world::Location;
use egui::{CursorIcon, Modifiers, PointerButton, Pos2};

use super::draw::MapPainter;
use super::scene::Scene;
use super::tool_context::{ToolContext, ToolOptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolKind {
    Move,
    Brush,
    Eraser,
    Fill,
    Rectangle,
    Picker,
    Select,
    Stamp,
    Door,
    Furniture,
    Object,
    Marker,
    Route,
    Probe,
}

impl ToolKind {
    pub(super) fn make(self) -> Box<dyn Tool> {
        match self {
            Self::Move => Box::<arrange::Arrange>::default(),
            Self::Brush => Box::<brush::Brush>::default(),
            Self::Eraser => Box::new(brush::Brush::eraser()),
            Self::Fill => Box::<fill::Fill>::default(),
            Self::Rectangle => Box::<rectangle::Rectangle>::default(),
            Self::Picker => Box::new(picker::Picker),
            Self::Select => Box::new(select::Select::of_cells()),
            Self::Stamp => Box::<floating::PutDown>::default(),
            Self::Door => Box::<door::Door>::default(),
            Self::Furniture => Box::<furniture::Furniture>::default(),
            Self::Object => Box::<object::Object>::default(),
            Self::Marker => Box::<marker::Marker>::default(),
            Self::Route => Box::<route::Route>::default(),
            Self::Probe => Box::<probe::Probe>::default(),
        }
    }

    pub(super) fn lays_terrain(self) -> bool {
        matches!(self, Self::Brush | Self::Fill | Self::Rectangle)
    }

    pub(super) fn works_on_cells(self) -> bool {
        self.lays_terrain() || matches!(self, Self::Eraser | Self::Picker | Self::Select)
    }

    /// The tool that a press borrows in place of this one, until the button is released.
    pub(super) fn stand_in(self, button: PointerButton, pointer: &Pointer) -> Option<Self> {
        match (button, &pointer.at) {
            (PointerButton::Secondary, Some(_)) if self.works_on_cells() => Some(Self::Eraser),
            (PointerButton::Primary, Some(_)) if self.lays_terrain() && pointer.modifiers.alt => {
                Some(Self::Picker)
            }
            (PointerButton::Primary, None) => Some(Self::Move),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Pointer {
    pub world: Pos2,
    /// The cell under it, if it is over a room's grid.
    pub at: Option<Location>,
    pub modifiers: Modifiers,
}

pub(super) trait Tool {
    /// What to do next, for the status line.
    fn hint(&self, tool_options: &ToolOptions, scene: &Scene) -> String;

    fn press(&mut self, pointer: &Pointer, context: &mut ToolContext);

    fn drag(&mut self, _pointer: &Pointer, _context: &mut ToolContext) {}

    fn release(&mut self, _pointer: &Pointer, _context: &mut ToolContext) {}

    fn right_click(&mut self, _pointer: &Pointer, _context: &mut ToolContext) {}

    /// Called every frame, with the pointer if it is over the canvas.
    fn hover(&mut self, _pointer: Option<&Pointer>, _context: &mut ToolContext) {}

    /// Draws what a click would do.
    fn preview(
        &self,
        map_painter: &MapPainter,
        pointer: Option<&Pointer>,
        tool_options: &ToolOptions,
    );

    fn cursor(&self, _pointer: &Pointer, _options: &ToolOptions, _scene: &Scene) -> CursorIcon {
        CursorIcon::Crosshair
    }

    /// Whether it is between two clicks, so that Escape has something to cancel.
    fn is_midway(&self) -> bool {
        false
    }
}

impl Pointer {
    fn cell(pointer: Option<&Self>) -> Option<&Location> {
        pointer?.at.as_ref()
    }
}
