//! The balance panel.

mod goals;
mod slider;
mod sweep;

use bistro_editor::balance::BalanceCommand;
use bistro_editor::panel::Panel;
use bistro_editor::shell::Tab;
use bistro_pipeline::balance::Study;
use bistro_runtime::content::FurnitureId;
use egui::Key;

use crate::harness::{Folder, TestEditor};
use crate::preview::paused;

/// At 500 the oak table comes within the first minutes; this wants it later.
const SLOWER_OAK: &str = r#"
[[goals]]
name = "Oak takes a while"
reach = { furniture_id = 2 }
not_before = "5m"
within = "30m"
runs = 5

[[tune.prices]]
table = "furniture"
ids = [2]
round_to = 50
"#;

fn balance(folder: &Folder) -> TestEditor {
    let mut editor = paused(folder);
    editor.show(Tab::Balance).click("Number of runs").click("5 runs");
    editor.click("Length of a run").click("30m");
    editor
}

fn oak_comes(study: Option<&Study>) -> f64 {
    let oak = study.unwrap().summary.unlocks().find(|unlock| unlock.name == "Oak table");
    oak.unwrap().seconds.p50.unwrap()
}

fn oak_price(editor: &TestEditor) -> i64 {
    editor.game().content().furniture(FurnitureId(2)).unwrap().price
}

#[test]
fn nothing_is_simulated_while_the_panel_is_hidden() {
    let mut editor = paused(&Folder::tiny());
    assert!(editor.panels().balance.study().is_none());
    editor.show(Tab::Balance).assert_shows("the bottleneck");
    let first = oak_comes(editor.panels().balance.study());
    editor.show(Tab::Map).retype("tables/furniture.csv", "500", "9000");
    assert_eq!(oak_comes(editor.panels().balance.study()), first);
    assert!(oak_comes(editor.show(Tab::Balance).panels().balance.study()) > first);
}

#[test]
fn a_chart_of_many_sittings_has_whole_ones_in_each_point_and_names_its_axis() {
    let mut editor = balance(&Folder::tiny());
    editor.click("Simulated player").click("casual");
    editor.fill("Typed length of a run", "7d").key(Key::Enter);
    editor.assert_shows("the 10h 30m that the game is open, of 7d");
    let times = &editor.panels().balance.study().unwrap().summary.sections.times;
    assert_eq!(*times, Vec::from_iter((1..=21).map(|point| f64::from(point) * 1800.0)));
}

#[test]
fn an_edit_is_shown_beside_the_saved_project_on_the_same_seeds() {
    let mut editor = balance(&Folder::tiny());
    let before = editor.panels().balance.study().cloned();
    assert!(editor.panels().balance.saved_study().is_none());

    editor.retype("tables/furniture.csv", "500", "9000").click("Purchases").assert_shows(" later");
    let panel = &editor.panels().balance;
    assert_eq!(panel.saved_study(), before.as_ref());
    assert!(oak_comes(panel.study()) > oak_comes(panel.saved_study()));

    assert!(editor.ctrl(Key::S).panels().balance.saved_study().is_none());
}

#[test]
fn any_run_opens_in_the_preview_and_ends_as_it_did() {
    let mut editor = balance(&Folder::tiny());
    editor.click("Runs").click("Watch seed 3 in the preview");
    let bar = editor.find("Timeline").rect();
    editor.drag(&[bar.center(), bar.right_center() + egui::vec2(20.0, 0.0)]);
    let run = &editor.panels().balance.study().unwrap().runs[2];
    assert_eq!(format!("{:016x}", editor.game().hash()), run.hash);
}

#[test]
fn foot_traffic_goes_on_the_map_and_follows_edits_there() {
    let mut editor = balance(&Folder::tiny());
    let crossings =
        |editor: &TestEditor, cell| Some(*editor.panels().map.heat()?.counts["mid"].get(&cell)?);
    editor.click("Foot traffic on the map");
    assert!(!editor.shows("Number of runs"), "the map comes to the front");
    assert!(crossings(&editor, [5, 2]) > Some(100) && crossings(&editor, [2, 1]).is_none());
    editor.retype("rooms/mid.json", "\"at\": [3, 1]", "\"at\": [5, 2]");
    assert!(crossings(&editor, [2, 1]) > Some(100) && crossings(&editor, [5, 2]).is_none());
    assert!(editor.command("Foot traffic on the map").panels().map.heat().is_none());
}

#[test]
fn tuning_shows_its_prices_first_and_is_one_step_to_undo() {
    let mut editor = balance(Folder::tiny().append("bistro.toml", SLOWER_OAK));
    editor.assert_shows("0 of 1 met");
    editor.click("Tune…").wait_idle().assert_shows("500 → ");
    assert_eq!(oak_price(&editor), 500);

    editor.click("Apply these numbers").assert_shows("1 of 1 met");
    editor.assert_shows("The saved project misses it.");
    assert_eq!(editor.history(), ["Tune a number"]);
    assert!(oak_price(&editor) > 500);

    editor.ctrl(Key::Z).assert_shows("0 of 1 met");
    assert_eq!(oak_price(&editor), 500);
}

