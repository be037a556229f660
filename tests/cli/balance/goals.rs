//! Pacing goals in `bistro check`. The robot owns the vase at exactly 11 seconds.

use serde_json::json;

use super::{add_goal, run, with_robot};

fn miss(keys: &str) -> Option<String> {
    let folder = with_robot();
    add_goal(&folder, &format!("player = \"robot\"; runs = 2; {keys}"));
    let errors = folder.diagnostics().into_iter().filter(|problem| problem["severity"] == "error");
    errors.map(|problem| problem["message"].as_str().unwrap().to_owned()).next()
}

#[test]
fn a_goal_holds_up_to_the_very_ends_of_its_window() {
    for (reach, time) in [
        ("{ decor = 1 }", "11s"),
        ("{ furniture_id = 3 }", "11s"),
        ("{ foods = 2 }", "0s"),
        ("{ tables = 1 }", "0s"),
        ("{ served = 3 }", "40s"),
        ("{ achievement_id = 1 }", "145s"),
    ] {
        assert_eq!(
            miss(&format!("reach = {reach}; not_before = \"{time}\"; within = \"{time}\"")),
            None
        );
    }
    assert_eq!(miss("reach = \"everything\"; within = \"10m\""), None);
    assert_eq!(miss("reach = { earned = 40 }; not_before = \"25s\"; within = \"27s\""), None);
}

#[test]
fn a_missed_goal_says_by_how_much() {
    assert_eq!(
        miss("reach = { decor = 1 }; within = \"5s\"").unwrap(),
        "the goal “90% of robot players own a piece of decor within 5s” is missed: \
         0% of runs are in time; for 90% to get there takes 6s longer than the limit of 5s"
    );
    assert!(
        miss("name = \"Slow start\"; reach = { decor = 1 }; not_before = \"1m\"")
            .unwrap()
            .ends_with("which is 49s too soon")
    );
    assert!(
        miss("reach = { achievement_id = 2 }; within = \"1m\"").unwrap().contains("even after 4m")
    );
}

#[test]
fn a_goal_with_no_latest_time_is_played_only_just_past_its_earliest() {
    let folder = with_robot();
    add_goal(&folder, "player = \"robot\"; reach = { achievement_id = 1 }; not_before = \"100s\"");
    run(&folder, "tune")
        .succeeds()
        .says("100% of runs are in time, and the median takes more than 1m 45s");
}

#[test]
fn a_goal_may_start_from_a_scenario() {
    let folder = with_robot();
    folder.write("scenarios/rich.toml", "gold = 5000\nrunning_for = \"1h\"\n");
    add_goal(
        &folder,
        "player = \"robot\"; scenario = \"rich\"; reach = \"everything\"; within = \"1s\"",
    );
    run(&folder, "check").succeeds();
}

#[test]
fn a_goal_that_makes_no_sense_is_an_error() {
    for (keys, said) in [
        ("reach = { decor = 1 }", "has no time"),
        ("reach = { decor = 1 }; within = \"1m\"; not_before = \"2m\"", "later than"),
        ("reach = { decor = 1 }; within = \"1m\"; percent = 0", "`percent`"),
        ("reach = { tables = 2 }; within = \"1m\"", "has only 1"),
        ("reach = { skin_id = 9 }; within = \"1m\"", "skins 9"),
        ("reach = { decor = 1 }; within = \"1m\"; scenario = \"x\"", "no scenario"),
        ("reach = { decor = 1 }; within = \"5\"", "such as 90s"),
    ] {
        let message = miss(keys).unwrap();
        assert!(message.contains(said), "{message}");
    }
}

#[test]
fn goals_fail_the_check_at_their_line_but_never_the_build() {
    let folder = with_robot();
    add_goal(&folder, "reach = \"everything\"; within = \"1s\"; runs = 1");
    add_goal(&folder, "player = \"nobody\"; reach = \"everything\"; within = \"1s\"");
    run(&folder, "check").exits(1);
    assert_eq!(
        [
            folder.diagnostic("goal-missed")["line"].clone(),
            folder.diagnostic("unknown-player")["line"].clone()
        ],
        [json!(5), json!(11)]
    );
    run(&folder, "build").succeeds();
    run(&folder, "simulate --for 1m").succeeds();
    assert!(!folder.path("build/config/players.json").exists());
}
