use serde_json::{Value, json};

use crate::harness::Folder;

fn built_with(export: &str) -> Folder {
    let folder = Folder::tiny();
    folder
        .append("bistro.toml", &format!("[export]\n{export}\n"))
        .run(&["build", "--fast"])
        .succeeds();
    folder
}

fn refusal(export: &str) -> Value {
    Folder::tiny().append("bistro.toml", &format!("[export]\n{export}\n")).diagnostic("bad-export")
}

#[test]
fn names_case_shape_and_columns_follow_the_profile() {
    let folder = built_with(
        r#"folder = "data"
        case = "camel"
        shape = "map"
        [export.files.skins]
        file = "Skin.json"
        columns = ["food_list", "icon2", "name"]
        rename = { icon2 = "walk" }
        sprites = "short""#,
    );
    let expected = r#"{"1":{"foodList":[1],"walk":"scholar/icon2","name":"Scholar"}}"#;
    assert_eq!(folder.json("build/data/Skin.json").to_string(), expected);
    assert_eq!(folder.json("build/data/settings.json")["startGold"], 400);
}

#[test]
fn only_what_is_listed_ships() {
    let folder = built_with(r#"ship = ["foods", "position"]"#);
    let files = std::fs::read_dir(folder.path("build/config")).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["foods.json", "position.json"]);
}

#[test]
fn blanks_are_written_as_asked() {
    let blanks = |mode: &str| {
        let row = built_with(&format!("blanks = \"{mode}\""))
            .json("build/config/achievements.json")[1]
            .take();
        ["award_diamond", "category", "next"].map(|key| row.get(key).cloned())
    };
    assert_eq!(blanks("default"), [Some(json!(0)), None, None]);
    assert_eq!(blanks("omit"), [None, None, None]);
    assert_eq!(blanks("null"), [0; 3].map(|_| Some(Value::Null)));
    assert_eq!(blanks("empty"), [json!(0), json!(""), json!(0)].map(Some));
}

#[test]
fn with_y_up_grids_and_cells_count_from_the_bottom() {
    let folder = built_with("y = \"up\"");
    let hall = folder.json("build/config/position.json")["mid"].take();
    assert_eq!(hall.as_array().unwrap()[..7], [1, 1, 1, 0, 1, 1, 1]);
    let room = folder.json("build/config/world.json")["rooms"][1].take();
    assert_eq!(
        (&room["routes"]["queue"], &room["furniture"][0]["spot"]),
        (&json!([[3, 1], [3, 0]]), &json!([4, 5]))
    );
}

#[test]
fn a_slip_in_the_profile_is_an_error_at_its_line() {
    let found = refusal("[export.files.foods]\ncolumns = [\"id\", \"prise\"]");
    assert_eq!((&found["line"], &found["help"]), (&json!(6), &json!("did you mean `price`?")));
    assert_eq!(refusal("ship = [\"food\"]")["help"], "did you mean `foods`?");
    let doors = "doors = { file = \"door.json\", row = { to = \"{to_rom}\" } }";
    assert_eq!(refusal(doors)["help"], "did you mean `to_room`?");
}

#[test]
fn nothing_is_overwritten_or_written_outside_the_bundle() {
    for export in [
        "files.foods.rename = { price = \"income\" }",
        "files.position.rename = { left1 = \"mid\" }",
        "doors = { file = \"world.json\", row = {} }",
        "files.foods.file = \"Skins.json\"",
        "files.foods.file = \"../../foods.json\"",
        "folder = \"\"\nfiles.foods.file = \"manifest.json\"",
    ] {
        assert_eq!(refusal(export)["severity"], "error");
    }
}
