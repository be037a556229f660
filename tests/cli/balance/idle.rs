//! The figures of an idle game: time away, advertisements, days and paybacks.

use serde_json::{Value, json};

use super::{add_goal, run, simulate};
use crate::harness::Folder;

const PLAYERS: &str = "\
name,look_seconds,open_minutes,closed_minutes,collect_chance,buy_chance,boost_chance
sleeper,0,60,660,,,
viewer,1,60,660,,,1
robot,1,,,1,1,
";

fn folder() -> Folder {
    let folder = Folder::idle();
    folder.write("tables/players.csv", PLAYERS);
    folder
}

fn medians(summary: &Value, key: &str) -> Vec<f64> {
    let days = summary["days"].as_array().unwrap();
    days.iter().map(|day| day[key]["p50"].as_f64().unwrap()).collect()
}

fn unlock<'a>(summary: &'a Value, name: &str) -> &'a Value {
    summary["unlocks"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()
}

/// An hour drops 240 meals of 20, and half of that is paid for 2 hours. Sittings are 12 hours apart.
#[test]
fn time_away_is_paid_on_the_day_of_coming_back() {
    let study = simulate(&folder(), "--player sleeper --for 2d");
    assert_eq!(study["runs"][0]["offline_gold"], 3 * 4800);
    assert_eq!(study["runs"][0]["gold"]["awarded"], 3 * 4800);
    let days = study["summary"]["days"].as_array().unwrap();
    let offline: Vec<_> = days.iter().map(|day| &day["gold_from"]["offline"]).collect();
    assert_eq!(offline, [4800.0, 9600.0]);
    assert_eq!(medians(&study["summary"], "gold"), [9600.0 + 4800.0, 9600.0 + 9600.0]);
    assert_eq!(study["summary"]["ads_per_day"]["p50"], 0.0);
}

/// Rush hour twice a day, and each payment doubled.
#[test]
fn advertisements_are_counted_by_the_day() {
    let study = simulate(&folder(), "--player viewer --for 2d");
    assert_eq!(medians(&study["summary"], "ads"), [3.0, 4.0]);
    assert_eq!(study["summary"]["ads_per_day"]["p50"], 3.5);
    assert_eq!(study["runs"][0]["offline_gold"], 2 * 3 * 4800);
}

#[test]
fn every_report_has_the_days() {
    let folder = folder();
    let summary = &simulate(&folder, "--player robot --for 25h")["summary"];
    assert_eq!(medians(summary, "purchases"), [7.0, 0.0]);
    assert_eq!(medians(summary, "stars"), [4.0, 4.0]);
    let longest = summary["longest_wait_seconds"]["p50"].as_f64().unwrap();
    assert_eq!(medians(summary, "longest_wait_seconds"), [longest, 0.0]);
    run(&folder, "simulate --player sleeper --for 2d --report page.html").says("Day").says("19200");
    assert!(folder.read("page.html").contains("Gold, day by day"));
    run(&folder, "simulate --player sleeper --for 2d --format csv").says("day_gold,days,2,,19200,");
}

#[test]
fn a_days_gold_is_the_sum_of_its_sources_and_says_so() {
    let folder = folder();
    let flags = "--player casual --for 1d --runs 4";
    let sources = simulate(&folder, flags)["summary"]["days"][0]["gold_from"].clone();
    let sum: f64 = sources.as_object().unwrap().values().filter_map(Value::as_f64).sum();
    run(&folder, &format!("simulate {flags}")).says(&format!(" {sum:.0} ")).says("are means");
}

#[test]
fn an_offline_upgrade_is_said_to_pay_while_away() {
    let folder = folder();
    folder.replace("tables/upgrades.csv", "walk_speed,2", "offline_hours,2");
    let summary = &simulate(&folder, "--player robot --payback")["summary"];
    assert_eq!(unlock(summary, "Skates")["pays_offline"], true);
    assert!(unlock(summary, "Noodles").get("pays_offline").is_none());
    run(&folder, "simulate --player robot --payback").says("pays while away");
}

#[test]
fn a_goal_does_not_count_the_stars_that_a_later_level_took_away() {
    let folder = folder();
    let upgrades = "id,name,group,level,price,effect,value,stars\n\
                    1,Chef,chef,1,1,tip,2,3\n2,Head chef,chef,2,2,tip,3,1\n";
    folder.write("tables/upgrades.csv", upgrades);
    add_goal(&folder, "reach = { stars = 4 }; player = \"robot\"; runs = 1; within = \"10m\"");
    // The beach's star comes when the chef's three have become one.
    run(&folder, "check").exits(1).says("goal-missed");
    folder.replace("tables/upgrades.csv", "tip,3,1", "tip,3,3");
    run(&folder, "check").succeeds();
}

