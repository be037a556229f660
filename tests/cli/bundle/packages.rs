//! Packages and their budgets.

use serde_json::json;

use super::build;
use crate::atlas::pictures::project;
use crate::harness::Folder;

fn with_assets(config: &str) -> Folder {
    let folder = project(config);
    folder
        .write("assets/music/theme.mp3", [0; 9000])
        .write("assets/festival/drums.mp3", [0; 5000])
        .write("assets/coin.mp3", [0; 3000]);
    folder
}

#[test]
fn every_file_is_in_the_main_package_a_sub_package_or_remote() {
    let folder = with_assets(
        "[packages]\nmain_budget = \"4 KB\"\ntotal_budget = \"9 KB\"\nremote = [\"assets/music\"]\n\
         [packages.sub.festival]\nfiles = [\"assets/festival/*.mp3\"]",
    );
    build(&folder, &[]).succeeds().says("sub-package festival   4.88 KB  1 file\n").says("8.79 KB");
    let manifest = folder.json("build/manifest.json");
    let packages = [0, 1, 2].map(|index| &manifest["files"][index]["package"]);
    assert_eq!(json!(packages), json!([null, "festival", "remote"]));
}

#[test]
fn going_over_a_budget_is_an_error_that_lists_the_largest_files() {
    for (config, words) in [
        ("[packages]\nmain_budget = 16000", "the main package is"),
        (
            "[packages]\ntotal_budget = \"10KB\"\nsub.all.files = [\"assets\"]",
            "the packages come to",
        ),
        (
            "[packages.sub.all]\nfiles = [\"assets/**\"]\nbudget = \"0.01 MB\"",
            "the sub-package all is",
        ),
    ] {
        let folder = with_assets(config);
        let refusal = build(&folder, &[]).exits(1).says(words);
        refusal.says("assets/music/theme.mp3 (8.79 KB), assets/festival/drums.mp3 (4.88 KB)");
        folder.run(&["check"]).exits(1).says(words);
        assert!(!folder.path("build").exists());
    }
}

#[test]
fn the_default_budgets_are_wechats() {
    let folder = project("");
    folder.write("assets/film.mp4", vec![0; 20 << 20]);
    build(&folder, &[]).exits(1).says("over its budget of 4 MB").says("over their budget of 20 MB");
}

#[test]
fn a_file_in_two_packages_is_an_error_and_a_pattern_that_matches_nothing_a_warning() {
    let twice =
        with_assets("[packages]\nremote = [\"assets/music\"]\nsub.sound.files = [\"**/*.mp3\"]");
    build(&twice, &[]).exits(1).says("`assets/music/theme.mp3` matches patterns of both");
    build(&with_assets("[packages]\nremote = [\"music/*\"]"), &[])
        .succeeds()
        .says("warning[unused-pattern]");
}

#[test]
fn a_mistake_in_packages_is_an_error_at_its_line() {
    for line in ["main_budget = \"lots\"", "remote = [\"assets/[\"]", "sub.remote.files = []"] {
        assert_eq!(
            with_assets(&format!("[packages]\n{line}")).diagnostic("bad-package")["line"],
            4
        );
    }
}
