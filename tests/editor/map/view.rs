//! Panning, zooming, fitting, and jumping to a place.

use bistro_editor::panel::Request;
use bistro_pipeline::maps::room_place;
use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchPhase};

use super::{OnTheMap, in_project, with_tool};
use crate::harness::{Folder, TestEditor};

fn cell_side(editor: &TestEditor, room: &'static str) -> f32 {
    editor.at((room, 1, 0)).x - editor.at((room, 0, 0)).x
}

/// As Windows and Linux report it, with no word of the device.
fn scroll(editor: &mut TestEditor, unit: MouseWheelUnit, moves: &[[f32; 2]]) {
    let event = |delta: &[f32; 2]| Event::MouseWheel {
        unit,
        delta: delta.into(),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    };
    editor.send(moves.iter().map(event)).pass(0.2).pass(0.2).pass(0.2).pass(0.2);
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_fit_comes_back() {
    let mut editor = with_tool(Key::B);
    let (point, side) = (editor.at(("mid", 5, 5)), cell_side(&editor, "mid"));
    scroll(editor.move_to(point), MouseWheelUnit::Line, &[[0.0, 2.0]]);
    assert!(
        cell_side(&editor, "mid") > side * 1.2 && editor.at(("mid", 5, 5)).distance(point) < 0.5
    );
    assert_eq!(editor.key(Key::Home).at(("mid", 5, 5)), point);
}

#[test]
fn a_touchpad_pans_once_it_can_be_told_from_a_wheel() {
    let mut editor = with_tool(Key::B);
    editor.point_at(("mid", 3, 3));
    let mut zooms = |unit, moves: &[[f32; 2]]| {
        let (side, corner) = (cell_side(&editor, "mid"), editor.at(("mid", 0, 0)));
        scroll(&mut editor, unit, moves);
        assert!(editor.at(("mid", 0, 0)).distance(corner) > 2.0);
        (cell_side(&editor, "mid") - side).abs() > 0.1
    };
    assert!(!zooms(MouseWheelUnit::Point, &[[0.0, 20.0]]));
    assert!(zooms(MouseWheelUnit::Line, &[[0.0, 0.25]]), "this may be a fine wheel");
    assert!(!zooms(MouseWheelUnit::Line, &[[0.0, 0.3], [0.1, 0.0]]));
    assert!(!zooms(MouseWheelUnit::Line, &[[0.0, 0.25]]));
    assert!(zooms(MouseWheelUnit::Line, &[[0.0, 1.0]]));
}

#[test]
fn the_middle_button_and_space_pan_without_painting() {
    let mut editor = with_tool(Key::B);
    let path = [editor.at(("mid", 1, 4)), editor.at(("mid", 3, 3))];
    editor.drag_with(PointerButton::Middle, Modifiers::NONE, &path);
    assert!(editor.at(("mid", 1, 4)).distance(path[1]) < 0.5);
    let (key, modifiers) = (Key::Space, Modifiers::NONE);
    editor.send([Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }]);
    editor.drag(&[path[1], path[0]]);
    assert!(editor.at(("mid", 1, 4)).distance(path[0]) < 0.5 && editor.history().is_empty());
}

#[test]
fn a_place_in_the_largest_room_is_brought_close_enough_to_paint() {
    let folder = Folder::empty();
    let room = serde_json::json!({ "grid": vec![".".repeat(1024); 1024] });
    folder.write("bistro.toml", "format = 1").write("rooms/big.json", room.to_string());
    let mut editor = in_project(&folder, Key::B);
    editor.with_context(|_, cx| cx.request(Request::Reveal(room_place("big").at([1000, 900]))));
    assert!(cell_side(&editor, "big") > 10.0);
    assert_eq!(editor.left(&[("big", 1001, 900)]).rows("big")[900].find('#'), Some(1001));
}

#[test]
fn revealing_a_cell_selects_what_is_on_it() {
    let mut editor = with_tool(Key::V);
    editor.with_context(|_, cx| cx.request(Request::Reveal(room_place("left1").at([1, 4]))));
    editor.wait_idle().assert_shows("Spot of Vase");
}

#[test]
fn a_double_click_fits_the_room_under_the_pointer() {
    let mut editor = with_tool(Key::Minus);
    let point = editor.at(("left1", 3, 3));
    editor
        .pass(1.0)
        .hold(point, true)
        .hold(point, false)
        .hold(point, true)
        .hold(point, false)
        .wait_idle();
    assert!(editor.at(("left1", 3, 3)).distance(editor.find("Map canvas").rect().center()) < 1.0);
}

#[test]
fn another_games_room_keeps_the_shape_of_its_art() {
    let folder = Folder::empty();
    folder.write("bistro.toml", "format = 1").write("art/sea/wide.png", "");
    image::RgbaImage::from_pixel(200, 100, image::Rgba([0, 90, 200, 255]))
        .save(folder.path("art/sea/wide.png"))
        .unwrap();
    for (id, x) in [("a", 0), ("b", 1)] {
        let room =
            serde_json::json!({ "page": [x, 0], "background": "sea/wide", "grid": ["..", ".."] });
        folder.write(&format!("rooms/{id}.json"), room.to_string());
    }
    let editor = in_project(&folder, Key::Home);
    // Cells of 50 pixels, on pages of 200 with a gap of 130.
    let cells_apart =
        (editor.at(("b", 0, 0)).x - editor.at(("a", 0, 0)).x) / cell_side(&editor, "a");
    assert!((cells_apart - 6.6).abs() < 0.01, "{cells_apart}");
}
