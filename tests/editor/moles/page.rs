//! `docs/programmers/adding-a-game.md` quotes the example as it is.

use std::fs;

use super::example_folder;

const PAGE: &str = include_str!("../../../docs/programmers/adding-a-game.md");

fn unindented(text: &str) -> String {
    text.lines().map(|line| format!("\n{}", line.trim())).collect::<String>() + "\n"
}

#[test]
fn every_block_but_the_commands_is_in_a_file_of_the_example() {
    let entries = walkdir::WalkDir::new(example_folder()).into_iter();
    let files = entries.filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok());
    let files: Vec<_> = files.map(|text| unindented(&text)).collect();

    let blocks = PAGE.split("```").skip(1).step_by(2).map(|it| it.split_once('\n').unwrap());
    let quoted: Vec<_> = blocks.filter(|(language, _)| language.trim() != "sh").collect();
    assert!(quoted.iter().any(|(language, _)| language.trim() == "rust"));
    for (_, block) in quoted {
        let is_there = files.iter().any(|file| file.contains(&unindented(block)));
        assert!(is_there, "the example no longer has:\n{block}");
    }
}
