//! Clicks and keys that all arrive in one slow frame.

use egui::{Event, Key, Modifiers, PointerButton};

use super::FOODS;
use crate::harness::{Folder, TestEditor};

pub fn keys(modifiers: Modifiers, key: Key) -> Vec<Event> {
    let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    vec![event(true), event(false)]
}

/// A tab, a line break and `⌫` stand for their keys.
pub fn typing(text: &str) -> Vec<Event> {
    let events = |letter: char| match letter {
        '\t' => keys(Modifiers::NONE, Key::Tab),
        '\n' => keys(Modifiers::NONE, Key::Enter),
        '⌫' => keys(Modifiers::NONE, Key::Backspace),
        _ => vec![Event::Text(letter.into())],
    };
    text.chars().flat_map(events).collect()
}

fn click(editor: &TestEditor, cell: &str) -> Vec<Event> {
    let (pos, button) = (editor.find(cell).rect().center(), PointerButton::Primary);
    let event = |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    vec![Event::PointerMoved(pos), event(true), event(false)]
}

#[test]
fn keys_go_to_the_cell_that_was_clicked_before_them() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    let first = [click(&editor, "price, row 2"), typing("12\n34")];
    let second = [click(&editor, "income, row 2"), typing("⌫")];
    editor.send([first, second].concat().concat()).wait_idle();
    assert!(
        editor.saved(FOODS).ends_with("1,番茄炒蛋,foods/eggs,12,\n2,Noodles,foods/noodles,34,25\n")
    );
}

#[test]
fn a_quick_click_takes_the_keyboard_from_another_panel() {
    let mut editor = TestEditor::tiny();
    editor.click("Map canvas");
    let events = [click(&editor, "price, row 3"), typing("12\n")];
    assert_eq!(editor.send(events.concat()).wait_idle().value("price, row 3"), "12");
}

#[test]
fn keys_wait_for_the_row_that_was_added_before_them() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    let events = [keys(Modifiers::COMMAND, Key::Enter), typing("Soup\ts/eg\t90\n")];
    editor.send(events.concat()).wait_idle();
    assert!(editor.saved(FOODS).ends_with("\n3,Soup,foods/eggs,90,0\n"));
}

#[test]
fn a_search_loses_no_letter_and_keys_after_it_go_to_the_grid() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.click("icon, row 2").send(typing("s/noo\n\t7\n")).wait_idle();
    assert_eq!([editor.value("icon, row 2"), editor.value("price, row 2")], ["foods/noodles", "7"]);
}
