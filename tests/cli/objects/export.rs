//! Objects in the bundle and its types, and what of them stays out.

use serde_json::json;

use super::{CHEST, built_room, chest, draw, project};
use crate::harness::Folder;

#[test]
fn objects_are_exported_with_typed_values_and_defaults_and_block_their_cells() {
    let folder = project(CHEST, json!({ "objects": [chest([3, 1], json!({ "dish": "2" }))] }));
    let room = built_room(&folder, &[]);
    assert_eq!(room["objects"], json!([chest([3, 1], json!({ "dish": 2, "gold": 5 }))]));
    assert_eq!(room["object_types"]["chest"]["size"], json!([2, 1]));
    let cells = json!([0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0]);
    assert_eq!(folder.json("build/config/position.json")["a"], cells);
}

#[test]
fn a_reference_to_text_keys_stays_text() {
    let config = "[objects.a.fields]\nx = \"ref(agents)\"\ny = { type = \"ref(agents)\", default = \"7\" }\n";
    let folder = project(
        config,
        json!({ "objects": [{ "type": "a", "at": [0, 0], "fields": { "x": "007" } }] }),
    );
    folder.write("tables/agents.csv", "id,name\nstring,string\n007,Bond\n7,Other\n");
    assert_eq!(built_room(&folder, &[])["objects"][0]["fields"], json!({ "x": "007", "y": "7" }));
}

#[test]
fn a_profile_turns_rows_and_recases_keys_but_not_a_designers_names() {
    let config =
        "[export]\ny = \"up\"\ncase = \"camel\"\n[objects.big_box.fields]\nmore_data = \"any\"\n";
    let object =
        json!({ "type": "big_box", "at": [1, 0], "fields": { "more_data": { "a_b": 1 } } });
    let layer = json!({ "name": "x", "grid": ["#.", ".."] });
    let folder =
        project(config, json!({ "grid": ["..", ".."], "objects": [object], "layers": [layer] }));
    let room = built_room(&folder, &[]);
    let expected =
        json!({ "type": "big_box", "at": [1, 1], "fields": { "moreData": { "a_b": 1 } } });
    assert_eq!(room["objects"][0], expected);
    assert!(room["objectTypes"]["big_box"].is_object());
    assert_eq!(room["layers"][0]["tiles"]["cells"], json!([0, 0, 1, 0]));
}

#[test]
fn typescript_has_a_type_for_each_type_of_object() {
    let folder = project(&format!("{CHEST}note = \"string?\"\n"), json!({}));
    folder.run(&["build", "--typescript", "ts"]).succeeds();
    let types: String = folder.read("ts/content.ts").split_whitespace().collect();
    let chest =
        r#"ChestObject={type:"chest";at:Cell;fields:{dish:number;gold:number;note?:string;};}"#;
    for part in [chest, "RoomObject=ChestObject;", "objects?:RoomObject[];", "layers?:Layer[];"] {
        assert!(types.contains(part), "{part} in {types}");
    }
}

const SECRETS: &str = r#"
[tags]
festival = false

[[terrains]]
symbol = "s"
value = 2
sprite = "f/SECRET_snow"
autotile = "edges"

[objects.lantern]
sprite = "f/SECRET_lantern"

[objects.box]
sprite = "f/PUBLIC_box"

[objects.box.fields]
icon = "sprite"
prize = { type = "sprite", server_only = true }
"#;

fn secrets() -> Folder {
    let fields = |icon| json!({ "icon": icon, "prize": "f/SECRET_prize" });
    let objects = json!([
        { "type": "box", "at": [0, 0], "fields": fields("f/PUBLIC_icon") },
        { "type": "box", "at": [1, 0], "fields": fields("f/SECRET_icon"), "tags": ["festival"] },
        { "type": "lantern", "at": [1, 0], "tags": ["festival"] },
    ]);
    let layers = json!([{ "name": "SECRET", "tags": ["festival"], "grid": ["s."] }]);
    let folder = project(SECRETS, json!({ "grid": [".."], "objects": objects, "layers": layers }));
    let named = ["SECRET_lantern", "SECRET_prize", "SECRET_icon", "PUBLIC_box", "PUBLIC_icon"];
    let tiles = (0..16).map(|shape| format!("SECRET_snow_{shape}"));
    draw(&folder, named.map(String::from).into_iter().chain(tiles).map(|it| format!("f/{it}")));
    folder
}

#[test]
fn what_is_off_or_server_only_stays_out_with_its_art() {
    let folder = secrets();
    folder.run(&["build", "--fast", "--typescript", "ts"]).succeeds();
    let files = ["build/config/world.json", "build/atlas/f-0.json", "ts/content.ts"];
    let shipped = files.map(|file| folder.read(file)).concat();
    assert!(!shipped.contains("SECRET") && !shipped.contains("prize"), "{shipped}");
    let frames = folder.json("build/atlas/f-0.json")["frames"].as_object().unwrap().len();
    assert_eq!(frames, 2);

    let room = built_room(&folder, &["--with", "festival"]);
    assert_eq!(
        (room["objects"][2]["type"].as_str(), room["layers"][0]["name"].as_str()),
        (Some("lantern"), Some("SECRET"))
    );
    assert!(folder.read("build/atlas/f-0.json").contains("SECRET_snow_15"));
}

#[test]
fn the_server_gets_server_only_fields() {
    let room = built_room(&secrets(), &["--server", "--out", "build"]);
    assert_eq!(room["objects"][0]["fields"]["prize"], "f/SECRET_prize");
}

#[test]
fn a_misspelt_tag_on_an_object_is_refused() {
    let folder = secrets();
    folder.replace("rooms/a.json", "\"festival\"", "\"festivl\"");
    assert_eq!(folder.diagnostic("misspelt-tag")["at"], json!([1, 0]));
}

#[test]
fn a_sprite_that_a_room_shows_must_ship() {
    let folder = secrets();
    folder.append("bistro.toml", "[art.atlases.f]\nship = false\n");
    folder.run(&["build", "--fast"]).exits(1).says("whose atlas does not ship");
}
