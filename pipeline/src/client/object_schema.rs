//! The JSON Schema of the objects, tiles and layers in `world.json`, which format 2 adds.

use std::collections::HashSet;

use heck::ToUpperCamelCase;
use serde_json::{Map, Value as Json, json};

use super::hints::narrow;
use super::json_schemas::{by_name, list, object, of};
use super::named_types::{KnownTypes, described};
use super::table_schema::column_schema;
use crate::check::Snapshot;
use crate::config::Case;
use crate::maps::ObjectType;
use crate::tables::Audience;

pub(super) struct ObjectSchema<'a> {
    pub snapshot: &'a Snapshot,
    pub known: &'a KnownTypes<'a>,
    pub case: Case,
    /// The names of the types that other files have.
    pub taken: &'a mut HashSet<String>,
    pub definitions: Map<String, Json>,
}

impl ObjectSchema<'_> {
    /// The keys that a room gains. The types that they name are added to `definitions`.
    pub fn room_members(&mut self) -> Vec<(&'static str, Json)> {
        let case = self.case;
        let color = json!({ "type": "array", "prefixItems": vec![narrow("integer"); 3], "minItems": 3, "maxItems": 3 });
        let size = json!({ "type": "array", "prefixItems": vec![narrow("integer"); 2], "minItems": 2, "maxItems": 2 });
        let tile =
            [("sprite", of("string")), ("color", color.clone())].map(|it| object(case, &[it]));
        let tile = self.define("Tile", json!({ "anyOf": tile }));
        let tiles = [("palette", list(tile)), ("cells", list(narrow("integer")))];
        let tiles = self.define("Tiles", object(case, &tiles));
        let layer = [("name", of("string")), ("above", of("boolean")), ("tiles", tiles.clone())];
        let layer = self.define("Layer", object(case, &layer));
        let mut members = vec![("tiles?", tiles), ("layers?", list(layer))];
        if self.snapshot.maps.object_types.iter().next().is_some() {
            let look = [
                ("size", size),
                ("blocks", of("boolean")),
                ("color", color),
                ("sprite?", of("string")),
            ];
            let look = self.define("ObjectType", object(case, &look));
            members
                .extend([("objects?", list(self.any_object())), ("object_types?", by_name(look))]);
        }
        members
    }

    fn any_object(&mut self) -> Json {
        let snapshot = self.snapshot;
        let each: Vec<_> = (snapshot.maps.object_types.iter())
            .map(|kind| {
                let name = kind.name.to_upper_camel_case();
                let start = if name.starts_with(char::is_alphabetic) { "" } else { "Type" };
                let schema = self.one_type(kind);
                self.define(&format!("{start}{name}Object"), schema)
            })
            .collect();
        self.define("RoomObject", json!({ "anyOf": each }))
    }

    fn one_type(&self, kind: &ObjectType) -> Json {
        let given = kind
            .fields
            .iter()
            .filter(|it| !it.server_only || self.known.audience == Audience::Server);
        let (mut properties, mut required) = (Map::new(), Vec::new());
        for column in given {
            let schema = described(column_schema(column, self.known, 0), &column.description);
            let key = self.case.apply(&column.name);
            required.extend((!column.optional || column.default.is_some()).then(|| key.clone()));
            properties.insert(key, schema);
        }
        let fields = json!({
            "type": "object", "properties": properties, "required": required, "additionalProperties": false,
        });
        let cell = json!({ "$ref": "#/$defs/Cell" });
        object(
            self.case,
            &[("type", json!({ "const": kind.name })), ("at", cell), ("fields", fields)],
        )
    }

    /// Gives a reference to the schema.
    fn define(&mut self, name: &str, schema: Json) -> Json {
        let mut name = name.to_owned();
        while !self.taken.insert(name.clone()) {
            name.push('_');
        }
        self.definitions.insert(name.clone(), schema);
        json!({ "$ref": format!("#/$defs/{name}") })
    }
}
