//! The tiles that a map's tilesets say collide. A tileset that is not there says so of none.

use std::collections::BTreeMap;
use std::path::Path;

use bistro_base::problems::Problem;
use bistro_base::{disk, json};
use serde_json::Value as Json;

use super::objects::Object;
use super::{as_json, has_solid_property, items, number, pair};

/// By global id: whether it is plain that the tile blocks its own cell, and no other.
pub(super) struct SolidTiles(BTreeMap<i32, bool>);

impl SolidTiles {
    pub fn of(map: &Json, path: &Path, cell: [f64; 2]) -> Self {
        let mut solid = BTreeMap::new();
        for entry in items(&map["tilesets"]) {
            let external = entry["source"].as_str().and_then(|it| open(&path.with_file_name(it)));
            let tileset = external.as_ref().unwrap_or(entry);
            for tile in items(&tileset["tiles"]) {
                let id = (number(&entry["firstgid"]) + number(&tile["id"])) as i32;
                let shapes = Object::all_in(&tile["objectgroup"]);
                if has_solid_property(tile) {
                    solid.insert(id, true);
                } else if !shapes.is_empty() {
                    let covers = shapes.iter().any(|shape| covers_the_middle(shape, cell));
                    solid.insert(id, covers && is_one_cell(tile, tileset, cell));
                }
            }
        }
        Self(solid)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, id: i32) -> bool {
        self.0.contains_key(&id)
    }

    /// Whether the tile blocks its cell. A fence along one edge, or a tall tree, has no such answer.
    pub fn blocks(&self, id: i32) -> Result<bool, Problem> {
        match self.0.get(&id) {
            Some(false) => {
                Err(Problem::error("inexact-map").form("tile").arg("id", id.to_string()))
            }
            found => Ok(found.is_some()),
        }
    }
}

fn open(path: &Path) -> Option<Json> {
    let bytes = path.is_file().then(|| disk::read(path).ok())??;
    let text = disk::text("", bytes.bytes()).ok()?;
    if text.trim_start().starts_with('<') { as_json("", &text) } else { json::parse("", &text) }
        .ok()
}

fn is_one_cell(tile: &Json, tileset: &Json, cell: [f64; 2]) -> bool {
    let own = Some(pair(tile, ["imagewidth", "imageheight"])).filter(|size| *size != [0.0; 2]);
    own.unwrap_or(pair(tileset, ["tilewidth", "tileheight"])) == cell
        && pair(&tileset["tileoffset"], ["x", "y"]) == [0.0; 2]
}

fn covers_the_middle(shape: &Object, cell: [f64; 2]) -> bool {
    shape.bounds.is_some_and(|[least, most]| {
        [0, 1].into_iter().all(|axis| (least[axis]..=most[axis]).contains(&(cell[axis] / 2.0)))
    })
}
