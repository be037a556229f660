//! The grid and tile layers of an Ogmo Editor 3 level.

use bistro_base::problems::Problem;
use serde_json::Value as Json;

use super::area;
use super::choice::Kind;
use super::layer::Layer;

pub(super) fn recognises(json: &Json) -> bool {
    json["ogmoVersion"].is_string() || json["layers"][0]["gridCellsX"].is_number()
}

pub(super) fn layers(level: &Json) -> Vec<Layer> {
    let layers = level["layers"].as_array().into_iter().flatten();
    // Entities and decals are not in arrays of cells, and a project's layers have no cells at all.
    let has_cells = |layer: &&Json| {
        layer["gridCellsX"].is_number() && layer["entities"].is_null() && layer["decals"].is_null()
    };
    layers.filter(has_cells).cloned().map(layer).collect()
}

fn layer(json: Json) -> Layer {
    let kind = if json["tileset"].is_string() { Kind::Tiles } else { Kind::Values };
    let name = json["name"].as_str().unwrap_or_default().to_owned();
    Layer::new(&name, kind, move |_| {
        let number = |key: &str| json[key].as_f64().unwrap_or(0.0);
        let size = ["gridCellsX", "gridCellsY"].map(|key| number(key) as usize);
        let offset = [("offsetX", "gridCellWidth"), ("offsetY", "gridCellHeight")]
            .map(|(pixels, cell)| number(pixels) / number(cell).max(1.0));
        let values = values(&json, kind).ok_or_else(|| Problem::error("bad-map").form("ogmo"))?;
        area::moved(size, values, offset)
    })
}

/// Tiles are counted from 0 there, with -1 for none, and from 1 here.
fn values(layer: &Json, kind: Kind) -> Option<Vec<i32>> {
    let items = ["grid", "grid2D", "data", "data2D"].iter().find_map(|key| layer[key].as_array());
    let items = items.filter(|_| layer["exportMode"] != 1)?.iter();
    let cells = items.flat_map(|it| it.as_array().map_or(std::slice::from_ref(it), Vec::as_slice));
    let value = |cell: &Json| match kind {
        Kind::Tiles => i32::try_from(cell.as_i64()?).ok()?.checked_add(1),
        _ => cell.as_str()?.parse().ok(),
    };
    cells.map(value).collect()
}
