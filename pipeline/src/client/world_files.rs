//! `position.json` and `world.json` as the client gets them, and their JSON Schemas.

use std::collections::HashSet;

use bistro_engine::world::{Cell, Room, World};
use serde_json::{Value as Json, json};

use super::hints::narrow;
use super::json_schemas::{by_name, list, object, of};
use super::named_types::KnownTypes;
use super::object_schema::ObjectSchema;
use crate::check::Snapshot;
use crate::config::{Case, Direction, POSITION, Profile, WORLD};
use crate::export_plan::bracketed_lines;

pub(super) fn texts(world: &World, profile: &Profile) -> Vec<(&'static str, String)> {
    let position = profile.ships(POSITION).then(|| (POSITION, position_text(world, profile)));
    let world = profile.ships(WORLD).then(|| (WORLD, world_text(world, profile)));
    position.into_iter().chain(world).collect()
}

fn position_text(world: &World, profile: &Profile) -> String {
    let entry = |room: &Room| {
        let mut rows: Vec<_> =
            room.grid.values().chunks(room.grid.width().max(1) as usize).collect();
        if profile.y == Direction::Up {
            rows.reverse();
        }
        let cells = serde_json::to_string(&rows.concat()).unwrap_or_default();
        format!("{}:{cells}", json!(profile.key_of_room(&room.id)))
    };
    bracketed_lines('{', world.rooms.iter().map(entry), '}')
}

fn world_text(world: &World, profile: &Profile) -> String {
    let json = match profile.y {
        Direction::Down => world.to_world_json(),
        Direction::Up => with_y_up(world).to_world_json(),
    };
    format!("{}\n", recased(json, case_of_world(profile)))
}

/// Each cell is still the same cell: a piece's `at` stays its top-left one. Pixels stay as they are.
fn with_y_up(world: &World) -> World {
    let flip = |cell: &mut Cell, height: u32| cell.y = height as i32 - 1 - cell.y;
    let mut flipped = world.clone();
    for room in &mut flipped.rooms {
        let listed = room.markers.values_mut().chain(room.routes.values_mut()).flatten();
        let placed = room.furniture.iter_mut().flat_map(|piece| [&mut piece.at, &mut piece.spot]);
        let objects = room.objects.iter_mut().map(|object| &mut object.at);
        listed.chain(placed).chain(objects).for_each(|cell| flip(cell, room.grid.height()));
        for tiles in room.tiles.iter_mut().chain(room.layers.iter_mut().map(|it| &mut it.tiles)) {
            let rows = tiles.cells.chunks(room.grid.width().max(1) as usize);
            tiles.cells = rows.rev().flatten().copied().collect();
        }
        room.page = room.page.map(|[x, y]| [x, y.saturating_neg()]);
    }
    for end in flipped.doors.iter_mut().flat_map(|door| [&mut door.a, &mut door.b]) {
        flip(&mut end.at, world.room(&end.room).map_or(0, |room| room.grid.height()));
    }
    flipped
}

fn case_of_world(profile: &Profile) -> Case {
    profile.files.get(WORLD).and_then(|own| own.case).unwrap_or(profile.case)
}

fn recased(json: Json, case: Case) -> Json {
    let entry = |(key, value): (String, Json)| {
        let value = match (key.as_str(), value) {
            // A designer's names stay as they are.
            ("markers" | "routes", named) => named,
            ("object_types", Json::Object(types)) => {
                types.into_iter().map(|(name, kind)| (name, recased(kind, case))).collect()
            }
            // As a table's columns, whose values are not looked into.
            ("fields", Json::Object(fields)) => {
                fields.into_iter().map(|(name, value)| (case.apply(&name), value)).collect()
            }
            (_, value) => recased(value, case),
        };
        (case.apply(&key), value)
    };
    match json {
        Json::Array(items) => items.into_iter().map(|item| recased(item, case)).collect(),
        Json::Object(entries) => Json::Object(entries.into_iter().map(entry).collect()),
        simple => simple,
    }
}

/// `taken` has the names of other files' types.
pub(super) fn schemas(
    snapshot: &Snapshot,
    known: &KnownTypes,
    taken: &mut HashSet<String>,
) -> Vec<(&'static str, Json)> {
    let profile = &snapshot.config.export;
    let (case, definitions) = (case_of_world(profile), Default::default());
    let mut later = ObjectSchema { snapshot, known, case, taken, definitions };
    let more = (snapshot.config.format >= 2).then(|| later.room_members());
    let mut world = world_schema(case, more.as_ref().map_or(&[], |members| &members[..]));
    later.definitions.into_iter().for_each(|(name, schema)| world["$defs"][name] = schema);
    let position = by_name(list(narrow("integer")));
    let both = [(POSITION, position), (WORLD, world)];
    both.into_iter().filter(|(name, _)| profile.ships(name)).collect()
}

fn world_schema(case: Case, more_of_a_room: &[(&str, Json)]) -> Json {
    let object = |members: &[(&str, Json)]| object(case, members);
    let named = |name: &str| json!({ "$ref": format!("#/$defs/{name}") });
    let pair = |kind| json!({ "type": "array", "prefixItems": [narrow(kind), narrow(kind)], "minItems": 2, "maxItems": 2 });
    let cells_by_name = by_name(list(named("Cell")));
    let room = [
        ("id", of("string")),
        ("name", of("string")),
        ("page?", pair("integer")),
        ("background?", of("string")),
        ("cell_size?", narrow("number")),
        ("origin?", pair("number")),
        ("markers", cells_by_name.clone()),
        ("routes", cells_by_name),
        ("furniture", list(named("Placement"))),
        ("width", narrow("integer")),
        ("height", narrow("integer")),
        ("walkable", list(narrow("integer"))),
    ];
    let placement = [
        ("group", of("string")),
        ("at", named("Cell")),
        ("spot", named("Cell")),
        ("offset?", pair("number")),
    ];
    json!({
        "$ref": "#/$defs/World",
        "$defs": {
            "World": object(&[("rooms", list(named("Room"))), ("doors", list(named("Door")))]),
            "Room": object(&[&room, more_of_a_room].concat()),
            "Placement": object(&placement),
            "Door": object(&[("a", named("DoorEnd")), ("b", named("DoorEnd")), ("one_way?", of("boolean"))]),
            "DoorEnd": object(&[("room", of("string")), ("at", named("Cell"))]),
            "Cell": pair("integer"),
        },
    })
}
