//! Nothing that is server-only, switched off or private reaches the client.

mod art;
mod assets;
mod rooms;
mod server_only;
mod tags;

use crate::harness::Folder;

/// A content-only project with one table, `t`.
fn project(config: &str, csv: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("bistro.toml", format!("format = 1\n{config}\n")).write("tables/t.csv", csv);
    folder
}

/// The path and the text of all that a build gives the client and its programmers.
#[track_caller]
fn shipped(folder: &Folder, flags: &[&str]) -> String {
    let outputs = ["--out", "out/bundle", "--typescript", "out/ts", "--schemas", "out/schemas"];
    folder.run(&[&["build", "--fast"], &outputs[..], flags].concat()).succeeds();
    folder.everything_in("out")
}

/// The build has `PUBLIC` in it, and no `SECRET`.
#[track_caller]
fn assert_left_out(folder: &Folder) {
    let all = shipped(folder, &[]);
    let case = folder.read("bistro.toml") + &folder.read("tables/t.csv");
    assert!(all.contains("PUBLIC"), "too much is left out of:\n{case}");
    assert!(!all.contains("SECRET"), "a leak from:\n{case}");
}

/// The build fails, and the first error is `expected`: its code, and its cell if it has one.
#[track_caller]
fn assert_refused(folder: &Folder, expected: &str) {
    let (all, case) =
        (folder.diagnostics(), folder.read("bistro.toml") + &folder.read("tables/t.csv"));
    let errors = all.iter().filter(|problem| problem["severity"] == "error");
    let words = |it: &serde_json::Value| {
        ["code", "cell"].iter().filter_map(|key| it[key].as_str()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(errors.map(words).next().as_deref(), Some(expected), "{case}");
    folder.run(&["build", "--fast"]).exits(1);
    assert!(!folder.path("build").exists());
}
