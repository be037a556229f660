//! Files that another program changes while the editor is open.

use egui::Key;

use super::{build_wall, has_wall, wall_is_saved};
use crate::desk::Desk;

fn hall_name(desk: &Desk) -> Option<&str> {
    desk.sources().room("mid")?.name.as_deref()
}

fn rename_hall_outside(desk: &mut Desk) -> &mut Desk {
    desk.folder.replace("rooms/mid.json", "Hall", "Lobby");
    desk.wait_until(|desk| desk.shows("Changed outside the editor")).settle()
}

#[test]
fn a_changed_price_reaches_the_game_and_leaves_the_history_alone() {
    let mut desk = Desk::tiny();
    desk.edit(build_wall).folder.replace("tables/foods.csv", ",101,", ",140,");
    desk.wait_until(|desk| desk.shows("Reloaded tables/foods.csv")).settle();
    assert_eq!(desk.snapshot().content.as_ref().unwrap().draft().foods[1].price, 140);
    assert_eq!(desk.history(), ["Test edit"]);

    assert!(!has_wall(desk.ctrl(Key::Z)) && !desk.workspace().is_unsaved());
}

#[test]
fn a_file_that_vanishes_is_a_problem_until_it_is_back() {
    let mut desk = Desk::tiny();
    let image = desk.folder.bytes("art/foods/eggs.png");
    std::fs::remove_file(desk.folder.path("art/foods/eggs.png")).unwrap();
    desk.wait_until(|desk| desk.problem_codes().contains(&"missing-sprite"));
    desk.folder.write("art/foods/eggs.png", image);
    desk.wait_until(|desk| !desk.problem_codes().contains(&"missing-sprite"));
    assert!(!desk.workspace().is_unsaved());
}

#[test]
fn reloading_a_file_with_unsaved_edits_is_asked_and_can_be_undone() {
    let mut desk = Desk::tiny();
    rename_hall_outside(desk.edit(build_wall)).key(Key::Escape).click("Reload");
    assert_eq!((hall_name(&desk), has_wall(&desk)), (Some("Lobby"), false));
    assert!(!desk.workspace().is_unsaved());

    desk.ctrl(Key::Z);
    assert_eq!((hall_name(&desk), has_wall(&desk)), (Some("Hall"), true));
}

#[test]
fn keeping_ones_own_edits_replaces_the_file_only_on_saving() {
    let mut desk = Desk::tiny();
    rename_hall_outside(desk.edit(build_wall)).click("Keep my edits");
    assert_eq!(desk.folder.json("rooms/mid.json")["name"], "Lobby");
    desk.ctrl(Key::S);
    assert!(wall_is_saved(&desk.folder));
}
