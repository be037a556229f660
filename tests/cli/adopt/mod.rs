//! `bistro adopt`, on a small game laid out as a Cocos Creator project.

mod atlas_data;
mod atlases;
mod doors;
mod in_place;
mod in_place_atlases;
mod luban;

use serde_json::{Value, json};

use crate::harness::{Folder, Run, fixture};

const CONFIG: &str = "game/assets/resources/config";

/// The game's JSON files: an array, a map without its ids, blanks of three kinds, and nested values.
fn game_json() -> [(&'static str, Value); 6] {
    let hall: Vec<_> = (0..273).map(|cell| u8::from(cell < 13 || cell == 40)).collect();
    let beach: Vec<_> = (0..273).map(|cell| if cell == 20 { 3 } else { 0 }).collect();
    let food = json!([
        { "id": 1, "name": "番茄炒蛋", "icon": "eggs", "price": 100, "income": 20, "desc": "" },
        { "id": 2, "name": "007", "icon": "noodles", "price": 101, "income": 25, "desc": "=hot, very" },
    ]);
    let skin = json!({
        "1": { "name": "Scholar", "icon": "scholar/icon", "icon2": "scholar/icon2", "price": 0, "foodList": [1, 2] },
        "5": { "name": "Twin", "icon": "scholar/icon", "icon2": "scholar/icon2", "price": 9, "foodList": [2], "TIP": 3 },
    });
    let furniture = json!([{ "id": 1, "name": "Table", "kind": "table", "group": "t1", "icon": "table", "price": 0 }]);
    let guide = json!([
        { "Step": "a", "Wait": 0.5, "Next": "b", "Arrow": { "x": 1, "y": [2, "3"] }, "Text": " padded " },
        { "Step": "b", "Wait": 2, "Next": null, "Arrow": null, "Text": "two\nlines" },
    ]);
    let global = json!({ "startGold": 300, "eatSeconds": 2.5, "title": "小餐馆", "ads": true });
    let position = json!({ "mid": hall, "left1": beach });
    [
        ("food", food),
        ("skin", skin),
        ("furniture", furniture),
        ("Guide", guide),
        ("global", global),
        ("position", position),
    ]
}

fn legacy_game() -> Folder {
    let folder = Folder::empty();
    for (name, json) in game_json() {
        folder.write(&format!("{CONFIG}/{name}.json"), json.to_string());
    }
    folder.write("game/excel/food.csv", "id,name,icon,price,income,desc\nint,string,string,int,int,string?\n1,番茄炒蛋,eggs,100,20,\n2,007,noodles,101,25,\"=hot, very\"\n");
    folder.write(
        "game/excel/door.csv",
        "id,room,x,y,toRoom,toX,toY\n1,mid,0,9,left1,12,9\n2,left1,12,9,mid,0,9\n",
    );
    folder
        .write("game/library/food.json", "[{\"id\": 99}]")
        .write("game/package.json", "{\"name\": \"game\"}");
    for (atlas, format) in [("foods", "plist"), ("characters", "json"), ("furniture", "plist")] {
        let art = fixture(&format!("cases/tiny/art/{atlas}"));
        let out = format!("game/assets/textures/{atlas}");
        folder
            .run(&[
                "pack",
                art.to_str().unwrap(),
                "--out",
                &out,
                "--format",
                format,
                "--rotate",
                "--fast",
            ])
            .succeeds();
    }
    folder
}

fn adopt(folder: &Folder, flags: &[&str]) -> Run {
    folder.run(&[&["adopt", "game", "content", "--flip-y"], flags].concat())
}

fn assert_builds_the_games_json(folder: &Folder) {
    folder.run(&["build", "--fast", "--project", "content"]).succeeds();
    for (name, json) in game_json() {
        assert_eq!(folder.json(&format!("content/build/config/{name}.json")), json, "{name}");
    }
}

#[test]
fn imported_and_then_built_it_gives_the_games_json_again() {
    let folder = legacy_game();
    adopt(&folder, &[]).succeeds().says("6 of the game's 6 JSON files");
    assert_builds_the_games_json(&folder);
}

#[test]
fn after_the_steps_that_it_lists_the_game_plays_and_its_json_is_still_the_same() {
    let folder = legacy_game();
    adopt(&folder, &[])
        .succeeds()
        .says("game = \"restaurant\"")
        .says("no-queue")
        .says("group-not-placed");
    folder.replace("content/bistro.toml", "format = 2", "format = 2\ngame = \"restaurant\"");
    let placed = r#""routes": {"queue": [[6, 5]]}, "furniture": [{"group": "t1", "at": [1, 17], "spot": [2, 17]}], "grid""#;
    folder.replace("content/rooms/mid.json", "\"grid\"", placed);
    assert_builds_the_games_json(&folder);
    let runs =
        folder.run(&["simulate", "--project", "content", "--format", "json"]).succeeds().json();
    assert_eq!(runs["runs"][0]["gold"]["start"], 300);
}

#[test]
fn what_could_not_be_brought_in_or_differs_is_left_to_do() {
    let folder = legacy_game();
    folder
        .replace("game/excel/food.csv", "101", "140")
        .append("game/excel/door.csv", "3,mid,1,1,attic,1,1\n");
    folder.write(&format!("{CONFIG}/broken.json"), "{").write("game/assets/logo.png", "loose");
    let run = adopt(&folder, &[]).succeeds().says("5 of the game's 6").says("140 at `[1].price`");
    run.says("door.csv A4").says("broken.json").says("logo.png");
}

#[test]
fn a_guess_can_be_corrected_and_a_dry_run_writes_nothing() {
    let folder = legacy_game();
    adopt(&folder, &["--dry-run", "--as", "Guide.json=tutorial"])
        .succeeds()
        .says("Guide.json  →  table tutorial");
    assert!(!folder.path("content").exists());
    adopt(&folder, &["--as", "nothing.json=skip"]).exits(2);
    adopt(folder.write("content/mine.txt", ""), &[]).exits(2).says("not empty");
}

#[test]
fn a_long_id_keeps_every_digit() {
    let (folder, shops) =
        (Folder::empty(), json!([{ "id": 1, "owner": 9_007_199_254_740_993_u64 }]));
    adopt(folder.write("game/shop.json", shops.to_string()), &[]).succeeds();
    folder.run(&["build", "--project", "content"]).succeeds();
    assert_eq!(folder.json("content/build/config/shop.json"), shops);
}

#[test]
fn a_second_file_for_one_table_does_not_replace_the_first() {
    let folder = Folder::empty();
    folder.write("game/a.json", r#"[{"id": 1}]"#).write("game/b.json", r#"[{"id": 2}]"#);
    adopt(&folder, &["--as", "b.json=a"]).succeeds().says("the second was left out");
    assert_eq!(folder.run(&["convert", "content/tables/a.xlsx"]).json(), json!([{ "id": 1 }]));
}

#[test]
fn a_workbook_that_the_client_never_had_is_kept_from_it() {
    let folder = Folder::empty();
    folder
        .write("game/config/tea.json", r#"[{"id": 1, "price": 5}]"#)
        .write("game/excel/loot.csv", "id,rate\n1,0.5\n");
    let run = adopt(&folder, &[]).succeeds().says("[tables.loot]");
    assert!(!run.stdout.contains("Nothing is left"), "{run:?}");
    folder.run(&["build", "--project", "content"]).succeeds();
    let is_built =
        |table: &str| folder.path(&format!("content/build/config/{table}.json")).exists();
    assert_eq!(["tea", "loot"].map(is_built), [true, false]);
}
