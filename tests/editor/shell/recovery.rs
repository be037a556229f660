//! Work that was unsaved when the editor died.

use egui::Key;

use super::{build_wall, has_wall, wall_is_saved};
use crate::harness::{Folder, TestEditor};

const OFFER: &str = "Recover unsaved work?";

/// Opens the project again until the dead editor's last thread has let go of its journal.
fn reopen_after_crash(folder: &Folder) -> TestEditor {
    let attempts = std::iter::repeat_with(|| folder.open());
    attempts.take(5).find(|editor| editor.shows(OFFER)).expect("recovery is offered")
}

fn crashed_with_a_wall() -> Folder {
    TestEditor::tiny().edit(build_wall).folder.clone()
}

#[test]
fn recovered_work_is_unsaved_and_survives_a_second_crash() {
    let folder = crashed_with_a_wall();
    assert!(!wall_is_saved(&folder));
    let mut editor = reopen_after_crash(&folder);
    assert!(has_wall(editor.click("Recover")) && editor.workspace().is_unsaved());
    drop(editor);

    let mut editor = reopen_after_crash(&folder);
    assert!(!editor.click("Recover").shows(OFFER));
    editor.ctrl(Key::S);
    drop(editor);
    assert!(wall_is_saved(&folder) && !folder.open().shows(OFFER));
}

#[test]
fn the_offer_stands_until_it_is_answered() {
    let folder = crashed_with_a_wall();
    reopen_after_crash(&folder).key(Key::Escape).assert_shows(OFFER);
    assert!(!has_wall(reopen_after_crash(&folder).click("Discard")));
    assert!(!folder.open().shows(OFFER));
}

#[test]
fn the_offer_warns_of_files_that_have_changed_since() {
    let folder = crashed_with_a_wall();
    folder.replace("rooms/mid.json", "Hall", "Lobby");
    reopen_after_crash(&folder).assert_shows("These have changed on disk since");
}

#[test]
fn a_second_window_does_not_take_the_work_of_one_that_is_running() {
    let mut first = TestEditor::tiny();
    assert!(!first.edit(build_wall).folder.open().shows(OFFER));
}

#[test]
fn a_journal_from_a_newer_version_is_named_and_left_alone() {
    let folder = Folder::tiny();
    folder.write(".bistro/recovery/1.json", r#"{"format": 2}"#);
    let mut editor = folder.open();
    editor.assert_shows("1.json holds unsaved work that this version cannot read");
    editor.edit(build_wall).ctrl(Key::S);
    assert_eq!(folder.read(".bistro/recovery/1.json"), r#"{"format": 2}"#);
}
