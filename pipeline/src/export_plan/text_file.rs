//! One language's translations as the client gets them: `{table: {id: {column: text}}}`.

use std::collections::BTreeMap;

use bistro_base::names::same_name;
use bistro_base::problems::Problem;
use bistro_engine::view::Translations;
use serde_json::{Value as Json, json};

use super::TableFile;
use crate::config::{Config, Profile, WORLD};
use crate::maps::room_place;
use crate::project::{Sources, Variant};
use crate::room_files::RoomDoc;
use crate::tables::{Audience, Field, Record, Shape, Table, Tables};

pub(crate) struct TextFile<'a> {
    pub language: &'a str,
    columns: Vec<Translated<'a>>,
    /// The rooms that ship, each with its name in this language.
    rooms: Vec<(&'a str, &'a RoomDoc, Option<&'a str>)>,
}

/// A column that ships, and that has a translation.
struct Translated<'a> {
    table: &'a Table,
    /// As the client knows the plain column.
    key: String,
    plain: usize,
    translation: usize,
}

impl<'a> TextFile<'a> {
    /// One for each language but the first, with what `profile` gives the client.
    pub fn all(
        config: &'a Config,
        profile: &Profile,
        tables: &'a Tables,
        sources: &'a Sources,
        variant: &Variant,
    ) -> Vec<Self> {
        let of_language = |language: &'a String| {
            let files = TableFile::all(profile, tables, Audience::Client);
            let rooms =
                sources.rooms().filter(|(_, it)| profile.ships(WORLD) && variant.keeps(&it.tags));
            Self {
                language,
                columns: files.iter().flat_map(|file| translated(file, language)).collect(),
                rooms: rooms.map(|(id, room)| (id, &**room, room.name_in(language))).collect(),
            }
        };
        config.other_languages().iter().map(of_language).collect()
    }

    pub fn path(&self) -> String {
        Translations::path(self.language)
    }

    pub fn to_json(&self) -> Json {
        let mut json = json!({});
        for column in &self.columns {
            for row in column.table.rows().filter(|row| column.is_translated(*row)) {
                let (id, key) = column.address(row);
                json[column.table.name()][id][key] = row.value(column.translation).to_json();
            }
        }
        for (id, _, name) in &self.rooms {
            name.iter().for_each(|name| json[Translations::ROOMS][id]["name"] = json!(name));
        }
        json
    }

    pub fn schema(&self) -> Json {
        let mut tables = BTreeMap::<&str, Json>::new();
        for column in &self.columns {
            let text = (0..column.table.schema.columns[column.plain].kind.depth()).fold(
                json!({ "type": "string" }),
                |items, _| json!({ "type": "array", "items": items }),
            );
            tables.entry(column.table.name()).or_default()[column.inner_key()] = text;
        }
        tables.entry(Translations::ROOMS).or_default()["name"] = json!({ "type": "string" });
        let object = |members: Json| json!({ "type": "object", "properties": members, "additionalProperties": false });
        let rows = |(name, columns): (&str, Json)| {
            (name.to_owned(), json!({ "type": "object", "additionalProperties": object(columns) }))
        };
        object(Json::Object(tables.into_iter().map(rows).collect()))
    }

    /// One warning for each column with gaps, and one for the rooms.
    pub fn check(&self, problems: &mut Vec<Problem>) {
        let gaps = |count: usize| {
            Problem::warning("missing-translation")
                .arg("language", self.language)
                .arg("count", count)
        };
        for column in &self.columns {
            let mut missing = column.table.rows().filter(|row| {
                row.exported(column.plain).is_present() && !column.is_translated(*row)
            });
            if let Some(first) = missing.next() {
                let name = &column.table.schema.columns[column.translation].name;
                let problem = gaps(1 + missing.count()).arg("table", column.table.name());
                problems.push(problem.in_column(name).at(first.place(column.translation)));
            }
        }
        if self.rooms.iter().any(|(.., name)| name.is_some()) {
            let mut missing =
                self.rooms.iter().filter(|(_, room, name)| room.name.is_some() && name.is_none());
            if let Some((id, ..)) = missing.next() {
                problems.push(gaps(1 + missing.count()).form("rooms").at(room_place(id)));
            }
        }
        problems.extend(self.clash());
    }

    /// A table may be called `rooms` too, and have a row for each.
    fn clash(&self) -> Option<Problem> {
        let is_names =
            |it: &&Translated| it.table.name() == Translations::ROOMS && it.key == "name";
        let column = self.columns.iter().find(is_names)?;
        column.table.rows().filter(|row| column.is_translated(*row)).find_map(|row| {
            let id = column.address(row).0;
            let name = self.rooms.iter().find(|(own, ..)| *own == id)?.2?;
            let problem = Problem::error("bad-translation").form("clash").arg("room", &id);
            (row.value(column.translation).as_str() != Some(name))
                .then(|| problem.at(row.place(column.translation)).also_at(room_place(&id)))
        })
    }
}

impl Translated<'_> {
    fn is_translated(&self, row: Record) -> bool {
        row.has(self.plain) && row.value(self.translation).is_present()
    }

    /// A setting is its key's `value`. A row whose id the client lacks goes by its position.
    fn address(&self, row: Record) -> (String, &str) {
        let schema = &self.table.schema;
        let id = match schema.key_position() {
            _ if schema.shape == Shape::KeyValue => self.key.clone(),
            Some(key) if !schema.columns[key].server_only => row.key().to_string(),
            _ => row.index.to_string(),
        };
        (id, self.inner_key())
    }

    fn inner_key(&self) -> &str {
        if self.table.schema.shape == Shape::KeyValue { "value" } else { &self.key }
    }
}

fn translated<'a>(file: &TableFile<'a>, language: &str) -> Vec<Translated<'a>> {
    let (table, names) = (file.table, file.table.schema.names());
    let mut keys = BTreeMap::new();
    file.fields.iter().for_each(|(key, field)| list_keys(key.clone(), field, &mut keys));
    let columns = table.schema.columns.iter().enumerate().filter_map(|(translation, column)| {
        let (base, _) = column.suffix().filter(|(_, suffix)| same_name(suffix, language))?;
        let plain = names.position(base).filter(|_| !column.server_only)?;
        Some(Translated { table, key: keys.remove(&plain)?, plain, translation })
    });
    columns.collect()
}

/// The name of each column in `field`, spelt as a header would: `drops[0].name`.
fn list_keys(path: String, field: &Field, keys: &mut BTreeMap<usize, String>) {
    match field {
        Field::Column(column) => _ = keys.insert(*column, path),
        Field::Object(fields) => {
            fields.iter().for_each(|(key, it)| list_keys(format!("{path}.{key}"), it, keys));
        }
        Field::Array(items) => {
            items.iter().for_each(|(at, it)| list_keys(format!("{path}[{at}]"), it, keys));
        }
    }
}
