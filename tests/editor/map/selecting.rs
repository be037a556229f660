//! Selecting cells and things: moving, flipping, cutting, copying and pasting them.

use egui::{Event, Key, Modifiers, OutputCommand, PointerButton};
use serde_json::json;

use super::{OnTheMap, with_tool};
use crate::harness::TestEditor;

/// The hall's `#.` over `..`, from [4, 2].
fn with_selection() -> TestEditor {
    let mut editor = with_tool(Key::R);
    editor.left(&[("mid", 4, 2), ("mid", 5, 3)]);
    editor
}

/// Sends Cut or Copy, and returns what the system's clipboard was given.
fn clipboard_after(editor: &mut TestEditor, event: Event) -> String {
    let commands = &editor.send([event]).harness.output().platform_output.commands;
    let copied = commands.iter().find_map(|command| match command {
        OutputCommand::CopyText(text) => Some(text.clone()),
        _ => None,
    });
    copied.expect("something was copied")
}

#[test]
fn selecting_is_not_an_edit() {
    let editor = with_selection();
    editor.assert_shows("2 × 2 from mid:4,2");
    assert!(editor.history().is_empty());
}

#[test]
fn dragged_cells_leave_floor_and_spoil_nothing_on_the_way() {
    let mut editor = with_selection();
    editor.left(&[("mid", 5, 3), ("mid", 1, 1), ("mid", 5, 5)]);
    assert_eq!(editor.rows("mid")[..5], ["#######", "#.....#", "#.##..#", "......#", "#...#.#"]);
    assert_eq!(editor.history(), ["Move cells"]);
}

#[test]
fn cells_are_dragged_into_another_room_and_alt_leaves_the_originals() {
    let mut editor = with_selection();
    editor.alt(&[("mid", 4, 2), ("left1", 1, 1)]);
    assert_eq!([&editor.rows("left1")[1], &editor.rows("mid")[2]], ["##....#", "#.###.#"]);
}

#[test]
fn x_and_y_flip_the_selection_and_delete_clears_it() {
    let mut editor = with_selection();
    assert_eq!(editor.key(Key::X).rows("mid")[2..4], ["#.##.##", "......#"]);
    assert_eq!(editor.key(Key::Y).rows("mid")[2..4], ["#.##..#", ".....##"]);
    assert_eq!(editor.key(Key::Delete).rows("mid")[2..4], ["#.##..#", "......#"]);
}

#[test]
fn cut_cells_are_flipped_on_the_pointer_and_pasted_in_another_room() {
    let mut editor = with_selection();
    let text = clipboard_after(&mut editor, Event::Cut);
    assert_eq!((text.as_str(), editor.wait_idle().rows("mid")[2].as_str()), ("#.\n..", "#.##..#"));
    editor.send([Event::Paste(text)]).key(Key::X).left(&[("left1", 1, 1)]);
    assert_eq!(editor.rows("left1")[1], "#.#...#");
    assert_eq!(editor.history(), ["Cut cells", "Paste cells"]);
}

#[test]
fn paste_in_a_menu_uses_the_last_copy_and_escape_drops_it() {
    let mut editor = with_selection();
    clipboard_after(&mut editor, Event::Copy);
    editor.wait_idle().command("Paste into the map").assert_shows("Click to put it down");
    editor.key(Key::Escape).left(&[("left1", 1, 1)]);
    assert!(editor.history().is_empty());
}

#[test]
fn rows_from_a_text_editor_paste_and_other_text_does_not() {
    let mut editor = with_tool(Key::V);
    editor
        .send([Event::Paste("hello".into())])
        .wait_idle()
        .assert_shows("holds nothing that can go");
    editor.send([Event::Paste("#.#\r\n".into())]).left(&[("mid", 3, 4)]);
    assert_eq!(editor.rows("mid")[4], "#.#.#.#");
}

fn pieces(editor: &TestEditor, room: &str) -> Vec<String> {
    editor
        .room(room)
        .furniture
        .iter()
        .map(|it| format!("{} {} {}", it.group, it.at, it.spot))
        .collect()
}

#[test]
fn a_box_and_shift_click_select_things_of_any_kind_and_arrows_nudge_them_together() {
    let mut editor = with_tool(Key::V);
    editor.left(&[("mid", 1, 4), ("mid", 5, 6)]).shift(&[("mid", 0, 3)]);
    editor.stroke(PointerButton::Primary, Modifiers::COMMAND, &[("mid", 4, 5)]).key(Key::ArrowUp);
    let hall = editor.room("mid");
    assert_eq!(
        json!([
            hall.markers["waiter"],
            hall.routes["queue"],
            editor.sources().doors().unwrap().pairs[0].a.at
        ]),
        json!([[[2, 4], [4, 5]], [[3, 4], [3, 5]], [0, 2]])
    );
    assert_eq!((editor.history(), editor.problem_codes()), (vec!["Move selection"], vec![]));
}

