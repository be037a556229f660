//! The whole window, and each panel but the map.

use bistro_editor::preview::PreviewCommand;
use bistro_editor::shell::Tab;
use egui::Key;

use crate::capture::{MOSTLY_TEXT, WHOLE_WINDOW, WINDOW, WITH_ART, open, restaurant};
use crate::harness::{Folder, TestEditor};

#[test]
fn editor() {
    let mut editor = restaurant(WINDOW);
    editor.show(Tab::Map).key(Key::B).capture("editor", WHOLE_WINDOW, TestEditor::window);
}

#[test]
fn tables_panel() {
    let mut editor = restaurant([1440.0, 620.0]);
    editor.maximise(Tab::Tables).click("price, row 8");
    editor.capture("tables-panel", WITH_ART, TestEditor::dock);
}

#[test]
fn record_form() {
    let mut editor = open(&Folder::sample("moba"), [1200.0, 700.0]);
    editor.maximise(Tab::Tables).go_to("skills").click("name, row 5");
    editor.capture("record-form", WITH_ART, TestEditor::dock);
}

#[test]
fn problems_panel() {
    let mut editor = restaurant(WINDOW);
    editor.wall_off_the_kitchen().show(Tab::Tables).enter("#step, row 5", "two");
    editor.maximise(Tab::Problems).harness.set_size([780.0, 400.0].into());
    editor.capture("problems-panel", MOSTLY_TEXT, TestEditor::dock);
}

#[test]
fn art_panel() {
    let mut editor = restaurant([1160.0, 720.0]);
    editor.maximise(Tab::Art).fill("Find a sprite", "foods/").click("foods/beef_noodles");
    editor.capture("art-panel", WHOLE_WINDOW, TestEditor::dock);
}

#[test]
fn project_panel() {
    let mut editor = restaurant([900.0, 660.0]);
    editor.maximise(Tab::Project).click("Objects").click("menu_board");
    editor.capture("project-panel", MOSTLY_TEXT, TestEditor::dock);
}

#[test]
fn terrains() {
    let mut editor = restaurant([900.0, 660.0]);
    editor.maximise(Tab::Project).click("Terrains").click("Hedge");
    editor.capture("terrains", MOSTLY_TEXT, TestEditor::dock);
}

#[test]
fn preview_panel() {
    let mut editor = restaurant([780.0, 760.0]);
    editor.maximise(Tab::Preview).preview(PreviewCommand::Log).play_for(12.0);
    editor.capture("preview-panel", WITH_ART, TestEditor::dock);
}

#[test]
fn balance_panel() {
    let mut editor = restaurant([1160.0, 760.0]);
    editor.maximise(Tab::Tables).go_to("settings").fill("Field arrival_seconds", "60");
    editor.key(Key::Enter).show(Tab::Balance).capture("balance-panel", WITH_ART, TestEditor::dock);
}

#[test]
fn sweep() {
    let mut editor = restaurant([1060.0, 600.0]);
    editor.maximise(Tab::Balance).click("Number of runs").click("5 runs").click("Sweep");
    editor.click("First cell").type_text("settings.arrival_seconds").key(Key::Enter);
    editor.fill("First cell's values", "5..30:5").click("Add a second cell");
    editor.click("Second cell").type_text("settings.eat_seconds").key(Key::Enter);
    editor.fill("Second cell's values", "4..16:4");
    editor.capture("sweep", WITH_ART, |editor| {
        editor.click(&bistro_base::tr!("balance-sweep.run")).dock()
    });
}
