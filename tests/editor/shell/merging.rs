//! A project that is opened in the middle of a git merge.

use egui::Key;

use crate::desk::{Desk, Folder};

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

fn unmerged(desk: &Desk) -> String {
    git(&desk.folder, &["diff", "--name-only", "--diff-filter=U"])
}

#[test]
#[ignore = "needs git"]
fn each_conflict_is_picked_and_the_saved_file_is_resolved_in_git() {
    let mut desk = stopped_merge().open();
    desk.click(FOODS).settle().assert_shows("row 2, column `price`");
    desk.assert_shows("101");
    desk.click("Keep ours: 110").settle().click("Merge and save").settle().assert_shows("1 to go");
    desk.click("Take theirs: 121").settle().click("Merge and save").settle();
    let foods = desk.folder.read(FOODS);
    assert!(
        ["Ham", ",110,", ",121,"].iter().all(|it| foods.contains(it)) && !foods.contains("<<<"),
        "{foods}"
    );
    assert_eq!(unmerged(&desk), "rooms/mid.json\n");

    desk.click("Theirs for all").settle().click("Merge and save").settle();
    assert_eq!(desk.sources().room("mid").unwrap().name.as_deref(), Some("Lobby"));
    assert_eq!(desk.history(), ["Merge tables/foods.csv", "Merge rooms/mid.json"]);
    assert!(unmerged(&desk).is_empty() && !desk.shows("Git has stopped"));
    assert!(desk.ctrl(Key::Z).sources().room("mid").is_none());
}

#[test]
#[ignore = "needs git"]
fn conflicts_that_are_put_off_change_nothing_and_can_be_opened_again() {
    let mut desk = stopped_merge().open();
    let before = desk.folder.read(FOODS);
    desk.click("Ours for all").click("Cancel").settle().assert_shows("2 files have conflicts");
    assert_eq!((desk.folder.read(FOODS), unmerged(&desk).lines().count()), (before, 2));
    desk.command("Simplified Chinese")
        .click("处理合并冲突…")
        .settle()
        .assert_shows("采用对方：Lobby");
}
