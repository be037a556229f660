use serde_json::json;

use crate::harness::Folder;

/// A dish whose name tries to be markup, a workflow command and a terminal escape.
fn tiny_with_an_awkward_name() -> Folder {
    let folder = Folder::tiny();
    folder.replace("tables/foods.csv", "Noodles", "\"<b>&100%\n::error::x \u{1b}[2J\"");
    folder
}

#[test]
fn json_has_the_place_and_leaves_out_what_does_not_apply() {
    let expected = json!({
        "severity": "warning", "code": "unordered-dish", "message": "nobody orders “Noodles”",
        "help": "add 2 to a customer's food_list", "file": "tables/foods.csv", "cell": "A3",
    });
    assert_eq!(Folder::tiny().diagnostics(), [expected]);
}

#[test]
fn a_github_annotation_is_one_line_whatever_the_cell_holds() {
    let printed =
        tiny_with_an_awkward_name().run(&["check", "--format", "github"]).succeeds().stdout;
    assert_eq!(printed.lines().count(), 1);
    assert!(
        printed.starts_with("::warning file=tables/foods.csv,title=unordered-dish::"),
        "{printed}"
    );
    assert!(printed.contains("100%25%0A::error::x"), "{printed}");
}

#[test]
fn github_paths_start_at_the_top_of_the_repository() {
    let folder = Folder::empty();
    folder.write(".git/HEAD", "").run(&["new", "content", "--sample", "blank"]).succeeds();
    folder.write("content/doors.json", "[\n{");
    let run = folder.run(&["check", "--project", "content", "--format", "github"]).exits(1);
    run.says("::error file=content/doors.json,line=2,");
}

#[test]
fn junit_is_well_formed_and_fails_what_fails_the_check() {
    let folder = tiny_with_an_awkward_name();
    let failures = |run: crate::harness::Run| {
        let report = roxmltree::Document::parse(&run.stdout).unwrap();
        let failed = report.descendants().filter(|node| node.has_tag_name("failure"));
        failed.map(|node| node.attribute("message").unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert!(failures(folder.run(&["check", "--format", "junit"]).succeeds()).is_empty());
    let denied = failures(folder.run(&["check", "--format", "junit", "--deny-warnings"]).exits(1));
    assert!(denied[0].contains("<b>&100%"), "{denied:?}");
}

#[test]
fn a_cell_cannot_steer_the_terminal() {
    let folder = tiny_with_an_awkward_name();
    let output = folder.command(&["check"]).env("CLICOLOR_FORCE", "1").output().unwrap();
    assert!(!String::from_utf8_lossy(&output.stdout).contains("\u{1b}[2J"));
}
