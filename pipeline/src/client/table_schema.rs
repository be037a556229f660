//! The JSON Schema of an exported table. Its TypeScript type is made from this too.

use serde_json::{Map, Value as Json, json};

use super::hints;
use super::json_schemas::list;
use super::named_types::{KnownTypes, described};
use crate::config::Blanks;
use crate::export_plan::{TableFile, empty_value};
use crate::tables::{Audience, Column, Field, Kind, StructField};

impl TableFile<'_> {
    /// The JSON Schema of the whole file. `title` names its row, unless that is a named structure.
    pub(super) fn schema(&self, known: &KnownTypes, title: impl FnOnce() -> String) -> Json {
        let schema = &self.table.schema;
        let (row, definitions) = match self.record() {
            Some(record) => (known.named(record), json!({})),
            None => {
                let title = title();
                (
                    json!({ "$ref": format!("#/$defs/{title}") }),
                    json!({ title: self.row_schema(known) }),
                )
            }
        };
        let mut file = if self.is_one_object() { row } else { self.in_shape(row) };
        if schema.single && !self.is_one_object() {
            (file["minItems"], file["maxItems"]) = (1.into(), 1.into());
        }
        file["$defs"] = definitions;
        file[hints::KEYS] = self.keys();
        file
    }

    /// The structure that each row is, unless the profile makes it something else.
    fn record(&self) -> Option<&str> {
        let Field::Object(all) = self.table.schema.fields(self.audience) else { return None };
        let is_as_declared =
            self.blanks == Blanks::Default && all.into_iter().eq(self.fields.clone());
        self.table.schema.record.as_deref().filter(|_| is_as_declared)
    }

    fn in_shape(&self, row: Json) -> Json {
        (0..self.by.len().max(1)).fold(row, |inner, _| self.shape.schema(inner))
    }

    /// The table's keys, if a row has them in the file.
    fn keys(&self) -> Json {
        let schema = &self.table.schema;
        let member = |column: &String| {
            let column = Field::Column(schema.position(column)?);
            self.fields.iter().find(|(_, field)| *field == column).map(|(name, _)| name.as_str())
        };
        let main = schema.key.as_ref().map_or(&schema.joint_key[..], std::slice::from_ref);
        let keys = [main].into_iter().chain(schema.indexes.chunks(1)).filter(|key| !key.is_empty());
        keys.filter_map(|key| key.iter().map(member).collect::<Option<Json>>()).collect()
    }

    fn row_schema(&self, known: &KnownTypes) -> Json {
        let schema = &self.table.schema;
        let of_variant = |variant| {
            let describer = Describer { file: self, known, variant };
            describer.object(self.fields.iter().map(|(key, field)| (key, field))).0
        };
        match schema.variant_position().map(|column| &schema.columns[column].kind) {
            Some(Kind::Enum(choices)) => {
                json!({ "anyOf": choices.iter().map(|it| of_variant(Some(&it.name))).collect::<Json>() })
            }
            _ => of_variant(None),
        }
    }
}

/// Describes the rows of one variant, or all rows.
struct Describer<'a> {
    file: &'a TableFile<'a>,
    known: &'a KnownTypes<'a>,
    variant: Option<&'a String>,
}

