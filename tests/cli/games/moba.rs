//! The lane battle's checks, figures and goals.

use bistro_engine::{Millis, Simulation};
use bistro_moba::{Battle, Command, Scenario};
use serde_json::json;

use super::tanks::{errors, simulate};
use crate::harness::Folder;

const ROOM: &str = "rooms/strip.json";

/// One short lane, with a tower and a hero a side.
fn strip() -> Folder {
    let markers = json!({"blue_base": [[1, 2]], "blue_tower": [[6, 1]], "red_base": [[23, 2]], "red_tower": [[18, 1]]});
    let room = json!({"name": "Strip", "grid": vec![".".repeat(25); 5], "markers": markers, "routes": {"lane": [[1, 2], [23, 2]]}});
    let units = "id,name,kind,stats.health,stats.attack,stats.speed,growth\n\
        1,Knight,hero,500,50,3,0\n2,Soldier,minion,100,10,2,0.5\n3,Keep,building,300,20,,\n";
    let folder = Folder::empty();
    folder
        .write("bistro.toml", "format = 2\nname = 'Strip'\ngame = 'moba'\n")
        .write(ROOM, room.to_string())
        .write("tables/units.csv", units)
        .write("tables/items.csv", "id,name,price,recipe\n1,Knife,100,\n2,Sword,300,1|1\n")
        .write("tables/skills.csv", "id,name,type,range,amount\n1,Bolt,damage,4,50\n")
        .write("tables/matches.csv", "id,room,blue,red,base,tower,wave\n1,strip,1,1,3,3,2|2\n");
    folder
}

#[test]
fn a_mistake_is_one_error_at_its_place() {
    assert_eq!(errors(&strip()), json!([]));
    for (file, old, new, code, place) in [
        (ROOM, "[[1,2],[23,2]]", "[[1,2],[15,2]]", "lane-misses-base", json!([15, 2])),
        (ROOM, "\"lane\"", "\"path\"", "no-lane", json!([0, 0])),
        (ROOM, "[[23,2]]", "[]", "no-base", json!([0, 0])),
        (ROOM, "[[18,1]]", "[[18,9]]", "off-grid", json!([18, 9])),
        ("tables/items.csv", "100,", "300,2", "recipe-loop", json!("D2")),
        ("tables/items.csv", "300", "150", "cheaper-than-parts", json!("C3")),
        ("tables/skills.csv", ",4,", ",0,", "useless-skill", json!("D2")),
        ("tables/skills.csv", ",50", ",", "missing-value", json!("E2")),
        ("tables/units.csv", "50,3", "50,99", "number-out-of-range", json!("F2")),
        ("tables/units.csv", "hero", "hreo", "unknown-choice", json!("C2")),
        ("tables/matches.csv", "2|2", "2|1", "wrong-unit-kind", json!("G2")),
        ("tables/matches.csv", "2|2", "2|9", "unknown-reference", json!("G2")),
    ] {
        assert_eq!(errors(strip().replace(file, old, new)), json!([[code, place]]), "{new}");
    }
}

#[test]
fn only_a_skill_that_uses_an_amount_needs_the_column() {
    let folder = strip();
    folder.write("tables/skills.csv", "id,name,type,range,unit\n1,Call,summon,,2\n");
    assert_eq!(errors(&folder), json!([]));
    folder.append("tables/skills.csv", "2,Bolt,damage,4,\n");
    assert_eq!(errors(&folder), json!([["missing-value", "A3"]]));
}

#[test]
fn nothing_may_summon_itself() {
    let folder = strip();
    let units = "id,name,kind,stats.speed,skills,states\n\
        1,Knight,hero,3,1,\n2,Soldier,minion,2,,\n3,Keep,building,,,\n4,Imp,minion,2,2,\n";
    folder
        .write("tables/units.csv", units)
        .write("tables/states.csv", "id,name,passives\n1,Brood,1\n")
        .write("tables/skills.csv", "id,name,type,unit\n1,Call,summon,4\n2,Rally,summon,2\n");
    assert_eq!(errors(&folder), json!([]));
    folder.replace("tables/skills.csv", "summon,4", "summon,1");
    assert_eq!(errors(&folder), json!([["wrong-unit-kind", "D2"]]));
    folder.replace("tables/skills.csv", "summon,1", "summon,4");
    folder.replace("tables/units.csv", "Soldier,minion,2,,", "Soldier,minion,2,,1");
    assert_eq!(errors(&folder), json!([["summon-loop", "D2"], ["summon-loop", "D3"]]));
}

