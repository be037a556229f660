//! `bistro simulate` and its reports.

use serde_json::{Value, json};

use super::{run, simulate, with_robot};
use crate::harness::{Folder, fixture};

fn unlock<'a>(summary: &'a Value, list: &str, name: &str) -> &'a Value {
    summary[list].as_array().unwrap().iter().find(|unlock| unlock["name"] == name).unwrap()
}

#[test]
fn the_tiny_restaurant_gives_exactly_its_expected_figures() {
    let expected: Value =
        serde_json::from_slice(&std::fs::read(fixture("cases/tiny-expected.json")).unwrap())
            .unwrap();
    for (line, figures) in expected.as_object().unwrap() {
        let got =
            &run(&Folder::tiny(), &format!("{line} --format json")).succeeds().json()["runs"][0];
        let got = json!({ "arrived": got["arrived"], "served": got["served"], "refused": got["refused"], "dropped": got["gold"]["dropped"] });
        assert_eq!(&got, figures, "{line}");
    }
}

#[test]
fn each_run_takes_the_next_seed_and_its_gold_adds_up() {
    let folder = Folder::tiny();
    let study = simulate(&folder, "--for 20m --seed 5 --runs 3");
    assert_eq!(study["runs"][2], simulate(&folder, "--for 20m --seed 7")["runs"][0]);
    for run in study["runs"].as_array().unwrap() {
        let sum = |keys: [&str; 3]| {
            keys.map(|key| run["gold"][key].as_u64().unwrap()).iter().sum::<u64>()
        };
        assert_eq!(sum(["start", "dropped", "awarded"]), sum(["spent", "wallet", "uncollected"]));
        assert_eq!((&run["gold"]["spent"], &run["gold"]["awarded"]), (&json!(901), &json!(15_100)));
    }
}

#[test]
fn results_do_not_depend_on_the_number_of_threads() {
    let folder = Folder::tiny();
    let output = |threads| {
        let mut command =
            folder.command(&["simulate", "--for", "10m", "--runs", "9", "--format", "json"]);
        command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout
    };
    assert!(output("1").len() > 1000);
    assert_eq!(output("1"), output("4"));
}

/// The robot buys noodles (101) at once. Meals end at 10 s, 25 s…, and it collects each a second
/// later. One meal pays for the vase (300), after which visits bring 7 each.
#[test]
fn unlock_times_waits_and_paybacks_are_those_worked_out_from_the_rules() {
    let summary = &simulate(&with_robot(), "--player robot --for 1h --payback")["summary"];
    let median = |list, name, key: &str| unlock(summary, list, name)[key]["p50"].clone();
    assert_eq!(median("unlocks", "Noodles", "seconds"), 0.0);
    assert_eq!(median("unlocks", "Vase", "seconds"), 11.0);
    assert_eq!(median("achievements", "Serve 10", "seconds"), 10.0 + 9.0 * 15.0);
    // Nobody orders noodles, and the robot never claims, so the second of the chain stays locked.
    assert_eq!(median("unlocks", "Noodles", "payback_seconds"), Value::Null);
    assert_eq!(unlock(summary, "achievements", "Serve 50")["never"], 1.0);
    // The oak table adds 4 to each of an hour's 240 meals.
    assert_eq!(median("unlocks", "Oak table", "payback_seconds"), 500.0 * 3600.0 / 960.0);
    let oak = median("unlocks", "Oak table", "seconds").as_f64().unwrap();
    assert_eq!(summary["owns_everything_seconds"]["p50"], oak);
    let wait = summary["longest_wait_seconds"]["p50"].as_f64().unwrap();
    assert!((oak - 12.0..=oak - 11.0).contains(&wait), "{wait} and {oak}");
}

#[test]
fn gold_a_minute_is_split_by_source_and_tables_are_timed() {
    let run = &simulate(&Folder::tiny(), "--player idle --own all")["runs"][0];
    let by_source = json!({ "dishes": 80.0, "tables": 16.0, "tips": 0.0, "decor": 239.0 * 7.0 / 60.0, "awards": 0.0 });
    assert_eq!((&run["gold_per_minute"], &run["table_use"]), (&by_source, &json!(10.0 / 15.0)));
}

