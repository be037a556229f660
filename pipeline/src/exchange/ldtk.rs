//! LDtk's IntGrid and tile layers, with levels in the project, under `worlds` or in files of their own.

use std::path::Path;

use bistro_base::problems::Problem;
use bistro_base::{disk, json};
use serde_json::Value as Json;

use super::area;
use super::choice::Kind;
use super::layer::{Layer, not_a_number};
use crate::room_files::check_size;

pub(super) fn recognises(json: &Json) -> bool {
    json["jsonVersion"].is_string() || json["layerInstances"].is_array()
}

pub(super) fn layers(project: Json, path: &Path) -> Result<Vec<Layer>, Problem> {
    let worlds = items(&project["worlds"]).map(|world| (world["identifier"].as_str(), world));
    let in_worlds = worlds.chain([(None, &project)]);
    let levels = in_worlds
        .flat_map(|(world, holder)| items(&holder["levels"]).map(move |level| (world, level)));
    let alone = project["layerInstances"].is_array().then_some((None, &project));
    let mut layers = Vec::new();
    for (world, level) in levels.chain(alone) {
        let name =
            world.into_iter().chain(level["identifier"].as_str()).collect::<Vec<_>>().join("/");
        let external =
            level["externalRelPath"].as_str().filter(|_| !level["layerInstances"].is_array());
        let external =
            external.map(|relative| read_level(&path.with_file_name(relative))).transpose()?;
        let instances = items(&external.as_ref().unwrap_or(level)["layerInstances"]);
        layers.extend(instances.filter_map(|instance| layer(&name, instance.clone())));
    }
    Ok(layers)
}

fn read_level(path: &Path) -> Result<Json, Problem> {
    let file = path.display().to_string();
    json::parse(&file, &disk::text(&file, disk::read(path)?.bytes())?)
}

fn layer(level: &str, instance: Json) -> Option<Layer> {
    let name = instance["__identifier"].as_str()?.to_owned();
    let kind = match instance["__type"].as_str() {
        Some("Entities") => return None,
        Some("IntGrid") => Kind::Values,
        _ => Kind::Tiles,
    };
    let mut layer = Layer::new(&name, kind, move |_| {
        let size = ["__cWid", "__cHei"].map(|key| instance[key].as_u64().unwrap_or(0) as usize);
        check_size(size[0], size[1])?;
        let values = match kind {
            Kind::Values => int_grid(&instance)?,
            _ => tiles(&instance, size),
        };
        area::moved(size, values, offset(&instance))
    });
    layer.level = Some(level.to_owned());
    Some(layer)
}

/// In cells. An auto-layer's tiles belong to the cells whose rules made them, wherever they are drawn.
fn offset(instance: &Json) -> [f64; 2] {
    let number = |key: &str| instance[key].as_f64().unwrap_or(0.0);
    match instance["__type"] == "AutoLayer" {
        true => [0.0; 2],
        false => ["__pxTotalOffsetX", "__pxTotalOffsetY"]
            .map(|key| number(key) / number("__gridSize").max(1.0)),
    }
}

fn int_grid(instance: &Json) -> Result<Vec<i32>, Problem> {
    let number = |value: &Json| {
        value.as_i64().and_then(|it| i32::try_from(it).ok()).ok_or_else(|| not_a_number(value))
    };
    let values = instance["intGridCsv"].as_array();
    values.ok_or_else(|| Problem::error("bad-map").form("old-ldtk"))?.iter().map(number).collect()
}

/// Each cell's topmost tile, counted from 1. Rules can put tiles outside the level; those are not in it.
fn tiles(instance: &Json, size: [usize; 2]) -> Vec<i32> {
    let side = instance["__gridSize"].as_u64().unwrap_or(1).max(1);
    let mut values = vec![0; size[0] * size[1]];
    for tile in items(&instance["autoLayerTiles"]).chain(items(&instance["gridTiles"])) {
        let along = |axis: usize| {
            Some((tile["px"][axis].as_u64()? / side) as usize).filter(|at| *at < size[axis])
        };
        if let (Some(x), Some(y)) = (along(0), along(1)) {
            let id = tile["t"].as_i64().and_then(|id| i32::try_from(id).ok()).unwrap_or(0);
            values[y * size[0] + x] = id.max(0).saturating_add(1);
        }
    }
    values
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}
