//! Basketball's checks, levels and reports. Its sample's goals are checked with the other samples.

use serde_json::{Value, json};

use crate::harness::{Folder, Run};

const CONFIG: &str = "bistro.toml";

/// The sample, with no goals to play.
fn sample() -> Folder {
    let folder = Folder::sample("basketball");
    let config = folder.read(CONFIG);
    let (goals, art) = (config.find("[[goals]]").unwrap(), config.find("[[art.compose]]").unwrap());
    folder.write(CONFIG, [&config[..goals], &config[art..]].concat());
    folder
}

/// With a table of these rows in place of the sample's.
fn with_csv(table: &str, text: &str) -> Folder {
    let folder = sample();
    folder.remove(&format!("tables/{table}.xlsx")).write(&format!("tables/{table}.csv"), text);
    folder.replace(
        CONFIG,
        &format!("{table}.header = [\"names\", \"types\", \"descriptions\"]\n"),
        "",
    );
    folder
}

/// Each problem's code, with its cell of a room or of a sheet.
fn problems(folder: &Folder) -> Value {
    let place = |it: &Value| if it["at"].is_null() { it["cell"].clone() } else { it["at"].clone() };
    folder.diagnostics().iter().map(|it| json!([it["code"], place(it)])).collect()
}

fn run(folder: &Folder, line: &str) -> Run {
    folder.run(&Vec::from_iter(line.split_whitespace()))
}

fn simulate(folder: &Folder, flags: &str) -> Value {
    run(folder, &format!("simulate {flags} --format json")).succeeds().json()
}

#[test]
fn a_loop_or_an_unknown_behaviour_is_an_error_at_its_cell() {
    let folder =
        with_csv("tree", "id,parent,behaviour\n1,,selector\n2,3,sequence\n3,2,not\n4,3,shoot\n");
    assert_eq!(problems(&folder), json!([["tree-loop", "B3"]]));
    run(&folder, "build").exits(1).says("2 → 3 → 2");
    folder.replace("tables/tree.csv", "2,3,", "2,1,").replace("tables/tree.csv", "shoot", "shot");
    let [error] = folder.diagnostics().try_into().unwrap();
    assert_eq!([&error["severity"], &error["cell"]], ["error", "C5"]);
    run(&folder, "simulate").exits(1).says("`shoot`");
}

#[test]
fn a_node_that_can_never_count_gets_one_warning() {
    let folder = with_csv("tree", "");
    // Each is the tree from row 3 on, under a selector, with the warnings' rows.
    for (rows, useless) in [
        ("2,1,sequence,\n3,2,shoot,\n4,2,selector,\n5,4,run,", vec![5]),
        ("2,1,sequence,\n3,2,has_ball,\n4,2,ball_is_loose,\n5,2,run,", vec![6]),
        ("2,1,sequence,\n3,2,rival_has_ball,\n4,2,dunk,\n5,1,dunk,", vec![5]),
        ("2,1,has_ball,\n3,1,rival_has_ball,\n4,1,ball_is_loose,\n5,1,run,", vec![6]),
        ("2,1,near_hoop,6\n3,1,sequence,\n4,3,near_hoop,3\n5,3,shoot,", vec![6]),
        ("2,1,near_hoop,3\n3,1,sequence,\n4,3,near_hoop,6\n5,3,shoot,", vec![]),
        ("2,1,sequence,\n3,2,behind_by,5\n4,2,not,\n5,4,behind_by,2\n6,2,run,", vec![7]),
        ("2,1,sequence,\n3,2,not,\n4,3,shoot,\n5,2,run,\n6,1,guard,", vec![]),
    ] {
        folder
            .write("tables/tree.csv", format!("id,parent,behaviour,value\n1,,selector,\n{rows}\n"));
        let expected = useless.iter().map(|row| json!(["useless-node", format!("C{row}")]));
        assert_eq!(problems(&folder), Value::from_iter(expected), "{rows}");
    }
}

#[test]
fn a_blank_behaviour_is_one_error_and_a_tree_that_never_shoots_is_said_to_draw() {
    let folder = with_csv("tree", "id,parent,behaviour,value\n1,,selector,\n2,1,,2\n");
    assert_eq!(folder.diagnostics().len(), 1);
    folder.replace("tables/tree.csv", "2,1,,", "2,1,run,");
    run(&folder, "simulate").succeeds().says("100% of games are level at the time limit");
}

