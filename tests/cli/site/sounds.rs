//! The settings that name a game's sounds.

use serde_json::json;

use super::build;
use crate::harness::Folder;

fn with_sound(file: &str, bytes: &[u8]) -> Folder {
    let folder = Folder::idle();
    folder.append("tables/settings.csv", &format!("sound_pay,{file}\n"));
    folder.write(&format!("assets/{file}"), bytes);
    folder
}

fn played(folder: &Folder) -> String {
    folder.run(&["simulate", "--for", "5m", "--record", "run.json"]).succeeds();
    folder.read("run.json")
}

#[test]
fn named_sounds_reach_the_player_and_change_no_recording() {
    let folder = with_sound("sfx/叮.mp3", b"ID3");
    folder.append("tables/settings.csv", "music,loop.WAV\nsound_buy,\n");
    let built = build(folder.write("assets/loop.WAV", b"RIFF\0\0\0\0WAVE"), &["--web"]).succeeds();
    assert!(!built.stderr.contains("settings.csv"), "{}", built.stderr);
    let sounds = json!({"music": "assets/loop.WAV", "pay": "assets/sfx/叮.mp3"});
    assert_eq!(folder.json("build-web/player.json")["sounds"], sounds);
    assert_eq!(played(&folder), played(&Folder::idle()));
}

#[test]
fn a_missing_sound_is_an_error_at_its_cell_that_does_not_stop_the_game() {
    let folder = with_sound("pay.mp3", b"ID3");
    let problem = folder.remove("assets/pay.mp3").diagnostic("missing-asset");
    assert_eq!([&problem["file"], &problem["cell"]], ["tables/settings.csv", "B4"]);
    build(&folder, &["--web"]).exits(1);
    assert_eq!(played(&folder), played(&Folder::idle()));
}

#[test]
fn a_format_that_some_phones_cannot_play_is_a_problem_at_its_cell() {
    for (file, bytes, severity) in
        [("a.ogg", "OggS", "error"), ("a.mp3", "OggS", "error"), ("a.mp3", "", "warning")]
    {
        let problem = with_sound(file, bytes.as_bytes()).diagnostic("unplayable-sound");
        assert_eq!([&problem["severity"], &problem["cell"]], [severity, "B4"], "{file}");
    }
}

#[test]
fn in_format_1_those_settings_are_the_projects_own() {
    let folder = Folder::tiny();
    build(folder.append("tables/settings.csv", "music,jazz\n"), &["--web"]).succeeds();
    assert_eq!(folder.json("build-web/player.json")["sounds"], json!({}));
    assert_eq!(folder.json("build-web/bundle/config/settings.json")["music"], "jazz");
    assert_eq!(folder.diagnostic("needs-format-2")["cell"], "A3");
}

#[test]
fn the_template_of_the_settings_lists_them() {
    let folder = Folder::idle();
    folder.run(&["template", "settings", "--out", "new.xlsx"]).succeeds();
    let listed = folder.run(&["convert", "new.xlsx"]).succeeds().stdout;
    assert!(listed.contains("\"music\"") && listed.contains("sound_claim"), "{listed}");
}
