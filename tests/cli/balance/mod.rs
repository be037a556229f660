//! `bistro simulate`, `replay` and `tune`, scenarios, players and pacing goals.

mod frozen;
mod goals;
mod idle;
mod lab;
mod names;
mod replay;
mod setup;
mod spread;
mod tune;

use serde_json::Value;

use crate::harness::{Folder, Run};

fn run(folder: &Folder, line: &str) -> Run {
    folder.run(&line.split_whitespace().collect::<Vec<_>>())
}

fn simulate(folder: &Folder, flags: &str) -> Value {
    run(folder, &format!("simulate {flags} --format json")).succeeds().json()
}

/// The tiny restaurant with a player who leaves nothing to chance, so that times can be worked out.
fn with_robot() -> Folder {
    let folder = Folder::tiny();
    folder
        .write("tables/players.csv", "name,look_seconds,collect_chance,buy_chance\nrobot,1,1,1\n");
    folder
}

fn add_goal(folder: &Folder, keys: &str) {
    folder.append("bistro.toml", &format!("\n[[goals]]\n{}\n", keys.replace("; ", "\n")));
}
