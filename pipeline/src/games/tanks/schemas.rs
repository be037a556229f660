//! The tank battle's tables. Ranges are the rules' to check, since they must refuse them anyway.

use bistro_tanks::{Effect, Player, Powerup, Settings, Stage, Tank};

use crate::definition::columns::{described, reference, settings, table, text};
use crate::tables::{Column, Kind, Schema};

pub(super) fn all() -> Vec<Schema> {
    let players = table("players", &Player::default(), &[text("name")]).optional();
    let effects = table("effects", &Effect::default(), &[text("name"), frames()]).optional();
    let effect = |key| reference(key, "effects").optional();
    let keys = ["spawn_effect", "hit_effect", "base_effect"].map(effect);
    let all =
        [stages(), tanks(), powerups(), players, effects, settings(&Settings::default(), &keys)];
    all.into_iter().map(|schema| described("tanks-about", schema)).collect()
}

fn stages() -> Schema {
    let others = [
        Column::new("room", Kind::Room),
        Column::new("enemies", Kind::reference("tanks").list()).optional(),
        Column::new("powerups", Kind::reference("powerups").list()).optional(),
        reference("tank", "tanks").optional(),
        reference("enemy_player", "players").optional(),
    ];
    table("stages", &Stage::default(), &others)
}

fn tanks() -> Schema {
    let others = [
        text("name"),
        Column::new("side", Kind::one_of(["player", "enemy"])),
        frames(),
        reference("upgrade", "tanks").optional(),
        reference("death", "effects").optional(),
    ];
    table("tanks", &Tank::default(), &others)
}

fn powerups() -> Schema {
    let effects = ["upgrade", "shield", "destroy_all", "freeze", "life", "fortify"];
    let others = [text("name"), Column::new("effect", Kind::one_of(effects))];
    table("powerups", &Powerup::default(), &others).optional()
}

fn frames() -> Column {
    Column::new("frames", Kind::Sprite.list()).optional()
}
