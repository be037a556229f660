//! Columns of type `room`.

use serde_json::json;

use super::{exported, problems, project, rows};
use crate::harness::Folder;

fn with_rooms(config: &str, csv: &str) -> Folder {
    let folder = project(config, &[("t.csv", csv)]);
    folder
        .write("rooms/hall.json", r#"{"grid": ["."]}"#)
        .write("rooms/7.json", r#"{"grid": ["."]}"#);
    folder.write("rooms/fair.json", r#"{"grid": ["."], "tags": ["festival"]}"#);
    folder
}

#[test]
fn a_rooms_id_is_text_alone_and_in_lists() {
    let folder = with_rooms("", "id,at,then\nint,room,room[]\n1, hall ,7|fair\n2,7,\n");
    let expected = json!([{"id": 1, "at": "hall", "then": ["7", "fair"]}, {"id": 2, "at": "7"}]);
    assert_eq!(exported(&folder, "t"), expected);
    folder.run(&["build", "--typescript", "ts", "--schemas", "schemas"]).succeeds();
    assert!(folder.read("ts/content.ts").contains("  at?: string;\n  then?: string[];"));
    let schema = folder.json("schemas/bundle/config/t.schema.json");
    assert_eq!(schema["$defs"]["TRow"]["properties"]["at"], json!({"type": "string"}));
}

#[test]
fn a_room_that_does_not_exist_is_an_error_at_its_cell() {
    let folder = with_rooms("", "id,at,then\nint,room,room[]\n1,Hall,\n2,,hall|attic\n");
    assert_eq!(problems(&folder), ["unknown-room B3", "unknown-room C4"]);
    assert_eq!(folder.diagnostic("unknown-room")["help"], "did you mean `hall`?");
    let config = "[tables.t]\nkey_value = true\ncolumns.start = 'room'";
    assert_eq!(problems(&with_rooms(config, "key,value\nstart,attic\n")), ["unknown-room B2"]);
}

#[test]
fn a_row_that_is_on_cannot_name_a_room_that_is_off() {
    let config = "[tags]\nfestival = false\n[tables.t.columns]\nat = 'room'";
    let folder = with_rooms(config, "id,at,tags\n1,fair,festival\n2,fair,\n");
    assert_eq!(problems(&folder), ["unknown-room B3"]);
    folder.run(&["build"]).exits(1).says("that room is switched off");
    folder.run(&["build", "--with", "festival"]).succeeds();
}

#[test]
fn renaming_the_file_of_a_samples_stage_stops_its_build() {
    let folder = Folder::sample("tanks");
    std::fs::rename(folder.path("rooms/stage2.json"), folder.path("rooms/fort.json")).unwrap();
    folder.run(&["build", "--fast"]).exits(1).says("unknown-room").says("stages!B5");
}

#[test]
fn room_as_a_name_or_a_value_is_not_taken_for_a_type() {
    for (csv, first) in [
        ("key,en\nroom,Room\nquit,Quit\n", json!({"key": "room", "en": "Room"})),
        ("room,text\nhall,Welcome\n", json!({"room": "hall", "text": "Welcome"})),
        (
            "kind,shape,name\nroom,long,Hall\n",
            json!({"kind": "room", "shape": "long", "name": "Hall"}),
        ),
        ("房间,数量\nroom,number\nhall,5\n", json!({"room": "hall", "number": 5})),
    ] {
        assert_eq!(rows(csv)[0], first, "{csv}");
    }
    assert_eq!(problems(&with_rooms("", "from,to\nroom,room\nhall,7\n"))[0], "doubtful-header A2");
}

#[test]
fn a_type_in_bistro_toml_still_wins_over_room_in_the_type_row() {
    let folder = with_rooms("[tables.t.columns]\nat = 'int'", "id,at\nint,room\n1,12\n");
    assert_eq!(exported(&folder, "t"), json!([{"id": 1, "at": 12}]));
}
