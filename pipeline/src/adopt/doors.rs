//! A game's table of door cells as door pairs.
//!
//! Such tables differ in their column names, so a row is read mostly by its values: two rooms' ids, and
//! the cell in the first or in both, as `x` and `y` or as an index into the room's flat array.

use std::path::Path;

use bistro_runtime::content::Cell;
use heck::ToSnakeCase;
use serde_json::Value as Json;

use super::{Find, Growing, Options, read_json};
use crate::disk;
use crate::maps::{DoorEnd, DoorPair, operations};
use crate::problems::{Place, Problem};
use crate::project::Sources;
use crate::tables::{self, Audience, TableConfig, same_name};

/// One row: a door's cell, the room that it leads to, and where in that room if the row says.
struct Way {
    from: DoorEnd,
    to_room: String,
    to: Option<Cell>,
    one_way: Option<bool>,
    place: Place,
}

pub(super) fn add(
    project: &mut Growing,
    find: &Find,
    path: &Path,
    options: Options,
) -> Result<(), Problem> {
    let mut ways = Vec::new();
    for (row, place) in rows(find, path, &mut project.to_do)? {
        match way(&row, &place, &project.sources, options) {
            Some(way) => ways.push(way),
            None => project.to_do.push(Problem::error("not-adopted").form("door").at(place)),
        }
    }
    let ends: Vec<_> =
        ways.iter().map(|way| far_end(way, &ways).map(|far| (way.from.clone(), far))).collect();
    let has_reverse =
        |(a, b): &(DoorEnd, DoorEnd)| ends.iter().flatten().any(|(from, to)| (from, to) == (b, a));
    // Where doors are listed from both sides, one that is listed from only one leads only one way.
    let lists_both_sides = ends.iter().flatten().any(has_reverse);
    let mut pairs: Vec<DoorPair> = Vec::new();
    for (way, ends) in ways.iter().zip(&ends) {
        let Some(ends @ (a, b)) = ends else {
            project.to_do.push(
                Problem::error("not-adopted")
                    .form("far-end")
                    .arg("room", &way.to_room)
                    .at(way.place.clone()),
            );
            continue;
        };
        if !pairs.iter().any(|pair| (&pair.a, &pair.b) == (b, a)) {
            let one_way = !has_reverse(ends) && way.one_way.unwrap_or(lists_both_sides);
            pairs.push(DoorPair { one_way, ..DoorPair::new(a.clone(), b.clone()) });
        }
    }
    operations::change_doors(&mut project.sources, |doors| doors.pairs.extend(pairs))
}

fn rows(
    find: &Find,
    path: &Path,
    problems: &mut Vec<Problem>,
) -> Result<Vec<(Json, Place)>, Problem> {
    if find.is_json() {
        let rows = match read_json(path)? {
            Json::Object(by_id) => by_id.into_values().collect(),
            other => other.as_array().cloned().unwrap_or_default(),
        };
        return Ok(rows.into_iter().map(|row| (row, Place::path(path))).collect());
    }
    let file = path.display().to_string();
    let workbook = tables::read_workbook(&file, disk::read(path)?.bytes())?;
    let (config, mut found) =
        (TableConfig { sheet: find.sheet.clone(), ..TableConfig::default() }, Vec::new());
    let table = tables::read_table(&file, &workbook, None, &config, &mut found).unwrap_or_default();
    problems.extend(found.into_iter().filter(Problem::is_error));
    let fields = table.schema.fields(Audience::Server);
    Ok(table.rows().map(|row| (row.to_json(&fields), row.own_place())).collect())
}

fn way(row: &Json, place: &Place, sources: &Sources, options: Options) -> Option<Way> {
    let (mut rooms, mut numbers, mut one_way, mut are_pairs, mut y_first) =
        (Vec::new(), Vec::new(), None, false, false);
    for (column, value) in
        row.as_object()?.iter().filter(|(column, _)| !is_beside_the_point(column))
    {
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let parts =
            text.split(|c: char| "[]()（）,，|; ".contains(c)).filter(|part| !part.is_empty());
        let name = column.to_lowercase();
        if same_name(column, "one_way") || column == "单向" {
            one_way = Some(!matches!(text.as_str(), "false" | "0"));
        } else if sources.room(&text).is_some() && text.parse::<i32>().is_err() {
            rooms.push(text);
        } else if let Ok(found) = parts.map(str::parse).collect::<Result<Vec<i32>, _>>() {
            let is_y = name.ends_with('y') || name.ends_with("row") || name.ends_with('行');
            y_first |= is_y && numbers.is_empty();
            are_pairs |= is_y || found.len() == 2;
            numbers.extend(found);
        }
    }
    let [from_room, to_room] = <[String; 2]>::try_from(rooms).ok()?;
    let cell = |room: &str, numbers: &[i32]| {
        let [width, height] = sources.room(room)?.grid.size();
        let [x, y] = match *numbers {
            [index] => [index % width, index / width],
            [y, x] if y_first => [x, y],
            [x, y] => [x, y],
            _ => return None,
        };
        Some(Cell { x, y: if options.flip_y { (height - 1).checked_sub(y)? } else { y } })
    };
    let (near, far) =
        numbers.split_at_checked(if are_pairs || numbers.len() == 4 { 2 } else { 1 })?;
    let to = if far.is_empty() { None } else { Some(cell(&to_room, far)?) };
    Some(Way {
        from: DoorEnd::new(&from_room, cell(&from_room, near)?),
        to_room,
        to,
        one_way,
        place: place.clone(),
    })
}

/// Ids and costs are numbers too, and must not be taken for cells.
fn is_beside_the_point(column: &str) -> bool {
    const OF_DOORS: [&str; 19] = [
        "at", "cell", "col", "from", "grid", "idx", "index", "map", "pos", "room", "row", "scene",
        "src", "target", "to", "dst", "way", "x", "y",
    ];
    const IN_CHINESE: [&str; 12] =
        ["房间", "地图", "场景", "目标", "格", "位置", "坐标", "索引", "行", "列", "单向", "终点"];
    let words = column.to_snake_case();
    let words: Vec<_> =
        words.split('_').map(|word| word.trim_end_matches(|c: char| c.is_ascii_digit())).collect();
    let is_word = |word: &&str| {
        OF_DOORS.contains(word)
            || word.strip_prefix("to").is_some_and(|rest| OF_DOORS.contains(&rest))
    };
    !words.iter().any(is_word) && !IN_CHINESE.iter().any(|word| column.contains(word))
}

/// Without a cell of its own, a door comes out at the one door that leads back.
fn far_end(way: &Way, ways: &[Way]) -> Option<DoorEnd> {
    let back: Vec<_> = ways
        .iter()
        .filter(|it| it.from.room == way.to_room && it.to_room == way.from.room)
        .collect();
    match (way.to, &back[..]) {
        (Some(at), _) => Some(DoorEnd::new(&way.to_room, at)),
        (None, [only]) => Some(only.from.clone()),
        (None, _) => None,
    }
}
