//! The grid and tile layers of an Ogmo Editor 3 level.

use bistro_base::problems::Problem;
use serde_json::Value as Json;

use super::area;
use super::choice::Kind;
use super::layer::{Layer, bad_key, cell_values, size_in};

pub(super) fn recognises(json: &Json) -> bool {
    json["ogmoVersion"].is_string() || json["layers"][0]["gridCellsX"].is_number()
}

pub(super) fn layers(level: &Json) -> Result<Vec<Layer>, Problem> {
    if level["layers"][0]["definition"].is_string() {
        return Err(Problem::error("bad-map").form("ogmo-project"));
    }
    let all = level["layers"].as_array().into_iter().flatten();
    let has_cells = |layer: &&Json| layer["entities"].is_null() && layer["decals"].is_null();
    let layers: Vec<_> = all.filter(has_cells).cloned().map(layer).collect();
    if layers.is_empty() { Err(Problem::error("bad-map").form("no-cells")) } else { Ok(layers) }
}

fn layer(json: Json) -> Layer {
    let kind = if json["tileset"].is_string() { Kind::Tiles } else { Kind::Values };
    let name = json["name"].as_str().unwrap_or_default().to_owned();
    Layer::new(&name, kind, move |_| {
        let number = |key: &str| json[key].as_f64().unwrap_or(0.0);
        let size = size_in(&json, ["gridCellsX", "gridCellsY"])?;
        let offset = [("offsetX", "gridCellWidth"), ("offsetY", "gridCellHeight")]
            .map(|(pixels, cell)| number(pixels) / number(cell).max(1.0));
        area::moved(size, values(&json, kind, size[0])?, offset)
    })
}

/// Tiles are counted from 0 there, with -1 for none, and from 1 here.
fn values(layer: &Json, kind: Kind, width: usize) -> Result<Vec<i32>, Problem> {
    if layer["exportMode"] == 1 {
        return Err(Problem::error("bad-map").form("ogmo-coordinates"));
    }
    let items = ["grid", "grid2D", "data", "data2D"].iter().find_map(|key| layer[key].as_array());
    let missing = || bad_key(if kind == Kind::Tiles { "data" } else { "grid" });
    let items = items.ok_or_else(missing)?.iter();
    let cells = items.flat_map(|it| it.as_array().map_or(std::slice::from_ref(it), Vec::as_slice));
    let value = |cell: &Json| match kind {
        Kind::Tiles => i32::try_from(cell.as_i64()?).ok()?.checked_add(1),
        _ => cell.as_str()?.parse().ok(),
    };
    cell_values(cells, width, value).map_err(|problem| match kind {
        Kind::Tiles => problem,
        _ => problem.form("ogmo-legend"),
    })
}
