//! `bistro verify`, and manifests that are wrong.

use bistro_pipeline::bundle::Manifest;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use super::built_tiny;
use crate::harness::Folder;

/// Lists these paths, each as holding `abc`.
fn manifest(paths: &[&str]) -> String {
    let entry = |path| json!({"path": path, "size": 3, "md5": "900150983CD24FB0D6963F7D28E17F72"});
    json!({"format": 1, "version": 1, "files": Vec::from_iter(paths.iter().map(entry))}).to_string()
}

#[test]
fn every_difference_from_the_manifest_is_named() {
    let folder = built_tiny();
    folder.run(&["verify", "build"]).succeeds().says("Version 1 is whole");
    folder.run(&["verify", "build/manifest.json"]).succeeds();
    folder
        .replace("build/config/foods.json", "1", "2")
        .append("build/config/skins.json", "\n")
        .remove("build/atlas/foods-0.png")
        .write("build/extra.txt", "")
        .write("build/.DS_Store", "");
    let run = folder.run(&["verify", "build"]).exits(1);
    assert_eq!(run.stderr.matches("error[bundle-mismatch]").count(), 4);
    run.says("foods.json").says("skins.json").says("foods-0.png").says("extra.txt");
}

#[test]
fn a_manifests_paths_cannot_leave_the_bundle() {
    let folder = Folder::empty();
    let absolute = folder.write("outside.txt", "abc").path("outside.txt");
    for path in [
        "../outside.txt",
        "a/../../outside.txt",
        "..\\outside.txt",
        "C:outside.txt",
        "",
        absolute.to_str().unwrap(),
    ] {
        folder.write("bundle/manifest.json", manifest(&[path]));
        folder.run(&["verify", "bundle"]).exits(1).says("is not a path inside the bundle");
    }
    folder.write("bundle/a.txt", "abc").write("bundle/manifest.json", manifest(&["a.txt"]));
    folder.run(&["verify", "bundle"]).succeeds();
    folder.write("bundle/manifest.json", manifest(&["a.txt", "A.txt"]));
    folder.run(&["verify", "bundle"]).exits(1).says("listed twice");
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_bundle_is_not_followed() {
    let folder = Folder::empty();
    folder
        .write("outside/a.txt", "abc")
        .write("bundle/manifest.json", manifest(&["a.txt", "in/a.txt"]));
    std::os::unix::fs::symlink("../outside/a.txt", folder.path("bundle/a.txt")).unwrap();
    std::os::unix::fs::symlink("../outside", folder.path("bundle/in")).unwrap();
    folder.run(&["verify", "bundle"]).exits(1).says("this is a link").says("it is not there");
}

#[test]
fn a_newer_format_is_refused_by_name() {
    let folder = Folder::empty();
    folder.write("bundle/manifest.json", r#"{"format": 3, "files": "of some later kind"}"#);
    folder.run(&["verify", "bundle"]).exits(1).says("format 3").says("manifest.json");
}

#[test]
fn a_manifest_nested_too_deep_is_refused_with_the_limit() {
    let folder = Folder::empty();
    folder.write("bundle/manifest.json", "[".repeat(100_000));
    folder.run_capped(&["verify", "bundle"]).exits(1).says("64").says("manifest.json");
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(10), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_manifest_is_refused_or_still_safe(
        damage in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(b"./\\:\"[{-9e\0\xff".to_vec())), 1..4),
    ) {
        let mut bytes = manifest(&["a/b.c/d", ".x/y", "e"]).into_bytes();
        for (index, byte) in damage {
            *index.get_mut(&mut bytes) = byte;
        }
        match Manifest::parse("manifest.json", &bytes) {
            Ok(manifest) => {
                let mut parts = manifest.files.iter().flat_map(|entry| entry.path.split('/'));
                prop_assert!(parts.all(|part| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':'])));
            }
            Err(problem) => prop_assert!(problem.to_string().starts_with("manifest.json")),
        }
    }
}
