//! `--record` and `bistro replay`.

use serde_json::json;

use super::{run, simulate, with_robot};
use crate::harness::Folder;

#[test]
fn a_recorded_run_replays_to_the_same_hash() {
    let folder = Folder::tiny();
    for flags in ["", "--own all", "--player casual --seed 9"] {
        let hash =
            simulate(&folder, &format!("--for 5m --record run.json {flags}"))["runs"][0]["hash"]
                .clone();
        let replayed = run(&folder, "replay run.json --format json").succeeds().json();
        assert_eq!((&replayed["same"], &replayed["hash"]), (&json!(true), &hash));
    }
}

#[test]
fn changed_content_is_named_by_its_first_second_and_fields() {
    let folder = with_robot();
    simulate(&folder, "--for 1m --player robot --record run.json");
    folder.replace("tables/foods.csv", "Noodles", "面");
    assert!(!run(&folder, "replay run.json").succeeds().stdout.contains("changed"));
    folder.replace("tables/furniture.csv", "500,4", "600,4");
    run(&folder, "replay run.json").succeeds().says("content has changed");
    folder.replace("tables/furniture.csv", "300,7", "299,7");
    run(&folder, "replay run.json").exits(1).says("at second 11 (11s), in: gold\n");
}

#[test]
fn two_recordings_show_the_values_that_differ() {
    let folder = with_robot();
    simulate(&folder, "--for 1m --player robot --record a.json");
    folder.replace("tables/players.csv", "robot,1,", "robot,7,");
    simulate(&folder, "--for 1m --player robot --record b.json");
    run(&folder, "replay a.json a.json").succeeds().says("the same for all 1m");
    run(&folder, "replay a.json b.json").exits(1).says("at second 10").says("flights[0]: {");

    let elsewhere = Folder::empty();
    elsewhere.write("a.json", folder.bytes("a.json")).write("b.json", folder.bytes("b.json"));
    let compared = run(&elsewhere, "replay a.json b.json --format json").exits(1).json();
    assert_eq!(
        (&compared["second"], &compared["fields"]),
        (&json!(10), &json!(["piles", "flights"]))
    );
}

#[test]
fn a_missing_damaged_or_newer_recording_is_refused_by_name() {
    let folder = Folder::tiny();
    run(&folder, "replay none.json").exits(1).says("none.json");
    simulate(&folder, "--for 1m --record run.json");
    folder.write("cut.json", &folder.bytes("run.json")[..300]);
    run(&folder, "replay cut.json").exits(1).says("cut.json").says("damaged");
    folder.replace("run.json", "\"rules\": 1", "\"rules\": 7");
    run(&folder, "replay run.json").succeeds().says("unverified");
    folder.replace("run.json", "\"format\": 1", "\"format\": 3");
    run(&folder, "replay run.json").exits(1).says("run.json").says("has format 3");
}
