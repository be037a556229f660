//! Breaking a rule that a sample declares gives an error at its place.

use serde_json::{Value, json};

use crate::harness::Folder;

/// The one diagnostic, which is an error, and which stops the build.
fn only_error(folder: &Folder) -> Value {
    let all = folder.diagnostics();
    let [error] = all.as_slice() else { panic!("{all:#?}") };
    assert_eq!(error["severity"], "error");
    folder.run(&["build", "--fast"]).exits(1);
    error.clone()
}

#[track_caller]
fn assert_says(error: &Value, words: &[&str]) {
    let message = error["message"].as_str().unwrap();
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn chances_that_sum_to_95_are_an_error_at_their_column() {
    let folder = Folder::sample("fishing");
    folder.replace("tables/spawns.csv", ",35,", ",30,");
    let error = only_error(&folder);
    assert_eq!([&error["file"], &error["cell"]], ["tables/spawns.csv", "D1"]);
    assert_says(&error, &["95", "100"]);
}

#[test]
fn lane_through_a_wall_is_an_error_at_the_wall() {
    let folder = Folder::sample("moba");
    folder.replace("rooms/valley.json", "###.===.####", "###.=#=.####");
    let error = only_error(&folder);
    assert_eq!([&error["code"], &error["room"]], ["route-blocked", "valley"]);
    assert_eq!(error["at"], json!([5, 9]));
    assert_says(&error, &["lane_top"]);
}

#[test]
fn summon_with_no_unit_is_an_error_at_the_blank_cell() {
    let folder = Folder::sample("moba");
    folder.replace("tables/skills.csv", ",5,2,14", ",,2,14");
    let error = only_error(&folder);
    assert_eq!([&error["file"], &error["cell"]], ["tables/skills.csv", "M3"]);
    assert_says(&error, &["unit"]);
}

#[test]
fn references_are_checked_inside_lists_and_nested_objects() {
    for (file, old, new, cell) in [
        ("tables/states.csv", "6|7", "6|70", "K10"),
        ("tables/units.csv", ",1,0.002", ",70,0.002", "S7"),
    ] {
        let folder = Folder::sample("moba");
        let error = only_error(folder.replace(file, old, new));
        assert_eq!([&error["code"], &error["file"]], ["unknown-reference", file]);
        assert_eq!(error["cell"], cell);
    }
}

#[test]
fn layer_of_another_size_is_an_error_at_the_outfit_that_uses_it() {
    let folder = Folder::sample("basketball");
    folder.write("art/parts/hair/cap.png", folder.bytes("art/props/ball.png"));
    let error = &folder.diagnostic("layer-size-mismatch");
    assert_eq!([&error["severity"], &error["file"]], ["error", "tables/characters.xlsx"]);
    assert_eq!(error["cell"], "F4");
    assert_says(error, &["parts/hair/cap", "64×64", "192×256"]);
    folder.run(&["build", "--fast"]).exits(1);
}
