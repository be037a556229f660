//! Files that another program holds open.

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;

use super::{build, names_in};
use crate::harness::Folder;
use crate::review::plain_xlsx;

const IN_USE: &str = "another program is using it";

/// As Excel does: for reading and writing, and others may only read.
fn hold(folder: &Folder, file: &str) -> File {
    const FILE_SHARE_READ: u32 = 1;
    File::options()
        .read(true)
        .write(true)
        .share_mode(FILE_SHARE_READ)
        .open(folder.path(file))
        .unwrap()
}

#[test]
fn a_workbook_that_is_open_in_excel_is_built_and_not_saved_over() {
    let folder = Folder::tiny();
    let saved = plain_xlsx(&folder.read("tables/foods.csv"));
    folder.remove("tables/foods.csv").write("tables/foods.xlsx", &saved);
    // Nobody can read the file that names the workbook's owner.
    let mut owner = File::options();
    owner.write(true).create_new(true).share_mode(0);
    let excel =
        (hold(&folder, "tables/foods.xlsx"), owner.open(folder.path("tables/~$foods.xlsx")));

    build(&folder, &[]).succeeds();
    assert_eq!(folder.json("build/config/foods.json")[0]["name"], "番茄炒蛋");
    let rename = || folder.run(&["rename", "sprite", "foods/eggs", "foods/omelette"]);
    rename().exits(2).says("open-elsewhere");
    assert_eq!(folder.bytes("tables/foods.xlsx"), saved);

    drop((excel.0, excel.1.unwrap()));
    folder.remove("tables/~$foods.xlsx");
    rename().succeeds();
}

#[test]
fn a_csv_file_is_known_to_be_open_though_excel_puts_nothing_beside_it() {
    let folder = Folder::tiny();
    let _excel = hold(&folder, "tables/foods.csv");
    build(&folder, &[]).succeeds();
    folder
        .run(&["rename", "sprite", "foods/eggs", "foods/omelette"])
        .exits(2)
        .says("open-elsewhere");
    assert_eq!(names_in(&folder, "art/foods"), ["eggs.png", "noodles.png"]);
}

#[test]
fn a_result_that_is_still_open_is_left_whole() {
    let folder = Folder::tiny();
    let _excel = hold(folder.write("out/runs.csv", "old"), "out/runs.csv");
    folder.run(&["simulate", "--for", "1m", "--report", "out/runs.csv"]).exits(2).says(IN_USE);
    assert_eq!(folder.read("out/runs.csv"), "old");
    assert_eq!(names_in(&folder, "out"), ["runs.csv"]);
}

#[test]
fn a_file_that_is_open_in_the_old_bundle_never_leaves_half_of_one() {
    let folder = Folder::tiny();
    build(&folder, &[]).succeeds();
    let viewer = hold(&folder, "build/config/foods.json");
    // Windows refuses to rename the folder. Wine renames it, and cannot delete it.
    let run = build(folder.replace("tables/foods.csv", "101", "102"), &[]);
    let price = if run.status == Some(0) { 102 } else { 101 };
    assert_eq!(folder.json("build/config/foods.json")[1]["price"], price);
    folder.run(&["verify", "build"]).succeeds();

    // Under both, the open file is now in the way.
    build(folder.replace("tables/foods.csv", "102", "103"), &[]).exits(2).says(IN_USE);
    folder.run(&["verify", "build"]).succeeds();

    drop(viewer);
    build(&folder, &[]).succeeds();
    assert_eq!(folder.json("build/config/foods.json")[1]["price"], 103);
    assert!(
        !folder.path(".build.bistro-old").exists() && !folder.path(".build.bistro-new").exists()
    );
}
