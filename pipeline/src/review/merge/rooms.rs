//! Merges a room by cell, marker and piece of furniture, and a door list by door.

use bistro_runtime::content::Cell;
use serde_json::{Map, Value as Json, json};

use super::{Three, tree};
use crate::maps::{DoorList, DoorPair, Grid, RoomDoc};
use crate::problems::{Place, Problem};
use crate::review::doors::forebears;

/// The merged file's text, or `None` if ours already says all of it.
type Text = Result<Option<String>, Vec<Problem>>;

pub(super) fn room(file: &str, rooms: Three<&RoomDoc>) -> Text {
    let (place, mut conflicts) = (Place::file(file), Vec::new());
    let grid = grid(rooms.map(|room| &room.grid), &place, &mut conflicts);
    let mut json = tree::merge("", rooms.map(by_name).each_ref(), &place, &mut conflicts);
    let listed = |named: &mut Json| {
        *named = named.as_object().into_iter().flat_map(Map::values).cloned().collect()
    };
    listed(&mut json["furniture"]);
    json["markers"].as_object_mut().into_iter().flat_map(Map::values_mut).for_each(listed);
    let merged = RoomDoc { grid, ..parsed(json, &place)? };
    if conflicts.is_empty() {
        Ok((merged != *rooms.ours).then(|| merged.to_text()))
    } else {
        Err(conflicts)
    }
}

/// The room without its grid, and with each list whose items stand alone turned into an object.
fn by_name(room: &RoomDoc) -> Json {
    let mut json = json!(RoomDoc { grid: Grid::default(), ..room.clone() });
    let mut pieces = Map::new();
    for piece in &room.furniture {
        let mut names = (1..).map(|count| {
            if count == 1 { piece.group.clone() } else { format!("{} ({count})", piece.group) }
        });
        pieces
            .extend(names.find(|name| !pieces.contains_key(name)).map(|name| (name, json!(piece))));
    }
    json["furniture"] = pieces.into();
    let cells = |cells: &Vec<Cell>| {
        cells.iter().map(|cell| (cell.to_string(), json!(cell))).collect::<Json>()
    };
    json["markers"] =
        Json::Object(room.markers.iter().map(|(name, own)| (name.clone(), cells(own))).collect());
    json["routes"] = json!(room.routes);
    json
}

fn grid(grids: Three<&Grid>, place: &Place, conflicts: &mut Vec<Problem>) -> Grid {
    if let Some(winner) = grids.winner() {
        return winner.clone();
    }
    let mut merged = grids.ours.clone();
    // After a resize there is no telling which cell was which.
    if !grids.base.same_shape(grids.ours) || !grids.base.same_shape(grids.theirs) {
        let [ours, theirs] =
            [grids.ours, grids.theirs].map(|grid| format!("{} × {}", grid.width(), grid.height()));
        conflicts.push(tree::conflict("grid", &ours, &theirs).form("resized").at(place.clone()));
        return merged;
    }
    for (cell, base, theirs) in grids.base.changes(grids.theirs) {
        let ours = grids.ours.get(cell).unwrap_or(base);
        match (Three { base, ours, theirs }).winner() {
            Some(symbol) => merged.set(cell, symbol),
            None => {
                let conflict =
                    tree::conflict(&format!("grid {cell}"), &ours.to_string(), &theirs.to_string());
                conflicts.push(conflict.at(place.clone().at(cell)));
            }
        }
    }
    merged
}

pub(super) fn doors(file: &str, lists: Three<&DoorList>) -> Text {
    let (place, mut conflicts) = (Place::file(file), Vec::new());
    let label = |door: &DoorPair| {
        let mut ends = door.ends().map(|end| format!("{}:{}", end.room, end.at));
        ends.sort();
        ends.join(" – ")
    };
    // A door that was moved still goes by where it was.
    let by_label = |list: &DoorList| {
        let doors = list.pairs.iter().zip(forebears(&lists.base.pairs, &list.pairs));
        doors
            .map(|(door, was)| {
                (label(was.map_or(door, |index| &lists.base.pairs[index])), json!(door))
            })
            .collect::<Json>()
    };
    let json = tree::merge("", lists.map(by_label).each_ref(), &place, &mut conflicts);
    let merged: DoorList =
        parsed(json.as_object().into_iter().flat_map(Map::values).cloned().collect(), &place)?;
    if conflicts.is_empty() {
        Ok((merged != *lists.ours).then(|| merged.to_text()))
    } else {
        Err(conflicts)
    }
}

fn parsed<T: serde::de::DeserializeOwned>(json: Json, place: &Place) -> Result<T, Vec<Problem>> {
    let refusal = |error: serde_json::Error| {
        Problem::error("not-carried-over").arg("cause", error.to_string())
    };
    serde_json::from_value(json).map_err(|error| vec![refusal(error).at(place.clone())])
}