#[test]
fn a_click_on_one_of_several_selects_it_alone_and_alt_reaches_the_thing_under_it() {
    let mut editor = with_tool(Key::M);
    editor.left(&[("mid", 4, 1)]).key(Key::V).left(&[("mid", 1, 1), ("mid", 5, 5)]);
    editor.left(&[("mid", 4, 1)]).assert_shows("Marker “waiter”");
    editor.alt(&[("mid", 4, 1)]).assert_shows("Spot of Plain table");
}

#[test]
fn a_whole_room_is_flipped_with_all_that_is_in_it_and_escape_rolls_a_drag_back() {
    let mut editor = with_tool(Key::V);
    let before = editor.sources().clone();
    editor.ctrl(Key::A).key(Key::X);
    assert_eq!(
        (pieces(&editor, "mid"), editor.rows("mid")[3].as_str()),
        (vec!["table1 3,1 2,1".into()], "#......")
    );
    assert_eq!(editor.sources().doors().unwrap().pairs[0].a.at, [6, 3].into());
    assert!(*editor.key(Key::X).sources() == before);
    editor
        .key(Key::Escape)
        .left(&[("mid", 2, 1), ("mid", 4, 2)])
        .abandon(("mid", 2, 1), ("left1", 1, 1));
    assert!(*editor.sources() == before && editor.history().len() == 2);
}

#[test]
fn cells_are_moved_into_another_room_with_what_stands_on_them() {
    let mut editor = with_tool(Key::R);
    editor.left(&[("mid", 3, 1), ("mid", 4, 2)]).left(&[("mid", 3, 1), ("left1", 1, 1)]);
    assert_eq!(pieces(&editor, "left1")[1], "table1 1,1 2,1");
    assert_eq!([&editor.rows("left1")[2], &editor.rows("mid")[2]], ["####..#", "#.#...#"]);
    assert_eq!(editor.history(), ["Move selection"]);
}

#[test]
fn copied_furniture_is_pasted_as_a_new_group_each_time_however_quick_the_clicks() {
    let mut editor = with_tool(Key::V);
    let text = clipboard_after(editor.left(&[("mid", 3, 1)]), Event::Copy);
    editor.send([Event::Paste(text)]).wait_idle();
    let (button, modifiers) = (PointerButton::Primary, Modifiers::SHIFT);
    let clicks = [("left1", 1, 1), ("left1", 4, 5)].map(|cell| editor.at(cell)).map(|pos| {
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers })
    });
    editor.move_to(editor.at(("left1", 1, 1))).send(clicks.into_iter().flatten()).wait_idle();
    assert_eq!(pieces(&editor, "left1")[1..], ["table2 1,1 2,1", "table3 4,5 5,5"]);
    assert_eq!((editor.history(), editor.problem_codes()), (vec!["Paste furniture"; 2], vec![]));
}

#[test]
fn alt_drags_a_copy_and_leaves_the_original() {
    let mut editor = with_tool(Key::V);
    editor.alt(&[("left1", 1, 5), ("left1", 2, 2), ("mid", 5, 5)]);
    assert_eq!(
        [&pieces(&editor, "left1")[0], &pieces(&editor, "mid")[1]],
        ["vase 1,5 1,4", "vase2 5,5 5,4"]
    );
    assert_eq!((editor.history(), editor.problem_codes()), (vec!["Copy furniture"], vec![]));
}

#[test]
fn ctrl_d_duplicates_the_selected_piece_and_not_its_room() {
    let mut editor = with_tool(Key::V);
    editor.left(&[("left1", 1, 5)]).ctrl(Key::D);
    assert_eq!(
        (pieces(&editor, "left1")[1].as_str(), editor.sources().rooms().count()),
        ("vase2 2,5 2,4", 2)
    );
    assert_eq!((editor.history(), editor.problem_codes()), (vec!["Duplicate furniture"], vec![]));
    assert!(!editor.key(Key::F2).shows("Cancel"), "nor does F2 rename the room");
}

#[test]
fn a_click_beside_the_rooms_selects_nothing() {
    let mut editor = with_tool(Key::V);
    editor.left(&[("mid", 6, 0), ("mid", 0, 6)]).left(&[("mid", 3, -2)]).key(Key::Delete);
    assert!(editor.history().is_empty());
    editor.key(Key::F2).assert_shows("Cancel");
}

#[test]
fn deleting_many_things_is_one_step() {
    let mut editor = with_tool(Key::V);
    let before = editor.sources().clone();
    editor.left(&[("mid", 6, 0), ("mid", 0, 6)]).key(Key::Delete);
    let hall = editor.room("mid");
    assert!(hall.markers.is_empty() && hall.routes.is_empty() && hall.furniture.is_empty());
    assert!(editor.sources().doors().unwrap().pairs.is_empty());
    assert!(*editor.ctrl(Key::Z).sources() == before);
}
