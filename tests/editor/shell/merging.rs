//! A project that is opened in the middle of a git merge.

use egui::Key;

use crate::harness::{Folder, TestEditor};

const FOODS: &str = "tables/foods.csv";

fn git(folder: &Folder, args: &[&str]) -> String {
    String::from_utf8(folder.git(args).stdout).unwrap()
}

/// Both sides changed both prices and the hall's name, and they renamed a dish too.
fn stopped_merge() -> Folder {
    let folder = Folder::tiny();
    let commit = |prices: [&str; 2], hall: &str| {
        folder.replace(FOODS, ",100,", prices[0]).replace(FOODS, ",101,", prices[1]);
        folder.replace("rooms/mid.json", "Hall", hall);
        git(&folder, &["add", "--all"]);
        git(&folder, &["commit", "--message", "Change"]);
    };
    git(&folder, &["init", "--initial-branch", "main"]);
    commit([",100,", ",101,"], "Hall");
    git(&folder, &["switch", "--create", "theirs"]);
    folder.replace(FOODS, "Noodles", "Ham");
    commit([",120,", ",121,"], "Lobby");
    git(&folder, &["switch", "main"]);
    commit([",110,", ",111,"], "Foyer");
    git(&folder, &["merge", "theirs"]);
    folder
}

fn unmerged(editor: &TestEditor) -> String {
    git(&editor.folder, &["diff", "--name-only", "--diff-filter=U"])
}

#[test]
#[ignore = "needs git"]
fn each_conflict_is_picked_and_the_saved_file_is_resolved_in_git() {
    let mut editor = stopped_merge().open();
    editor.click(FOODS).wait_idle().assert_shows("row 2, column `price`");
    editor.assert_shows("101");
    editor
        .click("Keep ours: 110")
        .wait_idle()
        .click("Merge and save")
        .wait_idle()
        .assert_shows("1 to go");
    editor.click("Take theirs: 121").wait_idle().click("Merge and save").wait_idle();
    let foods = editor.folder.read(FOODS);
    assert!(
        ["Ham", ",110,", ",121,"].iter().all(|it| foods.contains(it)) && !foods.contains("<<<"),
        "{foods}"
    );
    assert_eq!(unmerged(&editor), "rooms/mid.json\n");

    editor.click("Theirs for all").wait_idle().click("Merge and save").wait_idle();
    assert_eq!(editor.sources().room("mid").unwrap().name.as_deref(), Some("Lobby"));
    assert_eq!(editor.history(), ["Merge tables/foods.csv", "Merge rooms/mid.json"]);
    assert!(unmerged(&editor).is_empty() && !editor.shows("Git has stopped"));
    assert!(editor.ctrl(Key::Z).sources().room("mid").is_none());
}

#[test]
#[ignore = "needs git"]
fn conflicts_that_are_put_off_change_nothing_and_can_be_opened_again() {
    let mut editor = stopped_merge().open();
    let before = editor.folder.read(FOODS);
    editor.click("Ours for all").click("Cancel").wait_idle().assert_shows("2 files have conflicts");
    assert_eq!((editor.folder.read(FOODS), unmerged(&editor).lines().count()), (before, 2));
    editor
        .command("Simplified Chinese")
        .click("处理合并冲突…")
        .wait_idle()
        .assert_shows("采用对方：Lobby");
}
