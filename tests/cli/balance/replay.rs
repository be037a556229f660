//! `--record` and `bistro replay`.

use serde_json::json;

use super::{run, simulate, with_robot};
use crate::desk::Desk;

#[test]
fn a_recorded_run_replays_to_the_same_hash() {
    let desk = Desk::tiny();
    for flags in ["", "--own all", "--player casual --seed 9"] {
        let hash =
            simulate(&desk, &format!("--for 5m --record run.json {flags}"))["runs"][0]["hash"]
                .clone();
        let replayed = run(&desk, "replay run.json --format json").succeeds().json();
        assert_eq!((&replayed["same"], &replayed["hash"]), (&json!(true), &hash));
    }
}

#[test]
fn changed_content_is_named_by_its_first_second_and_fields() {
    let desk = with_robot();
    simulate(&desk, "--for 1m --player robot --record run.json");
    desk.replace("tables/foods.csv", "Noodles", "面");
    assert!(!run(&desk, "replay run.json").succeeds().stdout.contains("changed"));
    desk.replace("tables/furniture.csv", "500,4", "600,4");
    run(&desk, "replay run.json").succeeds().says("content has changed");
    desk.replace("tables/furniture.csv", "300,7", "299,7");
    run(&desk, "replay run.json").exits(1).says("at second 11 (11s), in: gold\n");
}

#[test]
fn two_recordings_show_the_values_that_differ() {
    let desk = with_robot();
    simulate(&desk, "--for 1m --player robot --record a.json");
    desk.replace("tables/players.csv", "robot,1,", "robot,7,");
    simulate(&desk, "--for 1m --player robot --record b.json");
    run(&desk, "replay a.json a.json").succeeds().says("the same for all 1m");
    run(&desk, "replay a.json b.json").exits(1).says("at second 10").says("flights[0]: {");

    let elsewhere = Desk::empty();
    elsewhere.write("a.json", desk.bytes("a.json")).write("b.json", desk.bytes("b.json"));
    let compared = run(&elsewhere, "replay a.json b.json --format json").exits(1).json();
    assert_eq!(
        (&compared["second"], &compared["fields"]),
        (&json!(10), &json!(["piles", "flights"]))
    );
}

#[test]
fn a_missing_damaged_or_newer_recording_is_refused_by_name() {
    let desk = Desk::tiny();
    run(&desk, "replay none.json").exits(1).says("none.json");
    simulate(&desk, "--for 1m --record run.json");
    desk.write("cut.json", &desk.bytes("run.json")[..300]);
    run(&desk, "replay cut.json").exits(1).says("cut.json").says("damaged");
    desk.replace("run.json", "\"rules\": 1", "\"rules\": 7");
    run(&desk, "replay run.json").succeeds().says("unverified");
    desk.replace("run.json", "\"format\": 1", "\"format\": 3");
    run(&desk, "replay run.json").exits(1).says("run.json").says("has format 3");
}
