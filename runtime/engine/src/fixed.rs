//! Positions, speeds and directions in whole numbers, for a state that holds no float.
//!
//! Nothing here overflows or divides by zero: a result that does not fit saturates. Everything
//! rounds towards zero, so a game that is mirrored plays as its mirror image.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::draw::{Vec2, vec2};

/// The units in a pixel.
pub const PIXEL: i32 = 256;

/// A whole, as shares, factors and chances count it.
pub const WHOLE: i32 = 1000;

/// A share, a factor or a chance in a table, as the nearest number of thousandths.
pub fn thousandths(share: f64) -> i32 {
    (share * f64::from(WHOLE)).round() as i32
}

/// The units nearest to a number of pixels in a table.
pub fn units(pixels: f64) -> i32 {
    narrow((pixels * f64::from(PIXEL)).round() as i64)
}

/// A number of units as pixels, to draw.
#[inline]
pub fn pixels(units: i32) -> f32 {
    units as f32 / PIXEL as f32
}

/// `value` × `times` ÷ `over`, with nothing lost on the way. Over zero it is zero.
#[inline]
pub fn scale(value: i32, times: i32, over: i32) -> i32 {
    narrow((i64::from(value) * i64::from(times)).checked_div(over.into()).unwrap_or(0))
}

/// Leaves out `i32::MIN`, which has no mirror image.
#[inline]
fn narrow(wide: i64) -> i32 {
    wide.clamp((-i32::MAX).into(), i32::MAX.into()) as i32
}

/// A place, a speed or a direction, in [units](PIXEL): `x` runs right and `y` down. In JSON it is
/// `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Point {
    /// Across.
    pub x: i32,
    /// Down.
    pub y: i32,
}

/// Short for a [`Point`].
#[inline]
pub const fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

impl Point {
    /// The origin.
    pub const ZERO: Self = point(0, 0);

    /// The same across and down.
    #[inline]
    pub const fn splat(both: i32) -> Self {
        point(both, both)
    }

    /// The nearest to a place in pixels.
    pub fn from_pixels(x: f64, y: f64) -> Self {
        point(units(x), units(y))
    }

    /// In pixels, to draw.
    #[inline]
    pub fn pixels(self) -> Vec2 {
        vec2(pixels(self.x), pixels(self.y))
    }

    /// `length` long, at an angle from the right.
    #[inline]
    pub fn angled(angle: Angle, length: i32) -> Self {
        point(length, 0).turned(angle)
    }

    /// Turned about the origin.
    #[inline]
    pub fn turned(self, angle: Angle) -> Self {
        let (x, y, sin, cos) = (i64::from(self.x), i64::from(self.y), angle.sin(), angle.cos());
        point(narrow((x * cos - y * sin) / SINE_ONE), narrow((x * sin + y * cos) / SINE_ONE))
    }

    /// The dot product: above zero if the two point the same way.
    #[inline]
    pub fn dot(self, other: Self) -> i64 {
        (i64::from(self.x) * i64::from(other.x))
            .saturating_add(i64::from(self.y) * i64::from(other.y))
    }

    /// The cross product: above zero if `other` is clockwise from this.
    #[inline]
    pub fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    /// The square of its length, which is quicker to find and serves to compare.
    #[inline]
    pub fn length_squared(self) -> i64 {
        self.dot(self)
    }

    /// Its distance from the origin.
    #[inline]
    pub fn length(self) -> i32 {
        narrow(self.wide_length())
    }

    /// The square of the distance to `other`.
    #[inline]
    pub fn distance_squared(self, other: Self) -> i64 {
        (other - self).length_squared()
    }