#[test]
fn tuning_that_cannot_work_says_why_and_changes_nothing() {
    let mut editor = balance(
        Folder::tiny().append("bistro.toml", SLOWER_OAK).append("bistro.toml", "max = 600\n"),
    );
    editor.click("Tune…").wait_idle().assert_shows("none found");
    assert!(!editor.shows("Apply these numbers") && editor.history().is_empty());
}

#[test]
fn a_mistyped_goal_is_shown_and_not_taken_for_none() {
    let mut editor = balance(&Folder::tiny());
    editor.assert_shows("None yet");
    editor.retype("bistro.toml", "\"restaurant\"", "\"restaurant\"\n[[goals]]\nwithn = \"5m\"");
    editor.assert_shows("withn");
    assert!(!editor.shows("None yet"));
}

#[test]
fn runs_last_as_long_as_is_typed() {
    let mut editor = balance(&Folder::tiny());
    let seconds = |editor: &TestEditor| editor.panels().balance.study().unwrap().summary.seconds;
    editor.fill("Typed length of a run", "soon").key(Key::Enter).assert_shows("such as");
    editor.fill("Typed length of a run", "0s").key(Key::Enter).assert_shows("at least a second");
    assert_eq!(seconds(&editor), 1800.0);
    editor.click("Simulated player").click("casual");
    editor.fill("Typed length of a run", "9d").key(Key::Enter);
    assert_eq!(seconds(&editor), 9.0 * 86_400.0);
    assert!(!editor.shows("at least a second"));
    editor.click("Days").click("Longest wait").assert_shows("Chart: Longest wait");
}

#[test]
fn a_match_takes_a_player_for_each_side() {
    let mut editor = crate::tanks::yard().open();
    editor.show(Tab::Balance).click("Player for the side “enemies”").click("expert");
    assert_eq!(editor.panels().balance.study().unwrap().summary.player, "average, expert");
    editor.click("Player for the side “enemies”").click("as usual");
    assert_eq!(editor.panels().balance.study().unwrap().summary.player, "average");
}

#[test]
fn a_pinned_result_stays_as_before_through_saves_and_other_players() {
    let mut editor = balance(&Folder::tiny());
    editor.click("Pin this result as “before”").retype("tables/furniture.csv", "500", "9000");
    editor.ctrl(Key::S).assert_shows("Before: as pinned");
    editor.click("Purchases").assert_shows(" later");
    editor.click("Charts").click("Simulated player").click("idle");
    editor.assert_shows("Before: as pinned (active, 30m)");
    assert!(!editor.click("Pin this result as “before”").shows("Before: as"));
}

#[test]
fn the_list_of_purchases_measures_paybacks_and_marks_one_that_loses_money() {
    let folder = Folder::tiny();
    // Guests who stay this long at the vase keep new ones out.
    folder.replace("tables/furniture.csv", "300,7,3", "300,1,3000");
    let mut editor = balance(&folder);
    assert!(!editor.click("Simulated player").click("active").shows("Pays back"));
    editor.click("Purchases").assert_shows("Pays back");
    editor.find("lowers income");
    editor.assert_shows("lower the income: Vase");
}

/// Meals come far too fast for this, and only a setting may change.
const SLOWER_MEALS: &str = r#"
[[goals]]
reach = { served = 20 }
not_before = "30m"
within = "60m"
runs = 5

[[tune.cells]]
cell = "settings.eat_seconds"
min = 1
max = 400
round_to = 1
"#;

#[test]
fn tuning_applies_a_setting() {
    let mut editor = balance(Folder::tiny().append("bistro.toml", SLOWER_MEALS));
    editor.click("Tune…").wait_idle().assert_shows("settings.eat_seconds");
    editor.click("Apply these numbers").assert_shows("1 of 1 met");
    assert!(editor.ctrl(Key::S).folder.read("tables/settings.csv").contains("eat_seconds"));
}

#[test]
fn tuning_shows_the_time_left_and_offers_its_best_so_far_when_it_is_stopped() {
    let many = SLOWER_MEALS.replace("runs = 5", "runs = 3000");
    let mut editor = paused(Folder::tiny().append("bistro.toml", &many));
    let workspace = editor.harness.state_mut().workspace_mut().unwrap();
    workspace.with_context(|panels, cx| panels.balance.run(BalanceCommand::Tune, cx));
    let has_tried_some =
        |editor: &TestEditor| (32..100).any(|it| editor.shows(&format!("{it}%, about ")));
    editor.wait_until(has_tried_some).click("Stop").assert_shows("the best numbers so far");
    assert_eq!(editor.click("Apply these numbers").history(), ["Tune a number"]);
}
