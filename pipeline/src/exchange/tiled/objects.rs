//! Tiled's objects, as far as they say what is in the way.

use bistro_base::problems::Problem;
use serde_json::Value as Json;

use super::{ID_BITS, is_marked_solid, items, number, pair, text};
use crate::exchange::choice::speaks_of_collisions;

pub(super) struct Object {
    id: u64,
    /// The corners of the rectangle around it, in pixels. Unknown if it is turned, or if a template
    /// or a tileset has a say in them.
    pub bounds: Option<[[f64; 2]; 2]>,
    pub is_rectangle: bool,
    /// Whether its own class, name or properties say that it collides.
    pub is_solid: bool,
    pub tile: Option<i32>,
}

impl Object {
    /// The objects of a layer or a tile, less points and text, which are in nobody's way.
    pub fn all_in(group: &Json) -> Vec<Self> {
        items(&group["objects"]).filter_map(Self::read).collect()
    }

    fn read(object: &Json) -> Option<Self> {
        let has = |key: &str| !matches!(object[key], Json::Null | Json::Bool(false));
        let (at, size) = (pair(object, ["x", "y"]), pair(object, ["width", "height"]));
        let outline = items(&object["polygon"]).chain(items(&object["polyline"]));
        let points: Vec<_> =
            outline.map(|it| pair(it, ["x", "y"])).chain([[0.0; 2], size]).collect();
        let is_borrowed = has("gid") || has("template");
        if has("point") || has("text") || !is_borrowed && points.iter().all(|it| *it == [0.0; 2]) {
            return None;
        }
        let corner = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| at[axis] + points.iter().map(|it| it[axis]).fold(0.0, pick))
        };
        let is_placed = !is_borrowed && number(&object["rotation"]) % 360.0 == 0.0;
        // Tiled has called an object's class its type, before and since version 1.9.
        let label = text(&object[if text(&object["type"]).is_empty() { "name" } else { "type" }]);
        Some(Self {
            id: number(&object["id"]) as u64,
            bounds: is_placed.then(|| [corner(f64::min), corner(f64::max)]),
            is_rectangle: !["ellipse", "capsule", "polygon", "polyline"].into_iter().any(has),
            is_solid: is_marked_solid(object) || speaks_of_collisions(label) || means_walls(label),
            tile: has("gid").then(|| (number(&object["gid"]) as u32 & ID_BITS) as i32),
        })
    }

    pub fn is_not_whole_cells(&self) -> Problem {
        Problem::error("inexact-map").form("object").arg("id", self.id.to_string())
    }
}

/// Shapes that are called walls are what collides. Tiles that are called so may be only their looks.
pub(super) fn means_walls(name: &str) -> bool {
    ["wall", "walls", "墙", "墙壁", "墙体"].contains(&name.trim().to_lowercase().as_str())
}
