//! The player, in Chromium and against a stand-in for WeChat. The tests are in `tests/clients/player`.

use std::process::Command;
use std::sync::Mutex;

use crate::harness::{Run, fixture};

fn run(name: &str) {
    // Each has a browser that draws all the time, so side by side they only slow each other.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    let mut node = Command::new("node");
    node.arg(fixture(&format!("clients/player/{name}.test.js")));
    Run::from(node.env("BISTRO", env!("CARGO_BIN_EXE_bistro")).output().unwrap()).succeeds();
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/clients"]
fn the_restaurant_is_played_on_a_phone_and_on_a_desktop() {
    run("restaurant");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/clients"]
fn tanks_are_steered_by_touch_and_by_keys() {
    run("tanks");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/clients"]
fn basketball_is_played_by_touch() {
    run("basketball");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/clients"]
fn a_hero_is_steered_by_touch_and_by_the_mouse() {
    run("moba");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/clients"]
fn a_fish_is_steered_by_the_stick_and_by_a_finger() {
    run("fishing");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/clients"]
fn each_failure_gets_a_message_and_loses_no_save() {
    run("messages");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/clients"]
fn a_served_page_takes_changes_without_a_reload() {
    run("live");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/clients"]
fn pages_play_a_match_together_over_a_bad_network() {
    run("together");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/clients"]
fn webassembly_gives_the_native_hashes() {
    run("hashes");
}

#[test]
#[ignore = "needs Node"]
fn the_wechat_builds_play_within_its_rules() {
    run("wechat");
}
