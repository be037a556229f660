//! Work that was unsaved when the editor died.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use bistro_editor::shell::Editor;
use bistro_pipeline::disk::Blob;
use egui::Key;

use super::{build_wall, files, has_wall, wall_is_saved};
use crate::desk::{Desk, Folder, window};

const OFFER: &str = "Recover unsaved work?";

/// Opens the project again until the dead editor's last thread has let go of its journal.
fn reopen_after_crash(folder: &Folder) -> Desk {
    let attempts = std::iter::repeat_with(|| folder.open());
    attempts.take(5).find(|desk| desk.shows(OFFER)).expect("recovery is offered")
}

fn crashed_with_a_wall() -> Folder {
    Desk::tiny().edit(build_wall).folder.clone()
}

#[test]
fn recovered_work_is_unsaved_and_survives_a_second_crash() {
    let folder = crashed_with_a_wall();
    assert!(!wall_is_saved(&folder));
    let mut desk = reopen_after_crash(&folder);
    assert!(has_wall(desk.click("Recover")) && desk.workspace().is_unsaved());
    drop(desk);

    let mut desk = reopen_after_crash(&folder);
    assert!(!desk.click("Recover").shows(OFFER));
    desk.ctrl(Key::S);
    drop(desk);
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
    let mut first = Desk::tiny();
    assert!(!first.edit(build_wall).folder.open().shows(OFFER));
}

#[test]
fn a_journal_from_a_newer_version_is_named_and_left_alone() {
    let folder = Folder::tiny();
    folder.write(".bistro/recovery/1.json", r#"{"format": 2}"#);
    let mut desk = folder.open();
    desk.assert_shows("1.json holds unsaved work that this version cannot read");
    desk.edit(build_wall).ctrl(Key::S);
    assert_eq!(folder.read(".bistro/recovery/1.json"), r#"{"format": 2}"#);
}

const VICTIM: &str = "BISTRO_TEST_VICTIM";
const NOTES: usize = 300;

fn note(index: usize) -> String {
    format!("assets/note{index:03}.txt")
}

/// Rewrites every note and saves, in a process that is about to be killed.
fn save_until_killed(root: PathBuf) {
    let mut harness =
        window(|ctx| Editor::new(ctx, root.with_file_name("home"), Some(root.clone())));
    while harness.state().workspace().is_none() {
        harness.step();
    }
    harness.state_mut().workspace_mut().unwrap().at_desk(|_, desk| {
        desk.edit("Rewrite".into(), |draft| {
            (0..NOTES).for_each(|index| draft.put_bytes(&note(index), Blob::new("new")));
            build_wall(draft);
        })
    });
    harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::S);
    for _ in 0..600 {
        harness.step();
        std::thread::sleep(Duration::from_millis(100));
    }
}

#[test]
fn a_kill_during_a_save_loses_nothing() {
    if let Some(root) = std::env::var_os(VICTIM) {
        return save_until_killed(root.into());
    }
    let folder = Folder::tiny();
    (0..NOTES).for_each(|index| _ = folder.write(&note(index), "old"));
    let mut victim = Command::new(std::env::current_exe().unwrap());
    victim.arg("a_kill_during_a_save_loses_nothing").env(VICTIM, folder.root());
    let mut victim = victim.stdout(Stdio::null()).spawn().unwrap();
    while folder.read(&note(0)) == "old" {
        assert!(victim.try_wait().unwrap().is_none(), "the editor never saved");
        std::thread::sleep(Duration::from_micros(200));
    }
    victim.kill().unwrap();
    victim.wait().unwrap();
    assert!((0..NOTES).all(|index| ["old", "new"].contains(&folder.read(&note(index)).as_str())));

    // On a fast disk the save may have ended first, and then there is nothing to recover.
    let mut desk = folder.open();
    if desk.shows(OFFER) {
        desk.click("Recover").ctrl(Key::S);
    }
    assert!((0..NOTES).all(|index| folder.read(&note(index)) == "new") && wall_is_saved(&folder));
    assert!(files(&folder).keys().all(|path| !path.starts_with(folder.path(".bistro/recovery"))
        || path.extension().is_none_or(|it| it != "json")));
}
