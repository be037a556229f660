//! With the real git, on a project in a folder of its repository.

use super::plain_xlsx;
use crate::desk::{Desk, Run, copy_folder, fixture};

const FOODS: &str = "game/tables/foods.xlsx";
const HALL: &str = "game/rooms/mid.json";

fn git(desk: &Desk, args: &[&str]) -> Run {
    desk.git(args).into()
}

fn set_prices(desk: &Desk, [eggs, noodles]: [u32; 2]) -> &Desk {
    let rows = format!(
        "id,name,icon,price,income\n1,Eggs,foods/eggs,{eggs},20\n2,Noodles,foods/noodles,{noodles},25"
    );
    desk.write(FOODS, plain_xlsx(&rows))
}

fn commit(desk: &Desk) {
    git(desk, &["add", "--all"]).succeeds();
    git(desk, &["commit", "--message", "Change"]).succeeds();
}

fn repository() -> Desk {
    let desk = Desk::empty();
    copy_folder(&fixture("cases/tiny"), &desk.path("game"));
    set_prices(desk.remove("game/tables/foods.csv"), [100, 101]);
    git(&desk, &["init", "--initial-branch", "main"]).succeeds();
    desk.run(&["git-setup", "--project", "game"]).succeeds();
    commit(&desk);
    desk
}

/// Commits one change on a branch and the other on main, and merges.
fn merge(
    desk: &Desk,
    theirs: impl FnOnce(&Desk) -> &Desk,
    ours: impl FnOnce(&Desk) -> &Desk,
) -> Run {
    git(desk, &["switch", "--create", "theirs"]).succeeds();
    commit(theirs(desk));
    git(desk, &["switch", "main"]).succeeds();
    commit(ours(desk));
    git(desk, &["merge", "--no-edit", "theirs"])
}

#[test]
#[ignore = "needs git"]
fn git_merges_by_side_when_the_driver_is_given_one() {
    let desk = repository();
    merge(&desk, |it| set_prices(it, [120, 140]), |it| set_prices(it, [110, 101])).exits(1);
    git(&desk, &["merge", "--abort"]).succeeds();
    let program = std::path::absolute(env!("CARGO_BIN_EXE_bistro")).unwrap();
    let program = program.display();
    let driver = format!("merge.bistro.driver='{program}' merge --ours --path=%P -- %O %A %B");
    git(&desk, &["-c", &driver, "merge", "--no-edit", "theirs"]).succeeds();
    let foods = desk.run(&["convert", FOODS]).json();
    assert_eq!([&foods[0]["price"], &foods[1]["price"]], [110, 140]);
}

#[test]
#[ignore = "needs git"]
fn git_diff_speaks_of_rows_and_cells() {
    let desk = repository();
    set_prices(&desk, [100, 140])
        .replace(HALL, "#.###.#", "#.##..#")
        .remove("game/rooms/left1.json");
    git(&desk, &["diff"])
        .succeeds()
        .says("foods 2: price 101 → 140")
        .says("mid: 1 cell opened")
        .says("left1: removed");
}

#[test]
#[ignore = "needs git"]
fn a_revision_is_compared_with_the_working_copy() {
    let desk = repository();
    let run = set_prices(&desk, [100, 140]).run(&["diff", "HEAD", "--project", "game"]).succeeds();
    assert_eq!(run.stdout, "foods 2: price 101 → 140\n");
    desk.run(&["diff", "--project", "game", "--", "--output=x"])
        .exits(1)
        .says("not a file, a folder or a git revision");
}

#[test]
#[ignore = "needs git"]
fn git_merge_joins_a_workbook_and_one_line_of_a_room() {
    let desk = repository();
    merge(
        &desk,
        |desk| set_prices(desk, [100, 140]).replace(HALL, "#.###.#", "#.##..#"),
        |desk| set_prices(desk, [90, 101]).replace(HALL, "#.###.#", "#..##.#"),
    )
    .succeeds();
    let rows = desk.run(&["convert", FOODS]).json();
    assert_eq!([&rows[0]["price"], &rows[1]["price"]], [90, 140]);
    assert_eq!(desk.json(HALL)["grid"][2], "#..#..#");
}

#[test]
#[ignore = "needs git"]
fn a_conflict_stops_git_and_leaves_our_workbook() {
    let desk = repository();
    let run =
        merge(&desk, |desk| set_prices(desk, [100, 140]), |desk| set_prices(desk, [100, 120]));
    run.exits(1).says("ours is `120`, theirs is `140`").says(FOODS);
    assert_eq!(desk.run(&["convert", FOODS]).json()[1]["price"], 120);
}

#[test]
#[ignore = "needs git"]
fn setting_up_twice_changes_nothing() {
    let desk = repository();
    desk.run(&["git-setup", "--project", "game"]).succeeds();
    assert_eq!(git(&desk, &["status", "--porcelain"]).stdout, "");
}

