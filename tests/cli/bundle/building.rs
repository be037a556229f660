//! What `bistro build` writes, and where it refuses to.

use bistro_pipeline::games::restaurant::Restaurant;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use bistro_base::progress::Progress;
use bistro_pipeline::bundle::load_art;
use bistro_pipeline::check::Checker;
use bistro_pipeline::project::{Project, Variant};
use bistro_runtime::content::Content;
use serde_json::json;

use super::{build, built_tiny};
use crate::harness::Folder;

#[test]
fn the_manifest_lists_every_other_file_with_its_size_and_md5() {
    let folder = Folder::tiny();
    folder.write("assets/sound/叮.txt", "abc");
    build(&folder, &[]).succeeds().says("Built version 1 in build").says("% of 4 MB");
    let (manifest, mut found) = (folder.json("build/manifest.json"), folder.files_in("build"));
    assert_eq!([&manifest["format"], &manifest["version"]], [1, 1]);
    let listed = manifest["files"].as_array().unwrap();
    let asset = json!({"path": "assets/sound/叮.txt", "size": 3, "md5": "900150983cd24fb0d6963f7d28e17f72"});
    assert_eq!(listed[0], asset);
    found.remove("manifest.json");
    assert!(listed.iter().map(|entry| entry["path"].as_str().unwrap()).eq(found.keys()));
    for path in [
        "config/foods.json",
        "config/position.json",
        "config/world.json",
        "atlas/foods-0.png",
        "atlas/foods-0.json",
    ] {
        assert!(found.contains_key(path), "{path}");
    }
}

#[test]
fn the_bundle_loads_as_the_content_and_art_that_the_preview_has() {
    for folder in [Folder::tiny(), Folder::sample("restaurant")] {
        build(&folder, &[]).succeeds();
        let project = Project::open(folder.root()).unwrap();
        let snapshot =
            Checker::default().check(project.sources(), &Variant::default(), &Progress::default());
        let bundle = folder.files_in("build");
        let loaded = Content::from_bundle(|path| bundle.get(path).cloned()).unwrap();
        assert!(snapshot.content::<Restaurant>() == Some(&loaded));
        let art = load_art(&folder.path("build")).unwrap();
        assert!(art.atlases.keys().eq(snapshot.art.atlases.keys()));
        for (loaded, packed) in art.atlases.values().zip(snapshot.art.atlases.values()) {
            assert_eq!((&loaded.frames, &loaded.animations), (&packed.frames, &packed.animations));
            let sizes = |atlas: &bistro_atlas::Atlas| {
                Vec::from_iter(atlas.pages.iter().map(|it| it.size()))
            };
            assert_eq!(sizes(loaded), sizes(packed));
            let exact =
                loaded.pages.iter().zip(&packed.pages).all(|(a, b)| a.pixels() == b.pixels());
            assert!(exact || packed.settings.colors.is_some());
        }
    }
}

#[test]
fn with_errors_the_old_bundle_stays_as_it_was() {
    let folder = built_tiny();
    let before = folder.files_in("build");
    folder.remove("art/foods/eggs.png");
    build(&folder, &[]).exits(1).says("missing-sprite");
    assert!(folder.files_in("build") == before);
}

#[test]
fn a_file_whose_source_is_gone_leaves_the_bundle() {
    let folder = Folder::tiny();
    build(folder.write("assets/old.txt", "old"), &[]).succeeds();
    build(folder.remove("assets/old.txt"), &[]).succeeds();
    assert!(!folder.path("build/assets").exists());
}

