//! The restaurant's tables. Ranges are the runtime's to check, since it must refuse them anyway.

use bistro_runtime::content::Settings;

use crate::definition::columns::{described, float, int, settings, sprite, text};
use crate::tables::{Column, Kind, Schema};

const LASTING_EFFECTS: [&str; 11] = [
    "food_income",
    "table_income",
    "decor_income",
    "tip",
    "arrival_speed",
    "eat_speed",
    "walk_speed",
    "max_customers",
    "offline_rate",
    "offline_hours",
    "collect",
];

pub(super) fn all(format: u32) -> Vec<Schema> {
    let defaults = Settings::default();
    let [mut foods, mut skins, mut furniture] = [foods(), skins(), furniture()];
    let (mut settings, mut added) = (settings(&defaults, &[]), Vec::new());
    if format >= 2 {
        for shop in [&mut foods, &mut skins, &mut furniture] {
            shop.columns.extend([requires(), amount("stars")]);
        }
        skins.columns.push(float("weight").or(1.0));
        settings.columns.push(float("offline_rate").or(defaults.offline_rate));
        settings.columns.push(float("offline_hours").or(defaults.offline_hours));
        added = vec![upgrades(), areas(), boosts()];
    }
    let own = [foods, skins, furniture, achievements(format), daily_tasks(), settings];
    let own = own.into_iter().chain(added).map(|it| described("about", it));
    own.chain([super::players::schema(format)]).collect()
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

fn upgrades() -> Schema {
    let columns = [
        int("id"),
        text("name"),
        sprite("icon").optional(),
        text("group"),
        int("level").or(1),
        int("price"),
        amount("price_diamond"),
        Column::new("effect", Kind::one_of(LASTING_EFFECTS)),
        float("value"),
        Column::new("target", Kind::Int.list()).optional(),
        requires(),
        amount("stars"),
    ];
    Schema::new("upgrades", columns).optional()
}

fn areas() -> Schema {
    let columns = [
        int("id"),
        text("name"),
        Column::new("room", Kind::Room),
        int("price"),
        amount("price_diamond"),
        requires(),
        amount("stars"),
    ];
    Schema::new("areas", columns).optional()
}

fn boosts() -> Schema {
    let effects = LASTING_EFFECTS.into_iter().chain(["customers", "offline"]);
    let columns = [
        int("id"),
        text("name"),
        sprite("icon").optional(),
        Column::new("effect", Kind::one_of(effects)),
        float("value"),
        float("seconds").or(0.0),
        float("cooldown_seconds").or(0.0),
        int("per_day").optional(),
        amount("price_diamond"),
        Column::new("ad", Kind::Bool).or(false),
        requires(),
    ];
    Schema::new("boosts", columns).optional()
}

fn achievements(format: u32) -> Schema {
    let later_shops = ["upgrade", "area"].into_iter().filter(|_| format >= 2);
    let shops = ["food", "furniture", "skin"].into_iter().chain(later_shops);
    let columns = [
        int("id"),
        text("name"),
        Column::new(
            "kind",
            Kind::one_of(["unlock_item", "unlock_count", "serve", "earn", "invite"]),
        ),
        Column::new("category", Kind::one_of(shops)).optional(),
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

fn requires() -> Column {
    Column::new("requires", Kind::Text.list()).optional()
}
