//! Tiled's maps. A `.tmx` is first put in the shape of a `.tmj`, so that both are read alike.

mod map;
mod objects;
mod tiles;
mod tilesets;
mod tmx;

use std::path::Path;
use std::sync::Arc;

use bistro_base::problems::Problem;
use serde_json::Value as Json;

pub(super) use tiles::ID_BITS;
pub(super) use tmx::as_json;

use super::choice::{Kind, speaks_of_collisions};
use super::layer::Layer;
use map::{Content, Map};
use tilesets::SolidTiles;

/// What `--layer` calls the cells, of any layer, whose tiles collide by their tileset.
const TILE_COLLISIONS: &str = "tile-collisions";

pub(super) fn recognises(json: &Json) -> bool {
    json["layers"].is_array() && (json["type"] == "map" || json["tilewidth"].is_number())
}

pub(super) fn layers(json: &Json, path: &Path) -> Result<Vec<Layer>, Problem> {
    let map = Arc::new(Map::read(json)?);
    let layer = |(index, source): (usize, &map::Source)| {
        let kind = match source.content {
            Content::Tiles(_) => Kind::Tiles,
            Content::Objects(_) => Kind::Objects,
        };
        let map = Arc::clone(&map);
        let mut layer = Layer::new(&source.name, kind, move |_| map.marks(&map.layers[index]));
        layer.is_for_collisions = source.is_for_collisions;
        layer
    };
    let mut layers: Vec<_> = map.layers.iter().enumerate().map(layer).collect();
    let solid = SolidTiles::of(json, path, map.tile_size);
    if map.has_solid_scenery(&solid) {
        layers.push(Layer::new(TILE_COLLISIONS, Kind::Tiles, move |_| map.solid_cells(&solid)));
    }
    Ok(layers)
}

/// Whether a class or a custom property says that a layer or an object collides.
fn is_marked_solid(holder: &Json) -> bool {
    speaks_of_collisions(text(&holder["class"])) || has_solid_property(holder)
}

fn has_solid_property(holder: &Json) -> bool {
    let is = |property: &Json, wanted: bool| {
        property["value"] == wanted || text(&property["value"]).parse() == Ok(wanted)
    };
    items(&holder["properties"]).any(|property| match text(&property["name"]) {
        "walkable" | "passable" => is(property, false),
        name => speaks_of_collisions(name) && is(property, true),
    })
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Json) -> &str {
    value.as_str().unwrap_or_default()
}

/// XML's numbers are text, and both formats leave a 0 out.
fn number(value: &Json) -> f64 {
    value.as_f64().or_else(|| text(value).trim().parse().ok()).unwrap_or(0.0)
}

fn pair(holder: &Json, keys: [&str; 2]) -> [f64; 2] {
    keys.map(|key| number(&holder[key]))
}
