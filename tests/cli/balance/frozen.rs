//! A save and a recording of format 1, made on the tiny restaurant. Never write them again: every
//! later version must open them as they are.

use bistro_pipeline::games::restaurant::Restaurant;
use bistro_runtime::content::Millis;
use bistro_runtime::game::{Save, migrate};

use super::setup::snapshot;
use crate::harness::{Folder, fixture};

#[test]
fn a_recording_of_format_1_still_verifies() {
    let recording = fixture("frozen/recording.json");
    let replayed = Folder::tiny()
        .run(&["replay", recording.to_str().unwrap(), "--format", "json"])
        .succeeds()
        .json();
    assert_eq!([&replayed["verified"], &replayed["content_changed"]], [true, false]);
    assert_eq!(replayed["hash"], "1310f1373ce20d9d");
}

#[test]
fn a_save_of_format_1_still_goes_on_as_it_would_have() {
    let text = std::fs::read_to_string(fixture("frozen/save.json")).unwrap();
    let save = Save::from_json(text.as_bytes()).unwrap();
    let (mut game, gone) =
        migrate(&save, snapshot(&Folder::tiny()).content::<Restaurant>().unwrap().clone());
    assert_eq!((game.save(), gone), (save, vec![]));
    game.advance_to(game.now() + Millis(600_000), |_, _| {});
    assert_eq!(format!("{:016x}", game.hash()), "e481b50f136865f7");
}
