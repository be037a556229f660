//! Progress in a log, and Ctrl-C.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use crate::harness::{Folder, Run};

/// Interrupts a command at its first line of progress.
fn stopped(folder: &Folder, line: &str) -> Run {
    let mut command = folder.command(&line.split_whitespace().collect::<Vec<_>>());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut log, mut stderr) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    while !stderr.contains(" left") {
        assert!(log.read_line(&mut stderr).unwrap() > 0, "no progress in {stderr:?}");
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = Run::from(child.wait_with_output().unwrap());
    log.read_to_string(&mut stderr).unwrap();
    Run { stderr, ..output }.exits(130)
}

#[test]
fn a_stopped_sweep_gives_the_points_that_are_done() {
    let folder = Folder::tiny();
    // The second point has 15,000 times as many arrivals.
    let flags = "--for 30d --player idle --format json";
    let run =
        stopped(&folder, &format!("sweep --vary settings.arrival_seconds=15000,1..99 {flags}"));
    let found = run.says(" of 100 points").json();
    let first =
        super::run(&folder, &format!("simulate --set settings.arrival_seconds=15000 {flags}"));
    assert_eq!(found["points"][0]["summary"], first.json()["summary"]);
    assert_eq!(found["stopped"], true);
}

#[test]
fn a_stopped_simulation_sums_up_the_runs_that_are_done() {
    let found = stopped(&Folder::tiny(), "simulate --for 1d --runs 10000 --format json").json();
    assert_eq!(found["summary"]["runs"], found["runs"].as_array().unwrap().len());
    assert_eq!(found["stopped"], true);
}

#[test]
fn a_stopped_check_does_not_pass_and_a_stopped_search_writes_nothing() {
    let folder = Folder::tiny();
    let goal = "reach = { served = 999999999 }\nwithin = \"900d\"\nruns = 10000";
    let rule = "[[tune.cells]]\ncell = \"foods.1.income\"";
    folder.append("bistro.toml", &format!("[[goals]]\n{goal}\n{rule}\n"));
    let before = folder.read("tables/foods.csv");
    stopped(&folder, "check").says("goals-not-judged");
    stopped(&folder, "tune --write").says("nothing was changed");
    assert_eq!(folder.read("tables/foods.csv"), before);
}
