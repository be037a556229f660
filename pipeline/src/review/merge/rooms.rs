//! Merges a room by cell, marker and piece of furniture, and a door list by door.

use bistro_runtime::content::Cell;
use serde_json::{Map, Value as Json, json};

use super::{Three, tree};
use crate::maps::{DoorList, DoorPair, Grid, RoomDoc};
use crate::problems::{Place, Problem};
use crate::review::doors::forebears;
use crate::review::repeats::told_apart;

/// The merged file's text, or `None` if ours already says all of it.
type Text = Result<Option<String>, Vec<Problem>>;

pub(super) fn room(file: &str, rooms: Three<&RoomDoc>) -> Text {
    let (place, mut conflicts) = (Place::file(file), Vec::new());
    let grid = grid(rooms.map(|room| &room.grid), &place, &mut conflicts);
    // A resize may have shifted every cell, and what the other side placed would not have moved along.
    let placed = rooms.map(|room| (&room.furniture, &room.markers, &room.routes));
    let resized = rooms.map(|room| room.grid.size() != rooms.base.grid.size());
    let is_left_behind = |theirs_resized: bool, ours_resized: bool, ours| {
        theirs_resized && !ours_resized && ours != placed.base
    };
    if conflicts.is_empty()
        && (is_left_behind(resized.theirs, resized.ours, placed.ours)
            || is_left_behind(resized.ours, resized.theirs, placed.theirs))
    {
        return Err(vec![resize_conflict(rooms.map(|room| &room.grid), &place)]);
    }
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
    let names = told_apart(room.furniture.iter().map(|piece| piece.group.clone()));
    json["furniture"] =
        names.into_iter().zip(room.furniture.iter().map(|piece| json!(piece))).collect();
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
        conflicts.push(resize_conflict(grids, place));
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

fn resize_conflict(grids: Three<&Grid>, place: &Place) -> Problem {
    let [ours, theirs] =
        [grids.ours, grids.theirs].map(|grid| format!("{} × {}", grid.width(), grid.height()));
    tree::conflict("grid", &ours, &theirs).form("resized").at(place.clone())
}

pub(super) fn doors(file: &str, lists: Three<&DoorList>) -> Text {
    let (place, mut conflicts) = (Place::file(file), Vec::new());
    let base_labels = labels(&lists.base.pairs);
    // A door that was moved still goes by where it was.
    let by_label = |list: &DoorList| {
        let mut doors = Map::new();
        let known = labels(&list.pairs).into_iter().zip(forebears(&lists.base.pairs, &list.pairs));
        for (door, (own, was)) in list.pairs.iter().zip(known) {
            doors.insert(
                was.map_or(format!("+{own}"), |index| base_labels[index].clone()),
                json!(door),
            );
        }
        Json::Object(doors)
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

fn labels(doors: &[DoorPair]) -> Vec<String> {
    told_apart(doors.iter().map(|door| {
        let mut ends = door.ends().map(|end| format!("{}:{}", end.room, end.at));
        if !door.one_way {
            ends.sort();
        }
        ends.join(if door.one_way { " → " } else { " – " })
    }))
}

fn parsed<T: serde::de::DeserializeOwned>(json: Json, place: &Place) -> Result<T, Vec<Problem>> {
    let refusal = |error: serde_json::Error| {
        Problem::error("not-carried-over").arg("cause", error.to_string())
    };
    serde_json::from_value(json).map_err(|error| vec![refusal(error).at(place.clone())])
}
