//! `bistro tune`.

use super::{add_goal, run, with_robot};
use crate::harness::Folder;

fn tunable(rule: &str, goals: &[&str]) -> Folder {
    let folder = with_robot();
    folder.append("bistro.toml", &format!("\n[[tune.prices]]\n{}\n", rule.replace("; ", "\n")));
    for goal in goals {
        add_goal(&folder, &format!("player = \"robot\"; runs = 1; {goal}"));
    }
    folder
}

fn price(folder: &Folder, name: &str) -> u64 {
    let table = folder.read("tables/furniture.csv");
    table
        .lines()
        .find(|line| line.contains(name))
        .unwrap()
        .split(',')
        .nth(6)
        .unwrap()
        .parse()
        .unwrap()
}

#[test]
fn tuning_proposes_and_writes_only_the_prices_it_may() {
    let folder = tunable("table = \"furniture\"; ids = [3]; round_to = 10", &[]);
    add_goal(
        &folder,
        "player = \"casual\"; runs = 10; reach = { decor = 1 }; not_before = \"30s\"; within = \"3m\"",
    );
    folder.replace("tables/furniture.csv", "300,7", "90000,7").replace(
        "tables/furniture.csv",
        "500,4",
        "99000,4",
    );
    let before = folder.read("tables/furniture.csv");
    run(&folder, "check").exits(1);
    run(&folder, "tune").succeeds().says("Vase (furniture.3.price)   90000 → ").says("fresh seeds");
    assert_eq!(folder.read("tables/furniture.csv"), before);

    run(&folder, "tune --write").succeeds().says("Saved 1 number.");
    let tuned = price(&folder, "Vase");
    assert_eq!(
        (folder.read("tables/furniture.csv"), tuned % 10),
        (before.replace("90000", &tuned.to_string()), 0)
    );
    run(&folder, "check").succeeds();
    run(&folder, "tune").succeeds().says("no number needs to change");
}

#[test]
fn a_price_that_the_goals_can_do_without_is_left_alone() {
    let folder =
        tunable("table = \"furniture\"; ids = [2]", &["reach = { decor = 1 }; within = \"3m\""]);
    folder.append("bistro.toml", "\n[[tune.prices]]\ntable = \"furniture\"\nids = [3]\n");
    folder.append("bistro.toml", "\n[[tune.prices]]\ntable = \"foods\"\n");
    let dear = folder.replace("tables/furniture.csv", "300,7", "90000,7");
    dear.replace("tables/furniture.csv", "500,4", "99000,4");
    run(&folder, "tune --write").succeeds().says("Saved 1 number.");
    run(&folder, "check").succeeds();
}

#[test]
fn prices_of_one_rule_move_apart_when_they_must() {
    let goals = [
        "reach = { furniture_id = 2 }; within = \"1m\"",
        "reach = { decor = 1 }; not_before = \"5m\"; within = \"8m\"",
    ];
    let folder = tunable("table = \"furniture\"", &goals);
    run(&folder, "tune --write").succeeds();
    assert!(price(&folder, "Oak") < 500 && price(&folder, "Vase") > 300);
    run(&folder, "check").succeeds();
}

#[test]
fn only_the_goals_that_conflict_are_named() {
    let goals = [
        "name = \"Early\"; reach = { decor = 1 }; within = \"1m\"",
        "name = \"Easy\"; reach = { served = 1 }; within = \"1m\"",
        "name = \"Late\"; reach = { furniture_id = 3 }; not_before = \"2m\"",
    ];
    let folder = tunable("table = \"furniture\"; ids = [3]", &goals);
    let before = folder.read("tables/furniture.csv");
    run(&folder, "tune --write").exits(1).says("the goal “Early” conflicts with “Late”:");
    assert_eq!(folder.read("tables/furniture.csv"), before);
}

#[test]
fn goals_whose_windows_or_shares_exclude_each_other_are_a_conflict() {
    for goals in [
        ["reach = { served = 9 }; within = \"1m\"", "reach = { served = 2 }; not_before = \"2m\""],
        ["reach = \"everything\"; within = \"1m\"", "reach = { foods = 2 }; not_before = \"2m\""],
        [
            "reach = { decor = 1 }; within = \"1m\"",
            "reach = { decor = 1 }; within = \"2m\"; max_percent = 50",
        ],
    ] {
        run(&tunable("table = \"furniture\"", &goals), "tune").exits(1).says("goals-conflict");
    }
}

#[test]
fn a_failed_search_says_none_found_and_claims_no_conflict() {
    let goals = [
        "reach = { served = 1 }; within = \"1m\"",
        "name = \"Slow\"; reach = { decor = 1 }; not_before = \"2m\"",
    ];
    let folder = tunable("table = \"furniture\"; ids = [3]; max = 320", &goals);
    let before = folder.read("tables/furniture.csv");
    let failed =
        run(&folder, "tune --write").exits(1).says("none found").says("still miss “Slow”\n");
    assert!(!(failed.stdout + &failed.stderr).contains("conflict"));
    assert_eq!(folder.read("tables/furniture.csv"), before);
}

#[test]
fn tuning_says_what_the_project_lacks() {
    let missed = ["reach = { decor = 1 }; within = \"1s\""];
    run(&Folder::tiny(), "tune").exits(1).says("no pacing goals");
    run(&tunable("table = \"skins\"", &missed), "tune").exits(1).says("no number may be changed");
    run(&tunable("table = \"foods\"; ids = [8]", &missed), "tune").exits(1).says("foods 8");
    run(&tunable("table = \"foods\"; min = 11; max = 19; round_to = 10", &missed), "tune")
        .exits(1)
        .says("no multiple");
    run(&tunable("table = \"food\"", &missed), "tune").exits(1).says("did you mean `foods`?");
}
