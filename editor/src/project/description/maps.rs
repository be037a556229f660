//! Terrains, rules for routes, and types of object.

use bistro_base::tr;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::config::{self, FLOOR, Terrain, Terrains, WALL};
use bistro_pipeline::definition::Subject;
use bistro_pipeline::room_files::MAX_SIDE;
use serde_json::{Value as Json, json};

use super::Control::{self, *};
use super::{COUNT, Entries, Form, Source, entries, field, form, no_keys};

pub(super) const TERRAINS: Control = Cards(&TERRAIN, new_terrains);

const TERRAIN: Form = form(
    "terrain",
    &[
        field("name", Text),
        field("symbol", Symbol).required(),
        field("value", Whole(i32::MIN as i64, i32::MAX as i64)).required(),
        field("walkable", Switch),
        field("color", Color),
        field("sprite", Pick(Source::TileSets)),
        field("autotile", Choice(&["edges", "blob"])),
        field("joins", List(&Pick(Source::Terrains))).rare(),
        field("joins_outside", Switch).rare(),
        field("variants", Whole(1, u8::MAX as i64)).or("1").rare(),
        field("seed", COUNT).or("0").rare(),
        field("invisible", Switch).rare(),
        field("name@zh-CN", Text).rare(),
        field("name@en", Text).rare(),
    ],
);

/// A new one, and the floor and the wall while they are as Bistro has them.
fn new_terrains(snapshot: &Snapshot) -> Vec<(Option<String>, Json)> {
    let own = &snapshot.config.terrains;
    let all = Terrains::new(own);
    let entry = |it: &Terrain| {
        let (symbol, color) = (it.symbol, config::Color(it.rgb()));
        json!({ "symbol": symbol, "value": it.value, "color": color, "walkable": it.walkable })
    };
    let value = (2..).find(|value| all.by_value(*value).is_none()).unwrap_or_default();
    let new = all.spare_symbol().map(|symbol| (None, entry(&Terrain::new(symbol, value, false))));
    let built_in = [FLOOR, WALL].into_iter().filter(|it| own.iter().all(|own| own.symbol != *it));
    let built_in = built_in.filter_map(|symbol| all.by_symbol(symbol));
    let changed = built_in.map(|it| (Some(tr!("form-change", name = it.label())), entry(it)));
    new.into_iter().chain(changed).collect()
}

pub(super) const ROUTES: Control = Map(&entries(
    Some(Source::Routes),
    Group(&form("route", &[field("walkable", Switch)])),
    |_| json!({ "walkable": true }),
));

pub(super) const OBJECTS: Control = Map(&Entries {
    subject: Some(|_| Subject::ObjectType),
    is_ordered: true,
    ..entries(None, Group(&OBJECT), no_keys)
});

const OBJECT: Form = form(
    "object",
    &[
        field("sprite", Pick(Source::Sprites)),
        field("color", Color),
        field("size", Numbers(&["width", "height"], &Whole(1, MAX_SIDE as i64))).or("[1, 1]"),
        field("blocks", Switch),
        field("min", COUNT),
        field("max", COUNT),
        field("fields", Map(&FIELDS)),
    ],
);

const FIELDS: Entries = Entries {
    subject: Some(|path| Subject::Field(path[1].clone())),
    is_ordered: true,
    // The objects that are placed already have no value for it.
    ..entries(None, Column, |_| json!({ "type": "int", "optional": true }))
};
