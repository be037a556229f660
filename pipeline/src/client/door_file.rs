//! The doors as a table of the client's own design, which `[export.doors]` gives one row of.

use std::collections::HashSet;

use bistro_base::json::unquoted;
use bistro_engine::world::{Door, World};
use serde_json::{Map, Value as Json, json};

use super::json_schemas::{list, of};
use crate::check::Snapshot;
use crate::config::{Direction, DoorProfile, Profile, RowShape};
use crate::export_plan::{bracketed_lines, name_and_rest};
use crate::room_files::{DoorEnd, DoorPair};

/// All that is known of one way through a door, by name.
type Way = Map<String, Json>;

pub(super) struct DoorFile<'a> {
    profile: &'a DoorProfile,
    /// In the order of their ids.
    ways: Vec<Way>,
}

impl<'a> DoorFile<'a> {
    pub fn of(snapshot: &'a Snapshot) -> Option<Self> {
        let (export, world) = (&snapshot.config.export, &*snapshot.maps.world);
        let profile = export.doors.as_ref()?;
        let mut ways = Vec::new();
        // The world's doors are those that are switched on and usable, but lack their ends' own keys.
        let ends = |door: &'a Door| [&door.a, &door.b].map(|end| (&end.room, end.at));
        let usable: HashSet<_> = world.doors.iter().map(ends).collect();
        let is_on = |pair: &&DoorPair| {
            snapshot.variant.keeps(&pair.tags)
                && usable.contains(&pair.ends().map(|end| (&end.room, end.at)))
        };
        for pair in snapshot.sources.doors().into_iter().flat_map(|it| &it.pairs).filter(is_on) {
            ways.push(way(pair, [&pair.a, &pair.b], world, export));
            if !pair.one_way && !profile.once {
                ways.push(way(pair, [&pair.b, &pair.a], world, export));
            }
        }
        let mut highest = ways.iter().filter_map(|way| way.get("id")?.as_i64()).max().unwrap_or(0);
        let mut taken = HashSet::new();
        for way in &mut ways {
            if !way.get("id").is_some_and(|id| taken.insert(unquoted(id))) {
                highest = highest.saturating_add(1);
                way.insert("id".into(), highest.into());
            }
        }
        ways.sort_by_key(|way| way["id"].as_i64().unwrap_or(i64::MIN));
        Some(Self { profile, ways })
    }

    pub fn text(&self) -> String {
        let row = |way: &Way| Json::Object(filled_object(&self.profile.row, way));
        let entry = |way: &Way| format!("{}:{}", json!(unquoted(&way["id"])), row(way));
        match self.profile.shape {
            RowShape::Array => {
                bracketed_lines('[', self.ways.iter().map(|it| row(it).to_string()), ']')
            }
            RowShape::Map => bracketed_lines('{', self.ways.iter().map(entry), '}'),
        }
    }

    pub fn schema(&self) -> Json {
        let row = self.schema_of(&Json::Object(self.profile.row.clone()));
        let mut file = self.profile.shape.schema(json!({ "$ref": "#/$defs/DoorListRow" }));
        file["$defs"] = json!({ "DoorListRow": row });
        file
    }

    /// Keys of one's own are declared nowhere, so types are told from the values.
    fn schema_of(&self, pattern: &Json) -> Json {
        let values = || self.ways.iter().filter_map(|way| filled(pattern, way));
        let all =
            |test: fn(&Json) -> bool| values().next().is_some() && values().all(|it| test(&it));
        match pattern {
            Json::Object(members) => {
                let is_always = |own: &Json| self.ways.iter().all(|way| filled(own, way).is_some());
                let required = members.iter().filter(|(_, own)| is_always(own)).map(|(key, _)| key);
                let each = members.iter().map(|(key, own)| (key.clone(), self.schema_of(own)));
                let (properties, required) = (Map::from_iter(each), Vec::from_iter(required));
                json!({ "type": "object", "properties": properties, "required": required })
            }
            Json::Array(items) => {
                let mut kinds: Vec<_> = items.iter().map(|item| self.schema_of(item)).collect();
                kinds.dedup();
                list(if kinds.len() == 1 { kinds.remove(0) } else { json!({}) })
            }
            _ if all(Json::is_number) => of("number"),
            _ if all(Json::is_string) => of("string"),
            _ if all(Json::is_boolean) => of("boolean"),
            _ => json!({}),
        }
    }
}

fn way(pair: &DoorPair, ends: [&DoorEnd; 2], world: &World, export: &Profile) -> Way {
    let mut way = ends[0].extra.clone();
    for (prefix, end) in ["", "to_"].into_iter().zip(ends) {
        let Some(room) = world.room(&end.room) else { continue };
        let [width, height] = [room.grid.width(), room.grid.height()].map(u32::cast_signed);
        let (x, y) = (end.at.x, end.at.y);
        let y = if export.y == Direction::Up { height - 1 - y } else { y };
        let room = id_value(export.key_of_room(&end.room));
        let facts =
            [("room", room), ("x", x.into()), ("y", y.into()), ("index", (y * width + x).into())];
        way.extend(facts.map(|(name, value)| (format!("{prefix}{name}"), value)));
    }
    way.insert("one_way".into(), pair.one_way.into());
    way.insert("one_way_number".into(), u8::from(pair.one_way).into());
    way
}

/// The key of a JSON object as a value: a number, if it is written as one.
pub(crate) fn id_value(key: &str) -> Json {
    key.parse::<i64>().ok().filter(|id| id.to_string() == key).map_or(json!(key), Json::from)
}

/// `None` if it names a key that this way's end lacks. A name on its own keeps its value's type.
fn filled(pattern: &Json, way: &Way) -> Option<Json> {
    Some(match pattern {
        Json::Object(members) => Json::Object(filled_object(members, way)),
        Json::Array(items) => items.iter().map(|item| filled(item, way)).collect::<Option<_>>()?,
        Json::String(text) => {
            let mut pieces = text.split('{');
            let start = pieces.next().unwrap_or_default();
            match (start, &Vec::from_iter(pieces.map(name_and_rest))[..]) {
                ("", [(name, "")]) => way.get(*name)?.clone(),
                (_, pieces) => {
                    let piece =
                        |(name, rest): &(&str, &str)| Some(unquoted(way.get(*name)?) + rest);
                    let rest: String = pieces.iter().map(piece).collect::<Option<_>>()?;
                    format!("{start}{rest}").into()
                }
            }
        }
        fixed => fixed.clone(),
    })
}

fn filled_object(members: &Map<String, Json>, way: &Way) -> Map<String, Json> {
    members.iter().filter_map(|(key, own)| Some((key.clone(), filled(own, way)?))).collect()
}
