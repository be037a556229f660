use serde_json::Value;

use crate::harness::Folder;

/// The beach, its vase and a second dish belong to a festival that is off unless asked for.
fn festival() -> Folder {
    let folder = Folder::tiny();
    folder.append("bistro.toml", "[tags]\nfestival = false\n[checks]\nunused-art = \"error\"\n");
    folder.replace("rooms/left1.json", "\"grid\"", "\"tags\": [\"festival\"], \"grid\"");
    folder.replace("tables/foods.csv", "income", "income,tags").replace(
        "tables/foods.csv",
        ",25",
        ",25,festival",
    );
    folder.replace("tables/furniture.csv", "seconds", "seconds,tags");
    folder
        .replace("tables/furniture.csv", ",7,3", ",7,3,festival")
        .remove("tables/achievements.csv");
    folder
}

fn built(folder: &Folder, flags: &[&str]) -> [usize; 4] {
    folder.run(&[&["build", "--fast"], flags].concat()).succeeds();
    let world = folder.json("build/config/world.json");
    let length = |list: &Value| list.as_array().unwrap().len();
    let [foods, furniture] =
        ["foods", "furniture"].map(|it| length(&folder.json(&format!("build/config/{it}.json"))));
    [length(&world["rooms"]), length(&world["doors"]), foods, furniture]
}

#[test]
fn a_tag_switches_a_room_with_its_doors_dishes_and_furniture() {
    let folder = festival();
    assert_eq!(built(&folder, &[]), [1, 0, 1, 2]);
    assert_eq!(built(&folder, &["--with", "festival"]), [2, 1, 2, 3]);
    folder.replace("bistro.toml", "festival = false", "");
    assert_eq!(built(&folder, &[]), [2, 1, 2, 3]);
    assert_eq!(built(&folder, &["--without", "festival"]), [1, 0, 1, 2]);
}

#[test]
fn a_misspelt_tag_is_refused_by_a_game_that_plays_without_its_art() {
    let folder = festival();
    folder.replace("rooms/mid.json", "\"grid\"", "\"background\": \"rooms/undrawn\", \"grid\"");
    folder.run(&["check"]).exits(1).says("missing-sprite");
    folder.run(&["simulate", "--for", "1s", "--with", "festival"]).succeeds();
    folder.run(&["simulate", "--for", "1s", "--with", "festval"]).exits(2).says("unknown-tag");
}

#[test]
fn each_variant_is_checked_as_a_whole() {
    let folder = festival();
    folder.replace("tables/skins.csv", ",0,1", ",0,1|2");
    folder.run(&["check", "--with", "festival"]).succeeds();
    folder.run(&["check", "--without", "festival"]).exits(1).says("tables/skins.csv F2");
}

#[test]
fn a_plain_check_finds_what_only_the_other_variant_breaks() {
    let folder = festival();
    folder.replace("tables/foods.csv", ",101,", ",-1,").run(&["build", "--fast"]).succeeds();
    folder.run(&["check"]).exits(1).says("negative (only --with festival)");
}

#[test]
fn a_plain_check_finds_that_only_the_other_variant_is_over_budget() {
    let folder = festival();
    folder
        .append("bistro.toml", "[packages]\nmain_budget = \"20 KB\"\n")
        .run(&["check"])
        .succeeds();
    folder.replace("tables/foods.csv", "Noodles", &"Noodles".repeat(3000));
    folder.run(&["check"]).exits(1).says("over-budget").says("(only --with festival)");
}

#[test]
fn a_misspelt_tag_is_refused() {
    festival().run(&["build", "--with", "festivl"]).exits(2).says("did you mean `festival`?");
}
