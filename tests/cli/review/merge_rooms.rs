use serde_json::{Value, json};

use super::merge;
use crate::harness::Run;

fn merged(versions: [Value; 3]) -> Value {
    let (folder, run) = merge("json", versions.map(|json| json.to_string()));
    run.succeeds();
    folder.json("ours.json")
}

fn refused(versions: [Value; 3]) -> Run {
    merge("json", versions.map(|json| json.to_string())).1.exits(1)
}

fn piece(group: &str, x: i32) -> Value {
    json!({ "group": group, "at": [x, 0], "spot": [x, 1] })
}

fn door(a: i32, to: &str, b: i32) -> Value {
    json!({ "a": { "room": "mid", "at": [a, 0] }, "b": { "room": to, "at": [b, 0] } })
}

#[test]
fn a_room_merges_by_cell_marker_and_piece_and_keeps_unknown_keys() {
    let base = json!({ "grid": ["...", "..."], "markers": { "waiter": [[0, 0]] }, "furniture": [piece("a", 0)] });
    let ours = json!({ "grid": ["#..", "..."], "markers": { "waiter": [[0, 0], [1, 1]] }, "furniture": [piece("a", 1)] });
    let theirs = json!({
        "name": "Hall", "grid": ["..#", "..."], "markers": { "waiter": [[2, 1]] },
        "furniture": [piece("b", 2), piece("a", 0)], "music": "waltz",
    });
    let expected = json!({
        "name": "Hall", "grid": ["#.#", "..."], "markers": { "waiter": [[1, 1], [2, 1]] },
        "furniture": [piece("a", 1), piece("b", 2)], "music": "waltz",
    });
    assert_eq!(merged([base, ours, theirs]), expected);
}

#[test]
fn one_cell_painted_two_ways_is_a_conflict() {
    let room = |row: &str| json!({ "grid": [row] });
    refused([room(".."), room(".#"), room(".~")]).says("1,0: ours is `#`, theirs is `~`");
    refused([room(".."), room(".#"), room("...")]).says("resized");
}

#[test]
fn a_piece_that_one_moved_and_the_other_removed_is_a_conflict() {
    let room = |pieces: Value| json!({ "grid": ["..."], "furniture": pieces });
    refused([room(json!([piece("vase", 0)])), room(json!([piece("vase", 1)])), room(json!([]))])
        .says("furniture.vase");
}

#[test]
fn doors_merge_by_door_and_by_end() {
    let base = json!([door(0, "left", 0), door(1, "right", 1)]);
    let ours = json!([door(5, "left", 0), door(1, "right", 1), door(2, "up", 2)]);
    let theirs = json!([door(3, "down", 3), door(0, "left", 6)]);
    assert_eq!(
        merged([base, ours, theirs]),
        json!([door(5, "left", 6), door(2, "up", 2), door(3, "down", 3)])
    );
}

#[test]
fn one_door_moved_two_ways_is_a_conflict() {
    let [base, ours, theirs] = [0, 5, 6].map(|at| json!([door(at, "left", 0)]));
    refused([base, ours, theirs]).says("ours is `[5,0]`, theirs is `[6,0]`");
}

#[test]
fn two_doors_on_the_same_cells_both_stay() {
    let with = |extra: &[Value]| json!([&[door(0, "left", 0), door(0, "left", 0)], extra].concat());
    let (up, down) = (door(2, "up", 2), door(3, "down", 3));
    let both = with(&[up.clone(), down.clone()]);
    assert_eq!(merged([with(&[]), with(&[up]), with(&[down])]), both);
}

#[test]
fn furniture_is_not_placed_in_a_room_that_the_other_side_resized() {
    let ours = json!({ "grid": ["..."], "furniture": [piece("vase", 0)] });
    refused([json!({ "grid": ["..."] }), ours, json!({ "grid": ["##..."] })]).says("resized");
}

#[test]
fn their_order_of_furniture_markers_and_doors_arrives() {
    let room = |name: &str, [one, other]: [i32; 2]| {
        let pieces = [one, other].map(|at| piece(&format!("piece{at}"), at));
        json!({ "name": name, "grid": ["..."], "markers": { "queue": [[one, 0], [other, 0]] }, "furniture": pieces })
    };
    assert_eq!(
        merged([room("a", [0, 1]), room("b", [0, 1]), room("a", [1, 0])]),
        room("b", [1, 0])
    );
    let [left, right, up] = [door(0, "left", 0), door(1, "right", 1), door(2, "up", 2)];
    let lists = [json!([left, right]), json!([left, right, up]), json!([right, left])];
    assert_eq!(merged(lists), json!([right, left, up]));
    refused([json!([left, right, up]), json!([right, left, up]), json!([up, left, right])])
        .says("reordered");
}

#[test]
fn their_key_that_is_null_arrives_and_so_does_its_removal() {
    let versions = [
        json!({ "grid": ["."], "old": null }),
        json!({ "grid": ["#"], "old": null, "ours": 1 }),
        json!({ "grid": ["."], "new": null }),
    ];
    assert_eq!(merged(versions), json!({ "grid": ["#"], "ours": 1, "new": null }));
}

#[test]
fn an_edit_to_one_of_two_like_pieces_never_lands_on_the_other() {
    let room = |pieces: Value| json!({ "grid": ["..."], "furniture": pieces });
    let tagged = |x| json!({ "group": "vase", "at": [x, 0], "spot": [x, 1], "tags": ["xmas"] });
    let (base, ours) =
        (room(json!([piece("vase", 0), piece("vase", 1)])), room(json!([piece("vase", 1)])));
    refused([base.clone(), ours.clone(), room(json!([tagged(0), piece("vase", 1)]))]);
    assert_eq!(
        merged([base, ours, room(json!([piece("vase", 0), tagged(1)]))]),
        room(json!([tagged(1)]))
    );
}

#[test]
fn a_marker_moved_two_ways_and_a_door_led_two_ways_are_conflicts() {
    refused([0, 1, 2].map(|x| json!({ "grid": ["..."], "markers": { "chef": [[x, 0]] } })))
        .says("markers.chef");
    refused(["left", "right", "up"].map(|to| json!([door(0, to, 0)])));
    refused([door(0, "left", 0), door(0, "right", 0), door(0, "left", 5)].map(|it| json!([it])));
}

#[test]
fn an_end_that_they_moved_is_the_same_end_of_a_door_that_we_turned_round() {
    let turned = |door: Value| json!([{ "a": door["b"], "b": door["a"], "one_way": true }]);
    let versions =
        [json!([door(0, "left", 0)]), turned(door(0, "left", 0)), json!([door(5, "left", 0)])];
    assert_eq!(merged(versions), turned(door(5, "left", 0)));
}