#[test]
fn against_the_sample_s_first_enemy_the_player_s_own_hero_decides_the_match() {
    let folder = Folder::sample("moba");
    folder.run(&["build", "--fast"]).succeeds();
    let content = Battle::load(|path| std::fs::read(folder.path("build").join(path)).ok()).unwrap();
    let computer = |seat, player: &str| Command::Computer { seat, player: player.into() };
    let wins_of = |own: Command| {
        let won = (0..8).filter(|seed| {
            let mut battle = Battle::start(content.clone(), &Scenario::default(), *seed);
            let enemies = (5..10).map(|seat| computer(seat, &content.players()[0].name));
            enemies.chain([own.clone()]).for_each(|it| battle.apply(it, |_, _| {}).unwrap());
            battle.advance_to(Millis::END, |_, _| {});
            battle.outcome().unwrap().winner == Some("blue")
        });
        won.count()
    };
    let wins = [Command::Steer { seat: 0, way: [0, 0] }, computer(0, "novice")].map(wins_of);
    assert!(wins[0] <= 3 && wins[1] >= 5, "standing still and playing badly win {wins:?} of 8");
}

#[test]
fn a_misspelt_marker_and_a_skill_beyond_its_hero_get_warnings() {
    assert_eq!(
        errors(strip().replace(ROOM, "blue_tower", "blue_towers")),
        json!([["misspelt-marker", [6, 1]]])
    );
    let folder = Folder::sample("moba");
    let warning = folder
        .replace("tables/skills.csv", "storm,30,90,4", "storm,30,90,99")
        .diagnostic("skill-never-cast");
    assert_eq!([&warning["severity"], &warning["cell"]], ["warning", "O3"]);
}

#[test]
fn a_run_ends_with_a_base_and_counts_each_side_s_towers_and_kills() {
    for run in simulate(&strip(), "--runs 4")["runs"].as_array().unwrap() {
        let loser = if run["winner"] == "blue" { "red" } else { "blue" };
        assert!(run["winner"].is_string(), "{run}");
        assert_eq!(run["figures"][format!("towers_lost_{loser}")], 1.0);
        assert!(
            run["figures"]["kills_blue"].is_number() && run["figures"]["kills_red"].is_number()
        );
    }
}

#[test]
fn a_goal_says_when_matches_are_too_short() {
    let folder = strip();
    folder
        .append("bistro.toml", "[[goals]]\nreach = 'end'\nruns = 5\nwithin = '1h'\n")
        .run(&["check"])
        .succeeds();
    folder
        .append("bistro.toml", "not_before = '50m'\n")
        .run(&["check"])
        .exits(1)
        .says("finish “Strip”");
}

#[test]
fn a_scenario_file_follows_a_renamed_match_and_needs_one_that_exists() {
    let folder = strip();
    folder
        .write("scenarios/short.toml", "match = 1\n")
        .run(&["rename", "row", "matches.1", "7"])
        .succeeds();
    assert_eq!(folder.read("scenarios/short.toml"), "match = 7\n");
    folder.write("scenarios/short.toml", "match = 8\n").run(&["check"]).exits(1).says("no id 8");
}

#[test]
fn without_its_game_the_sample_builds_as_content() {
    let folder = Folder::sample("moba");
    let config = folder.read("bistro.toml").replace("game = \"moba\"\n", "");
    folder.write("bistro.toml", config.split("[[goals]]").next().unwrap());
    assert_eq!(errors(&folder), json!([]));
    folder.run(&["build", "--fast"]).succeeds();
    assert_eq!(folder.json("build/config/matches.json")[1]["blue"], json!([2, 1, 8]));
}