#[test]
fn the_bottleneck_is_named() {
    let bottleneck = |settings: &str, orders: &str| {
        let folder = Folder::tiny();
        folder.append("tables/settings.csv", settings).replace(
            "tables/skins.csv",
            "icon2,0,1",
            orders,
        );
        simulate(&folder, "--player idle --for 10m")["summary"]["bottleneck"].clone()
    };
    assert_eq!(bottleneck("", "icon2,0,1")["kind"], "arrivals");
    assert_eq!(bottleneck("arrival_seconds,5\n", "icon2,0,1")["kind"], "tables");
    assert_eq!(bottleneck("", "icon2,0,\"1,2\"")["kind"], "menu");
    assert_eq!(
        bottleneck("max_customers,1\n", "icon2,0,1")["message"],
        "The customer cap is the bottleneck: 49% of arrivals are turned away, while tables are taken only 33% of the time."
    );
}

#[test]
fn nothing_happens_while_the_game_is_closed() {
    let study = simulate(&Folder::tiny(), "--player casual --for 1d");
    assert_eq!(
        (&study["summary"]["seconds"], &study["summary"]["played_seconds"]),
        (&json!(86_400.0), &json!(5400.0))
    );
    assert!((361..450).contains(&study["runs"][0]["arrived"].as_u64().unwrap()));
}

#[test]
fn the_summary_reads_in_both_languages() {
    let folder = Folder::tiny();
    run(&folder, "simulate --runs 3 --for 10m")
        .succeeds()
        .says("3 runs of 10m, played by active.")
        .says("Oak table (furniture 2)")
        .says("bottleneck");
    let chinese =
        folder.command(&["simulate", "--for", "90s"]).env("BISTRO_LANG", "zh").output().unwrap();
    assert!(String::from_utf8_lossy(&chinese.stdout).contains("每局 1分 30秒"));
}

#[test]
fn names_stay_text_in_the_page_and_the_sheet() {
    let folder = Folder::tiny();
    folder.replace("tables/furniture.csv", "Vase", "=<script>&");
    let sheet = run(&folder, "simulate --for 10m --runs 2 --report out/page.html --format csv")
        .succeeds()
        .stdout;
    assert!(
        sheet.starts_with("measure,table,id,name,p10,p50,p90,never\n")
            && sheet.contains("unlock_seconds,furniture,3,'=<script>&,")
    );
    let page = folder.read("out/page.html");
    assert!(
        page.contains("=&lt;script&gt;&amp;")
            && !page.contains("<script")
            && !page.contains("http")
    );
    assert_eq!(page.matches("<svg").count(), 5);
    run(&folder, "simulate --for 10m --runs 2 --report out/sheet.csv").succeeds();
    assert_eq!(folder.read("out/sheet.csv"), format!("\u{feff}{sheet}"));
}

#[test]
fn a_run_of_no_time_holds_the_first_arrival() {
    let folder = Folder::tiny();
    assert_eq!(
        simulate(&folder, "--for 0s --player idle --report page.html")["runs"][0]["arrived"],
        1
    );
    assert!(!folder.read("page.html").contains("NaN"));
}

#[test]
fn wrong_usage_is_explained_and_broken_content_is_reported() {
    let folder = Folder::tiny();
    run(&folder, "simulate --for 90").exits(2).says("such as 90s");
    run(&folder, "simulate --runs 0").exits(2);
    run(&folder, "simulate --player actve").exits(2).says("did you mean `active`?");
    run(&folder, "simulate --scenario busy").exits(2).says("this project has none");
    run(&folder, "simulate --for 40d --record run.json").exits(2).says("at most 31d");
    folder.replace("tables/foods.csv", "100,20", "lots,20");
    run(&folder, "simulate").exits(1).says("tables/foods.csv");
}
