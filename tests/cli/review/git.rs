//! With the real git, on a project in a folder of its repository.

use super::plain_xlsx;
use crate::harness::{Folder, Run, copy_folder, fixture};

const FOODS: &str = "game/tables/foods.xlsx";
const HALL: &str = "game/rooms/mid.json";

fn git(folder: &Folder, args: &[&str]) -> Run {
    folder.git(args).into()
}

fn set_prices(folder: &Folder, [eggs, noodles]: [u32; 2]) -> &Folder {
    let rows = format!(
        "id,name,icon,price,income\n1,Eggs,foods/eggs,{eggs},20\n2,Noodles,foods/noodles,{noodles},25"
    );
    folder.write(FOODS, plain_xlsx(&rows))
}

fn commit(folder: &Folder) {
    git(folder, &["add", "--all"]).succeeds();
    git(folder, &["commit", "--message", "Change"]).succeeds();
}

fn repository() -> Folder {
    let folder = Folder::empty();
    copy_folder(&fixture("cases/tiny"), &folder.path("game"));
    set_prices(folder.remove("game/tables/foods.csv"), [100, 101]);
    git(&folder, &["init", "--initial-branch", "main"]).succeeds();
    folder.run(&["git-setup", "--project", "game"]).succeeds();
    commit(&folder);
    folder
}

/// Commits one change on a branch and the other on main, and merges.
fn merge(
    folder: &Folder,
    theirs: impl FnOnce(&Folder) -> &Folder,
    ours: impl FnOnce(&Folder) -> &Folder,
) -> Run {
    git(folder, &["switch", "--create", "theirs"]).succeeds();
    commit(theirs(folder));
    git(folder, &["switch", "main"]).succeeds();
    commit(ours(folder));
    git(folder, &["merge", "--no-edit", "theirs"])
}

#[test]
#[ignore = "needs git"]
fn git_merges_by_side_when_the_driver_is_given_one() {
    let folder = repository();
    merge(&folder, |it| set_prices(it, [120, 140]), |it| set_prices(it, [110, 101])).exits(1);
    git(&folder, &["merge", "--abort"]).succeeds();
    let program = std::path::absolute(env!("CARGO_BIN_EXE_bistro")).unwrap();
    let program = program.display();
    let driver = format!("merge.bistro.driver='{program}' merge --ours --path=%P -- %O %A %B");
    git(&folder, &["-c", &driver, "merge", "--no-edit", "theirs"]).succeeds();
    let foods = folder.run(&["convert", FOODS]).json();
    assert_eq!([&foods[0]["price"], &foods[1]["price"]], [110, 140]);
}

#[test]
#[ignore = "needs git"]
fn git_diff_speaks_of_rows_and_cells() {
    let folder = repository();
    set_prices(&folder, [100, 140])
        .replace(HALL, "#.###.#", "#.##..#")
        .remove("game/rooms/left1.json");
    git(&folder, &["diff"])
        .succeeds()
        .says("foods 2: price 101 → 140")
        .says("mid: 1 cell opened")
        .says("left1: removed");
}

#[test]
#[ignore = "needs git"]
fn a_revision_is_compared_with_the_working_copy() {
    let folder = repository();
    let run =
        set_prices(&folder, [100, 140]).run(&["diff", "HEAD", "--project", "game"]).succeeds();
    assert_eq!(run.stdout, "foods 2: price 101 → 140\n");
    folder
        .run(&["diff", "--project", "game", "--", "--output=x"])
        .exits(1)
        .says("not a file, a folder or a git revision");
}

#[test]
#[ignore = "needs git"]
fn git_merge_joins_a_workbook_and_one_line_of_a_room() {
    let folder = repository();
    merge(
        &folder,
        |folder| set_prices(folder, [100, 140]).replace(HALL, "#.###.#", "#.##..#"),
        |folder| set_prices(folder, [90, 101]).replace(HALL, "#.###.#", "#..##.#"),
    )
    .succeeds();
    let rows = folder.run(&["convert", FOODS]).json();
    assert_eq!([&rows[0]["price"], &rows[1]["price"]], [90, 140]);
    assert_eq!(folder.json(HALL)["grid"][2], "#..#..#");
}

#[test]
#[ignore = "needs git"]
fn a_conflict_stops_git_and_leaves_our_workbook() {
    let folder = repository();
    let run = merge(
        &folder,
        |folder| set_prices(folder, [100, 140]),
        |folder| set_prices(folder, [100, 120]),
    );
    run.exits(1).says("ours is `120`, theirs is `140`").says(FOODS);
    assert_eq!(folder.run(&["convert", FOODS]).json()[1]["price"], 120);
}

#[test]
#[ignore = "needs git"]
fn setting_up_twice_changes_nothing() {
    let folder = repository();
    folder.run(&["git-setup", "--project", "game"]).succeeds();
    assert_eq!(git(&folder, &["status", "--porcelain"]).stdout, "");
}

