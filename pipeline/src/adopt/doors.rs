//! A game's table of door cells as door pairs, and the profile that exports them as that table again.

use std::path::Path;

use bistro_base::disk;
use bistro_base::json::Extra;
use bistro_base::problems::{Place, Problem};
use bistro_engine::world::Cell;
use serde_json::{Value as Json, json};

use super::door_row::Way;
use super::{Draft, Find, Options, read_json};
use crate::client::id_value;
use crate::config::{RowShape, TableConfig};
use crate::maps::operations;
use crate::project::Sources;
use crate::room_files::{DoorEnd, DoorPair};
use crate::tables::{self, Audience};

/// A row, with its key if the file is a map.
struct Row {
    json: Json,
    key: Option<String>,
    place: Place,
}

/// With `is_exported`, the ends keep the rows' other columns.
pub(super) fn add(
    project: &mut Draft,
    find: &Find,
    path: &Path,
    options: Options,
    is_exported: bool,
) -> Result<(), Problem> {
    let rows = match find.is_json() {
        true => json_rows(&read_json(path)?, &Place::path(path)),
        false => sheet_rows(find, path, &mut project.to_do)?,
    };
    let (mut ways, mut places) = (Vec::new(), Vec::new());
    for row in rows {
        let Some(mut way) = row.way(&project.sources, options) else {
            project.to_do.push(Problem::error("not-adopted").form("door").at(row.place));
            continue;
        };
        if !is_exported {
            way.from.extra = Extra::new();
        }
        ways.push(way);
        places.push(row.place);
    }
    let lists_both_sides = lists_both_sides(&ways);
    let mut pairs: Vec<DoorPair> = Vec::new();
    for (way, place) in ways.iter().zip(places) {
        let back = way_back(way, &ways);
        let bare = far_cell(way, &ways).map(|at| DoorEnd::new(&way.to_room, at));
        let Some(far) = back.map(|back| back.from.clone()).or(bare) else {
            let problem = Problem::error("not-adopted").form("far-end").arg("room", &way.to_room);
            project.to_do.push(problem.at(place));
            continue;
        };
        if !pairs.iter().any(|pair| (&pair.a, &pair.b) == (&far, &way.from)) {
            // Where doors are listed from both sides, one that is listed from only one leads one way.
            let one_way = back.is_none() && way.one_way.unwrap_or(lists_both_sides);
            pairs.push(DoorPair { one_way, ..DoorPair::new(way.from.clone(), far) });
        }
    }
    operations::change_doors(&mut project.sources, |doors| doors.pairs.extend(pairs))
}

/// `[export.doors]` for the game's JSON file, unless no row of it gives a door.
pub(super) fn profile(
    file: &str,
    json: &Json,
    sources: &Sources,
    options: Options,
) -> Option<Json> {
    let rows = json_rows(json, &Place::default());
    let ways: Vec<_> = rows.iter().filter_map(|row| row.way(sources, options)).collect();
    let fullest = ways.iter().rev().max_by_key(|way| way.pattern.as_object().map(Extra::len))?;
    let mut profile = json!({ "file": file, "row": fullest.pattern });
    if json.is_object() {
        profile["shape"] = json!(RowShape::Map);
    }
    if !lists_both_sides(&ways) {
        profile["once"] = true.into();
    }
    Some(profile)
}

impl Row {
    fn way(&self, sources: &Sources, options: Options) -> Option<Way> {
        let mut way = Way::read(&self.json, sources, options.flip_y)?;
        if let Some(key) = &self.key {
            way.from.extra.entry("id").or_insert(id_value(key));
        }
        Some(way)
    }
}

fn json_rows(json: &Json, place: &Place) -> Vec<Row> {
    let row = |key, json: &Json| Row { json: json.clone(), key, place: place.clone() };
    match json {
        Json::Object(by_id) => by_id.iter().map(|(id, json)| row(Some(id.clone()), json)).collect(),
        _ => json.as_array().into_iter().flatten().map(|json| row(None, json)).collect(),
    }
}

fn sheet_rows(find: &Find, path: &Path, problems: &mut Vec<Problem>) -> Result<Vec<Row>, Problem> {
    let file = path.display().to_string();
    let workbook = bistro_workbook::read_workbook(&file, disk::read(path)?.bytes())?;
    let (config, mut found) =
        (TableConfig { sheet: find.sheet.clone(), ..TableConfig::default() }, Vec::new());
    let table = tables::read_table(&file, &workbook, None, &config, &mut found).unwrap_or_default();
    problems.extend(found.into_iter().filter(Problem::is_error));
    let fields = table.schema.fields(Audience::Server);
    let rows =
        table.rows().map(|it| Row { json: it.to_json(&fields), key: None, place: it.own_place() });
    Ok(rows.collect())
}

fn lists_both_sides(ways: &[Way]) -> bool {
    ways.iter().any(|way| way_back(way, ways).is_some())
}

/// The row for the same door from its other side.
fn way_back<'a>(way: &Way, ways: &'a [Way]) -> Option<&'a Way> {
    let at = far_cell(way, ways)?;
    leading_back(way, ways).find(|it| it.from.at == at && far_cell(it, ways) == Some(way.from.at))
}

/// Without a cell of its own, a door comes out at the one door that leads back.
fn far_cell(way: &Way, ways: &[Way]) -> Option<Cell> {
    way.to.or_else(|| match Vec::from_iter(leading_back(way, ways))[..] {
        [only] => Some(only.from.at),
        _ => None,
    })
}

fn leading_back<'a>(way: &Way, ways: &'a [Way]) -> impl Iterator<Item = &'a Way> {
    ways.iter().filter(move |it| it.from.room == way.to_room && it.to_room == way.from.room)
}
