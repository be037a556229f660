//! The brush, eraser, fill, rectangle and picker, and the palette of terrains.

use egui::{Event, Key, Modifiers, PointerButton};

use super::{OnTheMap, in_project, tiny, with_tool};
use crate::harness::Folder;

#[test]
fn a_fast_stroke_leaves_no_gaps_and_is_one_step() {
    let mut editor = with_tool(Key::B);
    editor.left(&[("mid", 1, 4), ("mid", 5, 4), ("mid", 5, 3)]);
    assert_eq!(editor.rows("mid")[3..5], [".....##", "#######"]);
    assert_eq!(editor.history(), ["Paint Wall"]);
    assert_eq!(editor.ctrl(Key::Z).rows("mid")[3..5], ["......#", "#.....#"]);
}

#[test]
fn a_whole_stroke_within_one_frame_keeps_its_corners() {
    let mut editor = with_tool(Key::B);
    let [start, corner, end] = [(1, 1), (5, 1), (5, 5)].map(|(x, y)| editor.at(("left1", x, y)));
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
    editor.move_to(start).send([
        press(start, true),
        Event::PointerMoved(corner),
        press(end, false),
    ]);
    assert_eq!(editor.wait_idle().rows("left1")[1..4], ["#######", "#..#.##", "#..#.#."]);
}

#[test]
fn a_stroke_that_overshoots_leaves_the_next_room_alone() {
    let mut editor = with_tool(Key::B);
    editor.left(&[("left1", 5, 1), ("mid", 2, 1)]);
    assert_eq!([&editor.rows("left1")[1], &editor.rows("mid")[1]], ["#....##", "#.....#"]);
}

#[test]
fn shift_click_draws_a_line_from_the_last_cell() {
    let mut editor = with_tool(Key::B);
    editor.left(&[("mid", 1, 3)]).shift(&[("mid", 3, 5)]);
    assert_eq!(editor.rows("mid")[3..6], [".#....#", "#.#...#", "#..#..#"]);
}

#[test]
fn the_eraser_and_the_right_button_both_lay_floor() {
    let mut editor = with_tool(Key::E);
    editor.left(&[("mid", 2, 2)]).key(Key::B).right(&[("mid", 3, 2), ("mid", 4, 2)]);
    assert_eq!(editor.rows("mid")[2], "#.....#");
    assert_eq!(editor.history(), ["Erase", "Erase"]);
}

#[test]
fn escape_takes_back_a_drag_with_any_tool() {
    let mut editor = with_tool(Key::V);
    let before = editor.sources().clone();
    for tool in [Key::B, Key::E, Key::F, Key::P, Key::T] {
        editor.key(tool).abandon(("mid", 1, 4), ("mid", 3, 2));
    }
    editor.key(Key::V).abandon(("mid", 0, 3), ("mid", 0, 4));
    assert!(*editor.sources() == before && editor.history().is_empty());
}

#[test]
fn fill_stops_at_other_terrain_and_does_not_leak_through_corners() {
    let folder = tiny();
    folder.write(
        "rooms/left1.json",
        r###"{"page": [-1, 0], "grid": ["..#..", ".#...", "#..#.", "...#."]}"###,
    );
    let mut editor = in_project(&folder, Key::F);
    assert_eq!(editor.left(&[("left1", 4, 3)]).rows("left1"), ["..###", ".####", "#####", "#####"]);
}

#[test]
fn a_rectangle_is_only_its_final_size_and_shift_makes_it_hollow() {
    let mut editor = with_tool(Key::P);
    editor.left(&[("left1", 1, 1), ("left1", 5, 5), ("left1", 2, 2)]);
    assert_eq!(editor.rows("left1")[1..4], ["###...#", "####..#", "#..#..."]);
    editor.shift(&[("mid", 1, 3), ("mid", 3, 5)]);
    assert_eq!(editor.rows("mid")[3..6], [".###..#", "##.#..#", "####..#"]);
    assert_eq!(editor.history().len(), 2);
}

#[test]
fn the_picker_takes_a_terrain_and_hands_the_tool_back() {
    let mut editor = with_tool(Key::P);
    editor.key(Key::I).left(&[("mid", 1, 1)]).left(&[("mid", 2, 2), ("mid", 3, 2)]);
    editor.alt(&[("mid", 0, 0)]).left(&[("mid", 1, 2)]);
    assert_eq!(editor.history(), ["Rectangle of Floor", "Rectangle of Wall"]);
}

#[test]
fn a_terrain_is_defined_chosen_and_painted_without_a_text_file() {
    let mut editor = with_tool(Key::V);
    editor.click("Add terrain…").type_text("Water").fill("Symbol", "~").click("Add");
    editor.left(&[("mid", 5, 4)]).ctrl(Key::S);
    assert_eq!(editor.rows("mid")[4], "#....~#");
    assert!(editor.folder.read("bistro.toml").contains("[[terrains]]\nsymbol = \"~\"\nvalue = 2"));
    assert!(editor.problem_codes().is_empty());
}

#[test]
fn a_terrain_has_its_name_in_the_reader_s_language() {
    let water = "[[terrains]]\nsymbol = '~'\nvalue = 2\nname = 'Water'\n'name@zh-CN' = '水面'\n";
    let mut editor = in_project(tiny().append("bistro.toml", water), Key::B);
    editor.assert_shows("Water");
    editor.command("Simplified Chinese").assert_shows("水面");
    assert!(!editor.shows("Water"));
}

#[test]
fn painting_a_room_that_is_drawn_in_a_sheet_writes_the_sheet() {
    let folder = Folder::empty();
    folder.write("bistro.toml", "format = 1").write("rooms/a.csv", "1,1,1\n0,0,0\n");
    folder.write("rooms/a.json", r#"{"grid_from": {"file": "rooms/a.csv"}}"#);
    let mut editor = in_project(&folder, Key::B);
    editor.left(&[("a", 0, 1), ("a", 1, 1)]).right(&[("a", 2, 0)]).ctrl(Key::S);
    assert_eq!(folder.read("rooms/a.csv"), "1,1,0\n1,1,0\n");
}

#[test]
fn a_room_with_a_ragged_row_and_a_stray_symbol_can_be_mended_on_the_map() {
    let folder = tiny();
    folder.replace("rooms/mid.json", "\"#.###.#\"", "\"#.#x#.\"");
    let mut editor = in_project(&folder, Key::B);
    editor.left(&[("mid", 3, 2)]).left(&[("mid", 6, 2)]);
    assert_eq!(editor.rows("mid")[2], "#.###.#");
    assert!(editor.problem_codes().is_empty());
}