#[test]
fn a_locked_item_does_not_end_the_wait() {
    let folder = folder();
    folder.write(
        "scenarios/rich.toml",
        "gold = 9000\nfoods = \"all\"\nfurniture = \"all\"\nareas = \"all\"\nupgrades = [1]",
    );
    let summary = &simulate(&folder, "--player idle --scenario rich --for 10m")["summary"];
    // The head chef waits for the fifth meal.
    assert_eq!(summary["longest_wait_seconds"]["p50"], 10.0 + 4.0 * 15.0);
}

#[test]
fn own_all_owns_upgrades_and_areas() {
    let summary = &simulate(&folder(), "--player idle --own all")["summary"];
    assert_eq!((&summary["unlocks"], medians(summary, "stars")), (&json!([]), vec![4.0]));
}

#[test]
fn payback_is_the_price_over_what_an_hour_gains_and_is_measured_only_when_asked() {
    let folder = folder();
    let summary = &simulate(&folder, "--player robot --runs 2")["summary"];
    assert!(unlock(summary, "Chef").get("payback_seconds").is_none());
    let summary = &simulate(&folder, "--player robot --runs 2 --payback")["summary"];
    // Half as much again on 240 meals of 20.
    let chef = unlock(summary, "Chef");
    assert_eq!([&chef["hourly_gain"], &chef["payback_seconds"]["p50"]], [2400.0, 900.0]);
    let noodles = unlock(summary, "Noodles");
    assert_eq!(noodles["payback_seconds"]["p50"], Value::Null);
    assert_eq!([&chef["lowers_income"], &noodles["lowers_income"]], [false, false]);
}

#[test]
fn decor_that_keeps_customers_from_the_door_is_named_as_a_loss() {
    let folder = Folder::tiny();
    folder.append("tables/settings.csv", "max_customers,1\n");
    let summary = &simulate(&folder, "--payback")["summary"];
    let vase = unlock(summary, "Vase");
    assert_eq!(
        [&vase["lowers_income"], &vase["payback_seconds"]["p50"]],
        [&json!(true), &Value::Null]
    );
    run(&folder, "simulate --report page.html").says("lower the income: Vase (furniture 3)");
    assert!(folder.read("page.html").contains("lower the income: Vase"));
}

#[test]
fn a_gain_that_depends_on_chance_is_measured_on_many_seeds() {
    let folder = Folder::idle();
    let art = "characters/scholar/icon,characters/scholar/icon2";
    let skins = format!(
        "id,name,icon,icon2,price,food_list,tip,weight\n1,A,{art},0,1,0,9\n2,B,{art},10,1,10,1\n"
    );
    folder.write("tables/skins.csv", skins);
    // A tenth of 240 guests tip 10.
    let gain =
        unlock(&simulate(&folder, "--payback")["summary"], "B")["hourly_gain"].as_f64().unwrap();
    assert!((215.0..265.0).contains(&gain), "{gain}");
}

#[test]
fn goals_wait_for_stars_upgrades_and_areas() {
    for reach in ["stars = 4", "upgrades = 3", "upgrade_id = 2", "areas = 1", "area_id = 1"] {
        let goal =
            |window| format!("reach = {{ {reach} }}; player = \"robot\"; runs = 1; {window}");
        let folder = folder();
        add_goal(&folder, &goal("within = \"1h\"; not_before = \"1s\""));
        run(&folder, "check").succeeds();
        folder.replace("bistro.toml", "1h", "2s");
        run(&folder, "check").exits(1);
    }
    let folder = folder();
    add_goal(&folder, "reach = { stars = 5 }; within = \"1h\"");
    run(&folder, "check").exits(1).says("has only 4");
}

#[test]
fn tuning_may_change_the_price_of_the_first_upgrade() {
    let folder = folder();
    folder.append("bistro.toml", "[[tune.prices]]\ntable = \"upgrades\"\nids = [1]\n");
    add_goal(&folder, "reach = { upgrade_id = 1 }; player = \"robot\"; runs = 1; within = \"1m\"");
    run(&folder, "check").exits(1);
    run(&folder, "tune --write").succeeds();
    run(&folder, "check").succeeds();
}
