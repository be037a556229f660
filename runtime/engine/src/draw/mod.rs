//! The draw list: one frame of a game as plain data, which any painter can show.

mod canvas;
mod color;
mod geometry;
mod grid_frame;
mod rect;
mod text;

use std::hash::{DefaultHasher, Hash, Hasher};

pub use canvas::Canvas;
pub use color::{Color, Stroke};
pub use geometry::{Transform, Vec2, vec2};
pub use grid_frame::GridFrame;
pub use rect::{Align, Rect};
pub use text::TextStyle;

/// All that one frame shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawList {
    /// From the back to the front.
    pub items: Vec<Item>,
    /// From the back to the front: of two that overlap, the later takes the pointer.
    pub regions: Vec<Region>,
    /// Whether another frame is wanted even if the game's time stands still.
    pub is_animating: bool,
    /// Whether the host is to start a rewarded advertisement now, if it has them.
    pub wants_ad: bool,
}

/// A shape in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// In its own coordinates.
    pub shape: Shape,
    /// From those to the screen's. It scales strokes and text too.
    pub transform: Transform,
    /// The part of the screen that it may cover.
    pub clip: Rect,
    /// From 0 to 1.
    pub opacity: f32,
}

/// Something that a painter can draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A picture from the atlases. One that is missing is not drawn.
    Sprite(Sprite),
    /// One line. If it is wider than its box it is set smaller, down to 70%, and then cut short.
    Text {
        /// The words.
        text: String,
        /// The box.
        rect: Rect,
        /// Where in the box it lies.
        align: Align,
        /// How it looks.
        style: TextStyle,
    },
    /// A rectangle. Plain ones with square corners meet without a seam.
    Rect {
        /// Its outer edge: the stroke lies inside.
        rect: Rect,
        /// The radius of its corners.
        radius: f32,
        /// Its colour.
        fill: Color,
        /// Its border.
        stroke: Stroke,
        /// The width over which its edge fades out, for a shadow.
        blur: f32,
    },
    /// A circle or an oval.
    Ellipse {
        /// Its middle.
        center: Vec2,
        /// Half its width and height, to the middle of the stroke.
        radius: Vec2,
        /// Its colour.
        fill: Color,
        /// Its border.
        stroke: Stroke,
    },
    /// A convex polygon.
    Polygon {
        /// Its corners, clockwise.
        points: Vec<Vec2>,
        /// Its colour.
        fill: Color,
        /// Its border.
        stroke: Stroke,
    },
    /// A line with round ends.
    Line {
        /// The points that it joins.
        points: Vec<Vec2>,
        /// Its width and colour.
        stroke: Stroke,
    },
}

/// A picture stretched over a rectangle.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// Its name in the atlases, such as `foods/eggs`.
    pub name: String,
    /// What it covers before it is turned, with the clear margin that an atlas trims away.
    pub rect: Rect,
    /// Whether its left and right are swapped.
    pub mirrored: bool,
    /// Radians clockwise about `pivot`.
    pub angle: f32,
    /// What it turns about.
    pub pivot: Vec2,
    /// Multiplies its colours.
    pub tint: Color,
}

impl Sprite {
    /// Upright, and in its own colours.
    pub fn new(name: impl Into<String>, rect: Rect) -> Self {
        let (name, pivot) = (name.into(), rect.center());
        Self { name, rect, mirrored: false, angle: 0.0, pivot, tint: Color::WHITE }
    }
}

/// A part of the screen that takes the pointer, or that a screen reader reads.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    /// The same from frame to frame.
    pub id: RegionId,
    /// On the screen.
    pub rect: Rect,
    /// What it does.
    pub role: Role,
    /// Its name, in the player's language.
    pub label: String,
}

/// What a [`Region`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It takes taps. A drag that starts on it goes to the surface under it.
    Button,
    /// It takes taps, drags and the wheel.
    Surface,
    /// It is only read out.
    Text,
}

/// Tells one [`Region`] from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RegionId(pub u64);

impl RegionId {
    /// From anything that names it, such as `("pile", 7)`.
    pub fn of(name: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        Self(hasher.finish())
    }
}
