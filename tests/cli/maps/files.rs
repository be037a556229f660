//! Reading room and door files as people write them.

use serde_json::json;

use super::{findings, positions, project};
use crate::harness::Folder;

#[test]
fn a_mistake_in_a_room_file_is_named_at_its_line() {
    let grid = r#""grid": [".."]"#;
    for (third_line, code, words) in [
        (r#""page": [1, 2],}"#, "invalid-json", "comma after the last"),
        (r#"// the hall"#, "invalid-json", "no comments"),
        (r#""page"：[1, 2]}"#, "invalid-json", "`：`"),
        ("\u{3000}\"page\": [1, 2]}", "invalid-json", "full-width"),
        (r#""page": [NaN, 2]}"#, "invalid-json", "`NaN` is not a JSON value"),
        (r#""page": [1, 2"#, "invalid-json", "ends before"),
        (r#""grid": ["."]}"#, "repeated-json-key", "`grid` is given twice"),
        (r#""page": [1.5, 2]}"#, "wrong-json-value", "`page` is [1.5,2]"),
        (r#""page": [1, 99999999999]}"#, "wrong-json-value", "1,000,000"),
        (r#""cell_size": 0}"#, "wrong-json-value", "above 0"),
        (r#""markers": {"waiter": [1, 0]}}"#, "wrong-json-value", "a list of cells"),
        (r#""furniture": [{"group": "a", "at": "0,0"}]}"#, "wrong-json-value", "`furniture[0].at`"),
        (r#""furniture": [{"group": "a", "at": [0, 0]}]}"#, "missing-json-key", "`spot`"),
        (r#""grid_from": {"file": "rooms/a.csv"}, "note": 1}"#, "two-grids", "both"),
    ] {
        let folder = project("", &[]);
        folder.write("rooms/a.json", format!("{{\n{grid},\n{third_line}"));
        let found = folder.diagnostic(code);
        let line = if code == "two-grids" { 2 } else { 3 };
        assert_eq!((&found["file"], &found["line"]), (&json!("rooms/a.json"), &json!(line)));
        assert!(found["message"].as_str().unwrap().contains(words), "{found}");
    }
}

#[test]
fn a_room_saved_by_notepad_or_written_by_a_script_reads_the_same() {
    let text =
        "{\r\n\"name\": null, \"page\": [1.0, 0.0], \"grid\": [\".#\"], \"tags\": \"a\"}\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16] {
        let folder = project("", &[]);
        folder.write("rooms/a.json", bytes);
        assert_eq!(positions(&folder, "a"), json!([0, 1]));
        assert_eq!(folder.json("build/config/world.json")["rooms"][0]["page"], json!([1, 0]));
    }
}

#[test]
fn a_misspelt_key_is_reported_and_a_key_of_ones_own_is_not() {
    let folder = Folder::tiny();
    folder.replace("doors.json", r#""a": {"#, r#""oneWay": true, "note": "side door", "a": {"#);
    assert_eq!(findings(&folder), json!([["misspelt-json-key", [0, 3]]]));
    assert_eq!(folder.diagnostic("misspelt-json-key")["help"], "did you mean `one_way`?");
    folder.replace("bistro.toml", "format = 1", "format = 2");
    assert_eq!(folder.diagnostic("misspelt-json-key")["severity"], "error");
}

#[test]
fn a_room_may_have_1024_cells_a_side_and_no_more() {
    let room = |width, height| json!({ "grid": vec![".".repeat(width); height] });
    project("", &[("a", room(1024, 1024))]).run_capped(&["check"]).succeeds();
    for (width, height) in [(1025, 1), (1, 1025), (5000, 5000)] {
        let run = project("", &[("a", room(width, height))]).run_capped(&["check"]).exits(1);
        run.says("room-too-large").says("rooms/a.json").says("1024 × 1024");
    }
}

#[test]
fn a_project_may_have_1000_rooms_and_no_more() {
    let folder = project("", &[]);
    for number in 0..1000 {
        folder.write(&format!("rooms/r{number}.json"), r#"{"grid": ["."]}"#);
    }
    folder.run_capped(&["check"]).succeeds();
    folder.write("rooms/one-more.json", r#"{"grid": ["."]}"#);
    folder.run_capped(&["check"]).exits(1).says("1001 rooms; the limit is 1000");
}

#[test]
fn json_may_nest_64_deep_and_no_more() {
    let nested = |depth: usize| {
        let inner = ["[", "]"].map(|bracket| bracket.repeat(depth - 1)).concat();
        let folder = project("", &[]);
        folder.write("rooms/a.json", format!(r#"{{"grid": ["."], "note": {inner}}}"#));
        folder.run_capped(&["check"])
    };
    nested(64).succeeds();
    for depth in [65, 1_000_000] {
        nested(depth).exits(1).says("rooms/a.json").says("more than 64 deep");
    }
}

#[test]
fn a_room_that_fails_to_load_is_the_only_problem() {
    let folder = Folder::tiny();
    folder.write("rooms/left1.json", "");
    assert_eq!(findings(&folder), json!([["invalid-json", null]]));
}
