use std::process::Stdio;

use crate::harness::{Folder, Run};

#[test]
fn a_new_project_ignores_its_build_and_its_personal_state() {
    let folder = Folder::empty();
    folder.run(&["new", "my game", "--sample", "blank"]).succeeds().says("cd \"my game\"");
    let ignored = folder.read("my game/.gitignore");
    assert!(ignored.contains("/build/\n") && ignored.contains("/.bistro/\n"));
    folder
        .run(&["check", "--project", "my game", "--deny-warnings"])
        .succeeds()
        .says("No problems.");
}

#[test]
fn new_refuses_a_folder_that_is_not_empty() {
    let folder = Folder::empty();
    folder.write("notes.txt", "mine").run(&["new", "."]).exits(2).says("not empty");
    assert_eq!(std::fs::read_dir(folder.root()).unwrap().count(), 1);
}

#[test]
fn the_project_is_found_from_a_folder_inside_it() {
    let folder = Folder::tiny();
    let output = folder.command(&["check"]).current_dir(folder.path("art/foods")).output().unwrap();
    Run::from(output).succeeds().says("tables/foods.csv");
}

#[test]
fn outside_a_project_check_says_so_in_the_format_asked_for() {
    let run = Folder::empty().run(&["check", "--format", "json"]).exits(1);
    assert_eq!(run.json()["diagnostics"][0]["code"], "no-project");
}

#[test]
fn warnings_fail_only_when_denied() {
    let folder = Folder::tiny();
    folder.run(&["check"]).succeeds().says("0 errors, 1 warning");
    folder.run(&["check", "--deny-warnings"]).exits(1);
}

#[test]
fn explain_suggests_the_code_that_was_meant() {
    let folder = Folder::empty();
    folder.run(&["explain", "no-income"]).succeeds().says("stuck from the start");
    folder.run(&["explain", "unused-arts"]).exits(2).says("did you mean `unused-art`?");
}

#[test]
fn problems_are_in_chinese_when_asked() {
    let folder = Folder::tiny();
    let output = folder.command(&["check"]).env("BISTRO_LANG", "zh-CN").output().unwrap();
    Run::from(output).succeeds().says("没有人点“Noodles”");
}

#[test]
fn every_command_has_a_summary_and_an_example() {
    let folder = Folder::empty();
    folder.run(&["--version"]).succeeds().says(env!("CARGO_PKG_VERSION"));
    let help = folder.run(&["--help"]).succeeds().stdout;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|it| !it.is_empty());
    let commands: Vec<_> =
        listed.filter_map(|line| line.strip_prefix("  ")?.split_once(' ')).collect();
    assert!(commands.len() > 10, "{help}");
    for (name, summary) in commands.into_iter().filter(|(name, _)| !["help", ""].contains(name)) {
        assert!(!summary.trim().is_empty(), "{name}");
        folder.run(&[name, "--help"]).succeeds().says(&format!("bistro {name}")).says("Example");
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Folder::empty().run(&["completions", shell]).succeeds().says("deny-warnings");
    }
}

#[test]
fn no_color_wins_over_forced_colour() {
    let folder = Folder::tiny();
    let printed = |no_color: &str| {
        let mut command = folder.command(&["check"]);
        Run::from(command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).output().unwrap())
            .stdout
    };
    assert!(printed("").contains('\u{1b}'));
    assert!(!printed("1").contains('\u{1b}'));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = Folder::tiny();
    let commands: [&[&str]; 5] = [
        &["check"],
        &["explain"],
        &["completions", "zsh"],
        &["convert", "tables/foods.csv"],
        &["simulate"],
    ];
    for args in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(args).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        Run::from(output).succeeds();
    }
}
