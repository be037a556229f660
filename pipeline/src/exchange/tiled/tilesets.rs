//! What a map's tilesets say of its tiles.

use std::collections::BTreeMap;
use std::path::Path;

use bistro_base::json;
use bistro_base::problems::Problem;
use serde_json::Value as Json;

use super::objects::Object;
use super::{as_json, has_solid_property, items, number, pair, properties};
use crate::exchange::layer::{Mark, read_linked};

/// By global id: whether it is plain that the tile blocks its own cell, and no other.
pub(super) struct SolidTiles(BTreeMap<i32, bool>);

/// Each tileset by its first global id, or why its file cannot be read.
pub(super) struct Tilesets(BTreeMap<i32, Result<Json, Problem>>);

impl Tilesets {
    pub fn of(map: &Json, path: &Path) -> Self {
        let read = |entry: &Json| {
            let external = entry["source"].as_str().map(|relative| open(path, relative));
            (number(&entry["firstgid"]) as i32, external.unwrap_or_else(|| Ok(entry.clone())))
        };
        Self(items(&map["tilesets"]).map(read).collect())
    }

    /// The tileset that has a global id, and what it says of that tile. Either may be null.
    pub fn find(&self, id: i32) -> Result<(&Json, &Json), Problem> {
        let Some((first, tileset)) = self.with(id) else { return Ok((&Json::Null, &Json::Null)) };
        let tileset = tileset.as_ref().map_err(Problem::clone)?;
        let tile = items(&tileset["tiles"]).find(|it| global_id(*first, it) == id);
        Ok((tileset, tile.unwrap_or(&Json::Null)))
    }

    /// Why the tileset of one of these global ids cannot be read.
    pub fn problem_with(&self, mut ids: impl Iterator<Item = i32>) -> Option<Problem> {
        if self.0.values().all(Result::is_ok) {
            return None;
        }
        ids.find_map(|id| self.with(id)?.1.as_ref().err().cloned())
    }

    fn with(&self, id: i32) -> Option<(&i32, &Result<Json, Problem>)> {
        self.0.range(..=id).next_back().filter(|_| id > 0)
    }

    /// The terrains that the tiles which Bistro exported stand for, by global id.
    pub fn terrains(&self) -> BTreeMap<i32, Mark> {
        let terrain = |(id, _, tile)| {
            let keys = properties(tile);
            let symbol = keys.get("bistro:symbol")?.as_str()?.parse().ok()?;
            let value = keys.get("bistro:value")?.as_i64()?.try_into().ok()?;
            Some((id, Mark::Terrain { value, symbol }))
        };
        self.tiles().filter_map(terrain).collect()
    }

    /// Each with its global id and its tileset.
    fn tiles(&self) -> impl Iterator<Item = (i32, &Json, &Json)> {
        let read = self.0.iter().filter_map(|(first, it)| Some((first, it.as_ref().ok()?)));
        read.flat_map(|(first, tileset)| {
            items(&tileset["tiles"]).map(move |tile| (global_id(*first, tile), tileset, tile))
        })
    }
}

fn global_id(first: i32, tile: &Json) -> i32 {
    first.saturating_add(number(&tile["id"]) as i32)
}

impl SolidTiles {
    pub fn of(tilesets: &Tilesets, cell: [f64; 2]) -> Self {
        let mut solid = BTreeMap::new();
        for (id, tileset, tile) in tilesets.tiles() {
            let shapes = Object::all_in(&tile["objectgroup"]);
            if has_solid_property(tile) {
                solid.insert(id, true);
            } else if !shapes.is_empty() {
                let covers = shapes.iter().any(|shape| covers_the_middle(shape, cell));
                solid.insert(id, covers && is_one_cell(tile, tileset, cell));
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

/// A tileset or a template that the `map` names.
pub(super) fn open(map: &Path, relative: &str) -> Result<Json, Problem> {
    let (file, text) = read_linked(map, relative)?;
    if text.trim_start().starts_with('<') {
        as_json(&file, &text)
    } else {
        json::parse(&file, &text)
    }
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
