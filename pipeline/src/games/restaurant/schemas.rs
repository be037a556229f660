//! The restaurant's tables. Ranges are the runtime's to check, since it must refuse them anyway.

use bistro_runtime::content::Settings;

use crate::definition::columns::{described, float, int, settings, sprite, text};
use crate::tables::{Column, Kind, Schema};

pub(super) fn all() -> Vec<Schema> {
    let settings = settings(&Settings::default(), &[]);
    let own = [foods(), skins(), furniture(), achievements(), daily_tasks(), settings];
    own.into_iter().map(|it| described("about", it)).chain([super::players::schema()]).collect()
}

fn foods() -> Schema {
    Schema::new(
        "foods",
        [
            int("id"),
            text("name"),
            sprite("icon"),
            int("price"),
            amount("price_diamond"),
            int("income"),
        ],
    )
}

fn skins() -> Schema {
    let columns = [
        int("id"),
        text("name"),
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
        int("id"),
        text("name"),
        Column::new("kind", Kind::one_of(["table", "decor"])),
        text("group"),
        int("level").or(1),
        sprite("icon"),
        int("price"),
        amount("price_diamond"),
        amount("income"),
        float("stay_seconds").or(0.0),
        int("width").or(1),
        int("height").or(1),
        amount("award_diamond"),
    ];
    Schema::new("furniture", columns)
}

fn achievements() -> Schema {
    let columns = [
        int("id"),
        text("name"),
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
        int("id"),
        text("name"),
        Column::new("kind", Kind::one_of(["serve", "serve_skin", "earn", "invite"])),
        int("count"),
        amount("award_gold"),
        amount("award_diamond"),
    ];
    Schema::new("daily_tasks", columns).optional()
}

fn amount(name: &str) -> Column {
    int(name).or(0)
}
