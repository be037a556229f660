//! Lays a JSON table out as a sheet, so that it is read and checked as any other.

use std::sync::Arc;

use bistro_base::names::same_name;
use bistro_base::problems::{Place, Problem};
use bistro_workbook::{Entry, Raw, Row, RowHandle, Sheet, Workbook, WorkbookFormat};
use indexmap::IndexMap;
use serde_json::{Map, Value as Json};

use crate::tables::{Kind, Schema, Shape, Value};

/// How many rows of the sheet come before the first of the JSON's.
pub(super) const HEADER_ROWS: u32 = 2;

type Fields = Map<String, Json>;

/// The sheet of an array of rows or of a map by id; for a table of keys and values, of one object.
pub(super) fn to_workbook(file: &str, json: &Json, schema: &Schema) -> Result<Workbook, Problem> {
    let key = schema.key.as_deref().unwrap_or("id");
    let rows = match (json, schema.shape) {
        (Json::Object(pairs), Shape::KeyValue) => {
            let pair = |(key, value): (&String, &Json)| {
                Fields::from_iter([
                    ("key".into(), key.as_str().into()),
                    ("value".into(), value.clone()),
                ])
            };
            Some(pairs.iter().map(pair).collect())
        }
        (Json::Array(rows), _) => rows.iter().map(|row| row.as_object().cloned()).collect(),
        (Json::Object(rows), _) => {
            rows.iter().map(|(id, row)| Some(with_key(key, id, row.as_object()?))).collect()
        }
        _ => None,
    };
    let rows: Vec<Fields> =
        rows.ok_or_else(|| Problem::error("not-a-json-table").at(Place::file(file)))?;

    let mut columns: IndexMap<String, Vec<(usize, &Json)>> = IndexMap::new();
    for (at, row) in rows.iter().enumerate() {
        flatten("", row, schema, &mut |name, value| {
            columns.entry(name).or_default().push((at, value))
        });
    }
    for column in schema.columns.iter().filter(|_| rows.is_empty()) {
        columns.insert(column.name.clone(), Vec::new());
    }
    let mut cells = vec![Vec::new(); rows.len() + HEADER_ROWS as usize];
    for (at, (name, values)) in (0..).zip(&columns) {
        let declared = schema.column(name).map(|column| column.kind.clone());
        let kind = declared.unwrap_or_else(|| {
            kind_of(&values.iter().map(|(_, value)| *value).collect::<Vec<_>>())
        });
        let is_setting = schema.shape == Shape::KeyValue;
        cells[0].push(Entry::new(at, Raw::Text(name.into())));
        cells[1].push(Entry::new(
            at,
            Raw::Text(format!("{kind}{}", if name == key { "" } else { "?" }).into()),
        ));
        for (row, value) in values {
            cells[row + HEADER_ROWS as usize]
                .push(Entry::new(at, raw(value, kind == Kind::Any && !is_setting)));
        }
    }
    let rows = (0..).zip(cells).map(|(index, entries)| Row {
        handle: RowHandle(index.into()),
        index,
        entries: entries.into(),
    });
    let sheet =
        Sheet { rows: rows.filter(|row| !row.entries.is_empty()).collect(), ..Sheet::default() };
    Ok(Workbook { format: WorkbookFormat::Xlsx, sheets: vec![Arc::new(sheet)] })
}

/// A row of a map, with the id that it is filed under unless it states its own.
fn with_key(key: &str, id: &str, row: &Fields) -> Fields {
    let number = id.parse::<i64>().ok().filter(|number| number.to_string() == id);
    let filed = (key.to_owned(), number.map_or_else(|| id.into(), Json::from));
    let filed = Some(filed).filter(|_| !row.keys().any(|name| same_name(name, key)));
    filed.into_iter().chain(row.clone()).collect()
}

/// The fields of a nested object become the columns `a.b`, unless the table keeps it whole.
fn flatten<'a>(
    prefix: &str,
    fields: &'a Fields,
    schema: &Schema,
    found: &mut impl FnMut(String, &'a Json),
) {
    for (name, value) in fields {
        let name = format!("{prefix}{name}");
        let is_word =
            |key: &String| key.starts_with(char::is_alphabetic) && !key.contains(['.', '[']);
        let has_columns = |name: &str| {
            schema.columns.iter().any(|column| column.name.starts_with(&format!("{name}[")))
        };
        match value {
            Json::Null => {}
            Json::Object(inner)
                if schema.column(&name).is_none()
                    && !inner.is_empty()
                    && inner.keys().all(is_word) =>
            {
                flatten(&format!("{name}."), inner, schema, found);
            }
            Json::Array(items) if has_columns(&name) => {
                for (at, item) in items.iter().enumerate() {
                    match item {
                        Json::Object(inner) => {
                            flatten(&format!("{name}[{at}]."), inner, schema, found)
                        }
                        _ => found(format!("{name}[{at}]"), item),
                    }
                }
            }
            _ => found(name, value),
        }
    }
}

/// The narrowest type in which all the values come out as they went in.
fn kind_of(values: &[&Json]) -> Kind {
    let all = |fits: fn(&Json) -> bool| values.iter().all(|value| fits(value));
    if all(|value| value.as_str().is_some_and(|text| !text.trim().is_empty())) {
        Kind::Text
    } else if all(Json::is_i64) {
        Kind::Int
    } else if all(|value| value.is_i64() || value.is_f64()) {
        Kind::Float
    } else if all(Json::is_boolean) {
        Kind::Bool
    } else if all(Json::is_array) {
        let items: Vec<_> = values.iter().filter_map(|value| value.as_array()).flatten().collect();
        Some(kind_of(&items)).filter(|item| *item != Kind::Any).map_or(Kind::Any, Kind::list)
    } else {
        Kind::Any
    }
}

fn raw(value: &Json, as_json: bool) -> Raw {
    match value {
        Json::Bool(truth) => Raw::Bool(*truth),
        // Past 63 bits a whole number stays as it is written, since a float would round it.
        Json::Number(number) if number.is_i64() || number.is_f64() => match number.as_i64() {
            Some(whole) => Value::Int(whole).to_raw(),
            None => Raw::Number(number.as_f64().unwrap_or_default()),
        },
        Json::String(text) if !as_json => Raw::Text(text.into()),
        _ => Raw::Text(value.to_string().into()),
    }
}
