//! An editor that the system kills in the middle of writing a file.

use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use bistro_base::disk::Blob;
use bistro_editor::jobs::Crashes;
use bistro_editor::shell::Editor;
use egui::{Event, Key, Modifiers};
use rustix::process::{Resource, Rlimit, Signal, setrlimit};

use super::{build_wall, wall_is_saved};
use crate::harness::{Folder, window};

const VICTIM: &str = "BISTRO_TEST_VICTIM";
const SMALL: &str = "assets/a.txt";
const LARGE: &str = "assets/b.txt";
/// The system kills a process that writes past this many bytes of one file.
const LIMIT: usize = 1 << 16;

/// Rewrites both files and a room, and at once saves them, which is done in that order.
fn save_until_killed(root: PathBuf) {
    let mut harness =
        window(|ctx| Editor::new(ctx, root.with_file_name("home"), Some(root.clone())));
    while harness.state().workspace().is_none() {
        harness.step();
    }
    // The journal is larger still, so the limit is set only once that has been written.
    Crashes::of(&harness.ctx).set_test_hook(move |_| {
        if has_journal(&root) {
            for (resource, most) in [(Resource::Core, 0), (Resource::Fsize, LIMIT as u64)] {
                setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) }).unwrap();
            }
        }
    });
    harness.state_mut().workspace_mut().unwrap().with_context(|_, cx| {
        cx.edit("Rewrite".into(), |draft| {
            draft.put_bytes(SMALL, Blob::new("new"));
            draft.put_bytes(LARGE, Blob::new("new".repeat(LIMIT)));
            build_wall(draft);
        })
    });
    let (key, modifiers) = (Key::S, Modifiers::COMMAND);
    let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    harness.input_mut().events.extend([Event::ModifiersChanged(modifiers), press]);
    harness.step();
    while harness.state().is_busy() {
        std::thread::sleep(Duration::from_millis(20));
        harness.step();
    }
}

fn has_journal(root: &std::path::Path) -> bool {
    let mut files =
        std::fs::read_dir(root.join(".bistro/recovery")).into_iter().flatten().flatten();
    files.any(|file| file.path().extension().is_some_and(|it| it == "json"))
}

#[test]
fn a_kill_during_a_save_loses_nothing() {
    if let Some(root) = std::env::var_os(VICTIM) {
        return save_until_killed(root.into());
    }
    let folder = Folder::tiny();
    folder.write(SMALL, "old").write(LARGE, "old");
    let mut victim = Command::new(std::env::current_exe().unwrap());
    victim.arg("a_kill_during_a_save_loses_nothing").env(VICTIM, folder.root());
    let ending = victim.stdout(Stdio::null()).status().unwrap();
    assert_eq!(ending.signal(), Some(Signal::XFSZ.as_raw()), "{ending}");
    assert!(folder.read(SMALL) == "new" && !wall_is_saved(&folder), "the save was not half done");
    assert!(folder.read(LARGE) == "old", "the file that was being written is not whole");

    folder.open().click("Recover").ctrl(Key::S);
    assert!(folder.read(SMALL) == "new" && folder.read(LARGE) == "new".repeat(LIMIT));
    assert!(wall_is_saved(&folder) && !has_journal(folder.root()));
}
