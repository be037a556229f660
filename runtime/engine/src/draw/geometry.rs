//! Points, rectangles and transforms, in a screen's pixels: `x` runs right and `y` down.

use std::ops::{Add, Div, Mul, Neg, Sub};

/// A point, a size or a direction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// Across.
    pub x: f32,
    /// Down.
    pub y: f32,
}

/// Short for a [`Vec2`].
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = vec2(0.0, 0.0);

    /// The same across and down.
    pub const fn splat(both: f32) -> Self {
        vec2(both, both)
    }

    /// One long, this many radians clockwise from the right.
    pub fn angled(angle: f32) -> Self {
        vec2(angle.cos(), angle.sin())
    }

    /// Its distance from the origin.
    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// The point a share `t` of the way to `other`.
    pub fn lerp(self, other: Self, t: f32) -> Self {
        self + (other - self) * t
    }

    /// The lesser of each coordinate.
    pub fn min(self, other: Self) -> Self {
        vec2(self.x.min(other.x), self.y.min(other.y))
    }

    /// The greater of each coordinate.
    pub fn max(self, other: Self) -> Self {
        vec2(self.x.max(other.x), self.y.max(other.y))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Vec2 {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                vec2(self.x.$method(other.x), self.y.$method(other.y))
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul, Div div);

impl Mul<f32> for Vec2 {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        self * Self::splat(factor)
    }
}

impl Div<f32> for Vec2 {
    type Output = Self;

    fn div(self, divisor: f32) -> Self {
        self / Self::splat(divisor)
    }
}

impl Neg for Vec2 {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1.0
    }
}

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
        point.max(self.min).min(self.max) == point
    }
}

/// A change of scale, and then a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Where the origin goes.
    pub offset: Vec2,
    /// How many times larger things become.
    pub scale: f32,
}

impl Transform {
    /// No change.
    pub const IDENTITY: Self = Self { offset: Vec2::ZERO, scale: 1.0 };

    /// Where a point goes.
    pub fn point(self, point: Vec2) -> Vec2 {
        self.offset + point * self.scale
    }

    /// Where a rectangle goes.
    pub fn rect(self, rect: Rect) -> Rect {
        Rect { min: self.point(rect.min), max: self.point(rect.max) }
    }

    /// `inner`, and then this.
    pub fn after(self, inner: Self) -> Self {
        Self { offset: self.point(inner.offset), scale: self.scale * inner.scale }
    }
}
