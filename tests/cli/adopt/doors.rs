//! A game's table of doors, read into pairs and exported again.

use serde_json::{Value, json};

use super::adopt;
use crate::harness::Folder;

fn game_with_rooms(ids: [&str; 2]) -> Folder {
    let folder = Folder::empty();
    let rooms = json!({ ids[0]: vec![0; 273], ids[1]: vec![0; 273] });
    folder.write("game/position.json", rooms.to_string());
    folder
}

fn built_doors(folder: &Folder) -> Value {
    folder.run(&["build", "--project", "content"]).succeeds();
    folder.json("content/build/config/door.json")
}

#[test]
fn door_cells_pair_up_however_the_sheet_gives_them() {
    let end = |room: &str, x: i32| json!({ "room": room, "at": [x, 11] });
    for sheet in [
        "id,room,x,y,toRoom,toX,toY\n1,mid,0,9,left1,12,9\n2,left1,12,9,mid,0,9\n",
        "from,to,fromCell,toCell\nmid,left1,\"0,9\",\"12,9\"\n",
        "房间,格子,目标\nmid,117,left1\nleft1,129,mid\n",
        "doorId,from,to,index,cost\n1,mid,left1,117,5\n2,left1,mid,129,5\n",
        "room,row,col,to\nmid,9,0,left1\nleft1,9,12,mid\n",
        "toroom,tox,toy,room,x,y,单向\nleft1,12,9,mid,0,9,否\n",
        "room1,room2,x1,x2,y1,y2\nmid,left1,0,12,9,9\n",
    ] {
        let folder = game_with_rooms(["mid", "left1"]);
        adopt(folder.write("game/door.csv", sheet), &[]).succeeds();
        let pair = json!({ "a": end("mid", 0), "b": end("left1", 12) });
        assert_eq!(folder.json("content/doors.json"), json!([pair]), "{sheet}");
    }
}

#[test]
fn a_build_gives_the_games_door_file_again_whatever_its_form() {
    for doors in [
        json!([
            { "cost": 5, "id": 1, "room": "mid", "toRoom": "left1", "toX": 12, "toY": 9, "x": 0, "y": 9 },
            { "id": 2, "room": "mid", "toRoom": "left1", "toX": 3, "toY": 3, "x": 4, "y": 4 },
            { "cost": null, "id": 9, "room": "left1", "toRoom": "mid", "toX": 0, "toY": 9, "x": 12, "y": 9 },
        ]),
        json!({
            "west": { "from": "mid", "index": 117, "to": "left1" },
            "east": { "from": "left1", "index": 129, "to": "mid" },
        }),
        json!([{
            "from": { "map": "mid", "pos": { "x": 0, "y": 9 } }, "to": { "map": "left1", "pos": "(12, 9)" },
            "oneWay": 0, "sound": ["creak"],
        }]),
        json!([{ "doorId": 4, "from": "mid", "at": [0, 9], "to": "left1", "toAt": [12, 9], "oneWay": true }]),
    ] {
        let folder = game_with_rooms(["mid", "left1"]);
        adopt(folder.write("game/door.json", doors.to_string()), &[])
            .succeeds()
            .says("2 of the game's 2");
        let pair = &folder.json("content/doors.json")[0];
        assert_eq!([&pair["a"]["at"], &pair["b"]["at"]], [&json!([0, 11]), &json!([12, 11])]);
        assert_eq!(built_doors(&folder), doors);
    }
}

#[test]
fn the_door_file_follows_the_doors_and_a_new_one_takes_the_next_ids() {
    let row = |id, map, index, to| json!({ "id": id, "map": map, "index": index, "toMap": to });
    let folder = game_with_rooms(["1", "2"]);
    folder.write("game/door.json", json!([row(5, 1, 117, 2), row(6, 2, 129, 1)]).to_string());
    adopt(&folder, &[]).succeeds();
    let added = r#"[{"a": {"room": "2", "at": [1, 20]}, "b": {"room": "1", "at": [2, 20]}},"#;
    folder.replace("content/doors.json", "[0, 11]", "[3, 20]").replace(
        "content/doors.json",
        "[",
        added,
    );
    let rows = [row(5, 1, 3, 2), row(6, 2, 129, 1), row(7, 2, 1, 1), row(8, 1, 2, 2)];
    assert_eq!(built_doors(&folder), json!(rows));
}

#[test]
fn a_sheet_of_doors_beside_other_tables_is_not_shipped_as_a_table_too() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let shops = workbook.add_worksheet().set_name("shop").unwrap();
    shops.write_row_matrix(0, 0, [["id", "name"], ["1", "Inn"]]).unwrap();
    let doors = workbook.add_worksheet().set_name("door").unwrap();
    let rows = [["from", "to", "fromCell", "toCell"], ["mid", "left1", "117", "129"]];
    doors.write_row_matrix(0, 0, rows).unwrap();
    let row =
        |cell: i32| json!([{ "from": "mid", "to": "left1", "fromCell": cell, "toCell": 129 }]);
    let folder = game_with_rooms(["mid", "left1"]);
    folder.write("game/all.xlsx", workbook.save_to_buffer().unwrap());
    adopt(folder.write("game/door.json", row(117).to_string()), &[]).succeeds().says("is not used");
    assert_eq!(built_doors(folder.replace("content/doors.json", "[0, 11]", "[1, 11]")), row(118));
}