    /// The distance to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        (other - self).length()
    }

    /// Whether `other` is at most `reach` away.
    #[inline]
    pub fn is_within(self, other: Self, reach: i32) -> bool {
        reach >= 0 && self.distance_squared(other) <= i64::from(reach) * i64::from(reach)
    }

    /// In the same direction, `length` long. Zero has no direction, and stays zero.
    #[inline]
    pub fn with_length(self, length: i32) -> Self {
        // The length of a short vector is too rough to divide by, so it is made long first.
        let bits = (self.x.unsigned_abs() | self.y.unsigned_abs()).leading_zeros();
        let shift = bits.saturating_sub(16);
        let long = point(self.x << shift, self.y << shift);
        let over = long.wide_length().max(1);
        long.map(|it| i64::from(it) * i64::from(length) / over)
    }

    /// Shortened to `most`, if it is longer.
    #[inline]
    pub fn capped(self, most: i32) -> Self {
        if Self::ZERO.is_within(self, most) { self } else { self.with_length(most.max(0)) }
    }

    /// Moved `step` towards `goal`, and not past it.
    #[inline]
    pub fn towards(self, goal: Self, step: i32) -> Self {
        self + (goal - self).capped(step)
    }

    /// Each coordinate [`scale`]d.
    #[inline]
    pub fn scaled(self, times: i32, over: i32) -> Self {
        point(scale(self.x, times, over), scale(self.y, times, over))
    }

    /// With each coordinate kept between those of `least` and `most`. If they cross, `most` holds.
    #[inline]
    pub fn clamp(self, least: Self, most: Self) -> Self {
        point(self.x.max(least.x).min(most.x), self.y.max(least.y).min(most.y))
    }

    #[inline]
    fn wide_length(self) -> i64 {
        self.length_squared().unsigned_abs().isqrt() as i64
    }

    #[inline]
    fn map(self, change: impl Fn(i32) -> i64) -> Self {
        point(narrow(change(self.x)), narrow(change(self.y)))
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        point(x, y)
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $assign:ident $assign_method:ident),*) => {$(
        impl $operator for Point {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let each = |one: i32, other: i32| narrow(i64::from(one).$method(i64::from(other)));
                point(each(self.x, other.x), each(self.y, other.y))
            }
        }

        impl $assign for Point {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    )*};
}
operators!(Add add AddAssign add_assign, Sub sub SubAssign sub_assign);

impl Mul<i32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        self.scaled(times, 1)
    }
}

impl Div<i32> for Point {
    type Output = Self;

    #[inline]
    fn div(self, over: i32) -> Self {
        self.scaled(1, over)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Sum for Point {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

/// A clockwise angle, in 65,536ths of a turn. `+` and `-` go round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
pub struct Angle(pub u16);

const SINE_ONE: i64 = 1 << 28;

impl Angle {
    /// A right angle.
    pub const QUARTER: Self = Self(1 << 14);
    /// Half a turn.
    pub const HALF: Self = Self(1 << 15);

    /// From whole degrees.
    #[inline]
    pub const fn degrees(degrees: i32) -> Self {
        Self::turns(degrees, 360)
    }

    /// `part` ÷ `whole` of a turn. Of a whole of zero it is no angle.
    #[inline]
    pub const fn turns(part: i32, whole: i32) -> Self {
        Self(if whole == 0 { 0 } else { (((part as i64) << 16) / whole as i64) as u16 })
    }

    /// An odd polynomial, whose coefficients sum to one so that right angles are exact.
    #[inline]
    fn sin(self) -> i64 {
        const TERMS: [i64; 4] = [-1_163_250, 21_323_310, -173_380_850, 421_656_246];
        let in_half = self.0 % Self::HALF.0;
        let x = i64::from(in_half.min(Self::HALF.0 - in_half)) << 14;
        let squared = x * x / SINE_ONE;
        let size = TERMS.iter().fold(0, |sum, term| sum * squared / SINE_ONE + term) * x / SINE_ONE;
        if self.0 < Self::HALF.0 { size } else { -size }
    }

    #[inline]
    fn cos(self) -> i64 {
        (self + Self::QUARTER).sin()
    }
}

impl Add for Angle {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}
