//! One table as the client gets it, in the names and shape of the export profile.

use std::sync::Arc;

use bistro_base::names::same_name;
use indexmap::IndexMap;
use serde_json::{Map, Value as Json, json};

use crate::config::{Blanks, Case, FileProfile, Profile, RowShape, SpriteNames};
use crate::tables::{Audience, Field, Kind, Record, Shape, Table, Tables, Value};

pub(crate) struct TableFile<'a> {
    pub table: &'a Table,
    pub audience: Audience,
    /// The keys of a row, as the client knows them.
    pub fields: Vec<(String, Field)>,
    pub shape: RowShape,
    /// For a map: the columns that it goes by, outermost first. Without them, it goes by the key.
    pub by: Vec<usize>,
    /// The text columns that give a number where a cell holds one.
    pub numbers: Vec<usize>,
    pub blanks: Blanks,
    sprites: SpriteNames,
    maps_as_objects: bool,
}

impl<'a> TableFile<'a> {
    /// The tables that this audience gets.
    pub fn all(profile: &Profile, tables: &'a Tables, audience: Audience) -> Vec<Self> {
        let ships = |table: &&Arc<Table>| {
            audience.gets(table.schema.server_only, table.schema.client_only)
                && !table.schema.never_ships
                && profile.ships(table.name())
        };
        tables.iter().filter(ships).map(|table| Self::new(table, profile, audience)).collect()
    }

    fn new(table: &'a Table, profile: &Profile, audience: Audience) -> Self {
        let unset = FileProfile::default();
        let own = profile.files.get(table.name()).unwrap_or(&unset);
        let case = own.case.unwrap_or(profile.case);
        let Field::Object(all) = table.schema.fields(audience) else {
            unreachable!("a row is an object")
        };
        let mut chosen: Vec<_> = match &own.columns {
            Some(names) => {
                let named = |name: &String| all.iter().find(|(key, _)| same_name(key, name));
                names.iter().filter_map(named).collect()
            }
            None => all.iter().collect(),
        };
        let rekeyed = |(name, field): (&String, &Field)| {
            let renamed = own.rename.iter().find(|(from, _)| same_name(from, name));
            (renamed.map_or_else(|| case.apply(name), |(_, to)| to.clone()), recased(field, case))
        };
        // The project-wide shape is for the tables that can have it.
        let usual = if table.schema.key.is_some() { profile.shape } else { RowShape::Array };
        let columns = &table.schema.columns;
        let position = |name: &String| columns.iter().position(|it| same_name(&it.name, name));
        let by: Vec<_> = own.by.iter().filter_map(position).collect();
        let shape = if by.is_empty() { own.shape.unwrap_or(usual) } else { RowShape::Map };
        if own.repeat_keys == Some(false) && shape == RowShape::Map {
            let keys = if by.is_empty() {
                Vec::from_iter(table.schema.key_position())
            } else {
                by.clone()
            };
            chosen.retain(|(_, field)| !matches!(field, Field::Column(it) if keys.contains(it)));
        }
        Self {
            table,
            audience,
            fields: chosen.into_iter().map(rekeyed).collect(),
            shape,
            by,
            numbers: own.numbers.iter().filter_map(position).collect(),
            blanks: own.blanks.unwrap_or(profile.blanks),
            sprites: own.sprites.unwrap_or(profile.sprites),
            maps_as_objects: profile.maps_as_objects,
        }
    }

    /// A map of one record has no key to go by, so it is that record.
    pub fn is_one_object(&self) -> bool {
        let schema = &self.table.schema;
        schema.shape == Shape::KeyValue || (schema.single && self.shape == RowShape::Map)
    }

    /// One row a line, so that two bundles compare well as text.
    pub fn text(&self) -> String {
        let mut rows = self
            .table
            .rows()
            .map(|row| (row, self.object(self.fields.iter().map(|(k, f)| (k, f)), row)));
        match (self.is_one_object(), self.shape) {
            (true, _) => {
                format!("{:#}\n", Json::Object(rows.next().map(|(_, row)| row).unwrap_or_default()))
            }
            (_, RowShape::Array) => {
                bracketed_lines('[', rows.map(|(_, row)| Json::Object(row).to_string()), ']')
            }
            (_, RowShape::Map) => {
                let mut map = json!({});
                for (row, json) in rows {
                    *self.keys_of(row).iter().fold(&mut map, |map, key| &mut map[key]) =
                        json.into();
                }
                let entries = map.as_object().into_iter().flatten();
                bracketed_lines(
                    '{',
                    entries.map(|(key, value)| format!("{}:{value}", json!(key))),
                    '}',
                )
            }
        }
    }

