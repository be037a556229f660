//! Saving, failing to save, and closing with unsaved work.

use std::fs;

use egui::{Event, Key, Modifiers, ViewportEvent, ViewportId};

use super::{build_wall, has_wall, wall_is_saved};
use crate::harness::{Folder, TestEditor};

fn close_window(editor: &mut TestEditor) -> &mut TestEditor {
    let window = editor.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    window.events.push(ViewportEvent::Close);
    editor.wait_idle()
}

fn set_read_only(folder: &Folder, file: &str, read_only: bool) {
    let mut permissions = fs::metadata(folder.path(file)).unwrap().permissions();
    permissions.set_readonly(read_only);
    fs::set_permissions(folder.path(file), permissions).unwrap();
}

#[test]
fn opening_and_saving_changes_no_byte() {
    let folder = Folder::tiny();
    let before = folder.files_in("");
    folder.open().ctrl(Key::S).assert_shows("Everything is already saved");
    assert_eq!(folder.files_in(""), before);
}

#[test]
fn the_unsaved_mark_follows_edits_saves_and_undo() {
    let folder = Folder::tiny();
    let before = folder.files_in("");
    let mut editor = folder.open();
    editor.edit(build_wall).assert_shows("1 unsaved file");
    assert!(!editor.ctrl(Key::Z).shows("unsaved file"));
    assert!(!editor.ctrl(Key::Y).ctrl(Key::S).shows("unsaved file"));
    assert!(wall_is_saved(&folder));

    editor.ctrl(Key::Z).assert_shows("1 unsaved file");
    editor.click("Save");
    assert_eq!(folder.files_in(""), before);
}

#[test]
fn a_failed_save_keeps_the_edits_and_says_why() {
    let mut editor = TestEditor::tiny();
    set_read_only(&editor.folder, "rooms/mid.json", true);
    editor.edit(build_wall).ctrl(Key::S).assert_shows("The project was not saved");
    editor.assert_shows("rooms/mid.json");
    assert!(has_wall(&editor) && !wall_is_saved(&editor.folder) && !editor.shows("Save anyway"));

    set_read_only(&editor.folder, "rooms/mid.json", false);
    editor.click("Try again");
    assert!(wall_is_saved(&editor.folder));
}

#[test]
fn a_file_open_in_another_program_is_saved_over_only_on_request() {
    let mut editor = TestEditor::tiny();
    editor.folder.write("rooms/~$mid.json", "");
    editor.edit(build_wall).ctrl(Key::S);
    assert!(!wall_is_saved(&editor.folder));
    editor.click("Save anyway");
    assert!(wall_is_saved(&editor.folder));
}

#[test]
fn a_file_that_failed_to_load_is_never_saved_over() {
    let folder = Folder::tiny();
    folder.write("rooms/left1.json", "{ half a room");
    let mut editor = folder.open();
    let hall = (**editor.sources().room("mid").unwrap()).clone();
    let allowed = editor
        .with_context(|_, cx| cx.edit("Replace".into(), |draft| draft.set_room("left1", hall)));
    assert!(!allowed);
    editor.edit(build_wall).ctrl(Key::S);
    assert!(wall_is_saved(&folder));
    assert_eq!(folder.read("rooms/left1.json"), "{ half a room");
}

#[test]
fn a_window_with_nothing_unsaved_closes_at_once() {
    assert!(close_window(&mut TestEditor::tiny()).harness.state().is_closing());
}

#[test]
fn closing_with_unsaved_work_can_be_cancelled_or_can_save_it() {
    let mut editor = TestEditor::tiny();
    close_window(editor.edit(build_wall)).assert_shows("Save your changes to Tiny?");
    editor.click("Cancel");
    assert!(!editor.harness.state().is_closing() && has_wall(&editor));

    editor.ctrl(Key::Q).click("Save");
    assert!(editor.harness.state().is_closing() && wall_is_saved(&editor.folder));
}

#[test]
fn closing_without_saving_leaves_nothing_to_recover() {
    let folder = Folder::tiny();
    let before = folder.files_in("");
    let mut editor = folder.open();
    close_window(editor.edit(build_wall)).click("Don't save");
    assert!(editor.harness.state().is_closing());
    assert_eq!(folder.files_in(""), before);
}

#[test]
fn a_save_that_fails_on_closing_keeps_the_window_open() {
    let mut editor = TestEditor::tiny();
    set_read_only(&editor.folder, "rooms/mid.json", true);
    close_window(editor.edit(build_wall)).click("Save").assert_shows("The project was not saved");
    assert!(!editor.click("Close").harness.state().is_closing() && has_wall(&editor));
}

#[test]
fn going_back_to_what_is_saved_can_be_undone() {
    let mut editor = TestEditor::tiny();
    assert!(!has_wall(editor.edit(build_wall).command("Go back to what is saved")));
    assert!(has_wall(editor.ctrl(Key::Z)));
}

fn ctrl(key: Key) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    }
}

#[test]
fn saving_waits_for_a_paste_that_is_waiting_for_the_check() {
    let mut editor = TestEditor::tiny();
    editor.show(bistro_editor::shell::Tab::Tables).click("price, row 2");
    // An edit that is not checked yet makes the paste wait.
    let workspace = editor.harness.state_mut().workspace_mut().unwrap();
    workspace.with_context(|_, cx| cx.edit("Wall".into(), build_wall));
    editor.send([Event::Paste("777\t33\n".into()), ctrl(Key::S)]).wait_idle();
    assert!(editor.folder.read("tables/foods.csv").contains(",777,"));
    assert!(!editor.workspace().is_unsaved());
}

#[test]
fn closing_does_not_throw_away_what_was_typed_in_the_settings() {
    let mut editor = TestEditor::tiny();
    editor.command("Edit bistro.toml as text").fill("bistro.toml", "format = 1");
    close_window(&mut editor).assert_shows("Finish with this dialog first.");
    assert!(!editor.harness.state().is_closing());
    assert!(close_window(editor.click("Cancel")).harness.state().is_closing());
}

#[test]
fn quitting_waits_for_an_export() {
    let mut editor = TestEditor::tiny();
    editor
        .send([ctrl(Key::E), ctrl(Key::Q)])
        .wait_until(|editor| editor.harness.state().is_closing());
    assert!(editor.folder.path("build/manifest.json").exists());
}
