//! `bistro simulate`, `replay` and `tune`, scenarios, players and pacing goals.

mod frozen;
mod goals;
mod idle;
mod lab;
mod replay;
mod setup;
mod tune;

use serde_json::Value;

use crate::desk::{Desk, Run};

fn run(desk: &Desk, line: &str) -> Run {
    desk.run(&line.split_whitespace().collect::<Vec<_>>())
}

fn simulate(desk: &Desk, flags: &str) -> Value {
    run(desk, &format!("simulate {flags} --format json")).succeeds().json()
}

/// The tiny restaurant with a player who leaves nothing to chance, so that times can be worked out.
fn with_robot() -> Desk {
    let desk = Desk::tiny();
    desk.write("tables/players.csv", "name,look_seconds,collect_chance,buy_chance\nrobot,1,1,1\n");
    desk
}

fn add_goal(desk: &Desk, keys: &str) {
    desk.append("bistro.toml", &format!("\n[[goals]]\n{}\n", keys.replace("; ", "\n")));
}
