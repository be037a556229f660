//! The whole window, and each panel but the map.

use bistro_editor::preview::PreviewCommand;
use bistro_editor::shell::Tab;
use egui::Key;

use crate::capture::{MOSTLY_TEXT, WHOLE_WINDOW, WINDOW, WITH_ART, open, restaurant};
use crate::desk::{Desk, Folder};

#[test]
fn editor() {
    let mut desk = restaurant(WINDOW);
    desk.show(Tab::Map).key(Key::B).capture("editor", WHOLE_WINDOW, Desk::window);
}

#[test]
fn tables_panel() {
    let mut desk = restaurant([1440.0, 620.0]);
    desk.maximise(Tab::Tables).click("price, row 8");
    desk.capture("tables-panel", WITH_ART, Desk::dock);
}

#[test]
fn record_form() {
    let mut desk = open(&Folder::sample("moba"), [1200.0, 700.0]);
    desk.maximise(Tab::Tables).go_to("skills").click("name, row 5");
    desk.capture("record-form", WITH_ART, Desk::dock);
}

#[test]
fn problems_panel() {
    let mut desk = restaurant(WINDOW);
    desk.wall_off_the_kitchen().show(Tab::Tables).enter("#step, row 5", "two");
    desk.maximise(Tab::Problems).harness.set_size([780.0, 400.0].into());
    desk.capture("problems-panel", MOSTLY_TEXT, Desk::dock);
}

#[test]
fn art_panel() {
    let mut desk = restaurant([1160.0, 720.0]);
    desk.maximise(Tab::Art).fill("Find a sprite", "foods/").click("foods/beef_noodles");
    desk.capture("art-panel", WHOLE_WINDOW, Desk::dock);
}

#[test]
fn project_panel() {
    let mut desk = restaurant([900.0, 660.0]);
    desk.maximise(Tab::Project).click("Objects").click("menu_board");
    desk.capture("project-panel", MOSTLY_TEXT, Desk::dock);
}

#[test]
fn terrains() {
    let mut desk = restaurant([900.0, 660.0]);
    desk.maximise(Tab::Project).click("Terrains").click("Hedge");
    desk.capture("terrains", MOSTLY_TEXT, Desk::dock);
}

#[test]
fn preview_panel() {
    let mut desk = restaurant([780.0, 760.0]);
    desk.maximise(Tab::Preview).preview(PreviewCommand::Log).play_for(12.0);
    desk.capture("preview-panel", WITH_ART, Desk::dock);
}

#[test]
fn balance_panel() {
    let mut desk = restaurant([1160.0, 760.0]);
    desk.maximise(Tab::Tables).go_to("settings").fill("Field arrival_seconds", "60");
    desk.key(Key::Enter).show(Tab::Balance).capture("balance-panel", WITH_ART, Desk::dock);
}

#[test]
fn sweep() {
    let mut desk = restaurant([1060.0, 600.0]);
    desk.maximise(Tab::Balance).click("Number of runs").click("5 runs").click("Sweep");
    desk.click("First cell").type_text("settings.arrival_seconds").key(Key::Enter);
    desk.fill("First cell's values", "5..30:5").click("Add a second cell");
    desk.click("Second cell").type_text("settings.eat_seconds").key(Key::Enter);
    desk.fill("Second cell's values", "4..16:4");
    desk.capture("sweep", WITH_ART, |desk| {
        desk.click(&bistro_base::tr!("balance-sweep.run")).dock()
    });
}
