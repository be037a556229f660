//! Unknown keys are kept, so a misspelt one would silently do nothing. This reports those.

use bistro_base::json::Extra;
use bistro_base::problems::{Place, Problem, is_typo, nearest};

use super::room_place;
use crate::project::DOORS_FILE;
use crate::room_files::{DoorList, LAYERS, OBJECTS, RoomDoc};

const ROOM_KEYS: &[&str] = &[
    "name",
    "tags",
    "page",
    "background",
    "cell_size",
    "origin",
    "grid_from",
    "markers",
    "routes",
    "furniture",
];

pub(super) fn check_room(id: &str, room: &RoomDoc, format: u32, problems: &mut Vec<Problem>) {
    let later: &[_] = if format < 2 { &[] } else { &[LAYERS, OBJECTS] };
    check(&room.extra, &[ROOM_KEYS, later].concat(), || room_place(id), format, problems);
    for layer in &room.layers {
        check(&layer.extra, &["above", "tags"], || room_place(id), format, problems);
    }
    for object in &room.objects {
        check(
            &object.extra,
            &["fields", "tags"],
            || room_place(id).at(object.at),
            format,
            problems,
        );
    }
    if let Some(source) = &room.grid_from {
        check(&source.extra, &["sheet", "range"], || room_place(id), format, problems);
    }
    for piece in &room.furniture {
        check(&piece.extra, &["offset", "tags"], || room_place(id).at(piece.at), format, problems);
    }
}

pub(super) fn check_doors(doors: &DoorList, format: u32, problems: &mut Vec<Problem>) {
    for pair in &doors.pairs {
        let place = || Place::file(DOORS_FILE).room(&pair.a.room).at(pair.a.at);
        check(&pair.extra, &["one_way", "tags"], place, format, problems);
    }
}

fn check(
    extra: &Extra,
    known: &[&str],
    place: impl Fn() -> Place,
    format: u32,
    problems: &mut Vec<Problem>,
) {
    for key in
        extra.keys().filter(|key| !key.starts_with("name@") && !known.contains(&key.as_str()))
    {
        if let Some(meant) = nearest(key, known.iter().copied()) {
            // Format 1 has let a project use any such key for something of its own.
            let problem = match format >= 2 && is_typo(key, meant) {
                true => Problem::error("misspelt-json-key"),
                false => Problem::warning("misspelt-json-key"),
            };
            problems.push(problem.arg("key", key).suggest(Some(meant)).at(place()));
        }
    }
}
