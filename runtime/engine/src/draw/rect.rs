//! Upright rectangles, and the points of them that things are aligned to.

use super::{Vec2, vec2};

/// A point of a box, as shares of its width and its height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Align(pub Vec2);

impl Align {
    /// The middle of the left edge.
    pub const LEFT: Self = Self(vec2(0.0, 0.5));
    /// The middle.
    pub const CENTER: Self = Self(vec2(0.5, 0.5));
    /// The middle of the right edge.
    pub const RIGHT: Self = Self(vec2(1.0, 0.5));
    /// The middle of the top edge.
    pub const TOP: Self = Self(vec2(0.5, 0.0));
    /// The middle of the bottom edge.
    pub const BOTTOM: Self = Self(vec2(0.5, 1.0));

    /// The box of this size that has this point of it at `at`.
    pub fn place(self, at: Vec2, size: Vec2) -> Rect {
        Rect::from_min_size(at - size * self.0, size)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// From its edges.
    pub const fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self { min: vec2(left, top), max: vec2(right, bottom) }
    }

    /// From its top left corner.
    pub fn from_min_size(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    /// From its middle.
    pub fn from_center_size(center: Vec2, size: Vec2) -> Self {
        Align::CENTER.place(center, size)
    }

    /// Its width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Across.
    pub fn width(self) -> f32 {
        self.size().x
    }

    /// Down.
    pub fn height(self) -> f32 {
        self.size().y
    }

    /// With its top edge moved to `top`.
    pub fn with_top(self, top: f32) -> Self {
        Self { min: vec2(self.min.x, top), ..self }
    }

    /// With its bottom edge moved to `bottom`.
    pub fn with_bottom(self, bottom: f32) -> Self {
        Self { max: vec2(self.max.x, bottom), ..self }
    }

    /// One of its points, such as the middle of an edge.
    pub fn at(self, align: Align) -> Vec2 {
        self.min + self.size() * align.0
    }

    /// Its middle.
    pub fn center(self) -> Vec2 {
        self.at(Align::CENTER)
    }

    /// Moved.
    pub fn translate(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// With its sides moved outward, or by less than zero inward.
    pub fn expand(self, by: Vec2) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// Stretched about its middle.
    pub fn scaled(self, by: Vec2) -> Self {
        Self::from_center_size(self.center(), self.size() * by)
    }

    /// The smallest that holds it and another.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// What it shares with another.
    pub fn intersect(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// Whether it covers nothing.
    pub fn is_empty(self) -> bool {
        !(self.width() > 0.0 && self.height() > 0.0)
    }

    /// Whether a point is in it, or on its edge.
    pub fn contains(self, point: Vec2) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }
}
