//! Selecting cells: moving, flipping, cutting, copying and pasting them.

use egui::{Event, Key, OutputCommand};

use super::{OnTheMap, with_tool};
use crate::desk::Desk;

/// The hall's `#.` over `..`, from [4, 2].
fn with_selection() -> Desk {
    let mut desk = with_tool(Key::R);
    desk.left(&[("mid", 4, 2), ("mid", 5, 3)]);
    desk
}

/// Sends Cut or Copy, and returns what the system's clipboard was given.
fn clipboard_after(desk: &mut Desk, event: Event) -> String {
    let commands = &desk.send([event]).harness.output().platform_output.commands;
    let copied = commands.iter().find_map(|command| match command {
        OutputCommand::CopyText(text) => Some(text.clone()),
        _ => None,
    });
    copied.expect("something was copied")
}

#[test]
fn selecting_is_not_an_edit() {
    let desk = with_selection();
    desk.assert_shows("2 × 2 from mid:4,2");
    assert!(desk.history().is_empty());
}

#[test]
fn dragged_cells_leave_floor_and_spoil_nothing_on_the_way() {
    let mut desk = with_selection();
    desk.left(&[("mid", 5, 3), ("mid", 1, 1), ("mid", 5, 5)]);
    assert_eq!(desk.rows("mid")[..5], ["#######", "#.....#", "#.##..#", "......#", "#...#.#"]);
    assert_eq!(desk.history(), ["Move cells"]);
}

#[test]
fn cells_are_dragged_into_another_room_and_alt_leaves_the_originals() {
    let mut desk = with_selection();
    desk.alt(&[("mid", 4, 2), ("left1", 1, 1)]);
    assert_eq!([&desk.rows("left1")[1], &desk.rows("mid")[2]], ["##....#", "#.###.#"]);
}

#[test]
fn x_and_y_flip_the_selection_and_delete_clears_it() {
    let mut desk = with_selection();
    assert_eq!(desk.key(Key::X).rows("mid")[2..4], ["#.##.##", "......#"]);
    assert_eq!(desk.key(Key::Y).rows("mid")[2..4], ["#.##..#", ".....##"]);
    assert_eq!(desk.key(Key::Delete).rows("mid")[2..4], ["#.##..#", "......#"]);
}

#[test]
fn cut_cells_are_flipped_on_the_pointer_and_pasted_in_another_room() {
    let mut desk = with_selection();
    let text = clipboard_after(&mut desk, Event::Cut);
    assert_eq!((text.as_str(), desk.settle().rows("mid")[2].as_str()), ("#.\n..", "#.##..#"));
    desk.send([Event::Paste(text)]).key(Key::X).left(&[("left1", 1, 1)]);
    assert_eq!(desk.rows("left1")[1], "#.#...#");
    assert_eq!(desk.history(), ["Cut cells", "Paste cells"]);
}

#[test]
fn paste_in_a_menu_uses_the_last_copy_and_escape_drops_it() {
    let mut desk = with_selection();
    clipboard_after(&mut desk, Event::Copy);
    desk.settle().click("Paste cells").assert_shows("Click to put the cells down");
    desk.key(Key::Escape).left(&[("left1", 1, 1)]);
    assert!(desk.history().is_empty());
}

#[test]
fn rows_from_a_text_editor_paste_and_other_text_does_not() {
    let mut desk = with_tool(Key::V);
    desk.send([Event::Paste("hello".into())]).settle().assert_shows("holds no cells");
    desk.send([Event::Paste("#.#\r\n".into())]).left(&[("mid", 3, 4)]);
    assert_eq!(desk.rows("mid")[4], "#.#.#.#");
}
