//! The restaurant's tables. Ranges are the runtime's to check, since it must refuse them anyway.

use bistro_base::words::try_say;
use bistro_runtime::content::Settings;
use serde_json::{Value as Json, json};

use crate::balance;
use crate::tables::{Column, Kind, Schema};

/// The table of simulated players, which no bundle holds.
pub const PLAYERS: &str = "players";

/// Columns are described in the current language.
pub fn schemas() -> Vec<Schema> {
    let own = [foods(), skins(), furniture(), achievements(), daily_tasks(), settings()];
    own.into_iter().map(described).chain([balance::players_schema()]).collect()
}

fn foods() -> Schema {
    Schema::new(
        "foods",
        [id(), name(), sprite("icon"), int("price"), amount("price_diamond"), int("income")],
    )
}

fn skins() -> Schema {
    let columns = [
        id(),
        name(),
        sprite("icon"),
        sprite("icon2"),
        int("price"),
        amount("price_diamond"),
        Column::new("food_list", Kind::reference("foods").list()),
        amount("tip"),
    ];
    Schema::new("skins", columns)
}

fn furniture() -> Schema {
    let columns = [
        id(),
        name(),
        Column::new("kind", Kind::one_of(["table", "decor"])),
        Column::new("group", Kind::Text),
        int("level").or(1),
        sprite("icon"),
        int("price"),
        amount("price_diamond"),
        amount("income"),
        Column::new("stay_seconds", Kind::Float).or(0.0),
        int("width").or(1),
        int("height").or(1),
        amount("award_diamond"),
    ];
    Schema::new("furniture", columns)
}

fn achievements() -> Schema {
    let columns = [
        id(),
        name(),
        Column::new(
            "kind",
            Kind::one_of(["unlock_item", "unlock_count", "serve", "earn", "invite"]),
        ),
        Column::new("category", Kind::one_of(["food", "furniture", "skin"])).optional(),
        int("target").optional(),
        int("count").or(1),
        amount("award_gold"),
        amount("award_diamond"),
        Column::new("next", Kind::reference("achievements")).optional(),
    ];
    Schema::new("achievements", columns).optional()
}

fn daily_tasks() -> Schema {
    let columns = [
        id(),
        name(),
        Column::new("kind", Kind::one_of(["serve", "serve_skin", "earn", "invite"])),
        int("count"),
        amount("award_gold"),
        amount("award_diamond"),
    ];
    Schema::new("daily_tasks", columns).optional()
}

/// The keys, their kinds and their defaults are the runtime's.
fn settings() -> Schema {
    let defaults = json!(Settings::default());
    let keys = defaults.as_object().into_iter().flatten().map(|(key, default)| match default {
        Json::Bool(truth) => Column::new(key, Kind::Bool).or(*truth),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => int(key).or(whole),
            None => Column::new(key, Kind::Float).or(number.as_f64().unwrap_or_default()),
        },
        _ => sprite(key).optional(),
    });
    Schema::key_value("settings", keys).optional()
}

fn id() -> Column {
    int("id")
}

fn name() -> Column {
    Column::new("name", Kind::Text)
}

fn int(name: &str) -> Column {
    Column::new(name, Kind::Int)
}

fn amount(name: &str) -> Column {
    int(name).or(0)
}

fn sprite(name: &str) -> Column {
    Column::new(name, Kind::Sprite)
}

/// A column's words are the attribute of its name in its table's message, or else in the shared one.
fn described(mut schema: Schema) -> Schema {
    for column in &mut schema.columns {
        let words = |table: &str| try_say(&format!("about-{table}.{}", column.name), &[]);
        column.description = words(&schema.name).or_else(|| words("any-table")).unwrap_or_default();
    }
    schema
}
