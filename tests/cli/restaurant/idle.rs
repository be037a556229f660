//! Format 2's tables: what they mean in format 1, their errors, and the ids that they name.

use bistro_base::progress::Progress;
use bistro_pipeline::check::Checker;
use bistro_pipeline::project::{Overwrite, Project, Variant};
use bistro_pipeline::tables::Value;
use bistro_pipeline::write_back::change_keys;
use serde_json::json;

use super::{FOODS, SETTINGS, errors, only_error, warning};
use crate::harness::Folder;

const UPGRADES: &str = "tables/upgrades.csv";
const AREAS: &str = "tables/areas.csv";
const BOOSTS: &str = "tables/boosts.csv";

#[test]
fn in_format_1_the_new_names_are_the_projects_own_and_name_the_upgrade_step() {
    let (plain, folder) = (Folder::tiny(), Folder::tiny());
    folder
        .write(UPGRADES, "id,effect\n1,glow\n")
        .write("tables/players.csv", "name,look_seconds,boost_chance\nown,1,often\n")
        .replace(FOODS, "income\n", "income,requires,stars\n")
        .replace(FOODS, "101,25", "101,25,a wok,***")
        .append(SETTINGS, "offline_rate,half\n")
        .append("bistro.toml", "languages = 3\n")
        .replace("rooms/mid.json", "{", "{\"name@zh-CN\": \"大厅\",");
    let later = folder.diagnostics().into_iter().filter(|it| it["code"] == "needs-format-2");
    let later: Vec<_> = later.collect();
    assert_eq!(later.len(), 7, "{later:#?}");
    assert!(later.iter().all(|it| it["help"].as_str().unwrap().contains("`format = 2`")));

    folder.run(&["build", "--fast"]).succeeds();
    assert_eq!(folder.json("build/config/upgrades.json"), json!([{"id": 1, "effect": "glow"}]));
    assert_eq!(folder.json("build/config/foods.json")[1]["stars"], "***");
    assert_eq!(folder.json("build/config/settings.json")["offline_rate"], "half");
    assert_eq!(folder.json("build/manifest.json")["format"], 1);
    assert!(
        !folder.path("build/config/areas.json").exists() && !folder.path("build/text").exists()
    );
    let hash = |folder: &Folder| {
        folder.run(&["simulate", "--format", "json"]).json()["runs"][0]["hash"].clone()
    };
    assert_eq!(hash(&folder), hash(&plain));
    folder.run(&["simulate", "--player", "own"]).succeeds();
}

#[test]
fn a_setting_that_the_game_does_not_know_is_shipped_and_not_played() {
    let folder = Folder::idle();
    folder.append(SETTINGS, "prestige_bonus,2\n");
    warning(&folder, "unplayed-setting", SETTINGS, json!("A4"));
    folder.run(&["check"]).says("shipped and not played");
    folder.replace(SETTINGS, "prestige_bonus", "offline_hour");
    folder.run(&["check"]).says("shipped and not played").says("did you mean `offline_hours`");
}

#[test]
fn each_mistake_in_the_new_tables_is_one_error_at_its_cell() {
    for (file, old, new, code, cell) in [
        (UPGRADES, "food_income,1.5", "food_incom,1.5", "unknown-choice", "F2"),
        (UPGRADES, "food_income,1.5", "offline,1.5", "unknown-choice", "F2"),
        (UPGRADES, "food_income,1.5", "food_income,0", "number-out-of-range", "G2"),
        (UPGRADES, "food_income,1.5", "food_income,1.5001", "too-many-decimals", "G2"),
        (UPGRADES, "walk_speed,2", "max_customers,1.5", "too-many-decimals", "G4"),
        (UPGRADES, "walk_speed,2,", "walk_speed,2,1", "bad-target", "H4"),
        (UPGRADES, "walk_speed,2,", "table_income,2,3", "bad-target", "H4"),
        (UPGRADES, "1.5,1", "1.5,9", "unknown-reference", "H2"),
        (UPGRADES, "chef,2", "chef,3", "level-missing", "D3"),
        (UPGRADES, "served:5", "servd:5", "bad-condition", "I3"),
        (UPGRADES, "served:5", "food:9", "unknown-reference", "I3"),
        (UPGRADES, "served:5", "upgrade:2", "never-holds", "I3"),
        (UPGRADES, "stars:3", "stars:5", "never-holds", "I4"),
        (AREAS, "left1", "cellar", "unknown-room", "C2"),
        (AREAS, "left1", "mid", "bad-area", "C2"),
        (BOOSTS, "2,60", "2,", "boost-without-time", "E2"),
    ] {
        let folder = Folder::idle();
        folder.replace(file, old, new);
        only_error(&folder, code, file, json!(cell));
    }
    let folder = Folder::idle();
    folder.replace(UPGRADES, "food_income,2", "food_income,1e12");
    folder.replace(BOOSTS, "food_income,2", "food_income,1e12");
    only_error(&folder, "effect-overflows", BOOSTS, json!("D2"));
}

