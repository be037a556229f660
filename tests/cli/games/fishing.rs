//! The fishing game's checks, figures and goals.

use serde_json::{Value, json};

use crate::harness::Folder;

/// The sample, without the goals that each check would play.
fn sample() -> Folder {
    let folder = Folder::sample("fishing");
    let config = String::from_utf8(folder.bytes("bistro.toml")).unwrap();
    folder.write("bistro.toml", config.split("[[goals]]").next().unwrap());
    folder
}

fn simulate(folder: &Folder, flags: &str) -> Value {
    let line = format!("simulate {flags} --format json");
    folder.run(&Vec::from_iter(line.split_whitespace())).succeeds().json()
}

/// Each error's code, with its cell of a room or of a sheet.
fn errors(folder: &Folder) -> Value {
    let place = |it: &Value| if it["at"].is_null() { it["cell"].clone() } else { it["at"].clone() };
    folder.diagnostics().iter().map(|it| json!([it["code"], place(it)])).collect()
}

#[test]
fn what_spawns_follows_the_chances_and_the_opening_stock_counts() {
    let folder = sample();
    let spawned = |length: &str| {
        let study = simulate(&folder, &format!("--for {length}"));
        let count = |id| study["runs"][0]["figures"][format!("spawned_{id}")].as_f64().unwrap();
        Vec::from_iter((1..=8).map(count))
    };
    assert_eq!(spawned("0s").iter().sum::<f64>(), 300.0);
    let counts = spawned("5m");
    let total: f64 = counts.iter().sum();
    for (count, chance) in counts.iter().zip([5.0, 5.0, 35.0, 20.0, 10.0, 5.0, 10.0, 10.0]) {
        assert!((count / total * 100.0 - chance).abs() < 1.5, "{counts:?}");
    }
}

#[test]
fn endless_lasts_as_long_as_is_asked_and_the_other_modes_have_a_winner() {
    let folder = sample();
    let study = simulate(&folder, "--for 4m");
    let run = &study["runs"][0];
    assert_eq!([&run["seconds"], &run["winner"]], [&json!(240.0), &Value::Null]);
    assert!(study["summary"]["wins"].is_null() && run["figures"]["score"].is_number());
    for scenario in ["challenge", "snake", "crowd"] {
        let run = &simulate(&folder, &format!("--scenario {scenario}"))["runs"][0];
        let winner = run["winner"].as_str().unwrap();
        assert!(run["seconds"].as_f64().unwrap() < 190.0, "{run}");
        assert_eq!(winner == "player", run["figures"]["rank"] == 1.0, "{run}");
        assert!(winner == "player" || winner.starts_with("rival"), "{run}");
    }
}

#[test]
fn a_report_calls_a_rival_by_its_name() {
    let (folder, flags) = (sample(), "--scenario challenge --player wanderer");
    let winner = simulate(&folder, flags)["runs"][0]["winner"].take();
    let number: usize = winner.as_str().unwrap().strip_prefix("rival").unwrap().parse().unwrap();
    let rivals = folder.read("tables/rivals.csv");
    let name = rivals.lines().nth(number).unwrap().split(',').nth(1).unwrap();
    let line = Vec::from_iter(["simulate"].into_iter().chain(flags.split(' ')));
    folder.run(&line).succeeds().says(&format!("{name} 100%"));
}

#[test]
fn an_expert_ranks_above_a_wanderer_and_each_side_can_be_named() {
    let folder = sample();
    let ranks = |players: &str| -> f64 {
        let study = simulate(&folder, &format!("--scenario challenge --runs 12 {players}"));
        let runs = study["runs"].as_array().unwrap();
        runs.iter().map(|run| run["figures"]["rank"].as_f64().unwrap()).sum()
    };
    let expert = ranks("--player expert");
    assert!(expert * 1.5 < ranks("--player wanderer"));
    assert!(ranks(&"--player expert ".repeat(13)) > expert);
}

#[test]
fn content_that_cannot_be_played_is_an_error_at_its_place() {
    let cases = [
        (
            "tables/modes.csv",
            ",snake,reef,",
            ",crowd,reef,",
            json!(["fishing-repeated-name", "D5"]),
        ),
        ("tables/modes.csv", ",240,", ",9000,", json!(["too-many-fish", "G4"])),
        (
            "tables/personalities.csv",
            "hunter,7,",
            "hunter,99,",
            json!(["number-out-of-range", "D2"]),
        ),
        ("rooms/reef.json", "[[36, 23]]", "[[14, 12]]", json!(["swimmer-start-blocked", [14, 12]])),
        ("rooms/reef.json", "rival_start", "rivals", json!(["no-swimmer-start", [0, 0]])),
    ];
    for (file, old, new, error) in cases {
        assert_eq!(errors(sample().replace(file, old, new)), json!([error]));
    }
    let folder = sample();
    folder.replace("bistro.toml", "sums = ", "# ").replace("tables/spawns.csv", ",35,", ",30,");
    assert_eq!(errors(&folder), json!([["wrong-sum", "D1"]]));
    assert_eq!(
        errors(folder.replace("bistro.toml", "# [{", "sums = [{")),
        json!([["wrong-sum", "D1"]])
    );
}

#[test]
fn a_goal_in_a_mode_that_never_ends_needs_a_time_and_cannot_be_a_win() {
    let with_goal = |goal: &str| {
        let folder = sample();
        folder.replace(
            "bistro.toml",
            "[objects]",
            &format!("[[goals]]\nruns = 4\n{goal}\n[objects]"),
        );
        folder.run(&["check"])
    };
    with_goal("reach = { score = 50 }").exits(1).says("bad-goal");
    with_goal("reach = 'win'\nwithin = '1m'").exits(1).says("never ends");
    with_goal("reach = { score = 20 }\nwithin = '1m'").succeeds();
    with_goal("reach = { score = 9000 }\nwithin = '20s'").exits(1).says("score 9000");
}

#[test]
fn without_its_game_the_sample_builds_as_content() {
    let folder = sample();
    folder.replace("bistro.toml", "game = \"fishing\"\n", "").run(&["build", "--fast"]).succeeds();
    assert_eq!(folder.json("build/config/modes.json")[3]["rivals"], json!([1, 2, 3, 4, 5, 6]));
}