#[test]
fn only_an_empty_folder_or_a_bundle_is_replaced() {
    let folder = built_tiny();
    folder
        .write("notes/mine.txt", "mine")
        .write("site/manifest.json", r#"{"name": "a web app"}"#)
        .write("later/manifest.json", r#"{"format": 3}"#)
        .write("build/.git/HEAD", "ref");
    let before = folder.files_in("");
    for out in [
        "notes",
        "notes/mine.txt",
        "site",
        "later",
        "build",
        ".",
        "..",
        "art",
        "assets/new",
        "new/../tables/new",
        ".bistro",
    ] {
        build(&folder, &["--out", out]).exits(2).says("bad-output");
    }
    assert!(folder.files_in("") == before);
    build(folder.write("empty/.DS_Store", ""), &["--out", "empty"]).succeeds();
    build(&folder, &["--out", "far/away/"]).succeeds();
    assert!(folder.files_in("far/away") == folder.files_in("empty"));
}

#[test]
fn building_again_mends_a_damaged_bundle() {
    let folder = built_tiny();
    let whole = folder.files_in("build");
    folder.write("build/manifest.json", "{\"form").write("build/config/foods.json", "[]");
    build(&folder, &[]).succeeds();
    assert!(folder.files_in("build") == whole);
}

#[cfg(unix)]
#[test]
fn an_output_that_is_a_link_stays_one() {
    let (folder, elsewhere) = (Folder::tiny(), Folder::empty());
    std::fs::create_dir(elsewhere.path("served")).unwrap();
    std::os::unix::fs::symlink(elsewhere.path("served"), folder.path("build")).unwrap();
    build(&folder, &[]).succeeds();
    assert!(folder.path("build").is_symlink() && elsewhere.path("served/manifest.json").is_file());
}

#[cfg(unix)]
#[test]
fn sources_that_a_link_leads_to_are_neither_replaced_nor_added_to() {
    let (folder, shared) = (built_tiny(), Folder::empty());
    let link = |target, name| std::os::unix::fs::symlink(target, folder.path(name)).unwrap();
    shared.write("ui/notes.txt", "");
    link(shared.path("ui"), "art/foods/shared");
    folder.write("build/art/notes.txt", "the only copy");
    link(folder.path("build/art"), "art/foods/kept");
    for out in [shared.path("ui/bundle"), folder.path("build")] {
        build(&folder, &["--out", out.to_str().unwrap()]).exits(2).says("the project's own files");
    }
    assert_eq!(folder.read("art/foods/kept/notes.txt"), "the only copy");
}

#[cfg(target_os = "linux")]
#[test]
fn assets_that_would_be_one_file_elsewhere_are_refused() {
    let folder = Folder::tiny();
    folder.write("assets/Coin.mp3", "1").write("assets/coin.mp3", "2");
    build(&folder, &[]).exits(1).says("Coin.mp3");
}

#[test]
fn server_only_columns_are_built_on_their_own() {
    let folder = crate::atlas::pictures::project(
        "[tables.loot.columns]\nodds = { type = \"int\", server_only = true }",
    );
    folder.write("tables/loot.csv", "id,odds\n1,35\n").write("assets/coin.mp3", "ding");
    build(&folder, &[]).succeeds();
    build(&folder, &["--server"]).succeeds();
    assert_eq!(folder.json("build/config/loot.json"), json!([{"id": 1}]));
    assert_eq!(folder.json("build-server/config/loot.json"), json!([{"id": 1, "odds": 35}]));
    assert!(!folder.path("build-server/assets").exists());
    folder.run(&["verify", "build-server"]).succeeds();
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn watching_goes_on_after_an_error() {
    let folder = Folder::tiny();
    let (reader, writer) = std::io::pipe().unwrap();
    let mut command = folder.command(&["build", "--fast", "--watch"]);
    let _running = Running(command.stdout(Stdio::null()).stderr(writer).spawn().unwrap());
    let (send, lines) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|it| send.send(it))
    });
    let wait_for = |text: &str| {
        while !lines.recv_timeout(Duration::from_secs(60)).expect(text).contains(text) {}
    };

    wait_for("Watching");
    let eggs = folder.bytes("art/foods/eggs.png");
    folder.write("art/foods/eggs.png", "not yet saved");
    wait_for("unreadable-image");
    folder.write("assets/new.txt", "new").write("art/foods/eggs.png", eggs);
    while !folder.path("build/assets/new.txt").exists() {
        wait_for("Watching");
    }
    folder.run(&["verify", "build"]).succeeds();
}