/// Each branch sets the price of eggs, merges the other's, and settles the conflict with prices of
/// its own. Then the two are merged.
fn criss_cross(settled: [[u32; 2]; 2]) -> (Desk, Run) {
    let desk = repository();
    merge(&desk, |desk| set_prices(desk, [120, 101]), |desk| set_prices(desk, [110, 101])).exits(1);
    commit(set_prices(&desk, settled[0]));
    git(&desk, &["switch", "theirs"]).succeeds();
    git(&desk, &["merge", "main^"]).exits(1);
    commit(set_prices(&desk, settled[1]));
    git(&desk, &["switch", "main"]).succeeds();
    let run = git(&desk, &["merge", "--no-edit", "theirs"]);
    (desk, run)
}

#[test]
#[ignore = "needs git"]
fn one_conflict_that_was_settled_in_two_ways_is_a_conflict_again() {
    for [ours, theirs] in [[110, 120], [120, 110], [100, 120]] {
        criss_cross([[ours, 101], [theirs, 101]]).1.exits(1).says("merge-conflict");
    }
    let (desk, run) = criss_cross([[120, 101], [120, 7]]);
    run.succeeds();
    let rows = desk.run(&["convert", FOODS]).json();
    assert_eq!([&rows[0]["price"], &rows[1]["price"]], [120, 7]);
}

#[test]
#[ignore = "needs git and Git LFS"]
fn workbooks_in_git_lfs_merge_and_stay_in_it() {
    let desk = repository();
    git(&desk, &["lfs", "install", "--local"]).succeeds();
    git(&desk, &["-C", "game", "lfs", "track", "*.xlsx"]).succeeds();
    desk.run(&["git-setup", "--project", "game"]).succeeds();
    git(&desk, &["add", "--renormalize", "."]).succeeds();
    commit(&desk);
    merge(&desk, |desk| set_prices(desk, [100, 140]), |desk| set_prices(desk, [90, 101]))
        .succeeds();
    let rows = desk.run(&["convert", FOODS]).json();
    assert_eq!([&rows[0]["price"], &rows[1]["price"]], [90, 140]);
    git(&desk, &["cat-file", "blob", &format!("HEAD:{FOODS}")]).says("oid sha256:");
    let run = desk.run(&["diff", "HEAD^", "--project", "game"]).succeeds();
    assert_eq!(run.stdout, "foods 2: price 101 → 140\n");
}

#[test]
#[ignore = "needs git"]
fn a_revision_is_read_as_it_is_checked_out_and_not_as_it_is_archived() {
    let desk = repository();
    desk.write(".gitattributes", "tables export-ignore\n*.txt export-subst eol=crlf\n");
    commit(desk.write("game/assets/credits.txt", "$Format:%H$\r\n"));
    assert_eq!(desk.run(&["diff", "HEAD", "--project", "game"]).stdout, "No changes.\n");
}

#[test]
#[cfg(unix)]
#[ignore = "needs git"]
fn a_revision_is_read_through_links_and_submodules() {
    let (desk, outside, rooms) = (repository(), Desk::empty(), Desk::empty());
    let link = |from: &str, to: std::path::PathBuf, target: &std::path::Path| {
        std::fs::rename(desk.path(from), to).unwrap();
        std::os::unix::fs::symlink(target, desk.path(from)).unwrap();
    };
    link("game/tables", desk.path("shared"), "../shared".as_ref());
    link("shared/skins.csv", desk.path("skins.csv"), "../skins.csv".as_ref());
    link("game/doors.json", outside.path("doors.json"), &outside.path("doors.json"));
    copy_folder(&desk.path("game/rooms"), rooms.root());
    git(&rooms, &["init"]).succeeds();
    commit(&rooms);
    git(&desk, &["rm", "-r", "game/rooms"]).succeeds();
    let url = rooms.root().to_str().unwrap();
    git(&desk, &["-c", "protocol.file.allow=always", "submodule", "add", url, "game/rooms"])
        .succeeds();
    commit(&desk);
    set_prices(&desk, [100, 140]).replace(HALL, "#.###.#", "#.##..#");
    let run = desk.run(&["diff", "HEAD", "--project", "game"]).succeeds();
    assert_eq!(run.stdout, "foods 2: price 101 → 140\nmid: 1 cell opened\n");
}

#[test]
#[ignore = "needs git"]
fn a_workbook_of_the_game_around_the_project_is_compared_and_merged() {
    let desk = Desk::empty();
    fn put(desk: &Desk, prices: [u32; 2]) -> &Desk {
        let rows = format!("id,price\n1,{}\n2,{}", prices[0], prices[1]);
        desk.write("my [excel]/tea.xlsx", plain_xlsx(&rows))
    }
    let config = "format = 2\n[tables.tea]\nfile = \"../my [excel]/tea.xlsx\"\n";
    put(&desk, [10, 20]).write("bistro/bistro.toml", config);
    git(&desk, &["init", "--initial-branch", "main"]).succeeds();
    desk.run(&["git-setup"]).succeeds();
    commit(&desk);
    merge(&desk, |it| put(it, [11, 20]), |it| put(it, [10, 22])).succeeds();
    desk.run(&["diff", "HEAD~2"]).succeeds().says("10 → 11").says("20 → 22");
}
