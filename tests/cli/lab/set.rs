//! Naming cells, and `--set`.

use serde_json::{Value, json};

use super::{run, with_formulas, workbook};
use crate::harness::{Folder, fixture};
use crate::writing::book::{SHEET, reworded};

/// A table as it is built with these changes.
fn built(folder: &Folder, table: &str, changes: &str) -> Value {
    let flags: String = changes.split_whitespace().map(|it| format!(" --set {it}")).collect();
    run(folder, &format!("build --fast{flags}")).succeeds();
    folder.json(&format!("build/config/{table}.json"))
}

fn column(rows: Value, name: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

fn prices(folder: &Folder, changes: &str) -> Value {
    column(built(folder, "foods", changes), "price")
}

#[test]
fn a_changed_cell_plays_as_if_it_were_in_the_file_and_no_file_changes() {
    let folder = Folder::tiny();
    let before = folder.read("tables/foods.csv");
    let play =
        |flags: &str| run(&folder, &format!("simulate --format json {flags}")).succeeds().json();
    let (plain, changed) = (play(""), play("--set foods.1.income=90 --set settings.eat_seconds=9"));
    assert_eq!(folder.read("tables/foods.csv"), before);
    folder.replace("tables/foods.csv", "100,20", "100,90");
    folder.append("tables/settings.csv", "eat_seconds,9\n");
    assert_eq!(changed, play(""));
    assert_ne!(changed, plain);
}

#[test]
fn scaling_rounds_whole_numbers_half_up_in_decimal() {
    let folder = Folder::tiny();
    // In binary, 100 × 1.005 and 50 × 1.15 fall just short of a half.
    assert_eq!(prices(&folder, "foods.*.price=*1.005"), json!([101, 102]));
    assert_eq!(prices(&folder, "foods.2.price=50 foods.2.price=*1.15"), json!([100, 58]));
    let furniture = built(&folder, "furniture", "furniture.*.stay_seconds=*1.1");
    assert_eq!(column(furniture, "stay_seconds"), json!([0, 0, 3.3]));
}

#[test]
fn a_known_setting_or_column_exists_where_the_sheet_lacks_it() {
    let folder = Folder::tiny();
    folder.remove("tables/achievements.csv");
    let foods = built(&folder, "foods", "foods.2.price_diamond=3 foods.*.price_diamond=*2");
    assert_eq!(column(foods, "price_diamond"), json!([0, 6]));
    folder.remove("tables/settings.csv").remove("tables/daily_tasks.csv");
    let usual = built(&folder, "settings", "")["arrival_seconds"].as_f64().unwrap();
    let settings =
        built(&folder, "settings", "settings.eat_seconds=2.5 settings.arrival_seconds=*2");
    assert_eq!(
        (&settings["eat_seconds"], &settings["arrival_seconds"]),
        (&json!(2.5), &json!(usual as i64 * 2))
    );
    assert!(!folder.path("tables/settings.xlsx").exists());
}

#[test]
fn everything_after_the_key_is_the_column_in_any_project() {
    let folder = Folder::empty();
    folder.write("bistro.toml", "format = 1\n");
    folder
        .write("tables/units.csv", "id,stats.hp,drops\nstring,int,int[]\nv1.5,10,1|3\norc,20,5\n");
    let units =
        built(&folder, "units", "units.v1.5.stats.hp=11 units.*.drops=*1.5 [units.csv]!B4=*2");
    assert_eq!(column(units.clone(), "stats"), json!([{ "hp": 11 }, { "hp": 40 }]));
    assert_eq!(column(units, "drops"), json!([[2, 5], [8]]));
}

#[test]
fn formulas_follow_a_change_and_are_overridden_by_one() {
    let folder = with_formulas();
    let before = folder.bytes("tables/foods.xlsx");
    assert_eq!(prices(&folder, "[foods.xlsx]#params!B2=2"), json!([100, 200, 400]));
    assert_eq!(prices(&folder, "'[tables/foods.xlsx]#params'!$B$1=*0.5"), json!([50, 75, 113]));
    assert_eq!(prices(&folder, "foods.2.price=10"), json!([100, 10, 15]));
    assert_eq!(prices(&folder, "foods.*.price=*2"), json!([200, 300, 450]));
    assert_eq!(
        prices(&folder, "foods.2.price=150 [foods.xlsx]#params!B2=2"),
        json!([100, 150, 300])
    );
    assert_eq!(
        prices(&folder, "[foods.xlsx]#params!B2=2 foods.2.price=*3"),
        json!([100, 600, 1200])
    );
    assert_eq!(folder.bytes("tables/foods.xlsx"), before);
}

#[test]
fn formulas_follow_into_linked_workbooks_or_the_change_is_refused() {
    let folder = Folder::empty();
    let linked = std::fs::read(fixture("cases/formulas/linked.xlsx")).unwrap();
    let base = workbook(&[("base", &["id|price", "1|='#p'!A1*2→10"]), ("#p", &["5"])]);
    folder.write("bistro.toml", "format = 1\n").write("tables/base.xlsx", base);
    folder.write("tables/d.xlsx", &linked);
    let second =
        |changes| built(&folder, "d", changes)[0].as_object().unwrap().values().nth(1).cloned();
    assert_eq!(second("base.1.price=500"), Some(json!(1000)));
    assert_eq!(second("[base.xlsx]#p!A1=7"), Some(json!(28)));

    folder.write("tables/d.xlsx", reworded(&linked, SHEET, "[1]base!B2*2", "MYMACRO([1]base!B2)"));
    run(&folder, "check --set base.1.price=500").exits(2).says("MYMACRO").says("d.xlsx");
}

#[test]
fn the_changed_project_is_checked_like_any_other() {
    let folder = Folder::tiny();
    run(&folder, "check --set foods.1.price=cheap").exits(1).says("wrong-type").says("D2");
    run(&folder, "simulate --set settings.arrival_seconds=0").exits(1).says("arrival_seconds");
    folder.replace("tables/foods.csv", "101", "dear");
    run(&folder, "check --set foods.2.price=5").succeeds();
}

#[test]
fn a_cell_that_does_not_exist_is_wrong_usage_with_the_nearest_name() {
    let folder = with_formulas();
    for (name, nearest) in [
        ("food.1.price", "foods.1.price"),
        ("foods.1.prize", "foods.1.price"),
        ("foods.99.price", "foods.3.price"),
        ("foods.price", "foods.*.price"),
        ("settings.eat_second", "settings.eat_seconds"),
        ("eat_seconds", "settings.eat_seconds"),
        ("[food.xlsx]#params!B2", "[foods.xlsx]#params!B2"),
        ("[foods.xlsx]params!B2", "[foods.xlsx]#params!B2"),
        ("[foods.xlsx]#params!Z2", "[foods.xlsx]#params!B2"),
    ] {
        run(&folder, &format!("check --set {name}=1")).exits(2).says(&format!("`{nearest}`?"));
    }
    for command in ["build", "simulate", "sweep --vary foods.1.price=1"] {
        run(&folder, &format!("{command} --set foods.1.prize=1")).exits(2).says("foods.1.price");
    }
    run(&folder, "check --set foods.1.price").exits(2).says("CELL=VALUE");
    run(&folder, "check --set foods.1.price=*much").exits(2).says("not a factor");
    run(&folder, "check --set foods.1.name=*2").exits(2).says("no number to scale");
    run(&folder, "check --set foods.1.price=*1e30").exits(2).says("too large");
}
