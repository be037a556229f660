//! `bistro route`.

use serde_json::json;

use super::project;
use crate::harness::{Folder, public};

#[test]
fn a_walk_lists_its_start_and_both_ends_of_each_door() {
    let run = Folder::tiny().run(&["route", "mid:2,4", "left1:4,2", "--format", "json"]).succeeds();
    let (walk, cells) = (run.json(), json!([["mid", 0, 3], ["left1", 6, 3]]));
    assert_eq!((&walk["cost"], &walk["steps"]), (&json!(48), &json!(4)));
    assert_eq!(walk["cells"][0], json!(["mid", 2, 4]));
    assert_eq!(json!(walk["cells"].as_array().unwrap()[2..4]), cells);
}

#[test]
fn text_gives_the_length_and_a_line_for_each_room() {
    let run = Folder::tiny().run(&["route", "mid:1,3", "left1:5,3"]).succeeds();
    assert_eq!(run.stdout, "2 steps, cost 20\nmid: 1,3 0,3\nleft1: 6,3 5,3\n");
}

#[test]
fn no_walk_is_status_1_and_an_unknown_room_is_status_2() {
    let folder = Folder::tiny();
    folder.run(&["route", "mid:1,1", "mid:0,0"]).exits(1).says("mid:0,0 is a wall");
    folder.run(&["route", "mid:1,1", "mid:-1,0"]).exits(1).says("outside its room");
    folder.run(&["route", "mid:1,1", "left:1,1"]).exits(2).says("did you mean `left1`?");
    folder.run(&["route", "mid:1,1", "left1:1,1", "--without", "baech"]).exits(2).says("`baech`");
    folder.run(&["route", "mid:1,1", "mid"]).exits(2).says("such as mid:6,18");
    folder.replace("doors.json", "\"a\"", "\"one_way\": true, \"a\"");
    folder.run(&["route", "mid:1,1", "left1:1,1"]).succeeds();
    folder.run(&["route", "left1:1,1", "mid:1,1"]).exits(1).says("there is no walk");
}

#[test]
fn other_tables_and_art_do_not_matter_but_footprints_do() {
    let folder = Folder::tiny();
    folder.write("tables/foods.csv", "\"").write("tables/skins.xlsx", "junk");
    folder.write("art/foods/eggs.png", "junk");
    folder.run(&["route", "mid:1,1", "mid:4,1"]).succeeds();
    folder.write("tables/furniture.csv", "id,group,Width,price\n1,table1,2,lots\n");
    folder.run(&["route", "mid:1,1", "mid:4,1"]).exits(1).says("under furniture");
    folder.write("tables/furniture.csv", "id,group,width\n1,table1,wide\n");
    folder.run(&["route", "mid:1,1", "mid:4,1"]).exits(1).says("tables/furniture.csv C2");
    folder.remove("tables/furniture.csv").remove("tables/skins.xlsx").remove("tables/foods.csv");
    folder.run(&["route", "mid:1,1", "mid:4,1"]).succeeds();
}

#[test]
fn the_furniture_table_may_be_a_sheet_of_another_workbook() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().set_name("notes").unwrap().write(0, 0, "id").unwrap();
    let sheet = workbook.add_worksheet().set_name("furniture").unwrap();
    sheet.write_row_matrix(0, 0, [["id", "group", "width"], ["1", "table1", "2"]]).unwrap();
    let folder = Folder::tiny();
    folder
        .remove("tables/furniture.csv")
        .write("tables/all.xlsx", workbook.save_to_buffer().unwrap());
    folder.run(&["route", "mid:1,1", "mid:4,1"]).exits(1).says("under furniture");
}

#[test]
fn a_broken_room_or_door_is_reported_rather_than_walked_round() {
    let folder = Folder::tiny();
    folder.replace("doors.json", "[6, 3]", "[6, 2]");
    folder.run(&["route", "mid:1,1", "mid:1,2"]).exits(1).says("door-blocked");
    folder.write("rooms/left1.json", "{");
    folder.run(&["route", "mid:1,1", "left1:1,1"]).exits(1).says("rooms/left1.json");
}

#[test]
#[ignore = "needs BISTRO_PUBLIC_DATA"]
fn walks_have_the_lengths_that_moving_ai_publishes() {
    for name in ["arena", "den009d", "den312d", "lak110d", "maze512-32-9"] {
        let read = |suffix| {
            std::fs::read_to_string(public(&format!("maps/movingai/{name}.{suffix}"))).unwrap()
        };
        let row = |line: &str| line.trim().replace(|symbol| symbol != '.', "#");
        let grid: Vec<_> = read("map").lines().skip(4).map(row).collect();
        let folder = project("", &[("a", json!({ "grid": grid }))]);
        for line in read("map.scen").trim().lines().rev().take(3) {
            let fields: Vec<_> = line.split_whitespace().collect();
            let [from, to] = [4, 6].map(|at| format!("a:{},{}", fields[at], fields[at + 1]));
            let walk = folder.run(&["route", &from, &to, "--format", "json"]).succeeds().json();
            let [cost, steps] = ["cost", "steps"].map(|key| walk[key].as_f64().unwrap());
            // The published lengths count a diagonal as the square root of 2, rather than 1.4.
            let length = steps + (cost - 10.0 * steps) / 4.0 * (std::f64::consts::SQRT_2 - 1.0);
            assert!((length - fields[8].parse::<f64>().unwrap()).abs() < 0.01, "{line}: {length}");
        }
    }
}
