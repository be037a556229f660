//! What holds for every game in the list, and the tank battle through the command line.

mod basketball;
mod conformance;
mod fishing;
mod frozen;
mod moba;
pub mod tanks;

use crate::harness::{Folder, fixture};

#[test]
fn an_unknown_game_is_an_error_that_lists_the_known_ones() {
    let folder = Folder::tiny();
    let error =
        folder.replace("bistro.toml", "\"restaurant\"", "\"tank\"").diagnostic("unknown-game");
    assert_eq!([&error["severity"], &error["file"]], ["error", "bistro.toml"]);
    folder.run(&["build"]).exits(1).says("restaurant, tanks");
}

#[test]
fn a_recording_of_another_game_is_refused_by_name() {
    let (tanks, restaurant) = (Folder::sample("tanks"), Folder::tiny());
    let theirs = fixture("frozen/recording.json");
    let run = tanks.run(&["replay", theirs.to_str().unwrap()]);
    run.exits(1).says("belongs to the game `restaurant`, and not to `tanks`");

    tanks.run(&["simulate", "--for", "5s", "--record", "battle.json"]).succeeds();
    let run =
        restaurant.write("battle.json", tanks.bytes("battle.json")).run(&["replay", "battle.json"]);
    run.exits(1).says("belongs to the game `tanks`, and not to `restaurant`");
}