#[test]
fn a_level_without_its_gates_is_an_error_at_the_blank_cell() {
    let actions = "run drive shoot layup dunk guard steal block chase rebound skill".split(' ');
    let header: String = actions.map(|it| format!(",{it}.chance,{it}.delay")).collect();
    let rows: String = (1..=100).map(|id| format!("{id}{}\n", ",0.5".repeat(22))).collect();
    let folder = with_csv("levels", &format!("id{header}\n{rows}"));
    assert_eq!(problems(&folder), json!([]));
    folder.replace("tables/levels.csv", "\n37,0.5,0.5,0.5,", "\n37,0.5,0.5,,");
    assert_eq!(problems(&folder), json!([["missing-gate", "D38"]]));
    run(&folder, "check").exits(1).says("level 37 has no `drive.chance`");
    folder.replace("tables/levels.csv", "dunk.delay", "#dunk");
    assert_eq!(folder.diagnostics().len(), 10, "a missing column does not give a hundred errors");
}

#[test]
fn a_court_and_a_scenario_are_checked_at_their_places() {
    let folder = sample();
    folder.write("scenarios/final.toml", "left = 6\ncourt = 'beach'\n");
    run(&folder, "check").exits(1).says("final.toml:2").says("`beach` is not a court");
    folder.remove("scenarios/final.toml").replace("rooms/street.json", "[17, 4]", "[18, 4]");
    assert_eq!(problems(&folder), json!([["bad-court", [18, 4]]]));
}

#[test]
fn the_artist_s_release_point_changes_the_game_and_a_quality_tier_does_not() {
    let folder = sample();
    let hash = || simulate(&folder, "")["runs"][0]["hash"].clone();
    let before = hash();
    run(&folder, "build --fast --tier low").succeeds();
    let shipped = folder.json("build/config/sprite-points.json");
    assert_eq!(shipped["players/1"]["points"]["release"], json!([160, 40]));
    folder.append(CONFIG, "\"players/1\".points = { release = [120, 10] }\n");
    assert_ne!(hash(), before);
    folder.replace(CONFIG, "[120, 10]", "[120, 300]");
    assert!(problems(&folder).as_array().unwrap().contains(&json!(["missing-point", "G4"])));
}

#[test]
fn a_higher_level_wins_from_the_right_too_and_games_are_to_eleven() {
    let folder = sample();
    let study =
        simulate(&folder, "--player level:15 --player level:85 --runs 30 --scenario street");
    assert!(study["summary"]["wins"]["right"].as_f64().unwrap() >= 0.9);
    for run in study["runs"].as_array().unwrap().iter().filter(|it| it["winner"] == "right") {
        let [points, against] =
            ["points", "points_against"].map(|it| run["figures"][it].as_f64().unwrap());
        assert!(points < 11.0 && (11.0..14.0).contains(&against), "{run}");
    }
    run(&folder, "simulate --player level:nobody-at-all")
        .exits(2)
        .says("level:1, level:2 … level:100");
}

#[test]
fn the_report_plots_the_win_rate_by_level() {
    let folder = sample();
    let by_level =
        &simulate(&folder, "--player level:37 --report report.html")["summary"]["by_level"];
    let column = |key| {
        Vec::from_iter(
            by_level["levels"].as_array().unwrap().iter().map(|it| it[key].as_f64().unwrap()),
        )
    };
    assert_eq!(by_level["rival"], "level:37");
    assert_eq!(column("level"), [1.0, 10.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0]);
    let wins = column("wins");
    assert!(wins[0] < 0.2 && wins[2] < 0.5 && wins[5] > 0.5 && wins[10] > 0.9, "{wins:?}");
    let page = folder.read("report.html");
    assert!(page.contains("<figcaption>How often each level beats level:37"));
    assert_eq!(page.matches("<circle class=\"dot\"").count(), 11);
}

#[test]
fn goals_and_scenarios_follow_a_renamed_level_character_and_court() {
    let folder = sample();
    let goal = "[[goals]]\nplayer = ['level:85', 'level:15']\nscenario = 'street'\nreach = 'finish'\nruns = 1\n";
    folder.append(CONFIG, goal).write("scenarios/final.toml", "right = 6\ncourt = 'street'\n");
    for rename in ["row levels.85 0", "row characters.6 60", "room street park"] {
        run(&folder, &format!("rename {rename}")).succeeds();
    }
    assert_eq!(problems(&folder), json!([]));
    assert!(folder.read(CONFIG).contains("level:0"));

    run(&folder, "build --fast --typescript ts").succeeds();
    for file in ["config/renamed-ids.json", "config/sprite-points.json"] {
        assert!(folder.path("build").join(file).exists());
        assert!(folder.read("ts/game.ts").contains(file), "a client hands {file} to the rules");
    }
}

#[test]
fn without_its_game_line_the_sample_builds_as_content() {
    let folder = Folder::sample("basketball");
    folder.replace(CONFIG, "game = \"basketball\"\n", "");
    run(&folder, "build --fast").succeeds();
    assert!(folder.path("build/config/tree.json").exists());
    assert!(!folder.path("build/config/sprite-points.json").exists());
}
