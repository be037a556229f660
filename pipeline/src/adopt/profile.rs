//! Writes the export profile that gives the game's JSON files their own names and shapes again.

use std::collections::BTreeSet;
use std::path::Path;

use bistro_base::names::same_name;
use bistro_base::progress::Progress;
use heck::ToSnakeCase;
use serde_json::{Value as Json, json};

use super::json_table::JsonTable;
use super::{Draft, Options, Role, Survey, doors, read_json};
use crate::config::{Blanks, Case, DOOR_LIST, FORMAT, POSITION, RowShape, SpriteNames};
use crate::games;
use crate::tables::{Audience, Field, Table};

/// One of the game's JSON files, which a build should give again.
pub(super) struct Original {
    /// The table, the rooms' grids or the door list.
    pub name: String,
    pub file: String,
    pub json: Json,
}

pub(super) fn write(
    project: &mut Draft,
    survey: &Survey,
    options: Options,
    shortened: &BTreeSet<String>,
    progress: &Progress,
) -> Vec<Original> {
    let snapshot = project.check(progress);
    let original = |find: &super::Find| {
        let name = match &find.role {
            Role::Table(name) => name,
            Role::Rooms => POSITION,
            Role::Doors => DOOR_LIST,
            _ => return None,
        };
        Some(Original {
            name: name.to_owned(),
            file: find.file.clone(),
            json: read_json(&survey.folder.join(&find.file)).ok()?,
        })
    };
    let originals: Vec<_> =
        survey.finds.iter().filter(|find| find.is_json()).filter_map(original).collect();
    let mut export = json!({});
    if options.flip_y {
        export["y"] = "up".into();
    }
    for Original { name, file, json } in &originals {
        let file_name = Path::new(file).file_name().unwrap_or_default().to_string_lossy();
        if name == DOOR_LIST {
            if let Some(doors) = doors::profile(&file_name, json, &project.sources, options) {
                export["doors"] = doors;
            }
        } else if file_name != format!("{name}.json") {
            export["files"][name]["file"] = json!(file_name);
        }
        if let Some(table) = snapshot.tables.get(name) {
            shape(&mut export["files"][name], table, &JsonTable::of(json));
        }
    }
    for name in shortened {
        export["files"][name]["sprites"] = json!(SpriteNames::Short);
    }
    if export != json!({}) {
        project.config["export"] = export;
    }
    originals
}

fn shape(profile: &mut Json, table: &Table, original: &JsonTable) {
    let Field::Object(fields) = table.schema.fields(Audience::Client) else { return };
    let column_of = |key: &&str| {
        Some(((*key).to_owned(), fields.keys().find(|column| same_name(column, key))?))
    };
    let columns: Vec<_> = original.keys.iter().filter_map(column_of).collect();
    // As a restaurant, the project will call the column by its name in snake case.
    let gives = |case: Case, key: &str, column: &str| {
        case.apply(column) == key && case.apply(&column.to_snake_case()) == key
    };
    let misses =
        |case: &Case| columns.iter().filter(|(key, column)| !gives(*case, key, column)).count();
    let case = [Case::Keep, Case::Camel, Case::Pascal, Case::Snake]
        .into_iter()
        .min_by_key(misses)
        .unwrap_or_default();
    if case != Case::Keep {
        profile["case"] = json!(case);
    }
    if original.shape == Some(RowShape::Map) {
        profile["shape"] = json!(RowShape::Map);
    }
    profile["blanks"] = json!(original.blanks);
    // Without a list, columns that are added later ship too. But so would the blanks of those
    // that the game has and this table lacks.
    let would_gain_blanks = original.blanks != Blanks::Omit
        && games::unnamed().schemas(FORMAT).iter().any(|it| it.name == table.name());
    if columns.len() < fields.len() || would_gain_blanks {
        profile["columns"] = columns.iter().map(|(_, column)| column.as_str()).collect();
    }
    for (key, column) in columns.iter().filter(|(key, column)| !gives(case, key, column)) {
        profile["rename"][*column] = json!(key);
    }
}