    /// What leads to a row in a map.
    pub fn keys_of(&self, row: Record) -> Vec<String> {
        let key = |column: &usize| match row.exported(*column).to_json() {
            Json::String(text) => text,
            other => other.to_string(),
        };
        if self.by.is_empty() {
            vec![row.key().to_string()]
        } else {
            self.by.iter().map(key).collect()
        }
    }

    fn object<'f>(
        &self,
        fields: impl Iterator<Item = (&'f String, &'f Field)>,
        row: Record,
    ) -> Map<String, Json> {
        fields.filter_map(|(key, field)| Some((key.clone(), self.value(field, row)?))).collect()
    }

    fn value(&self, field: &Field, row: Record) -> Option<Json> {
        match field {
            Field::Column(column) => self.cell(*column, row),
            Field::Object(fields) => {
                Some(self.object(fields.iter(), row)).filter(|it| !it.is_empty()).map(Json::Object)
            }
            Field::Array(fields) => {
                let items: Vec<_> =
                    fields.values().filter_map(|item| self.value(item, row)).collect();
                (!items.is_empty()).then_some(Json::Array(items))
            }
        }
    }

    fn cell(&self, column: usize, row: Record) -> Option<Json> {
        let schema = &self.table.schema.columns[column];
        let value = row.exported(column);
        let is_default =
            *row.value(column) == Value::Blank && schema.default.as_ref() == Some(value);
        let is_shortened =
            self.sprites == SpriteNames::Short && *schema.kind.item() == Kind::Sprite;
        match self.blanks {
            _ if !row.has(column) => None,
            Blanks::Omit if is_default => None,
            Blanks::Null if is_default || !value.is_present() => Some(Json::Null),
            _ if value.is_present() && self.numbers.contains(&column) => {
                Some(as_number(value.to_json()))
            }
            _ if value.is_present() && is_shortened => Some(without_atlas(value.to_json())),
            _ if value.is_present() && self.maps_as_objects => {
                Some(with_objects_for_maps(value, value.to_json_for(self.audience)))
            }
            _ if value.is_present() => Some(value.to_json_for(self.audience)),
            Blanks::Empty => Some(empty_value(&schema.kind)),
            _ => None,
        }
    }
}

fn recased(field: &Field, case: Case) -> Field {
    let inner = |fields: &IndexMap<String, Field>, case_of_keys: Case| {
        fields.iter().map(|(key, field)| (case_of_keys.apply(key), recased(field, case))).collect()
    };
    match field {
        Field::Column(column) => Field::Column(*column),
        Field::Object(fields) => Field::Object(inner(fields, case)),
        Field::Array(fields) => Field::Array(inner(fields, Case::Keep)),
    }
}

/// Text stays text unless the number would be written just so: `007` and `1e3` are names.
fn as_number(text: Json) -> Json {
    let number = text.as_str().and_then(|it| it.parse::<serde_json::Number>().ok());
    number.filter(|number| text == number.to_string()).map_or(text, Json::Number)
}

/// `json` is that of `value`.
fn with_objects_for_maps(value: &Value, json: Json) -> Json {
    match (value, json) {
        (Value::List(values), Json::Array(items)) => {
            values.iter().zip(items).map(|(value, it)| with_objects_for_maps(value, it)).collect()
        }
        (Value::Map(values), Json::Array(pairs)) => (values.iter().zip(pairs))
            .map(|((key, value), mut it)| {
                (key.to_string(), with_objects_for_maps(value, it[1].take()))
            })
            .collect(),
        (Value::Struct(_), Json::Object(fields)) => (fields.into_iter())
            .map(|(name, it)| {
                let it = with_objects_for_maps(value.field(&name).unwrap_or(&Value::Blank), it);
                (name, it)
            })
            .collect(),
        (_, json) => json,
    }
}

fn without_atlas(sprites: Json) -> Json {
    match sprites {
        Json::String(name) => name.split_once('/').map_or(&*name, |(_, short)| short).into(),
        Json::Array(items) => items.into_iter().map(without_atlas).collect(),
        other => other,
    }
}

pub(crate) fn empty_value(kind: &Kind) -> Json {
    match kind {
        Kind::Int | Kind::Float | Kind::Reference(_) => json!(0),
        Kind::Bool => json!(false),
        Kind::Text | Kind::Date | Kind::Sprite | Kind::Asset | Kind::Room | Kind::Enum(_) => {
            json!("")
        }
        Kind::List(_) => json!([]),
        Kind::Any | Kind::Declared(_) => Json::Null,
    }
}

pub(crate) fn bracketed_lines(
    open: char,
    items: impl Iterator<Item = String>,
    close: char,
) -> String {
    match items.collect::<Vec<_>>().join(",\n") {
        body if body.is_empty() => format!("{open}{close}\n"),
        body => format!("{open}\n{body}\n{close}\n"),
    }
}
