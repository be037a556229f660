//! The map of the sample restaurant.

use bistro_editor::shell::Tab;
use egui::{Key, Pos2};

use crate::capture::{WHOLE_WINDOW, WINDOW, WITH_ART, restaurant};
use crate::harness::TestEditor;

const WIDE: [f32; 2] = [1060.0, 680.0];
const ONE_ROOM: [f32; 2] = [800.0, 760.0];

impl TestEditor {
    /// Drags through these cells of a room. With one cell, a click.
    fn stroke(&mut self, room: &str, cells: &[[i32; 2]]) -> &mut Self {
        let place = |cell: &[i32; 2]| self.panels().map.cell_position(room, *cell).unwrap();
        let path: Vec<Pos2> = cells.iter().map(place).collect();
        self.drag(&path)
    }

    fn zoom_to(&mut self, room: &str) -> &mut Self {
        self.go_to(room).key(Key::Num1).pass(1.0)
    }

    /// The tutorial's wall.
    pub fn wall_off_the_kitchen(&mut self) -> &mut Self {
        self.show(Tab::Map).key(Key::B).stroke("mid", &[[1, 8], [11, 8]])
    }
}

fn map(size: [f32; 2]) -> TestEditor {
    let mut editor = restaurant(size);
    editor.maximise(Tab::Map).key(Key::Num0).pass(1.0);
    editor
}

#[test]
fn map_panel() {
    let mut editor = map(WIDE);
    editor.zoom_to("Hall").key(Key::B).capture("map-panel", WITH_ART, TestEditor::dock);
}

#[test]
fn rooms_list() {
    map([1000.0, 820.0]).capture("rooms-list", WITH_ART, TestEditor::dock);
}

#[test]
fn cut_off() {
    restaurant(WINDOW).wall_off_the_kitchen().capture("cut-off", WHOLE_WINDOW, TestEditor::window);
}

#[test]
fn layers() {
    let mut editor = map(ONE_ROOM);
    editor.zoom_to("Garden").key(Key::P).click("Add layer").fill("Layer name", "Rugs");
    editor.key(Key::Enter).click("Carpet").stroke("down1", &[[7, 9], [11, 12]]);
    editor.capture("layers", WITH_ART, TestEditor::dock);
}

#[test]
fn objects() {
    let mut editor = map(ONE_ROOM);
    editor.zoom_to("Hall").key(Key::O).click("plant");
    editor.stroke("mid", &[[1, 14]]).stroke("mid", &[[11, 14]]);
    editor.click("menu_board").stroke("mid", &[[7, 14]]).capture(
        "objects",
        WITH_ART,
        TestEditor::dock,
    );
}

#[test]
fn doors() {
    let mut editor = map(WIDE);
    editor.zoom_to("Hall").key(Key::D).stroke("mid", &[[12, 11]]);
    editor.capture("doors", WITH_ART, TestEditor::dock);
}

#[test]
fn fifth_room() {
    let mut editor = map([1060.0, 720.0]);
    editor.key(Key::Minus).click("Add a room to the right of right1").type_text("Cellar");
    editor.fill("zh-CN", "酒窖").key(Key::Enter).zoom_to("Theatre");
    editor.key(Key::D).stroke("cellar", &[[0, 11]]).stroke("right1", &[[12, 11]]);
    editor.key(Key::T).click("table1").stroke("cellar", &[[5, 10]]);
    editor.capture("fifth-room", WITH_ART, TestEditor::dock);
}
