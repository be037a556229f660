//! The manifest's version, and `--since`.

use super::{build, built_tiny};

#[test]
fn the_version_comes_from_the_flag_or_else_the_config() {
    let folder = built_tiny();
    build(folder.append("bistro.toml", "version = 7\n"), &[]).succeeds();
    assert_eq!(folder.json("build/manifest.json")["version"], 7);
    build(&folder, &["--version", "12"]).succeeds();
    assert_eq!(folder.json("build/manifest.json")["version"], 12);
}

#[test]
fn since_lists_only_what_players_would_download() {
    let folder = built_tiny();
    build(&folder, &["--since", "build", "--out", "same"])
        .succeeds()
        .says("would download nothing");
    folder.write("assets/new.txt", "abc");
    let run = build(&folder, &["--since", "build", "--version", "2"]).succeeds();
    assert!(
        run.stdout
            .starts_with("Players would download 1 file, 3 B:\n       3 B  assets/new.txt\nBuilt")
    );
}

#[test]
fn a_change_under_a_version_that_did_not_rise_fails_and_writes_nothing() {
    let folder = built_tiny();
    build(folder.write("assets/a.txt", "one"), &["--version", "5"]).succeeds();
    folder.write("assets/a.txt", "two");
    for version in ["5", "4"] {
        let refusal = build(&folder, &["--since", "build", "--version", version]).exits(1);
        refusal.says("assets/a.txt").says("--version 6");
    }
    folder.remove("assets/a.txt");
    build(&folder, &["--since", "build/manifest.json", "--version", "5"])
        .exits(1)
        .says("version-not-raised");
    assert_eq!(folder.read("build/assets/a.txt"), "one");
    build(&folder, &["--since", "nowhere"]).exits(1).says("nowhere");
}

#[test]
fn the_version_may_not_fall_even_if_nothing_changed() {
    let folder = built_tiny();
    build(&folder, &["--version", "5"]).succeeds();
    build(&folder, &["--since", "build", "--version", "4"]).exits(1).says("--version 5");
    assert_eq!(folder.json("build/manifest.json")["version"], 5);
}

#[test]
fn moving_a_file_to_another_package_needs_a_higher_version() {
    let folder = crate::harness::Folder::tiny();
    folder.run(&["build", "--fast", "--out", "old"]).succeeds();
    folder.append("bistro.toml", "[packages]\nremote = [\"atlas/*\"]\n");
    folder.run(&["build", "--fast", "--since", "old"]).exits(1).says("version-not-raised");
}
