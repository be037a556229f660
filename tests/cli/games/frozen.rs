//! Each game's project, bundle, save and recording of format 2, which every later version must open
//! whole. Never write them again.

use std::fs;

use bistro_base::progress::Progress;
use bistro_engine::recording::{Recording, Verdict};
use bistro_engine::{Save, Simulation};
use bistro_pipeline::balance::Balance;
use bistro_pipeline::bundle;
use bistro_pipeline::check::Checker;
use bistro_pipeline::games::{basketball, fishing, moba, restaurant, tanks};
use bistro_pipeline::project::{Project, Variant};

use crate::harness::{Folder, fixture};

/// The save is from the middle of the recording, so it must go on to the recording's end.
fn opens_whole<D: Balance>() {
    let dir = fixture("frozen/format-2").join(D::Game::NAME);
    let [project, bundle, save, recording] =
        ["project", "bundle", "save.json", "recording.json"].map(|name| dir.join(name));

    Folder::empty().run(&["verify", bundle.to_str().unwrap()]).succeeds();
    bundle::load_art(&bundle).unwrap();
    let content = D::Game::load(|path| fs::read(bundle.join(path)).ok()).unwrap();

    let project = Project::open(&project).unwrap();
    let snapshot =
        Checker::default().check(project.sources(), &Variant::default(), &Progress::default());
    assert_eq!(snapshot.errors().map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
    assert!(snapshot.content::<D>() == Some(&content), "the project has another game");

    let recording = Recording::<D::Game>::from_json(&fs::read(recording).unwrap()).unwrap();
    assert_eq!(recording.content_hash(), D::Game::content_hash(&content));
    let (verdict, played) = recording.verify(content.clone());
    assert_eq!(verdict, Verdict::Same);

    let save = Save::<D::Game>::from_json(&fs::read(save).unwrap()).unwrap();
    let (mut game, gone) = D::Game::migrate(&save, content);
    assert!(gone.is_empty());
    assert_eq!(game.saved(), *save.saved());
    for (time, command) in recording.commands().iter().filter(|(time, _)| *time > save.now()) {
        game.advance_to(*time, |_, _| {});
        let _ = game.apply(command.clone(), |_, _| {});
    }
    game.advance_to(recording.end(), |_, _| {});
    assert_eq!(game.state_hash(), played.state_hash());
}

#[test]
fn the_frozen_restaurant_opens_whole() {
    opens_whole::<restaurant::Restaurant>();
}

#[test]
fn the_frozen_tank_battle_opens_whole() {
    opens_whole::<tanks::Tanks>();
}

#[test]
fn the_frozen_fishing_game_opens_whole() {
    opens_whole::<fishing::Fishing>();
}

#[test]
fn the_frozen_basketball_game_opens_whole() {
    opens_whole::<basketball::Basketball>();
}

#[test]
fn the_frozen_lane_battle_opens_whole() {
    opens_whole::<moba::Moba>();
}
