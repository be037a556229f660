//! The named points of sprites, for rules that go by where an artist has put them.
//!
//! An atlas has them too, but scaled by its quality tier, which must not change how a game goes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The sprites that a game's rules measure, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points(pub BTreeMap<String, SpritePoints>);

/// One sprite, in the pixels that its artist drew.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpritePoints {
    /// Its width and height, with its clear margin.
    pub size: [u32; 2],
    /// From its top left.
    pub points: BTreeMap<String, [i32; 2]>,
}

impl Points {
    /// Where a bundle has them, if its game measures any sprite.
    pub const FILE: &str = "config/sprite-points.json";

    /// `None` for a sprite that is missing.
    pub fn get(&self, sprite: &str) -> Option<&SpritePoints> {
        self.0.get(sprite)
    }
}

impl SpritePoints {
    /// How far a point is to the right of the middle of the lower edge, and how far above it, in
    /// heights of the sprite. `None` if there is no such point inside the picture.
    pub fn above_foot(&self, name: &str) -> Option<[f64; 2]> {
        let ([x, y], [width, height]) =
            (self.points.get(name)?.map(f64::from), self.size.map(f64::from));
        let is_inside = (0.0..=width).contains(&x) && (0.0..=height).contains(&y) && height > 0.0;
        is_inside.then(|| [(x - width / 2.0) / height, 1.0 - y / height])
    }
}
