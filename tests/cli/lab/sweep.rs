//! `bistro sweep`.

use serde_json::{Value, json};

use super::{json, run, with_formulas, workbook};
use crate::harness::Folder;

fn points(folder: &Folder, flags: &str) -> Vec<Value> {
    json(folder, &format!("sweep {flags}"))["points"].as_array().unwrap().clone()
}

#[test]
fn every_combination_is_what_simulate_gives_with_that_set() {
    let folder = with_formulas();
    let flags = "--for 10m --runs 3 --seed 5 --player casual --set foods.1.income=30";
    let vary = "--vary [foods.xlsx]#params!B1=50,200 --vary foods.3.price=*1,*2.5";
    let expected = [(50, "*1"), (50, "*2.5"), (200, "*1"), (200, "*2.5")].map(|(base, factor)| {
        let set = format!("--set [foods.xlsx]#params!B1={base} --set foods.3.price={factor}");
        let summary = json(&folder, &format!("simulate {flags} {set}"))["summary"].clone();
        json!({ "set": { "[foods.xlsx]#params!B1": base, "foods.3.price": factor }, "summary": summary })
    });
    assert_eq!(json(&folder, &format!("sweep {flags} {vary}")), json!({ "points": expected }));
    assert_ne!(expected[0]["summary"], expected[3]["summary"]);
}

#[test]
fn results_depend_neither_on_the_threads_nor_on_which_speaks() {
    let folder = Folder::tiny();
    let play = |threads| {
        let mut sweep =
            folder.command(&["sweep", "--vary", "foods.1.income=1..12", "--format", "json"]);
        sweep.env("BISTRO_LANG", "zh-CN").env("RAYON_NUM_THREADS", threads).output().unwrap().stdout
    };
    let alone = play("1");
    assert!(!alone.is_empty() && alone == play("4"));
}

#[test]
fn a_range_is_decimal_and_includes_its_end() {
    let folder = Folder::tiny();
    let values = |range: &str| -> Value {
        let points = points(&folder, &format!("--for 1s --vary settings.eat_seconds={range}"));
        points.iter().map(|point| point["set"]["settings.eat_seconds"].clone()).collect()
    };
    assert_eq!(values("0.1..0.3:0.1"), json!([0.1, 0.2, 0.3]));
    assert_eq!(values("1,5..15:5,20..21"), json!([1, 5, 10, 15, 20, 21]));
    assert_eq!(values("5..12:5"), json!([5, 10, 12]));
    assert_eq!(values("*0.9..1.1:0.1"), json!(["*0.9", "*1", "*1.1"]));
}

#[test]
fn a_sweep_that_is_too_large_or_miswritten_is_refused_before_anything_is_read() {
    for (flags, reason) in [
        ("a.b=1..10001", "10001 points"),
        ("a.b=1..101 --vary a.c=1..100", "10100 points"),
        ("a.b=0..1e30:0.001 --vary a.c=0..1e30", "the most is 10,000"),
        ("a.b=1..5:0", "not a range"),
        ("a.b=5..1", "not a range"),
        ("a.b=1,,2", "empty value"),
    ] {
        run(&Folder::empty(), &format!("sweep --vary {flags}")).exits(2).says(reason);
    }
    let folder = Folder::tiny();
    run(&folder, "sweep --vary foods.1.price=1 --vary [foods.csv]!D2=2").exits(2).says("twice");
    run(&folder, "sweep --vary foods.1.prize=1").exits(2).says("`foods.1.price`?");
    run(&folder, "sweep --vary foods.1.price=1 --player nobody").exits(2).says("nobody");
}

#[test]
fn a_point_with_errors_is_named() {
    let flags = "sweep --for 1m --vary foods.1.income=5,6 --vary settings.arrival_seconds=5,0,9";
    let failed = run(&Folder::tiny(), flags).exits(1);
    assert_eq!(failed.says("at foods.1.income=5, settings.arrival_seconds=0").stdout, "");
}

