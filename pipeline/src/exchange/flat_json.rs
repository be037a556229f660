//! Grids as a game's own JSON has them: a flat array, an array of rows, or several of those by name.

use bistro_base::problems::{Cause, Problem};
use serde_json::Value as Json;

use super::choice::Kind;
use super::layer::{Layer, Marks, Reading, not_a_number};

/// The standard room, which is what 273 values are taken for.
const STANDARD: [usize; 2] = [13, 21];

pub(super) fn layers(json: Json) -> Vec<Layer> {
    let stated = ["width", "height"].map(|key| json[key].as_u64().map(|it| it as usize));
    let named = match json {
        Json::Object(entries) => entries.into_iter().collect(),
        alone => vec![(String::new(), alone)],
    };
    let layer = |(name, json): (String, Json)| match json {
        Json::Array(items) if !items.first().is_some_and(Json::is_object) => {
            Some(Layer::new(&name, Kind::Values, move |reading| marks(&items, reading, stated)))
        }
        _ => None,
    };
    named.into_iter().filter_map(layer).collect()
}

/// `stated` is the width and the height that the file gives beside its arrays.
fn marks(items: &[Json], reading: Reading, stated: [Option<usize>; 2]) -> Result<Marks, Problem> {
    if let Some(Json::Array(first)) = items.first() {
        let ragged =
            items.iter().position(|row| row.as_array().is_none_or(|row| row.len() != first.len()));
        if let Some(row) = ragged {
            return Err(Problem::error("bad-map")
                .form("ragged")
                .arg("row", row)
                .arg("width", first.len()));
        }
        let values = items.iter().filter_map(Json::as_array).flatten().map(number);
        return Marks::of_numbers(first.len(), items.len(), values.collect::<Result<_, _>>()?);
    }
    let values: Vec<_> = items.iter().map(number).collect::<Result<_, _>>()?;
    // A size that does not fit the values is in pixels, or is something else's.
    if let [Some(width), Some(height)] = stated
        && width.checked_mul(height) == Some(values.len())
    {
        return Marks::of_numbers(width, height, values);
    }
    let standard = (values.len() == STANDARD[0] * STANDARD[1]).then_some(STANDARD[0]);
    let unknown =
        || Problem::error("unknown-width").because(Cause::UnknownWidth).arg("count", values.len());
    let width = reading.width.or(standard).ok_or_else(unknown)?;
    Marks::of_numbers(width, values.len().div_ceil(width.max(1)), values)
}

fn number(value: &Json) -> Result<i32, Problem> {
    let number = match value {
        Json::Bool(filled) => Some(f64::from(*filled)),
        Json::String(text) => text.trim().parse().ok(),
        other => other.as_f64(),
    };
    number
        .filter(|it| f64::from(*it as i32) == *it)
        .map(|it| it as i32)
        .ok_or_else(|| not_a_number(value))
}
