//! Builds that are killed, that collide, or that cannot write.

use std::process::Stdio;

use super::build;
use crate::harness::{Folder, Run};

/// Enough files that writing them takes a while, each of which tells its generation.
fn write_assets(folder: &Folder, generation: u64) {
    for index in 0..60 {
        folder.write(&format!("assets/{index}.txt"), generation.to_string().repeat(2000));
    }
}

fn names(folder: &Folder) -> Vec<String> {
    let entries = std::fs::read_dir(folder.root()).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
#[test]
fn a_killed_build_leaves_a_whole_bundle_and_the_next_one_tidies_up() {
    let folder = Folder::tiny();
    build(&folder, &[]).succeeds();
    let staging = folder.path(".build.bistro-new");
    for (generation, delay) in (1..).zip([0, 0, 1, 3, 8, 20, 50, 0]) {
        write_assets(&folder, generation);
        let left_behind = staging.metadata().and_then(|it| it.modified()).ok();
        let mut child = folder.command(&["build", "--fast"]).stdout(Stdio::null()).spawn().unwrap();
        let is_writing = || {
            staging.metadata().and_then(|it| it.modified()).is_ok_and(|it| Some(it) != left_behind)
        };
        while !is_writing() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_micros(200));
        }
        std::thread::sleep(std::time::Duration::from_millis(delay));
        child.kill().and_then(|()| child.wait()).unwrap();
        folder.run(&["verify", "build"]).succeeds();
    }
    build(&folder, &[]).succeeds();
    assert!(folder.read("build/assets/59.txt").starts_with('8') && !staging.exists());
}

#[test]
fn even_a_build_with_errors_finishes_a_swap_that_was_cut_short() {
    let folder = Folder::tiny();
    for (version, out) in [("1", ".build.bistro-old"), ("2", ".build.bistro-new")] {
        build(&folder, &["--version", version, "--out", out]).succeeds();
    }
    build(folder.remove("art/foods/eggs.png"), &[]).exits(1);
    folder.run(&["verify", "build"]).succeeds().says("Version 2");
    build(folder.write(".build.bistro-new/half.json", "["), &[]).exits(1);
    assert!(
        !folder.path(".build.bistro-new").exists() && !folder.path(".build.bistro-old").exists()
    );
}

#[test]
fn builds_of_different_projects_into_one_folder_do_not_mix() {
    let (served, folders) = (Folder::empty(), [1, 2, 3, 4].map(|_| Folder::tiny()));
    let out = served.path("bundle");
    (1..).zip(&folders).for_each(|(generation, folder)| write_assets(folder, generation));
    let start = |folder: &Folder| {
        let mut command = folder.command(&["build", "--fast", "--out", out.to_str().unwrap()]);
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    for child in folders.each_ref().map(start) {
        Run::from(child.wait_with_output().unwrap()).succeeds();
    }
    served.run(&["verify", "bundle"]).succeeds();
    assert_eq!(served.read("bundle/assets/0.txt"), served.read("bundle/assets/59.txt"));
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_bundle_and_no_litter() {
    let folder = Folder::tiny();
    build(&folder, &[]).succeeds();
    folder.write("assets/large.bin", vec![1; 200_000]);
    let before = folder.files_in("");
    // A limit on the size of files fails a write part of the way through, as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 64; exec \"$0\" build --fast";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_bistro")]).current_dir(folder.root());
    Run::from(shell.output().unwrap()).exits(2).says("unwritable-file");
    assert!(
        folder.files_in("") == before && !names(&folder).iter().any(|it| it.starts_with(".build"))
    );
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_left_as_it_was() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::tiny();
    build(&folder, &[]).succeeds();
    let before = folder.files_in("build");
    let set_mode = |mode| {
        std::fs::set_permissions(folder.path("build"), PermissionsExt::from_mode(mode)).unwrap()
    };
    set_mode(0o555);
    let run = build(&folder, &["--version", "2"]);
    set_mode(0o755);
    run.exits(2).says("unwritable-file");
    assert!(folder.files_in("build") == before);
}

#[test]
fn nothing_is_left_outside_the_output_folder_but_the_cache() {
    let (folder, served, home) = (Folder::tiny(), Folder::empty(), Folder::empty());
    let (before, out) = (folder.files_in(""), served.path("bundle"));
    for version in ["1", "2"] {
        let mut command =
            folder.command(&["build", "--version", version, "--out", out.to_str().unwrap()]);
        command.envs(["HOME", "TMPDIR", "TEMP", "XDG_CACHE_HOME"].map(|name| (name, home.root())));
        Run::from(command.output().unwrap()).succeeds();
    }
    let mut after = folder.files_in("");
    after.retain(|path, _| !path.starts_with(".bistro/cache/"));
    assert!(after == before && names(&home).is_empty());
    // Windows cannot lock a folder, so it keeps an empty file to lock.
    let beside =
        names(&served).into_iter().filter(|name| !(cfg!(windows) && name.ends_with("-lock")));
    assert_eq!(Vec::from_iter(beside), ["bundle"]);
}

#[test]
fn a_strangers_file_in_the_output_is_never_deleted_and_creators_ids_are_kept() {
    let folder = Folder::tiny();
    let build = || folder.run(&["build", "--fast", "--out", "cdn"]);
    build().succeeds();
    folder.write("cdn/config/foods.json.meta", "id").replace("tables/foods.csv", "101", "102");
    build().succeeds();
    assert_eq!(folder.read("cdn/config/foods.json.meta"), "id");
    folder.run(&["verify", "cdn"]).succeeds();

    folder.write("cdn/v11/index.html", "mine");
    build().exits(2).says("v11/index.html");
    folder.write("build/manifest.json", "{}").write("build/index.html", "mine");
    folder.run(&["build", "--fast"]).exits(2);
}

#[test]
fn types_and_schemas_are_kept_out_of_the_bundle() {
    let folder = Folder::tiny();
    for flags in [["--typescript", "ts/../dist/bundle/ts"], ["--schemas", "dist"]] {
        build(&folder, &[&["--out", "dist/bundle"][..], &flags].concat()).exits(2).says("inside");
    }
}
