//! A project and a bundle of format 1, which every later version must open. Never regenerate them.

use std::collections::BTreeSet;

use bistro_base::progress::Progress;
use bistro_pipeline::bundle;
use bistro_pipeline::check::Checker;
use bistro_pipeline::games::restaurant::Restaurant;
use bistro_pipeline::project::{Project, Variant};
use bistro_runtime::content::Content;

use crate::harness::{Folder, fixture};

#[test]
fn the_frozen_project_checks_clean_and_builds_the_same_bytes() {
    builds_as_it_did("frozen/project", "frozen/bundle");
}

#[test]
fn the_frozen_tanks_project_names_no_game_so_it_builds_as_it_did_and_is_not_played() {
    let folder = builds_as_it_did("frozen/tanks-project", "frozen/tanks-bundle");
    folder.run(&["simulate"]).exits(2);
}

fn builds_as_it_did(project: &str, bundle: &str) -> Folder {
    let [folder, frozen] = [project, bundle].map(|dir| Folder::copy_of(&fixture(dir)));
    folder.run(&["check", "--deny-warnings"]).succeeds();
    folder.run(&["build", "--fast"]).succeeds();
    let files = |folder: &Folder, dir: &str| {
        let names = std::fs::read_dir(folder.path(dir)).unwrap().map(|it| it.unwrap().file_name());
        let text = |name: String| (folder.read(&format!("{dir}/{name}")), name);
        BTreeSet::from_iter(names.map(|name| text(name.display().to_string())))
    };
    assert_eq!(files(&folder, "build/config"), files(&frozen, "config"));
    assert_eq!(folder.json("build/manifest.json")["format"], 1);
    folder
}

#[test]
fn the_frozen_bundle_verifies_and_holds_the_frozen_projects_game_and_art() {
    let folder = fixture("frozen/bundle");
    Folder::empty().run(&["verify", folder.to_str().unwrap()]).succeeds();
    let project = Project::open(&fixture("frozen/project")).unwrap();
    let snapshot =
        Checker::default().check(project.sources(), &Variant::default(), &Progress::default());
    assert_eq!(
        Content::from_bundle(|path| std::fs::read(folder.join(path)).ok()).ok(),
        snapshot.content::<Restaurant>().cloned()
    );
    assert!(bundle::load_art(&folder).unwrap().frame("characters/scholar/icon2").is_some());
}

#[test]
fn a_bundle_that_has_lost_an_optional_table_does_not_play_without_it() {
    let folder = fixture("frozen/bundle");
    let read = |path: &str| {
        std::fs::read(folder.join(path)).ok().filter(|_| !path.contains("achievements"))
    };
    assert_eq!(
        Content::from_bundle(read).unwrap_err().to_string(),
        "config/achievements.json is missing"
    );
}
