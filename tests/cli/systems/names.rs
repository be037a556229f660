//! Names that differ only in case, and names that Windows keeps for itself.

use super::{build, names_in};
use crate::harness::Folder;

const RESERVED: [&str; 9] =
    ["CON", "nul", "Aux.old", "com1", "LPT¹", "con .x", "CONOUT$", "hall.", "hall "];

fn ignores_case(folder: &Folder) -> bool {
    folder.path("BISTRO.TOML").exists()
}

#[test]
fn a_rename_of_the_case_alone_keeps_the_file() {
    let folder = Folder::tiny();
    let picture = folder.bytes("art/foods/eggs.png");
    folder.run(&["rename", "sprite", "foods/eggs", "foods/Eggs"]).succeeds();
    folder.run(&["rename", "room", "left1", "Left1"]).succeeds();
    assert_eq!(names_in(&folder, "art/foods"), ["Eggs.png", "noodles.png"]);
    assert_eq!(names_in(&folder, "rooms"), ["Left1.json", "mid.json"]);
    assert_eq!(folder.bytes("art/foods/Eggs.png"), picture);
    folder.run(&["check"]).succeeds();
}

#[test]
fn a_rename_to_another_files_name_in_another_case_is_refused() {
    let folder = Folder::tiny();
    folder.run(&["rename", "sprite", "foods/eggs", "foods/Noodles"]).exits(2);
    folder.run(&["rename", "room", "left1", "MID"]).exits(2);
    assert_eq!(names_in(&folder, "art/foods"), ["eggs.png", "noodles.png"]);
    assert_eq!(names_in(&folder, "rooms"), ["left1.json", "mid.json"]);
}

#[test]
fn a_bundle_follows_a_change_of_case() {
    let folder = Folder::tiny();
    build(folder.write("assets/ui/logo.txt", "logo"), &[]).succeeds();
    std::fs::remove_dir_all(folder.path("assets")).unwrap();
    build(folder.write("assets/UI/Logo.txt", "logo"), &[]).succeeds();
    assert_eq!(names_in(&folder, "build/assets"), ["UI"]);
    assert_eq!(names_in(&folder, "build/assets/UI"), ["Logo.txt"]);
}

#[test]
fn a_source_folder_in_another_case_is_never_left_out_unnoticed() {
    let folder = Folder::tiny();
    let run = build(folder.write("Assets/logo.txt", "logo"), &[]);
    if ignores_case(&folder) {
        run.succeeds();
        assert_eq!(folder.read("build/assets/logo.txt"), "logo");
    } else {
        run.exits(1).says("rename it to `assets`");
    }
}

#[cfg(any(windows, target_os = "macos"))]
#[test]
fn the_sources_in_another_case_are_no_place_for_a_bundle() {
    let folder = Folder::tiny();
    for out in ["TABLES/out", "Assets", "Assets/server"] {
        build(&folder, &["--server", "--out", out]).exits(2).says("bad-output");
    }
}

#[test]
fn nothing_in_a_project_is_given_a_reserved_name() {
    let folder = Folder::tiny();
    for name in RESERVED {
        folder.run(&["rename", "sprite", "foods/eggs", &format!("{name}/eggs")]).exits(2);
    }
    folder.run(&["rename", "room", "left1", "con"]).exits(2);
    folder.run(&["rename", "sprite", "foods/eggs", "console/com10"]).succeeds();
}

#[cfg(target_os = "linux")]
#[test]
fn a_bundle_never_holds_a_name_that_windows_could_not_store() {
    let folder = Folder::tiny();
    RESERVED.iter().for_each(|name| _ = folder.write(&format!("assets/{name}"), "x"));
    let run = build(&folder, &[]).exits(1);
    RESERVED.iter().fold(run, |run, name| run.says(&format!("`assets/{name}`")));
}

#[cfg(windows)]
#[test]
fn no_output_goes_to_a_device_or_to_another_name() {
    let folder = Folder::tiny();
    let before = names_in(&folder, "");
    for name in RESERVED.into_iter().chain(["12:30"]) {
        let refusal = format!("Windows cannot store the name `{name}`");
        folder.run(&["new", name]).exits(2).says(&refusal);
        build(&folder, &["--out", name]).exits(2).says(&refusal);
    }
    for file in ["nul.xlsx", "12:30.xlsx"] {
        folder.run(&["template", "foods", "--out", file]).exits(2).says("Windows cannot store");
    }
    assert_eq!(names_in(&folder, ""), before);
}
