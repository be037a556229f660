//! LDtk's IntGrid and tile layers, with levels in the project, under `worlds` or in files of their own.

use std::path::Path;

use bistro_base::json;
use bistro_base::problems::Problem;
use serde_json::Value as Json;

use super::area;
use super::choice::Kind;
use super::layer::{Layer, bad_key, cell_values, read_linked, size_in};

/// Only the `data.json` of the "super simple export" has this key, which LDtk spells so.
const SIMPLE_EXPORT_KEY: &str = "uniqueIdentifer";

pub(super) fn recognises(json: &Json) -> bool {
    json["jsonVersion"].is_string()
        || json["layerInstances"].is_array()
        || json[SIMPLE_EXPORT_KEY].is_string()
}

pub(super) fn layers(project: Json, path: &Path) -> Result<Vec<Layer>, Problem> {
    let refusal = |form| Problem::error("bad-map").form(form);
    if project[SIMPLE_EXPORT_KEY].is_string() {
        return Err(refusal("ldtk-export"));
    }
    let worlds = items(&project["worlds"]).map(|world| (world["identifier"].as_str(), world));
    let in_worlds = worlds.chain([(None, &project)]);
    let levels = in_worlds
        .flat_map(|(world, holder)| items(&holder["levels"]).map(move |level| (world, level)));
    let alone = project["layerInstances"].is_array().then_some((None, &project));
    let levels: Vec<_> = levels.chain(alone).collect();
    if levels.is_empty() {
        return Err(refusal("no-level"));
    }
    let mut layers = Vec::new();
    for (world, level) in levels {
        let name =
            world.into_iter().chain(level["identifier"].as_str()).collect::<Vec<_>>().join("/");
        let external =
            level["externalRelPath"].as_str().filter(|_| !level["layerInstances"].is_array());
        let external = external.map(|relative| read_level(path, relative)).transpose()?;
        let instances = external.as_ref().unwrap_or(level)["layerInstances"].as_array();
        let instances = instances.ok_or_else(|| refusal("level").arg("level", &name))?;
        layers.extend(instances.iter().filter_map(|instance| layer(&name, instance.clone())));
    }
    if layers.is_empty() { Err(refusal("no-cells")) } else { Ok(layers) }
}

fn read_level(project: &Path, relative: &str) -> Result<Json, Problem> {
    let (file, text) = read_linked(project, relative)?;
    json::parse(&file, &text)
}

fn layer(level: &str, instance: Json) -> Option<Layer> {
    let name = instance["__identifier"].as_str().unwrap_or_default().to_owned();
    let kind = match instance["__type"].as_str() {
        Some("Entities") => return None,
        Some("IntGrid") => Kind::Values,
        _ => Kind::Tiles,
    };
    let mut layer = Layer::new(&name, kind, move |_| {
        let size = size_in(&instance, ["__cWid", "__cHei"])?;
        let values = match kind {
            Kind::Values => int_grid(&instance, size[0])?,
            _ => tiles(&instance, size)?,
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

fn int_grid(instance: &Json, width: usize) -> Result<Vec<i32>, Problem> {
    match instance["intGridCsv"].as_array() {
        Some(cells) => cell_values(cells.iter(), width, |cell| cell.as_i64()?.try_into().ok()),
        None if instance["intGrid"].is_array() => Err(Problem::error("bad-map").form("old-ldtk")),
        None => Err(bad_key("intGridCsv")),
    }
}

/// Each cell's topmost tile, counted from 1. Rules can put tiles outside the level; those are not in it.
fn tiles(instance: &Json, size: [usize; 2]) -> Result<Vec<i32>, Problem> {
    let side = instance["__gridSize"].as_i64().filter(|side| *side > 0);
    let side = side.ok_or_else(|| bad_key("__gridSize"))?;
    let mut values = vec![0; size[0] * size[1]];
    for tile in items(&instance["autoLayerTiles"]).chain(items(&instance["gridTiles"])) {
        let along = |axis: usize| {
            let pixels = tile["px"][axis].as_f64().ok_or_else(|| bad_key("px"))?;
            let cell = (pixels >= 0.0).then(|| (pixels / side as f64) as usize);
            Ok::<_, Problem>(cell.filter(|at| *at < size[axis]))
        };
        if let (Some(x), Some(y)) = (along(0)?, along(1)?) {
            let id = tile["t"].as_i64().and_then(|id| i32::try_from(id).ok());
            values[y * size[0] + x] = id.ok_or_else(|| bad_key("t"))?.max(0).saturating_add(1);
        }
    }
    Ok(values)
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}