#[test]
fn rows_that_gain_nothing_or_cannot_be_paid_for_get_warnings() {
    let folder = Folder::idle();
    folder
        .replace(UPGRADES, "food_income,2,1,served:5|food:2,3", "food_income,1.2,1,,1")
        .replace(UPGRADES, "stars:3", "")
        .replace(SETTINGS, "offline_rate,0.5", "offline_rate,0")
        .write(AREAS, "id,name,room,price,price_diamond\n1,Beach,left1,0,9\n");
    warning(&folder, "upgrade-earns-no-more", UPGRADES, json!("G3"));
    warning(&folder, "no-offline-earnings", BOOSTS, json!("C3"));
    warning(&folder, "diamonds-out-of-reach", AREAS, json!("E2"));
}

#[test]
fn a_level_that_takes_something_away_and_a_percentage_for_a_share_get_warnings() {
    for (file, old, new, code, cell) in [
        (UPGRADES, "food_income,2", "food_income,1.2", "upgrade-earns-no-more", "G3"),
        (UPGRADES, "food_income,2,1", "tip,2,", "upgrade-changes-effect", "F3"),
        (
            UPGRADES,
            "food:2,3\n3,Skates,skates,,1000,walk_speed,2,,stars:3,",
            "food:2,",
            "level-loses-stars",
            "J3",
        ),
        (UPGRADES, "walk_speed,2", "offline_rate,10", "high-offline-rate", "G4"),
        (SETTINGS, "offline_rate,0.5", "offline_rate,50", "high-offline-rate", "B3"),
    ] {
        let folder = Folder::idle();
        folder.replace(file, old, new);
        warning(&folder, code, file, json!(cell));
    }
    let folder = Folder::idle();
    folder.replace(UPGRADES, "food_income,2,1", "food_income,1.2,");
    folder.replace(SETTINGS, "offline_rate,0.5", "offline_rate,1");
    let codes = ["upgrade-earns-no-more", "high-offline-rate"].map(|code| json!(code));
    assert!(
        !folder.diagnostics().iter().any(|it| codes.contains(&it["code"])),
        "it has more dishes"
    );
}

#[test]
fn a_daily_task_may_count_on_upgrades() {
    let folder = Folder::idle();
    folder.append(SETTINGS, "invite_cooldown_seconds,86400\n");
    folder.replace("tables/daily_tasks.csv", "serve,2,", "serve,9000,");
    assert_eq!(errors(&folder)[0]["code"], "never-met");
    folder.replace(UPGRADES, "walk_speed", "arrival_speed").run(&["check"]).succeeds();
}

#[test]
fn a_new_id_is_followed_into_conditions_targets_goals_and_scenarios() {
    let folder = Folder::idle();
    folder
        .append("bistro.toml", "[[goals]]\nreach = { upgrade_id = 2 }\nwithin = \"1d\"\n")
        .write("scenarios/late.toml", "upgrades = [2]\n");
    for (table, old, new, uses) in [("foods", 2, 20, 1), ("foods", 1, 10, 3), ("upgrades", 2, 7, 0)]
    {
        let mut project = Project::open(folder.root()).unwrap();
        let mut sources = project.sources().clone();
        let snapshot =
            Checker::default().check(&sources, &Variant::default(), &Progress::default());
        assert_eq!(snapshot.uses_of(table, |key| *key == Value::Int(old)).len(), uses);
        let row = snapshot.tables.get(table).unwrap().find(&old.into()).unwrap();
        change_keys(&mut sources, &snapshot, &[(row, &new.into())]).unwrap();
        project.save(&sources, Overwrite::Refuse).unwrap();
    }
    assert!(
        folder.read(UPGRADES).contains("7,Head chef,chef,2,900,food_income,2,10,served:5|food:20")
    );
    assert!(folder.read("bistro.toml").contains("upgrade_id = 7"));
    assert_eq!(folder.read("scenarios/late.toml"), "upgrades = [7]\n");
}

#[test]
fn the_new_tables_have_templates_and_play_from_a_bundle() {
    let folder = Folder::idle();
    for table in ["upgrades", "areas", "boosts"] {
        Folder::empty().run(&["template", table]).succeeds();
    }
    folder.run(&["build", "--fast"]).succeeds();
    let read = |path: &str| std::fs::read(folder.path("build").join(path)).ok();
    let content = bistro_runtime::content::Content::from_bundle(read).unwrap();
    assert_eq!((content.format(), content.draft().upgrades.len()), (2, 3));
}
