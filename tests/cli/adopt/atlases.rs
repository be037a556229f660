//! A game's atlases, unpacked into sprites and packed again under their old names.

use serde_json::{Value, json};

use super::{adopt, legacy_game};
use crate::atlas::pictures::{png, solid};
use crate::desk::{Desk, fixture};

fn keys(atlas: &Value) -> Vec<&String> {
    let mut keys: Vec<_> = atlas["frames"].as_object().unwrap().keys().collect();
    keys.sort();
    keys
}

/// Frames of 4 × 4 pixels in a row.
fn write_atlas(desk: &Desk, file: &str, keys: &[&str]) {
    let frame = |(x, key): (usize, &&str)| {
        let area = match file.ends_with(".plist") {
            true => json!(format!("{{{{{},0}},{{4,4}}}}", x * 4)),
            false => json!({ "x": x * 4, "y": 0, "w": 4, "h": 4 }),
        };
        (key.to_string(), json!({ "frame": area }))
    };
    let atlas = json!({ "frames": Value::from_iter(keys.iter().enumerate().map(frame)) });
    let (stem, extension) = file.split_once('.').unwrap();
    desk.write(&format!("game/{stem}.png"), png(&solid([4 * keys.len() as u32, 4], 1)));
    match extension {
        "plist" => plist::to_file_xml(desk.path(&format!("game/{file}")), &atlas).unwrap(),
        _ => drop(desk.write(&format!("game/{file}"), atlas.to_string())),
    }
}

#[test]
fn atlases_become_the_sprites_that_they_were_packed_from() {
    let desk = legacy_game();
    adopt(&desk, &[]).succeeds();
    for sprite in ["foods/eggs", "characters/scholar/icon2", "furniture/vase"] {
        let pixels = |path: std::path::PathBuf| {
            image::open(path.join(format!("art/{sprite}.png"))).unwrap().into_rgba8()
        };
        assert_eq!(pixels(desk.path("content")), pixels(fixture("cases/tiny")), "{sprite}");
    }
}

#[test]
fn a_build_gives_each_atlas_its_old_file_name_and_frame_keys() {
    let atlases: [(&str, &[&str]); 5] = [
        ("foods.plist", &["eggs.png", "rice.png", "soup.jpg"]),
        ("hero.json", &["walk1", "walk2"]),
        ("ui-0.json", &["ui/ok.png"]),
        ("level-1.plist", &["floor.png"]),
        ("level-2.plist", &["floor.png"]),
    ];
    let desk = Desk::empty();
    atlases.iter().for_each(|(file, keys)| write_atlas(&desk, file, keys));
    adopt(&desk, &[]).succeeds().says("Nothing is left to do");
    desk.run(&["build", "--project", "content"]).succeeds();
    for (file, expected) in atlases {
        let path = format!("content/build/atlas/{file}");
        let built = plist::from_file(desk.path(&path)).unwrap_or_else(|_| desk.json(&path));
        assert_eq!(keys(&built), expected, "{file}");
    }
    let hero = desk.json("content/build/atlas/hero.json");
    assert_eq!(hero["meta"]["image"], "hero.png");
    assert_eq!(hero["animations"], json!({ "walk": ["walk1", "walk2"] }));
}

#[test]
fn a_frame_that_moves_to_another_page_is_left_to_do() {
    let desk = Desk::empty();
    for (file, key) in [("ui-0.json", "a"), ("ui-1.json", "b")] {
        write_atlas(&desk, file, &[key]);
    }
    adopt(&desk, &[]).succeeds().says("the frame `b` in ui-0.json");
}

#[test]
fn atlases_of_one_name_in_two_folders_are_not_merged() {
    let desk = Desk::empty();
    write_atlas(&desk, "hd/ui.json", &["a"]);
    write_atlas(&desk, "sd/UI.json", &["b"]);
    adopt(&desk, &[]).succeeds().says("because hd/ui.json has the same name");
    assert!(
        desk.path("content/art/ui/a.png").exists() && !desk.path("content/art/UI/b.png").exists()
    );
}

#[test]
fn a_page_that_is_described_as_json_and_as_a_plist_is_one_atlas() {
    let desk = Desk::empty();
    ["ui.json", "ui.plist"].iter().for_each(|file| write_atlas(&desk, file, &["a", "b"]));
    adopt(&desk, &[]).succeeds().says("sprites: 2").says("Nothing is left to do");
}

#[test]
fn an_image_is_loose_unless_an_atlas_was_read_from_it() {
    let desk = Desk::empty();
    desk.write("game/shop.json", r#"[{"id": 1}]"#).write("game/shop.png", png(&solid([4, 4], 1)));
    adopt(&desk, &[]).succeeds().says("shop.png").says("in no atlas");
}

#[test]
fn a_games_only_atlas_is_named_if_it_is_damaged() {
    let desk = Desk::empty();
    adopt(desk.write("game/ui.json", r#"{"frames": {},}"#), &[]).exits(1).says("not valid JSON");
}
