//! Names that differ only in case, and names that Windows keeps for itself.

use super::{build, names_in};
use crate::desk::Desk;

const RESERVED: [&str; 9] =
    ["CON", "nul", "Aux.old", "com1", "LPT¹", "con .x", "CONOUT$", "hall.", "hall "];

fn ignores_case(desk: &Desk) -> bool {
    desk.path("BISTRO.TOML").exists()
}

#[test]
fn a_rename_of_the_case_alone_keeps_the_file() {
    let desk = Desk::tiny();
    let picture = desk.bytes("art/foods/eggs.png");
    desk.run(&["rename", "sprite", "foods/eggs", "foods/Eggs"]).succeeds();
    desk.run(&["rename", "room", "left1", "Left1"]).succeeds();
    assert_eq!(names_in(&desk, "art/foods"), ["Eggs.png", "noodles.png"]);
    assert_eq!(names_in(&desk, "rooms"), ["Left1.json", "mid.json"]);
    assert_eq!(desk.bytes("art/foods/Eggs.png"), picture);
    desk.run(&["check"]).succeeds();
}

#[test]
fn a_rename_to_another_files_name_in_another_case_is_refused() {
    let desk = Desk::tiny();
    desk.run(&["rename", "sprite", "foods/eggs", "foods/Noodles"]).exits(2);
    desk.run(&["rename", "room", "left1", "MID"]).exits(2);
    assert_eq!(names_in(&desk, "art/foods"), ["eggs.png", "noodles.png"]);
    assert_eq!(names_in(&desk, "rooms"), ["left1.json", "mid.json"]);
}

#[test]
fn a_bundle_follows_a_change_of_case() {
    let desk = Desk::tiny();
    build(desk.write("assets/ui/logo.txt", "logo"), &[]).succeeds();
    std::fs::remove_dir_all(desk.path("assets")).unwrap();
    build(desk.write("assets/UI/Logo.txt", "logo"), &[]).succeeds();
    assert_eq!(names_in(&desk, "build/assets"), ["UI"]);
    assert_eq!(names_in(&desk, "build/assets/UI"), ["Logo.txt"]);
}

#[test]
fn a_source_folder_in_another_case_is_never_left_out_unnoticed() {
    let desk = Desk::tiny();
    let run = build(desk.write("Assets/logo.txt", "logo"), &[]);
    if ignores_case(&desk) {
        run.succeeds();
        assert_eq!(desk.read("build/assets/logo.txt"), "logo");
    } else {
        run.exits(1).says("rename it to `assets`");
    }
}

#[cfg(any(windows, target_os = "macos"))]
#[test]
fn the_sources_in_another_case_are_no_place_for_a_bundle() {
    let desk = Desk::tiny();
    for out in ["TABLES/out", "Assets", "Assets/server"] {
        build(&desk, &["--server", "--out", out]).exits(2).says("bad-output");
    }
}

#[test]
fn nothing_in_a_project_is_given_a_reserved_name() {
    let desk = Desk::tiny();
    for name in RESERVED {
        desk.run(&["rename", "sprite", "foods/eggs", &format!("{name}/eggs")]).exits(2);
    }
    desk.run(&["rename", "room", "left1", "con"]).exits(2);
    desk.run(&["rename", "sprite", "foods/eggs", "console/com10"]).succeeds();
}

#[cfg(target_os = "linux")]
#[test]
fn a_bundle_never_holds_a_name_that_windows_could_not_store() {
    let desk = Desk::tiny();
    RESERVED.iter().for_each(|name| _ = desk.write(&format!("assets/{name}"), "x"));
    let run = build(&desk, &[]).exits(1);
    RESERVED.iter().fold(run, |run, name| run.says(&format!("`assets/{name}`")));
}

#[cfg(windows)]
#[test]
fn no_output_goes_to_a_device_or_to_another_name() {
    let desk = Desk::tiny();
    let before = names_in(&desk, "");
    for name in RESERVED.into_iter().chain(["12:30"]) {
        let refusal = format!("Windows cannot store the name `{name}`");
        desk.run(&["new", name]).exits(2).says(&refusal);
        build(&desk, &["--out", name]).exits(2).says(&refusal);
    }
    for file in ["nul.xlsx", "12:30.xlsx"] {
        desk.run(&["template", "foods", "--out", file]).exits(2).says("Windows cannot store");
    }
    assert_eq!(names_in(&desk, ""), before);
}
