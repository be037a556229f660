//! Markers and routes.

use egui::Key;
use serde_json::json;

use super::{OnTheMap, with_tool};

#[test]
fn markers_are_added_under_a_name_then_dragged_and_deleted() {
    let mut editor = with_tool(Key::M);
    editor.left(&[("mid", 1, 1)]).left(&[("mid", 2, 5), ("mid", 1, 5)]).right(&[("mid", 4, 5)]);
    editor.fill("Add to", "cat").left(&[("mid", 5, 3)]);
    assert_eq!(
        json!(editor.room("mid").markers),
        json!({ "cat": [[5, 3]], "waiter": [[1, 5], [1, 1]] })
    );
    editor.right(&[("mid", 5, 3)]);
    assert!(!editor.room("mid").markers.contains_key("cat"));
}

#[test]
fn a_click_extends_a_route_or_splits_the_leg_that_it_is_on() {
    let mut editor = with_tool(Key::L);
    editor
        .fill("Add to", "tour")
        .left(&[("mid", 1, 4)])
        .left(&[("mid", 5, 4)])
        .left(&[("mid", 5, 1)]);
    editor.left(&[("mid", 3, 4)]).left(&[("mid", 3, 4), ("mid", 3, 3)]).right(&[("mid", 5, 1)]);
    assert_eq!(json!(editor.room("mid").routes["tour"]), json!([[1, 4], [3, 3], [5, 4]]));
}

#[test]
fn renaming_moves_one_marker_but_a_whole_route() {
    let mut editor = with_tool(Key::V);
    editor.left(&[("mid", 2, 5)]).fill("Name", "cook").key(Key::Enter);
    editor.left(&[("mid", 3, 6)]).fill("Name", "line").key(Key::Enter);
    assert_eq!(json!(editor.room("mid").markers), json!({ "cook": [[2, 5]], "waiter": [[4, 5]] }));
    assert_eq!(json!(editor.room("mid").routes), json!({ "line": [[3, 5], [3, 6]] }));
}
