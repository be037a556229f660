//! A designer's text is not obeyed by a terminal, or by a build server that reads the log.

use crate::harness::{Folder, Run};

const NAMES: [&str; 4] = [
    "::error::x",
    "\u{3000} ::error::x",
    "a\n  ::error::x\r::error::y\u{85}::error::z\u{2028}",
    "###[error]x ##vso[task.complete]x ##teamcity[buildProblem] \u{1b}[2J\u{9b}2J\u{7}\u{202e}",
];

/// `own` is how the lines start that are Bistro's own annotations.
#[track_caller]
fn assert_harmless(run: &Run, own: Option<&str>) {
    for line in run.stdout.split('\n').chain(run.stderr.split('\n')) {
        let is_own = own.is_some_and(|own| line.starts_with(own));
        assert!(is_own || !line.trim_start().starts_with("::"), "{line:?}");
        let markers = [
            "##[",
            "##vso[",
            "##teamcity[",
            "\r",
            "\u{1b}",
            "\u{7}",
            "\u{85}",
            "\u{9b}",
            "\u{202e}",
        ];
        assert!(!markers.iter().any(|marker| line.contains(marker)), "{line:?}");
    }
}

fn tiny_with_a_dish(name: &str) -> Folder {
    let folder = Folder::tiny();
    folder.write("old.csv", folder.read("tables/foods.csv"));
    folder.replace("tables/foods.csv", "Noodles", &format!("\"{name}\""));
    folder
}

#[test]
fn no_command_lets_a_dish_give_orders() {
    let commands = [
        "check",
        "check --format json",
        "check --format junit",
        "check --format github",
        "build --fast",
        "convert tables/foods.csv",
        "diff old.csv tables/foods.csv",
        "diff old.csv tables/foods.csv --format json",
        "diff old.csv tables/foods.csv --format markdown",
        "import old.csv --table foods --dry-run",
        "simulate --for 5m --runs 1",
        "simulate --for 5m --runs 1 --format json",
        "simulate --for 5m --runs 1 --format csv",
    ];
    for name in NAMES {
        let folder = tiny_with_a_dish(name);
        for command in commands {
            let run = folder.run(&command.split(' ').collect::<Vec<_>>()).succeeds().says("error");
            assert_harmless(&run, command.ends_with("github").then_some("::warning file="));
        }
    }
}

#[test]
fn json_and_xml_still_hold_the_very_text() {
    let name = "##[error]x ##vso[y] \\##teamcity[z]";
    let folder = tiny_with_a_dish(name);
    assert_eq!(folder.run(&["convert", "tables/foods.csv"]).json()[1]["name"], name);
    let junit = folder.run(&["check", "--format", "junit"]).stdout;
    let report = roxmltree::Document::parse(&junit).unwrap();
    assert!(report.descendants().filter_map(|node| node.text()).any(|text| text.contains(name)));
}

#[test]
fn a_table_longer_than_the_output_buffer_is_escaped_throughout() {
    let name = "菜\u{9b}##[error]菜";
    let rows: String = (1..=5000).map(|id| format!("{id},{name}\n")).collect();
    let run = Folder::empty().write("t.csv", format!("id,name\n{rows}")).run(&["convert", "t.csv"]);
    assert_harmless(&run, None);
    let rows = run.json();
    assert_eq!(rows.as_array().unwrap().iter().filter(|row| row["name"] == name).count(), 5000);
}

#[test]
fn a_usage_error_does_not_repeat_a_marker() {
    let run = Folder::empty().run(&["convert", "a.csv", "##[error]\n::error::.csv"]).exits(2);
    assert_harmless(&run.says("[error]"), None);
}

#[test]
fn ordinary_text_keeps_its_colours_and_its_signs() {
    let folder = tiny_with_a_dish("a::b ##group #[1]");
    let run = Run::from(folder.command(&["check"]).env("CLICOLOR_FORCE", "1").output().unwrap());
    run.says("\u{1b}[33m").says("a::b ##group #[1]");
}
