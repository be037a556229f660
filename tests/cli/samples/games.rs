//! Each content-only sample's bundle holds what that sample is there to show.

use serde_json::json;

use super::{built, numbers, rows};

#[test]
fn tanks_takes_stages_from_sheets_and_effects_from_the_tier() {
    let folder = built("tanks");
    let stage = &folder.json("build/config/position.json")["stage2"];
    assert_eq!(stage.as_array().unwrap().len(), 26 * 26);
    let (brick, water) = (2, 4);
    assert_eq!([&stage[23 * 26 + 12], &stage[10 * 26]], [brick, water]);

    let blast = || {
        let frames = &folder.json("build/atlas/effects-0.json")["frames"];
        let width = &frames["effects/blast3.png"]["sourceSize"]["w"];
        json!([rows(&folder, "effects")[0]["particles"], width])
    };
    assert_eq!(blast(), json!([40, 128]));
    folder.run(&["build", "--fast", "--tier", "low"]).succeeds();
    assert_eq!(blast(), json!([4, 64]));
}

#[test]
fn fishing_has_its_chances_and_seven_three_frame_skins() {
    let folder = built("fishing");
    assert_eq!(numbers(&rows(&folder, "spawns"), "chance"), [5, 5, 35, 20, 10, 5, 10, 10]);
    assert_eq!([rows(&folder, "personalities").len(), rows(&folder, "modes").len()], [5, 4]);
    let atlas = folder.json("build/atlas/swimmers-0.json");
    let animations = atlas["animations"].as_object().unwrap().values();
    let lengths: Vec<_> = animations.map(|frames| frames.as_array().unwrap().len()).collect();
    assert_eq!(lengths, [3; 7]);
}

#[test]
fn basketball_nests_its_formulas_and_ships_only_the_listed_players() {
    let folder = built("basketball");
    let levels = rows(&folder, "levels");
    assert_eq!(levels.len(), 100);
    assert_eq!(levels[99]["shoot"], json!({"chance": 0.6, "delay": 0.15}));
    let frames = &folder.json("build/atlas/players-0.json")["frames"];
    assert_eq!(frames.as_object().unwrap().len(), rows(&folder, "characters").len());
    assert_eq!(frames["players/1.png"]["points"]["release"], json!({"x": 160.0, "y": 40.0}));
    assert!(!folder.path("build/atlas/parts-0.png").exists());
}

#[test]
fn moba_exports_a_skill_with_its_type_first_and_only_its_own_fields() {
    let folder = built("moba");
    let skills = rows(&folder, "skills");
    let fields: Vec<_> = skills[1].as_object().unwrap().keys().collect();
    assert_eq!(fields[0], "type");
    let has = |field: &str| fields.iter().any(|it| *it == field);
    assert_eq!(["unit", "count", "amount", "target"].map(has), [true, true, false, false]);
    assert_eq!(skills[3]["effect"]["state"], 1);
    assert_eq!(rows(&folder, "states")[8]["passives"], json!([6, 7]));
}
