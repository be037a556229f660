//! Points and transforms, in a screen's pixels: `x` runs right and `y` down.

use std::ops::{Add, Div, Mul, Neg, Sub};

use super::Rect;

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

    /// The dot product.
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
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

    /// With each coordinate kept between those of `least` and `most`.
    pub fn clamp(self, least: Self, most: Self) -> Self {
        self.max(least).min(most)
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