/// Each branch sets the price of eggs, merges the other's, and settles the conflict with prices of
/// its own. Then the two are merged.
fn criss_cross(settled: [[u32; 2]; 2]) -> (Folder, Run) {
    let folder = repository();
    merge(
        &folder,
        |folder| set_prices(folder, [120, 101]),
        |folder| set_prices(folder, [110, 101]),
    )
    .exits(1);
    commit(set_prices(&folder, settled[0]));
    git(&folder, &["switch", "theirs"]).succeeds();
    git(&folder, &["merge", "main^"]).exits(1);
    commit(set_prices(&folder, settled[1]));
    git(&folder, &["switch", "main"]).succeeds();
    let run = git(&folder, &["merge", "--no-edit", "theirs"]);
    (folder, run)
}

#[test]
#[ignore = "needs git"]
fn one_conflict_that_was_settled_in_two_ways_is_a_conflict_again() {
    for [ours, theirs] in [[110, 120], [120, 110], [100, 120]] {
        criss_cross([[ours, 101], [theirs, 101]]).1.exits(1).says("merge-conflict");
    }
    let (folder, run) = criss_cross([[120, 101], [120, 7]]);
    run.succeeds();
    let rows = folder.run(&["convert", FOODS]).json();
    assert_eq!([&rows[0]["price"], &rows[1]["price"]], [120, 7]);
}

#[test]
#[ignore = "needs git and Git LFS"]
fn workbooks_in_git_lfs_merge_and_stay_in_it() {
    let folder = repository();
    git(&folder, &["lfs", "install", "--local"]).succeeds();
    git(&folder, &["-C", "game", "lfs", "track", "*.xlsx"]).succeeds();
    folder.run(&["git-setup", "--project", "game"]).succeeds();
    git(&folder, &["add", "--renormalize", "."]).succeeds();
    commit(&folder);
    merge(&folder, |folder| set_prices(folder, [100, 140]), |folder| set_prices(folder, [90, 101]))
        .succeeds();
    let rows = folder.run(&["convert", FOODS]).json();
    assert_eq!([&rows[0]["price"], &rows[1]["price"]], [90, 140]);
    git(&folder, &["cat-file", "blob", &format!("HEAD:{FOODS}")]).says("oid sha256:");
    let run = folder.run(&["diff", "HEAD^", "--project", "game"]).succeeds();
    assert_eq!(run.stdout, "foods 2: price 101 → 140\n");
}

#[test]
#[ignore = "needs git"]
fn a_revision_is_read_as_it_is_checked_out_and_not_as_it_is_archived() {
    let folder = repository();
    folder.write(".gitattributes", "tables export-ignore\n*.txt export-subst eol=crlf\n");
    commit(folder.write("game/assets/credits.txt", "$Format:%H$\r\n"));
    assert_eq!(folder.run(&["diff", "HEAD", "--project", "game"]).stdout, "No changes.\n");
}

#[test]
#[cfg(unix)]
#[ignore = "needs git"]
fn a_revision_is_read_through_links_and_submodules() {
    let (folder, outside, rooms) = (repository(), Folder::empty(), Folder::empty());
    let link = |from: &str, to: std::path::PathBuf, target: &std::path::Path| {
        std::fs::rename(folder.path(from), to).unwrap();
        std::os::unix::fs::symlink(target, folder.path(from)).unwrap();
    };
    link("game/tables", folder.path("shared"), "../shared".as_ref());
    link("shared/skins.csv", folder.path("skins.csv"), "../skins.csv".as_ref());
    link("game/doors.json", outside.path("doors.json"), &outside.path("doors.json"));
    copy_folder(&folder.path("game/rooms"), rooms.root());
    git(&rooms, &["init"]).succeeds();
    commit(&rooms);
    git(&folder, &["rm", "-r", "game/rooms"]).succeeds();
    let url = rooms.root().to_str().unwrap();
    git(&folder, &["-c", "protocol.file.allow=always", "submodule", "add", url, "game/rooms"])
        .succeeds();
    commit(&folder);
    set_prices(&folder, [100, 140]).replace(HALL, "#.###.#", "#.##..#");
    let run = folder.run(&["diff", "HEAD", "--project", "game"]).succeeds();
    assert_eq!(run.stdout, "foods 2: price 101 → 140\nmid: 1 cell opened\n");
}

#[test]
#[ignore = "needs git"]
fn a_workbook_of_the_game_around_the_project_is_compared_and_merged() {
    let folder = Folder::empty();
    fn put(folder: &Folder, prices: [u32; 2]) -> &Folder {
        let rows = format!("id,price\n1,{}\n2,{}", prices[0], prices[1]);
        folder.write("my [excel]/tea.xlsx", plain_xlsx(&rows))
    }
    let config = "format = 2\n[tables.tea]\nfile = \"../my [excel]/tea.xlsx\"\n";
    put(&folder, [10, 20]).write("bistro/bistro.toml", config);
    git(&folder, &["init", "--initial-branch", "main"]).succeeds();
    folder.run(&["git-setup"]).succeeds();
    commit(&folder);
    merge(&folder, |it| put(it, [11, 20]), |it| put(it, [10, 22])).succeeds();
    folder.run(&["diff", "HEAD~2"]).succeeds().says("10 → 11").says("20 → 22");
}
