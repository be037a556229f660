//! Scenarios and the `players` table.

use bistro_base::progress::Progress;
use bistro_pipeline::balance::{Question, scenario_text};
use bistro_pipeline::check::{Checker, Snapshot};
use bistro_pipeline::games::restaurant::Restaurant;
use bistro_pipeline::project::{Project, Variant};
use bistro_runtime::content::Millis;
use bistro_runtime::game::{Game, Scenario, Stock};
use serde_json::json;

use super::{run, simulate, with_robot};
use crate::harness::Folder;

pub fn snapshot(folder: &Folder) -> Snapshot {
    let project = Project::open(folder.root()).unwrap();
    Checker::default().check(project.sources(), &Variant::default(), &Progress::default())
}

#[test]
fn a_run_starts_from_a_scenario() {
    let folder = Folder::tiny();
    folder.write(
        "scenarios/rich.toml",
        "\u{feff}gold = 9000\r\nfoods = \"all\"\r\nfurniture = [2]\r\nrunning_for = \"1m\"\r\n",
    );
    let run = &simulate(&folder, "--scenario rich --player idle --for 1m")["runs"][0];
    assert_eq!(
        (&run["gold"]["start"], &run["served"], &run["gold"]["dropped"]),
        (&json!(9000), &json!(8), &json!(8 * 24))
    );
}

#[test]
fn a_written_scenario_reads_back() {
    let (folder, mut scenario) = (Folder::tiny(), Scenario::default());
    (scenario.gold, scenario.diamonds, scenario.running_for) = (Some(12), 3, Millis(90_000));
    (scenario.foods, scenario.furniture) = (Stock::All, Stock::Ids(vec![1, 3]));
    let content = snapshot(&folder).content::<Restaurant>().unwrap().clone();
    let game = Game::from_scenario(content, &scenario, 1);
    folder.write("scenarios/now.toml", scenario_text::<Restaurant>(&game));
    let playable = snapshot(&folder).playable.unwrap();
    let read = playable.setup::<Restaurant>().unwrap().scenario(Some("now")).unwrap();
    // The first row of each shop is owned anyway.
    scenario.skins = Stock::All;
    assert_eq!(read, scenario);
}

#[test]
fn a_mistake_in_a_scenario_is_placed_at_its_line() {
    let folder = Folder::tiny();
    for (line, said) in [
        ("food = [1]", "did you mean `foods`?"),
        ("foods = \"some\"", "a list of ids, or \"all\""),
        ("diamonds = -1", "-1"),
        ("running_for = \"soon\"", "such as 90s"),
        ("running_for = \"31d\"", "at most 30d"),
    ] {
        folder.write("scenarios/bad.toml", format!("gold = 1\n{line}\n"));
        run(&folder, "check").exits(1).says("scenarios/bad.toml:2").says(said);
    }
}

#[test]
fn a_scenario_with_an_unknown_id_warns_and_still_plays() {
    let folder = Folder::tiny();
    folder.write("scenarios/old.toml", "furniture = [3, 44]\n");
    let warning = folder.diagnostic("stale-scenario");
    assert_eq!(
        (&warning["severity"], &warning["file"]),
        (&json!("warning"), &json!("scenarios/old.toml"))
    );
    assert_eq!(
        simulate(&folder, "--scenario old --player idle")["runs"][0]["gold"]["dropped"],
        4800 + 239 * 7
    );
}

#[test]
fn a_row_of_players_replaces_the_built_in_player_of_its_name() {
    let folder = Folder::tiny();
    folder.write("tables/players.csv", "name,look_seconds,invite_chance\nactive,60,1\n");
    let run = &simulate(&folder, "--for 2m")["runs"][0];
    assert_eq!((&run["arrived"], &run["gold"]["wallet"]), (&json!(9 + 3), &json!(400)));
}

#[test]
fn a_chance_above_one_is_an_error_at_its_cell() {
    let folder = with_robot();
    folder.replace("tables/players.csv", "robot,1,1,1", "robot,1,80,1");
    run(&folder, "check").exits(1).says("tables/players.csv").says("C2");
}

#[test]
fn foot_traffic_counts_each_walk_over_each_cell() {
    let game = snapshot(&Folder::tiny()).playable.unwrap();
    let question = Question { players: vec!["idle".into()], ..Question::new(Millis(59_000), 2) };
    let steps = &game.heat(&question, &Progress::default()).unwrap().unwrap().counts["mid"];
    let entrance = game.setup::<Restaurant>().unwrap().content.entrance().at;
    // Two runs of four customers, each walking five steps in and five out.
    assert_eq!((steps[&[entrance.x, entrance.y]], steps.values().sum::<u64>()), (16, 16 * 6));

    let cancelled = Progress::default();
    cancelled.cancel();
    assert_eq!(game.heat(&question, &cancelled), Ok(None));
}

#[test]
fn a_scenario_with_an_endless_past_is_refused() {
    let folder = Folder::tiny();
    folder
        .append("tables/settings.csv", "arrival_seconds,0.01\n")
        .write("scenarios/old.toml", "running_for = \"30d\"\n");
    assert_eq!(folder.diagnostic("scenario-too-long")["file"], "scenarios/old.toml");
}
