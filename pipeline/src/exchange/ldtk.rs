//! LDtk's IntGrid and tile layers, with levels in the project, under `worlds` or in files of their own.

use std::path::Path;

use serde_json::Value as Json;

use super::layer::{Layer, Marks, not_a_number};
use crate::disk;
use crate::json;
use crate::maps::check_size;
use crate::problems::Problem;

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
    let is_data = instance["__type"] == "IntGrid";
    if instance["__type"] == "Entities" {
        return None;
    }
    let mut layer = Layer::new(&name, move |_| {
        let [width, height] =
            ["__cWid", "__cHei"].map(|key| instance[key].as_u64().unwrap_or(0) as usize);
        check_size(width, height)?;
        let values = if is_data {
            int_grid(&instance, width * height)?
        } else {
            tiles(&instance, [width, height])
        };
        Marks::of_numbers(width, height, values)
    });
    (layer.level, layer.is_data) = (Some(level.to_owned()), is_data);
    Some(layer)
}

fn int_grid(instance: &Json, cells: usize) -> Result<Vec<i32>, Problem> {
    let number = |value: &Json| {
        value.as_i64().and_then(|it| i32::try_from(it).ok()).ok_or_else(|| not_a_number(value))
    };
    if instance["intGridCsv"].is_array() {
        return items(&instance["intGridCsv"]).map(number).collect();
    }
    // Before LDtk 0.8, only filled cells were listed, with values counted from 0.
    let mut values = vec![0; cells];
    for filled in items(&instance["intGrid"]) {
        let cell = usize::try_from(number(&filled["coordId"])?)
            .ok()
            .and_then(|index| values.get_mut(index));
        *cell.ok_or_else(|| not_a_number(&filled["coordId"]))? =
            number(&filled["v"])?.saturating_add(1);
    }
    Ok(values)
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
