//! Objects and layers through `bistro diff` and `bistro merge`.

use serde_json::{Value, json};

use super::chest;
use crate::harness::{Folder, Run};

fn room(layers: &[(&str, &str)], objects: &[Value]) -> Value {
    let mut room = json!({ "grid": ["...."] });
    if !layers.is_empty() {
        room["layers"] =
            layers.iter().map(|(name, row)| json!({ "name": name, "grid": [row] })).collect();
    }
    if !objects.is_empty() {
        room["objects"] = objects.into();
    }
    room
}

fn dish(x: i32, dish: i32) -> Value {
    chest([x, 0], json!({ "dish": dish }))
}

fn run<const N: usize>(command: &str, rooms: [Value; N]) -> (Folder, Run) {
    let (folder, files) = (Folder::empty(), &["0.json", "1.json", "2.json"][..N]);
    files.iter().zip(rooms).for_each(|(file, room)| _ = folder.write(file, room.to_string()));
    let run = folder.run(&[&[command], files].concat());
    (folder, run)
}

fn merged(rooms: [Value; 3]) -> Value {
    let (folder, run) = run("merge", rooms);
    run.succeeds();
    folder.json("1.json")
}

#[test]
fn a_diff_names_each_object_and_layer_that_changed() {
    let lamp = json!({ "type": "lamp", "at": [3, 0] });
    let old = room(&[("rug", "c..."), ("old", "#...")], &[dish(0, 1), dish(1, 2), lamp]);
    let key = json!({ "type": "key", "at": [2, 0] });
    let new = room(&[("rug", ".c.."), ("new", "..#.")], &[dish(3, 2), dish(0, 5), key]);
    let said = run("diff", [old, new]).1.succeeds().stdout;
    for words in [
        "2 cells of layer rug repainted",
        "layer new added",
        "layer old removed",
        "chest@1,0.at [1,0] → [3,0]",
        "chest@0,0.fields.dish 1 → 5",
        "key placed at 2,0",
        "lamp at 3,0 removed",
    ] {
        assert!(said.contains(words), "{words} in {said}");
    }
}

#[test]
fn objects_merge_one_by_one_and_field_by_field() {
    let base = room(&[], &[dish(0, 1), dish(1, 2)]);
    let ours = room(&[], &[dish(2, 1), dish(1, 2), dish(0, 7)]);
    let with_gold = |x| chest([x, 0], json!({ "dish": 2, "gold": 9 }));
    let theirs = room(&[], &[dish(0, 1), with_gold(1), dish(3, 8)]);
    assert_eq!(
        merged([base.clone(), room(&[], &[dish(0, 1), dish(2, 2)]), theirs]),
        room(&[], &[dish(0, 1), with_gold(2), dish(3, 8)])
    );
    assert_eq!(merged([base.clone(), ours.clone(), base]), ours);
    let halves =
        [room(&[], &[dish(0, 1), dish(1, 2)]), room(&[], &[dish(0, 1)]), room(&[], &[dish(1, 2)])];
    assert_eq!(merged(halves), room(&[], &[]));
}

#[test]
fn layers_merge_by_cell_through_a_rename() {
    let base = room(&[("rug", "c...")], &[]);
    let ours = room(&[("carpet", "c..."), ("roof", "###.")], &[]);
    let theirs = room(&[("rug", ".cc.")], &[]);
    assert_eq!(
        merged([base.clone(), ours, theirs.clone()]),
        room(&[("carpet", ".cc."), ("roof", "###.")], &[])
    );
    assert_eq!(
        merged([base, room(&[("rug", "c..c")], &[]), theirs]),
        room(&[("rug", ".ccc")], &[])
    );
}

#[test]
fn two_changes_to_one_field_or_cell_conflict_and_so_does_a_resize() {
    let dishes = [1, 2, 3].map(|id| room(&[], &[dish(0, id)]));
    run("merge", dishes).1.exits(1).says("objects.chest@0,0.fields.dish");
    let rugs = ["....", "c...", "#..."].map(|row| room(&[("rug", row)], &[]));
    run("merge", rugs).1.exits(1).says("layers.rug.grid.0,0");
    let deleted = [room(&[("rug", "....")], &[]), room(&[], &[]), room(&[("rug", "c...")], &[])];
    run("merge", deleted).1.exits(1).says("layers.rug");
    run("merge", [room(&[], &[]), room(&[], &[dish(0, 1)]), json!({ "grid": ["....."] })])
        .1
        .exits(1);
}

#[test]
fn a_projects_own_use_of_the_keys_merges_as_any_other_key() {
    let own =
        |name: &str, objects: Value| json!({ "name": name, "grid": ["."], "objects": objects });
    let [base, ours] = [own("a", json!({ "x": 1 })), own("b", json!({ "x": 1 }))];
    assert_eq!(merged([base, ours, own("a", json!({ "x": 2 }))]), own("b", json!({ "x": 2 })));
}
