//! The JSON Schemas of named enums and structures. Each file defines those that it needs.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use heck::ToUpperCamelCase;
use serde_json::{Map, Value as Json, json};

use super::hints::{self, narrow};
use super::json_schemas::{by_name, list, of};
use crate::check::Snapshot;
use crate::tables::{
    Audience, Base, Constraint, EnumType, StructType, TYPE_KEY, Tables, Type, Types,
};

/// A project's tables and named types, as one audience knows them.
pub(super) struct KnownTypes<'a> {
    pub tables: &'a Tables,
    pub audience: Audience,
    types: &'a Types,
    maps_as_objects: bool,
    /// From a type's full name to its name under `$defs`, and back.
    names: HashMap<&'a str, String>,
    full_names: HashMap<String, &'a str>,
}

impl<'a> KnownTypes<'a> {
    /// A type's name has its module only if another module has that name too.
    pub fn new(snapshot: &'a Snapshot, audience: Audience, taken: &mut HashSet<String>) -> Self {
        let types = &*snapshot.tables.types;
        let all = || types.enums.keys().chain(types.structures.keys()).map(String::as_str);
        let short = |name: &str| identifier(name.rsplit('.').next().unwrap_or(name));
        let mut counts = HashMap::<_, usize>::new();
        all().for_each(|name| *counts.entry(short(name)).or_default() += 1);
        let named = |full_name: &'a str| {
            let mut name = match short(full_name) {
                name if counts[&name] == 1 && !taken.contains(&name) => name,
                _ => full_name.split('.').map(identifier).collect(),
            };
            while !taken.insert(name.clone()) {
                name.push('_');
            }
            (full_name, name)
        };
        let names: HashMap<_, _> = all().map(named).collect();
        Self {
            tables: &snapshot.tables,
            audience,
            types,
            maps_as_objects: snapshot.config.export.maps_as_objects,
            full_names: names.iter().map(|(full_name, name)| (name.clone(), *full_name)).collect(),
            names,
        }
    }

    pub fn named(&self, full_name: &str) -> Json {
        self.names
            .get(full_name)
            .map_or(json!({}), |name| json!({ "$ref": format!("#/$defs/{name}") }))
    }

    pub fn declared(&self, kind: &Type) -> Json {
        let mut schema = match &kind.base {
            Base::Bool => of("boolean"),
            Base::Byte | Base::Short | Base::Int => narrow("integer"),
            Base::Long | Base::DateTime => of("integer"),
            Base::Float => narrow("number"),
            Base::Double => of("number"),
            Base::String | Base::Text => of("string"),
            Base::Enum(own) => self.named(&own.name),
            Base::Struct(name) => self.named(name),
            Base::Array(item) | Base::List(item) | Base::Set(item) => list(self.declared(item)),
            Base::Map(key, value) => {
                let (key, value) = (self.declared(key), self.declared(value));
                let mut map = match self.maps_as_objects {
                    true => by_name(value),
                    false => list(json!({
                        "type": "array", "prefixItems": [key, value], "minItems": 2, "maxItems": 2,
                    })),
                };
                map[hints::MAP_KEY] = key;
                map
            }
        };
        for constraint in &kind.constraints {
            if let Constraint::Reference(targets) = constraint
                && let [target] = &targets[..]
                && target.column.is_none()
            {
                schema[hints::TABLE] = target.table.as_str().into();
            }
        }
        schema
    }

    /// Adds to a file's `$defs` the named types that it leads to.
    pub fn define_in(&self, file: &mut Json) {
        let mut wanted = Vec::new();
        list_names(file, &mut wanted);
        while let Some(name) = wanted.pop() {
            let Some(full_name) = self.full_names.get(&name) else { continue };
            if file["$defs"].get(&name).is_none() {
                let schema = match self.types.enums.get(*full_name) {
                    Some(own) => enumeration(own),
                    None => self.structure(&self.types.structures[*full_name]),
                };
                list_names(&schema, &mut wanted);
                file["$defs"][name] = schema;
            }
        }
    }

    fn structure(&self, own: &Arc<StructType>) -> Json {
        let given =
            || own.fields.iter().filter(|it| self.audience.gets(it.server_only, it.client_only));
        let properties = given()
            .map(|it| (it.name.clone(), described(self.declared(&it.kind), &it.description)));
        let required = given().filter(|it| !it.kind.optional).map(|it| &it.name);
        let mut schema = json!({
            "type": "object", "properties": Map::from_iter(properties), "required": Vec::from_iter(required),
        });
        if let Some(parent) = own.parent.as_deref().and_then(|parent| self.names.get(parent)) {
            schema[hints::PARENT] = parent.as_str().into();
        }
        if !own.children.is_empty() {
            let cases = self.types.concrete(own).into_iter().map(|child| {
                let mut case = self.named(&child.name);
                case["properties"] = json!({ TYPE_KEY: { "const": child.name_under(own) } });
                case["required"] = json!([TYPE_KEY]);
                case
            });
            schema["anyOf"] = cases.collect();
        }
        described(schema, &own.description)
    }
}

fn enumeration(own: &EnumType) -> Json {
    let mut numbers: Vec<_> = own.values.iter().map(|value| value.number).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let mut schema =
        if own.is_flags || numbers.is_empty() { of("integer") } else { json!({ "enum": numbers }) };
    let values = own.values.iter().map(|it| {
        let description = Some(&it.description).filter(|it| !it.is_empty()).or(it.alias.as_ref());
        json!({ "name": it.name, "number": it.number, "description": description })
    });
    schema[hints::VALUES] = values.collect();
    schema[hints::FLAGS] = own.is_flags.into();
    described(schema, &own.description)
}

pub(super) fn described(mut schema: Json, description: &str) -> Json {
    if !description.is_empty() {
        schema["description"] = description.into();
    }
    schema
}

/// The names under `$defs` that a schema uses.
fn list_names(schema: &Json, names: &mut Vec<String>) {
    match schema {
        Json::Array(items) => items.iter().for_each(|item| list_names(item, names)),
        Json::Object(keywords) => {
            let referent = schema["$ref"].as_str().and_then(|it| it.strip_prefix("#/$defs/"));
            names.extend(referent.or(schema[hints::PARENT].as_str()).map(Into::into));
            keywords.values().for_each(|value| list_names(value, names));
        }
        _ => {}
    }
}

/// As typed where it can be, but with a capital, so that it is no keyword.
fn identifier(name: &str) -> String {
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let mut name = if is_plain { name.to_owned() } else { name.to_upper_camel_case() };
    name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    if name.starts_with(char::is_alphabetic) { name } else { format!("Type{name}") }
}