#[test]
fn reports_have_a_row_for_each_point_and_a_chart_for_the_axes() {
    let folder = Folder::tiny();
    let one = "sweep --for 10m --vary foods.1.name=<b>,=1+1";
    run(&folder, &format!("{one} --report one.html"))
        .succeeds()
        .says("Gold a minute")
        .says("\n=1+1 ");
    let page = folder.read("one.html");
    assert!(page.contains("<polyline") && page.contains("&lt;b&gt;") && !page.contains("<b>"));

    let two = format!("{one} --vary foods.1.income=10,20,30 --format csv --report two.html");
    let sheet = run(&folder, &two).succeeds().stdout;
    let rows: Vec<_> = sheet.lines().collect();
    assert!(rows[0].starts_with("foods.1.name,foods.1.income,served_p10,served_p50"));
    assert!(rows.len() == 7 && rows[6].starts_with("'=1+1,30,"));
    assert!(folder.read("two.html").contains("<title>=1+1, 30: "));
}

#[test]
fn sensitivity_ranks_settings_parameters_and_columns_on_paired_seeds() {
    let folder = with_formulas();
    folder.append("tables/settings.csv", "max_customers,3\n");
    let flags = "--for 10m --runs 3 --player idle";
    let found = json(&folder, &format!("sweep --sensitivity gold_per_minute {flags}"));
    let ranking = found["ranking"].as_array().unwrap();
    let names: Vec<_> = ranking.iter().map(|it| it["cell"].as_str().unwrap()).collect();
    for name in ["settings.eat_seconds", "foods.*.price", "[foods.xlsx]#params!B2"] {
        assert!(names.contains(&name), "{names:?}");
    }
    assert!(
        names[..2].contains(&"foods.*.income") && names[..2].contains(&"settings.arrival_seconds")
    );
    let all = found.to_string();
    assert!(["*.id", "food_list", "*.next", "!B3"].iter().all(|name| !all.contains(name)), "{all}");
    assert!(found["unmoved"].as_array().unwrap().contains(&json!("settings.max_customers")));

    let income = ranking.iter().find(|it| it["cell"] == "foods.*.income").unwrap();
    let change = income["up"]["change"].as_f64().unwrap() / found["mean"].as_f64().unwrap();
    assert!((change - 0.1).abs() < 1e-9 && income["up"]["uncertainty"].as_f64() < Some(1e-9));
    run(&folder, "sweep --sensitivity gold_per_minut").exits(2).says("`gold_per_minute`?");
}

#[test]
fn the_ranking_shows_what_moves_the_figure_by_its_label_and_counts_the_rest() {
    let folder = Folder::idle();
    let foods = [
        "id|name|icon|price|income|#step",
        "1|Eggs|foods/eggs|100|='#params'!B1*F2→20|2",
        "2|Noodles|foods/noodles|101|='#params'!B1*F3→30|3",
    ];
    folder.remove("tables/foods.csv");
    folder.write("tables/foods.xlsx", workbook(&[("foods", &foods), ("#params", &["pay|10"])]));
    folder.replace("tables/upgrades.csv", "walk_speed,2", "max_customers,2");
    let line = "sweep --sensitivity gold_per_minute --for 5m --runs 2 --player idle --own all";
    let text = run(&folder, line).succeeds().says("With no effect: ").says("upgrades.*.value");
    let text = text.says("[foods.xlsx]#params!B1 (pay)").says("[foods.xlsx]foods!F2:F3 (#step)");
    assert!(!text.stdout.contains("foods.*.price"), "{}", text.stdout);
    let found = json(&folder, line);
    let entry = |cell| found["ranking"].as_array().unwrap().iter().find(|it| it["cell"] == cell);
    assert_eq!(entry("foods.*.price").unwrap()["up"]["change"], 0.0);
    assert_eq!(entry("[foods.xlsx]#params!B1").unwrap()["label"], "pay");
}

#[test]
fn a_match_is_swept_by_its_share_of_wins() {
    let folder = Folder::sample("tanks");
    let sweep = run(&folder, "sweep --for 5s --vary tanks.*.speed=*1,*2 --format csv").succeeds();
    let wins = sweep.stdout.split(',').nth(1).unwrap().strip_suffix("_p10").unwrap();
    assert!(wins.starts_with("wins_"));
    run(&folder, &format!("sweep --sensitivity {wins} --for 1s --runs 2 --format json"))
        .succeeds()
        .says("tanks.*.speed");
}
