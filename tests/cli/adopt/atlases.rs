//! A game's atlases, unpacked into sprites and packed again under their old names.

use serde_json::{Value, json};

use super::{adopt, legacy_game};
use crate::atlas::pictures::{png, solid};
use crate::harness::{Folder, fixture};

fn keys(atlas: &Value) -> Vec<&String> {
    let mut keys: Vec<_> = atlas["frames"].as_object().unwrap().keys().collect();
    keys.sort();
    keys
}

/// Frames of 4 × 4 pixels in a row.
fn write_atlas(folder: &Folder, file: &str, keys: &[&str]) {
    let frame = |(x, key): (usize, &&str)| {
        let area = match file.ends_with(".plist") {
            true => json!(format!("{{{{{},0}},{{4,4}}}}", x * 4)),
            false => json!({ "x": x * 4, "y": 0, "w": 4, "h": 4 }),
        };
        (key.to_string(), json!({ "frame": area }))
    };
    let atlas = json!({ "frames": Value::from_iter(keys.iter().enumerate().map(frame)) });
    let (stem, extension) = file.split_once('.').unwrap();
    folder.write(&format!("game/{stem}.png"), png(&solid([4 * keys.len() as u32, 4], 1)));
    match extension {
        "plist" => plist::to_file_xml(folder.path(&format!("game/{file}")), &atlas).unwrap(),
        _ => drop(folder.write(&format!("game/{file}"), atlas.to_string())),
    }
}

#[test]
fn atlases_become_the_sprites_that_they_were_packed_from() {
    let folder = legacy_game();
    adopt(&folder, &[]).succeeds();
    for sprite in ["foods/eggs", "characters/scholar/icon2", "furniture/vase"] {
        let pixels = |path: std::path::PathBuf| {
            image::open(path.join(format!("art/{sprite}.png"))).unwrap().into_rgba8()
        };
        assert_eq!(pixels(folder.path("content")), pixels(fixture("cases/tiny")), "{sprite}");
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
    let folder = Folder::empty();
    atlases.iter().for_each(|(file, keys)| write_atlas(&folder, file, keys));
    adopt(&folder, &[]).succeeds().says("Nothing is left to do");
    folder.run(&["build", "--project", "content"]).succeeds();
    for (file, expected) in atlases {
        let path = format!("content/build/atlas/{file}");
        let built = plist::from_file(folder.path(&path)).unwrap_or_else(|_| folder.json(&path));
        assert_eq!(keys(&built), expected, "{file}");
    }
    let hero = folder.json("content/build/atlas/hero.json");
    assert_eq!(hero["meta"]["image"], "hero.png");
    assert_eq!(hero["animations"], json!({ "walk": ["walk1", "walk2"] }));
}

#[test]
fn a_frame_that_moves_to_another_page_is_left_to_do() {
    let folder = Folder::empty();
    for (file, key) in [("ui-0.json", "a"), ("ui-1.json", "b")] {
        write_atlas(&folder, file, &[key]);
    }
    adopt(&folder, &[]).succeeds().says("the frame `b` in ui-0.json");
}

#[test]
fn atlases_of_one_name_in_two_folders_are_not_merged() {
    let folder = Folder::empty();
    write_atlas(&folder, "hd/ui.json", &["a"]);
    write_atlas(&folder, "sd/UI.json", &["b"]);
    adopt(&folder, &[]).succeeds().says("because hd/ui.json has the same name");
    assert!(
        folder.path("content/art/ui/a.png").exists()
            && !folder.path("content/art/UI/b.png").exists()
    );
}

#[test]
fn a_page_that_is_described_as_json_and_as_a_plist_is_one_atlas() {
    let folder = Folder::empty();
    ["ui.json", "ui.plist"].iter().for_each(|file| write_atlas(&folder, file, &["a", "b"]));
    adopt(&folder, &[]).succeeds().says("sprites: 2").says("Nothing is left to do");
}

#[test]
fn an_image_is_loose_unless_an_atlas_was_read_from_it() {
    let folder = Folder::empty();
    folder.write("game/shop.json", r#"[{"id": 1}]"#).write("game/shop.png", png(&solid([4, 4], 1)));
    adopt(&folder, &[]).succeeds().says("shop.png").says("in no atlas");
}

#[test]
fn a_games_only_atlas_is_named_if_it_is_damaged() {
    let folder = Folder::empty();
    adopt(folder.write("game/ui.json", r#"{"frames": {},}"#), &[]).exits(1).says("not valid JSON");
}
