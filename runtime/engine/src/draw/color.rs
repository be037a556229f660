//! Colours and strokes.

/// Red, green, blue and alpha, in sRGB and not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// Nothing at all.
    pub const CLEAR: Self = Self([0; 4]);
    /// As a tint, it changes nothing.
    pub const WHITE: Self = Self([255; 4]);

    /// A solid colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, 255])
    }

    /// With its alpha multiplied by `opacity`.
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity).round() as u8])
    }

    /// The colour a share `t` of the way to `other`.
    pub fn mix(self, other: Self, t: f32) -> Self {
        let mix =
            |from: u8, to: u8| (f32::from(from) * (1.0 - t) + f32::from(to) * t).round() as u8;
        Self(std::array::from_fn(|index| mix(self.0[index], other.0[index])))
    }
}

/// A line's width and colour. `(2.0, color)` converts to one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stroke {
    /// In pixels.
    pub width: f32,
    /// Its colour.
    pub color: Color,
}

impl Stroke {
    /// No line.
    pub const NONE: Self = Self { width: 0.0, color: Color::CLEAR };
}

impl From<(f32, Color)> for Stroke {
    fn from((width, color): (f32, Color)) -> Self {
        Self { width, color }
    }
}
