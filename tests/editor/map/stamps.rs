//! Saving, placing, renaming and deleting stamps.

use egui::{Key, Modifiers};

use super::{OnTheMap, in_project, tiny, with_tool};
use crate::harness::TestEditor;

/// A stamp of the vase with the wall beside it.
fn with_stamp() -> TestEditor {
    let mut editor = with_tool(Key::R);
    editor.left(&[("left1", 0, 4), ("left1", 1, 5)]).keys(Modifiers::SHIFT, Key::S);
    editor.type_text("Nook").key(Key::Enter);
    editor
}

#[test]
fn a_stamp_is_saved_with_the_project_and_placed_again_and_again_by_somebody_else() {
    let mut editor = with_stamp();
    editor.ctrl(Key::S);
    assert_eq!(editor.folder.json("stamps/Nook.json")["furniture"][0]["group"], "vase");
    let theirs = tiny();
    let mut editor = in_project(
        theirs.write("stamps/Nook.json", editor.folder.read("stamps/Nook.json")),
        Key::S,
    );
    editor.click("Nook").left(&[("left1", 0, 1)]).key(Key::X).left(&[("mid", 5, 4)]);
    let last =
        |room| editor.room(room).furniture.last().map(|it| format!("{} {}", it.group, it.at));
    assert_eq!([last("left1").unwrap(), last("mid").unwrap()], ["vase2 1,2", "vase3 5,5"]);
    assert_eq!((editor.history(), editor.problem_codes()), (vec!["Place stamp Nook"; 2], vec![]));
}

#[test]
fn a_stamp_that_was_just_saved_is_the_one_that_s_places() {
    let mut editor = with_stamp();
    editor.key(Key::S).left(&[("left1", 0, 1)]);
    assert_eq!(editor.history(), ["Add stamp Nook", "Place stamp Nook"]);
}

#[test]
fn a_stamp_is_renamed_and_deleted_in_a_step_each_and_a_taken_name_is_refused() {
    let mut editor = with_stamp();
    editor.keys(Modifiers::SHIFT, Key::S).type_text("NOOK").key(Key::Enter);
    editor.assert_shows("there is already a stamp");
    editor
        .key(Key::Escape)
        .key(Key::S)
        .click("Nook")
        .click("Rename…")
        .type_text("角落")
        .key(Key::Enter);
    editor.click("角落").click("Delete stamp").assert_shows("No stamps yet");
    assert_eq!(editor.history(), ["Add stamp Nook", "Rename stamp Nook", "Delete stamp 角落"]);
    assert!(editor.ctrl(Key::Z).sources().contains("stamps/角落.json"));
}

#[test]
fn a_stamp_that_cannot_be_read_says_why_and_places_nothing() {
    let mut editor = in_project(tiny().write("stamps/Old.json", "{\n\"grid\": 3}"), Key::S);
    editor.click("Old").left(&[("mid", 1, 1)]).assert_shows("stamps/Old.json:2");
    assert!(editor.history().is_empty() && editor.problem_codes().is_empty());
}

#[test]
fn a_stamp_and_what_was_placed_with_it_survive_a_crash() {
    let mut editor = with_stamp();
    editor.key(Key::S).click("Nook").left(&[("left1", 0, 1)]);
    let (folder, before) = (editor.folder.clone(), editor.sources().clone());
    drop(editor);
    // The dead editor's last thread may hold its journal a little longer.
    let mut attempts = std::iter::repeat_with(|| folder.open()).take(5);
    let mut editor = attempts.find(|editor| editor.shows("Recover unsaved work?")).unwrap();
    assert_eq!(editor.click("Recover").sources().changed_paths(&before), [] as [&str; 0]);
}
