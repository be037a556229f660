//! The restaurant sample's fixed figures and its pacing. One build serves all the figures, and
//! its check judges the goals.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{built, numbers, rows};
use crate::harness::Folder;

#[test]
fn restaurant_is_full_size_and_well_inside_the_main_package() {
    let folder = built("restaurant");
    has_four_joined_rooms(&folder);
    has_its_furniture(&folder);
    has_its_awards(&folder);
    starts_from_the_original_numbers(&folder);
    let prices = numbers(&rows(&folder, "foods"), "price");
    assert!(prices.len() == 54 && prices.is_sorted(), "{prices:?}");
    assert_eq!(folder.json("build/text/zh-CN.json")["foods"]["54"]["name"], "北京烤鸭");
    assert_eq!(rows(&folder, "skins").len(), 50);
    let manifest = folder.json("build/manifest.json");
    let bytes: i64 = numbers(manifest["files"].as_array().unwrap(), "size").iter().sum();
    assert!(bytes < 3_500_000, "{bytes} bytes");
    // With the player and the rules, and with no sub-package to help.
    folder.run(&["build", "--wechat"]).succeeds();
    assert_eq!(folder.json("build-wechat/game.json")["subpackages"], json!([]));
    assert_eq!(folder.json("build-wechat/player.json")["sounds"].as_object().unwrap().len(), 7);
}

fn starts_from_the_original_numbers(folder: &Folder) {
    let settings = folder.json("build/config/settings.json");
    let keys = [
        "start_gold",
        "arrival_seconds",
        "max_customers",
        "eat_seconds",
        "step_seconds",
        "tour_stops",
    ];
    assert_eq!(keys.map(|key| settings[key].as_f64().unwrap()), [400.0, 15.0, 10.0, 5.0, 1.0, 6.0]);
}

fn has_four_joined_rooms(folder: &Folder) {
    let grids = folder.json("build/config/position.json");
    assert_eq!(grids.as_object().unwrap().len(), 4);
    for room in ["mid", "left1", "right1", "down1"] {
        assert_eq!(grids[room].as_array().unwrap().len(), 13 * 21);
    }
    let doors = folder.json("doors.json");
    assert_eq!(doors.as_array().unwrap().len(), 3);
    let to_the_beach =
        json!({"a": {"room": "mid", "at": [0, 11]}, "b": {"room": "left1", "at": [12, 11]}});
    assert_eq!(doors[0], to_the_beach);
}

fn has_its_furniture(folder: &Folder) {
    let furniture = rows(folder, "furniture");
    assert_eq!(having(&furniture, "kind", "decor").count(), 6);
    for table in 1..=6 {
        let group = format!("table{table}");
        assert_eq!(numbers(having(&furniture, "group", &group), "level"), [1, 2, 3]);
    }
}

fn has_its_awards(folder: &Folder) {
    let achievements = rows(folder, "achievements");
    assert_eq!(numbers(&achievements, "award_gold"), [5000; 15]);
    let kinds: BTreeSet<_> = achievements.iter().map(|row| row["kind"].as_str()).collect();
    assert_eq!(kinds.len(), 5);
    let counts = |kind| numbers(having(&achievements, "kind", kind), "count");
    assert_eq!(counts("earn"), [500, 5000, 10_000, 30_000]);
    assert_eq!(counts("serve")[..2], [10, 50]);
    assert_eq!(rows(folder, "daily_tasks").len(), 7);
}

fn having<'a>(rows: &'a [Value], column: &str, word: &str) -> impl Iterator<Item = &'a Value> {
    rows.iter().filter(move |row| row[column] == word)
}

#[test]
fn every_dish_table_decor_and_income_upgrade_of_the_first_day_pays_back() {
    let folder = Folder::sample("restaurant");
    folder.run(&["build", "--fast"]).succeeds();
    let upgrades = rows(&folder, "upgrades");
    let should_pay = |it: &&Value| match it["table"].as_str().unwrap() {
        "upgrades" => upgrades.iter().any(|row| {
            let effect = row["effect"].as_str().unwrap();
            row["id"] == it["id"] && (effect == "tip" || effect.ends_with("_income"))
        }),
        table => ["foods", "furniture"].contains(&table),
    };
    let flags = ["simulate", "--player", "regular", "--for", "1d", "--payback", "--format", "json"];
    let report = folder.run(&flags).succeeds().json();
    let unlocks = report["summary"]["unlocks"].as_array().unwrap();
    let bought = Vec::from_iter(unlocks.iter().filter(|it| it["never"] == 0.0).filter(should_pay));
    assert!(bought.len() > 40, "{}", bought.len());
    for purchase in bought {
        assert!(purchase["payback_seconds"]["p50"].is_number(), "{purchase}");
    }
}

#[test]
fn the_active_player_earns_no_less_in_a_better_restaurant() {
    let folder = Folder::sample("restaurant");
    for better in ["settings.max_customers=9,10,11", "settings.step_seconds=1.1,1,0.9"] {
        let flags = ["sweep", "--vary", better, "--runs", "12", "--for", "30m", "--format", "json"];
        let sweep = folder.run(&flags).succeeds().json();
        let points = sweep["points"].as_array().unwrap().iter();
        let gold = points.map(|it| it["summary"]["gold_per_minute"]["p50"].as_f64().unwrap());
        let gold: Vec<_> = gold.collect();
        // Luck moves so few runs by a percent or two.
        assert!(gold.is_sorted_by(|worse, better| *better > 0.97 * worse), "{better}: {gold:?}");
    }
}
