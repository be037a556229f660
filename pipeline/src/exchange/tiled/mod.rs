//! Tiled's maps. A `.tmx` is first put in the shape of a `.tmj`, so that both are read alike.

mod map;
mod objects;
mod tiles;
mod tilesets;
mod tmx;
mod typed_objects;

use std::path::Path;
use std::sync::Arc;

use bistro_base::json::Extra;
use bistro_base::problems::Problem;
use serde_json::Value as Json;

pub(super) use tiles::ID_BITS;
pub(super) use tmx::as_json;

use super::choice::{Kind, speaks_of_collisions};
use super::layer::{Layer, Role};
use super::tmx_writer::ROLE;
use map::{Content, Map};
use tilesets::{SolidTiles, Tilesets};

/// What `--layer` calls the cells, of any layer, whose tiles collide by their tileset.
const TILE_COLLISIONS: &str = "tile-collisions";

pub(super) fn recognises(json: &Json) -> bool {
    json["layers"].is_array() && (json["type"] == "map" || json["tilewidth"].is_number())
}

pub(super) fn layers(json: &Json, path: &Path) -> Result<Vec<Layer>, Problem> {
    let tilesets = Tilesets::of(json, path);
    let map = Arc::new(Map::read(json, path, &tilesets)?);
    let is_own = map.layers.iter().any(|layer| layer.role == Role::OwnGrid);
    let doubt = tilesets.problem_with(map.scenery());
    let layer = |(index, source): (usize, &map::Source)| {
        let kind = match source.content {
            Content::Tiles(_) if source.role == Role::OwnGrid => Kind::Values,
            Content::Tiles(_) => Kind::Tiles,
            Content::Objects(_) => Kind::Objects,
        };
        let map = Arc::clone(&map);
        let mut layer = Layer::new(&source.name, kind, move |_| map.marks(&map.layers[index]));
        // In a map that Bistro exported, the names of layers and types are the designer's own.
        layer.is_for_collisions =
            if is_own { kind == Kind::Values } else { source.is_for_collisions };
        layer.role = source.role.clone();
        layer.doubt = doubt.clone();
        layer
    };
    let mut layers: Vec<_> = map.layers.iter().enumerate().map(layer).collect();
    let solid = SolidTiles::of(&tilesets, map.tile_size);
    if !solid.is_empty() && map.scenery().any(|id| solid.contains(id)) {
        let cells = move |_| doubt.clone().map_or_else(|| map.solid_cells(&solid), Err);
        layers.push(Layer::new(TILE_COLLISIONS, Kind::Tiles, cells));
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

/// What Bistro exported a layer as.
fn own_role(layer: &Json) -> Option<String> {
    Some(properties(layer).get(ROLE)?.as_str()?.to_owned())
}

/// Tiled has called a class a type, before and since version 1.9.
fn class(holder: &Json) -> &str {
    text(&holder[if text(&holder["type"]).is_empty() { "class" } else { "type" }])
}

/// The custom properties. XML has their numbers and flags as text.
fn properties(holder: &Json) -> Extra {
    let read = |property: &Json| {
        let is_typed = ["int", "float", "bool", "object"].contains(&text(&property["type"]));
        let typed = property["value"].as_str().filter(|_| is_typed).and_then(|it| it.parse().ok());
        (text(&property["name"]).to_owned(), typed.unwrap_or_else(|| property["value"].clone()))
    };
    items(&holder["properties"]).map(read).collect()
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