impl Describer<'_> {
    /// The schema, and whether the object is always written.
    fn object<'f>(&self, fields: impl Iterator<Item = (&'f String, &'f Field)>) -> (Json, bool) {
        let (mut properties, mut required) = (Map::new(), Vec::new());
        for (key, field) in fields {
            if let Some((schema, always)) = self.field(field) {
                properties.insert(key.clone(), schema);
                required.extend(always.then_some(key));
            }
        }
        let schema = json!({
            "type": "object", "properties": properties, "required": required, "additionalProperties": false,
        });
        (schema, !required.is_empty())
    }

    fn field(&self, field: &Field) -> Option<(Json, bool)> {
        match field {
            Field::Column(index) => self.column(*index),
            Field::Object(fields) => Some(self.object(fields.iter()))
                .filter(|(schema, _)| schema["properties"] != json!({})),
            Field::Array(fields) => {
                let (mut items, always): (Vec<_>, Vec<_>) =
                    fields.values().filter_map(|it| self.field(it)).unzip();
                items.dedup();
                let schema = json!({ "type": "array", "items": { "anyOf": items } });
                (!items.is_empty()).then_some((schema, always.contains(&true)))
            }
        }
    }

    fn column(&self, index: usize) -> Option<(Json, bool)> {
        let table = &self.file.table.schema;
        let column: &Column = &table.columns[index];
        let in_all_rows = match self.variant {
            Some(variant) if table.variant_position() == Some(index) => {
                return Some((json!({ "const": variant }), true));
            }
            Some(variant) if !column.variants.is_empty() => {
                column.variants.contains(variant).then_some(true)?
            }
            _ => column.variants.is_empty(),
        };
        let field = self.field_named(&column.name).map(|it| self.known.declared(&it.kind));
        let mut schema = field.unwrap_or_else(|| column_schema(column, self.known, 0));
        if self.file.numbers.contains(&index) {
            schema = json!({ "anyOf": [schema, { "type": "number" }] });
        }
        let always = match self.file.blanks {
            _ if !column.optional => true,
            Blanks::Omit => false,
            Blanks::Default => column.default.is_some(),
            Blanks::Null => {
                schema = json!({ "anyOf": [schema, { "type": "null" }] });
                true
            }
            Blanks::Empty => {
                if column.default.is_none()
                    && matches!(column.kind, Kind::Enum(_) | Kind::Reference(_))
                {
                    schema = json!({ "anyOf": [schema, { "const": empty_value(&column.kind) }] });
                }
                true
            }
        };
        Some((described(schema, &column.description), always && in_all_rows))
    }

    /// In a table of records, the field says more of its type than the column does.
    fn field_named(&self, name: &str) -> Option<&StructField> {
        let schema = &self.file.table.schema;
        schema
            .types
            .structures
            .get(schema.record.as_ref()?)?
            .fields
            .iter()
            .find(|it| it.name == name)
    }
}

/// `hops` counts the references that led here.
pub(super) fn column_schema(column: &Column, known: &KnownTypes, hops: usize) -> Json {
    let fits = |end: Option<f64>| end.is_some_and(|end| i32::try_from(end as i64).is_ok());
    let mut schema = kind_schema(column.kind.item(), known, hops);
    if *column.kind.item() == Kind::Int && fits(column.min) && fits(column.max) {
        schema[hints::NARROW] = true.into();
    }
    (0..column.kind.depth()).fold(schema, |items, _| list(items))
}

fn kind_schema(kind: &Kind, known: &KnownTypes, hops: usize) -> Json {
    match kind {
        Kind::Int => json!({ "type": "integer" }),
        Kind::Float => json!({ "type": "number" }),
        Kind::Bool => json!({ "type": "boolean" }),
        Kind::Text | Kind::Date | Kind::Sprite | Kind::Asset | Kind::Room => {
            json!({ "type": "string" })
        }
        Kind::Enum(choices) => {
            json!({ "enum": choices.iter().map(|it| it.name.as_str()).collect::<Json>() })
        }
        Kind::List(item) => list(kind_schema(item, known, hops)),
        Kind::Any => json!({}),
        Kind::Declared(own) => known.declared(&own.kind),
        // A key may itself be a reference, and tables could chase each other's keys for ever.
        Kind::Reference(table) => {
            let target = known.tables.get(table).map(|it| &it.schema).filter(|_| hops < 8);
            let key = target.and_then(|it| it.column(it.key.as_deref()?));
            let Some((target, key)) = target.zip(key) else { return json!({}) };
            let is_withheld =
                known.audience == Audience::Client && (target.server_only || key.server_only);
            let mut schema = match &key.kind {
                // Its values would list every key that the server has.
                Kind::Enum(_) if is_withheld => kind_schema(&Kind::Text, known, hops),
                _ => column_schema(key, known, hops + 1),
            };
            schema[hints::TABLE] = target.name.as_str().into();
            schema
        }
    }
}
