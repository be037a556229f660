//! The fishing game's tables. Ranges are the rules' to check, since they must refuse them anyway.

use bistro_fishing::{Mode, Personality, Rival, Settings, Skin, Spawn};

use crate::definition::columns::{described, reference, settings, table, text};
use crate::tables::{Column, Kind, Schema};

pub(super) fn all() -> Vec<Schema> {
    let sprites = |name| Column::new(name, Kind::Sprite.list()).optional();
    let modes = [
        text("name"),
        text("scenario").optional(),
        Column::new("room", Kind::Room),
        Column::new("rivals", Kind::reference("rivals").list()).optional(),
    ];
    let effect = Column::new("effect", Kind::one_of(["grow", "speed", "shield"]));
    let kind = Column::new("kind", Kind::one_of(["hunter", "feeder", "wanderer"]));
    let rivals = [
        text("name"),
        reference("personality", "personalities"),
        reference("skin", "skins").optional(),
    ];
    let all = [
        table("modes", &Mode::default(), &modes),
        table("spawns", &Spawn::default(), &[text("name"), sprites("icons"), effect]),
        table("rivals", &Rival::default(), &rivals).optional(),
        table("personalities", &Personality::default(), &[text("name"), kind]),
        table("skins", &Skin::default(), &[text("name"), sprites("frames")]).optional(),
        settings(&Settings::default(), &[]),
    ];
    all.into_iter().map(|schema| described("fishing-about", schema)).collect()
}
