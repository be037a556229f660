//! How a line of text looks.

use super::Color;

/// How a line of text looks. The typeface is the painter's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The font's size in pixels.
    pub size: f32,
    /// The letters' colour.
    pub color: Color,
    /// Whether they are heavy.
    pub bold: bool,
    /// The colour of an edge round them, an eleventh of `size` wide.
    pub outline: Option<Color>,
}

impl TextStyle {
    /// Ordinary letters.
    pub const fn plain(size: f32, color: Color) -> Self {
        Self { size, color, bold: false, outline: None }
    }

    /// Heavy letters.
    pub const fn bold(size: f32, color: Color) -> Self {
        Self { bold: true, ..Self::plain(size, color) }
    }

    /// Heavy letters with an edge, which show on anything.
    pub const fn outlined(size: f32, color: Color, outline: Color) -> Self {
        Self { outline: Some(outline), ..Self::bold(size, color) }
    }

    /// The height of a box for one line.
    pub fn line_height(self) -> f32 {
        self.size * 1.25
    }

    /// A width for a box round `text`, the same with every painter. Text that needs more shrinks.
    pub fn likely_width(self, text: &str) -> f32 {
        let ems = text.chars().map(|letter| match letter {
            ' ' | ',' | '.' | ':' | '!' | '\'' | 'i' | 'j' | 'l' | 'I' => 0.29,
            'f' | 'r' | 't' | '/' | '-' | '(' | ')' => 0.4,
            'm' | 'w' | 'M' | 'W' | '%' => 0.93,
            'A'..='Z' | '+' => 0.7,
            '0'..='9' => 0.64,
            '\u{2e80}'.. => 1.0,
            _ => 0.6,
        });
        ems.sum::<f32>() * self.size
    }
}
