//! The lane battle's tables. Ranges are the rules' to check, since they must refuse them anyway.

use bistro_moba::{Item, Match, Player, Settings, Skill, Unit, UnitState};

use crate::definition::columns::{described, int, reference, settings, table, text};
use crate::tables::{Column, Kind, Schema};

pub(super) fn all() -> Vec<Schema> {
    let players = table("players", &Player::default(), &[text("name")]).optional();
    let settings = settings(&Settings::default(), &[]);
    let all = [units(), skills(), states(), items(), matches(), players, settings];
    all.into_iter().map(|schema| described("moba-about", schema)).collect()
}

fn list(name: &str, table: &str) -> Column {
    Column::new(name, Kind::reference(table).list())
}

fn units() -> Schema {
    let others = [
        text("name"),
        Column::new("kind", Kind::one_of(["hero", "minion", "building"])),
        Column::new("frames", Kind::Sprite.list()).optional(),
        Column::new("red_frames", Kind::Sprite.list()).optional(),
        list("skills", "skills").optional(),
        list("states", "states").optional(),
        reference("drop.item", "items").optional(),
        reference("reward.state", "states").optional(),
        list("build", "items").optional(),
    ];
    table("units", &Unit::default(), &others)
}

fn skills() -> Schema {
    let only_for = |variants: &[&str], column: Column| Column {
        variants: variants.iter().map(|it| it.to_string()).collect(),
        ..column
    };
    let blank = Skill::default();
    let target = Column::new("target", Kind::one_of(["enemy", "ally", "caster"])).or("enemy");
    let others = [
        text("name"),
        Column::new("type", Kind::one_of(["damage", "heal", "summon", "enchant", "leap"])),
        only_for(&["damage", "enchant"], target),
        only_for(&["damage", "heal", "leap"], int("amount")),
        only_for(&["summon"], reference("unit", "units").optional()),
        only_for(&["summon"], int("count").or(blank.count)),
        only_for(&["summon"], Column::new("seconds", Kind::Float).or(blank.seconds)),
        reference("effect.state", "states").optional(),
    ];
    Schema { variant: Some("type".into()), ..table("skills", &blank, &others).optional() }
}

fn states() -> Schema {
    let others = [text("name"), list("passives", "skills").optional()];
    table("states", &UnitState::default(), &others).optional()
}

fn items() -> Schema {
    let others = [
        text("name"),
        int("price"),
        list("recipe", "items").optional(),
        reference("bonus.state", "states").optional(),
    ];
    table("items", &Item::default(), &others).optional()
}

fn matches() -> Schema {
    let needed = ["blue", "red", "wave"].map(|name| list(name, "units"));
    let optional = ["siege", "camp", "lair"].map(|name| list(name, "units").optional());
    let single =
        [Column::new("room", Kind::Room), reference("base", "units"), reference("tower", "units")];
    table("matches", &Match::default(), &[needed, optional, single].concat())
}
