//! What the map knows of the game: reach, walking time, probed walks and foot traffic.

use bistro_editor::panel::Request;
use bistro_pipeline::balance::HeatMap;
use egui::{Color32, Key, vec2};

use super::{At, OnTheMap, in_project, tiny, with_tool};
use crate::harness::{Folder, TestEditor};

#[test]
fn a_wall_that_cuts_a_seat_off_is_flagged_before_the_stroke_ends() {
    let mut editor = with_tool(Key::B);
    let wall = editor.at(("left1", 3, 1));
    editor.hold(wall, true).wait_idle();
    let flagged: Vec<_> = editor.snapshot().errors().map(|it| it.place().to_string()).collect();
    assert_eq!(flagged, ["rooms/left1.json left1:1,4"]);
    editor.hold(wall, false).point_at(("left1", 1, 2)).assert_shows("left1:1,2 · Floor · cut off");
}

#[test]
fn cells_behind_a_one_way_door_have_no_way_back() {
    let mut editor = with_tool(Key::V);
    editor
        .left(&[("mid", 0, 3)])
        .click("One-way")
        .point_at(("left1", 5, 1))
        .assert_shows("no way back");
}

#[test]
fn walking_time_is_in_the_games_seconds() {
    let folder = tiny();
    folder.write("tables/settings.csv", "key,value\nstep_seconds,0.5\ndaily_task_count,1\n");
    let mut editor = in_project(&folder, Key::H);
    editor.point_at(("left1", 5, 3)).assert_shows("2 s from the entrance");
}

#[test]
fn where_a_step_has_no_set_time_walks_are_counted_in_steps() {
    let folder = Folder::empty();
    let room = r#"{"grid": ["....", "...."], "routes": {"queue": [[0, 0]]}}"#;
    folder.write("bistro.toml", "format = 2").write("rooms/yard.json", room);
    let mut editor = in_project(&folder, Key::W);
    editor.left(&[("yard", 1, 0)]).point_at(("yard", 3, 0)).assert_shows("2 steps, cost 20");
    editor.assert_shows("3 steps from the entrance");
}

#[test]
fn the_probe_measures_across_rooms_and_follows_the_brush() {
    let mut editor = with_tool(Key::W);
    editor.left(&[("mid", 2, 3)]).point_at(("mid", 1, 3)).assert_shows("1 step, 1 s, cost 10");
    editor.left(&[("left1", 4, 3)]).point_at(("mid", 1, 1)).assert_shows("4 steps, 4 s, cost 40");
    editor.key(Key::B).left(&[("mid", 1, 3)]).assert_shows("No way through");
    assert!(!editor.key(Key::Escape).shows("No way through"));
}

fn show_heat(editor: &mut TestEditor) {
    let counts = [("mid".to_owned(), [([1, 4], 12)].into())].into();
    editor.with_context(|_, cx| {
        cx.request(Request::ShowHeat(Some(HeatMap { legend: "Steps".into(), counts })))
    });
}

#[test]
fn a_heat_map_is_counted_on_its_cells_until_it_is_hidden() {
    let mut editor = with_tool(Key::V);
    show_heat(&mut editor);
    editor.point_at(("mid", 1, 4)).assert_shows("Steps: 12");
    assert!(!editor.click("Show the heat map").point_at(("mid", 1, 4)).shows("Steps: "));
}

#[test]
#[ignore = "needs Mesa"]
fn each_overlay_colours_the_cells_that_it_is_about() {
    let colour = |editor: &mut TestEditor, at: At| {
        let point = editor.at(at) + vec2(9.0, 9.0);
        let [red, green, blue, _] =
            editor.harness.render().unwrap()[(point.x as u32, point.y as u32)].0;
        Color32::from_rgb(red, green, blue)
    };
    let (near, far) = (("mid", 1, 4), ("left1", 1, 2));
    let mut editor = with_tool(Key::B);
    let floor = colour(&mut editor, near);
    assert_ne!(colour(editor.left(&[("left1", 3, 1)]), far), floor, "cut off");
    assert_eq!(colour(&mut editor, near), floor);
    assert_eq!(colour(editor.ctrl(Key::Z), far), floor);
    editor.key(Key::H);
    assert!(colour(&mut editor, near).intensity() > colour(&mut editor, far).intensity(), "heat");
    show_heat(&mut editor);
    assert!(colour(&mut editor, near) != floor && colour(&mut editor, far) == floor, "traffic");
}
