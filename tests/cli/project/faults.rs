use crate::harness::Folder;

#[test]
fn each_corrupt_file_is_named_in_one_run() {
    let folder = Folder::tiny();
    folder.write("rooms/left1.json", "{\"grid\": [").write("art/foods/eggs.png", "not a picture");
    folder.write("tables/extra.xlsx", b"PK\x03\x04 cut short");
    let errors = folder.diagnostics().into_iter().filter(|it| it["severity"] == "error");
    let files: Vec<_> = errors.map(|it| it["file"].clone()).collect();
    assert_eq!(files, ["art/foods/eggs.png", "rooms/left1.json", "tables/extra.xlsx"]);
    folder.run(&["build"]).exits(1);
}

#[test]
fn a_missing_table_is_one_error() {
    let folder = Folder::tiny();
    folder
        .remove("tables/furniture.csv")
        .run(&["check"])
        .exits(1)
        .says("furniture")
        .says("1 error,");
}

#[test]
fn conflict_markers_are_named_by_file_and_line() {
    for file in ["bistro.toml", "doors.json", "rooms/mid.json", "tables/foods.csv"] {
        let folder = Folder::tiny();
        folder.replace(file, "\n", "\n<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> main\n");
        let found = folder.diagnostic("conflict-markers");
        assert_eq!((found["file"].as_str(), found["line"].as_u64()), (Some(file), Some(2)));
    }
}

#[test]
fn what_systems_and_spreadsheets_leave_behind_is_ignored() {
    let folder = Folder::tiny();
    for litter in [
        "tables/~$foods.xlsx",
        "tables/.~lock.foods.csv#",
        "art/foods/._eggs.png",
        "art/Thumbs.db",
        "art/foods/eggs.psd",
    ] {
        folder.write(litter, "litter");
    }
    assert_eq!(folder.diagnostics().len(), 1);
}

#[test]
fn a_source_in_a_form_that_is_not_read_is_not_skipped_in_silence() {
    for file in ["art/foods/soup.gif", "tables/items.et", "rooms/old/cellar.json"] {
        assert_eq!(Folder::tiny().write(file, "?").diagnostic("unsupported-file")["file"], file);
    }
}

#[test]
fn a_huge_file_is_refused_without_being_read() {
    let folder = Folder::tiny();
    folder.write("assets/film.mp4", "");
    std::fs::File::create(folder.path("assets/film.mp4")).unwrap().set_len(513 << 20).unwrap();
    folder.run_capped(&["check"]).exits(1).says("assets/film.mp4").says("512 MiB");
}

#[cfg(unix)]
#[test]
fn a_symlink_loop_under_art_is_an_error_not_a_hang() {
    let folder = Folder::tiny();
    std::os::unix::fs::symlink("..", folder.path("art/foods/again")).unwrap();
    folder.run(&["check"]).exits(1).says("art/foods/again").says("leads back");
}

#[cfg(unix)]
#[test]
fn a_file_that_vanishes_between_listing_and_reading_is_named() {
    let folder = Folder::tiny();
    std::os::unix::fs::symlink("gone.png", folder.path("art/foods/soup.png")).unwrap();
    folder.run(&["check"]).exits(1).says("art/foods/soup.png").says("no such file");
}

#[test]
fn a_report_or_an_export_is_never_written_over_a_source() {
    let folder = Folder::tiny();
    folder.run(&["simulate", "--report", "tables/foods.csv"]).exits(2);
    folder.run(&["simulate", "--record", "bistro.toml"]).exits(2);
    folder.run(&["export", "mid", "art/foods/eggs.png"]).exits(2).says("project's own files");
    folder.run(&["check"]).succeeds();
}

#[cfg(unix)]
#[test]
fn an_export_is_never_written_over_a_source_that_a_link_brings_in() {
    let (folder, studio) = (Folder::tiny(), Folder::empty());
    std::fs::rename(folder.path("art/foods"), studio.path("foods")).unwrap();
    std::os::unix::fs::symlink(studio.path("foods"), folder.path("art/foods")).unwrap();
    for eggs in [folder.path("art/foods/eggs.png"), studio.path("foods/eggs.png")] {
        folder.run(&["export", "mid", eggs.to_str().unwrap()]).exits(2).says("project's own files");
    }
}

#[test]
fn a_table_cannot_name_a_sprite_that_does_not_ship() {
    let folder = Folder::tiny();
    folder.append("bistro.toml", "[art.atlases.foods]\nship = false\n");
    assert_eq!(folder.diagnostic("missing-sprite")["cell"], "C2");
}

#[cfg(unix)]
#[test]
fn a_full_disk_during_a_save_leaves_the_file_as_it_was_and_no_litter() {
    let folder = Folder::tiny();
    let before = folder.read("tables/foods.csv");
    folder.write("new.csv", before.replace("101", "140"));
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; ulimit -f 0; exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_bistro"),
    ]);
    shell.args(["import", "new.csv", "--table", "foods"]).current_dir(folder.root());
    crate::harness::Run::from(shell.output().unwrap()).exits(2).says("tables/foods.csv");
    assert_eq!(folder.read("tables/foods.csv"), before);
    assert_eq!(std::fs::read_dir(folder.path("tables")).unwrap().count(), 6);
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_fails_a_save_and_is_left_as_it_was() {
    use std::fs;
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65534;

    let folder = Folder::tiny();
    let before = folder.read("tables/foods.csv");
    folder.write("new.csv", before.replace("101", "140"));
    let set_mode =
        |path, mode| fs::set_permissions(folder.path(path), PermissionsExt::from_mode(mode));
    let mut command = folder.command(&[]);
    // No folder is read-only to root, and nobody else may be able to reach the build's own copy.
    if folder.root().metadata().unwrap().uid() == 0 {
        command = std::process::Command::new(folder.path("bistro"));
        std::process::Command::new("cp")
            .args([env!("CARGO_BIN_EXE_bistro").as_ref(), folder.root()])
            .status()
            .unwrap();
        command.current_dir(folder.root()).uid(NOBODY);
        set_mode("..", 0o755).unwrap();
    }
    set_mode("tables", 0o555).unwrap();
    let output = command.args(["import", "new.csv", "--table", "foods"]).output();
    set_mode("tables", 0o755).unwrap();
    crate::harness::Run::from(output.unwrap())
        .exits(2)
        .says("unwritable-file")
        .says("tables/foods.csv");
    assert_eq!(folder.read("tables/foods.csv"), before);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_written_to_and_not_replaced() {
    use std::os::unix::fs::FileTypeExt;
    let folder = Folder::tiny();
    let pipe = folder.path("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn(move || std::fs::read(pipe).unwrap());
    folder.run(&["simulate", "--for", "1m", "--record", "pipe"]).succeeds();
    assert!(folder.path("pipe").metadata().unwrap().file_type().is_fifo());
    let recording: serde_json::Value = serde_json::from_slice(&reader.join().unwrap()).unwrap();
    assert_eq!(recording["format"], 1);
}
