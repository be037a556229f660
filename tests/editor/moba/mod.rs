//! The lane battle in the editor.

use bistro_editor::shell::Tab;
use bistro_moba::{Battle, Fighter};
use egui::Key;
use serde_json::json;

use crate::harness::{Folder, TestEditor};
use crate::map::OnTheMap;

/// One short lane, with a hero a side.
fn strip() -> Folder {
    let markers = json!({"blue_base": [[1, 2]], "red_base": [[23, 2]]});
    let room = json!({"grid": vec![".".repeat(25); 5], "markers": markers, "routes": {"lane": [[1, 2], [23, 2]]}});
    let units = "id,name,kind,stats.health,stats.attack,stats.speed,growth\n\
        1,Knight,hero,500,50,3,0\n2,Soldier,minion,100,10,2,0.5\n3,Keep,building,300,20,,\n";
    let folder = Folder::empty();
    folder
        .write("bistro.toml", "format = 2\nname = 'Strip'\ngame = 'moba'\n")
        .write("rooms/strip.json", room.to_string())
        .write("tables/units.csv", units)
        .write("tables/matches.csv", "id,room,blue,red,base,tower,wave\n1,strip,1,1,3,3,2|2\n");
    folder
}

fn hero(editor: &TestEditor) -> &Fighter {
    &editor.panels().preview.game::<Battle>().expect("a battle is running").heroes()[0]
}

#[test]
fn a_click_on_the_small_map_moves_the_hero_and_a_new_health_reaches_it() {
    let folder = strip();
    let mut editor = folder.open();
    editor.show(Tab::Preview).click("Start").pass(0.1);
    let (start, map) = (hero(&editor).at, editor.find("Small map").rect().center());
    editor.click_at(map).pass(1.0);
    assert!(hero(&editor).at.x > start.x + bistro_moba::CELL);
    editor.retype("tables/units.csv", "500", "800");
    assert_eq!(hero(editor.pass(0.1)).stats.health, 800);
}

#[test]
fn painting_a_wall_across_the_lane_is_a_problem_at_once() {
    let mut editor = strip().open();
    editor.show(Tab::Map).key(Key::B).left(&[("strip", 12, 2)]);
    assert_eq!(editor.problem_codes(), ["lane-blocked"]);
    assert!(editor.ctrl(Key::Z).problem_codes().is_empty());
}
