//! The restaurant sample's fixed figures and its pacing. One build serves all the figures.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{built, numbers, rows};
use crate::desk::Desk;

#[test]
fn restaurant_is_full_size_and_well_inside_the_main_package() {
    let desk = built("restaurant");
    has_four_joined_rooms(&desk);
    has_its_furniture(&desk);
    has_its_awards(&desk);
    assert_eq!(numbers(&rows(&desk, "foods"), "price"), Vec::from_iter(100..=153));
    assert_eq!(rows(&desk, "skins").len(), 50);
    let manifest = desk.json("build/manifest.json");
    let bytes: i64 = numbers(manifest["files"].as_array().unwrap(), "size").iter().sum();
    assert!(bytes < 3_500_000, "{bytes} bytes");
}

fn has_four_joined_rooms(desk: &Desk) {
    let grids = desk.json("build/config/position.json");
    assert_eq!(grids.as_object().unwrap().len(), 4);
    for room in ["mid", "left1", "right1", "down1"] {
        assert_eq!(grids[room].as_array().unwrap().len(), 13 * 21);
    }
    let doors = desk.json("doors.json");
    assert_eq!(doors.as_array().unwrap().len(), 3);
    let to_the_beach =
        json!({"a": {"room": "mid", "at": [0, 11]}, "b": {"room": "left1", "at": [12, 11]}});
    assert_eq!(doors[0], to_the_beach);
}

fn has_its_furniture(desk: &Desk) {
    let furniture = rows(desk, "furniture");
    assert_eq!(having(&furniture, "kind", "decor").count(), 6);
    for table in 1..=6 {
        let group = format!("table{table}");
        assert_eq!(numbers(having(&furniture, "group", &group), "level"), [1, 2, 3]);
    }
}

fn has_its_awards(desk: &Desk) {
    let achievements = rows(desk, "achievements");
    assert_eq!(numbers(&achievements, "award_gold"), [5000; 15]);
    let kinds: BTreeSet<_> = achievements.iter().map(|row| row["kind"].as_str()).collect();
    assert_eq!(kinds.len(), 5);
    let counts = |kind| numbers(having(&achievements, "kind", kind), "count");
    assert_eq!(counts("earn"), [500, 5000, 10_000, 30_000]);
    assert_eq!(counts("serve")[..2], [10, 50]);
    assert_eq!(rows(desk, "daily_tasks").len(), 7);
}

fn having<'a>(rows: &'a [Value], column: &str, word: &str) -> impl Iterator<Item = &'a Value> {
    rows.iter().filter(move |row| row[column] == word)
}

#[test]
fn restaurant_meets_its_goals_and_runs_out_of_tables() {
    let desk = Desk::sample("restaurant");
    desk.run(&["tune"])
        .succeeds()
        .says("The whole restaurant takes hours")
        .says("Every goal is met");
    let report = desk.run(&["simulate", "--for", "6h", "--format", "json"]).succeeds().json();
    assert_eq!(report["summary"]["bottleneck"]["kind"], "tables");
    for achievement in report["summary"]["achievements"].as_array().unwrap() {
        assert!(achievement["seconds"]["p50"].as_f64().unwrap() > 240.0, "{achievement}");
    }
}
