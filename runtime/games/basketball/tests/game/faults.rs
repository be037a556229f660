//! Content that cannot be played, and where each fault is.

use bistro_basketball::*;

use crate::setup::*;

fn flaws(change: impl FnOnce(&mut Draft)) -> Vec<String> {
    let mut draft = draft();
    change(&mut draft);
    Content::new(draft).unwrap_err().iter().map(Flaw::to_string).collect()
}

#[test]
fn a_loop_is_reported_once_at_its_first_row() {
    let under = |row: usize, id| flaws(|it| it.tree[row].parent = Some(NodeId(id)));
    assert_eq!(under(1, 8), ["tree[1].parent: the nodes [2, 8, 4] are under each other"]);
    assert_eq!(under(3, 4), ["tree[3].parent: the nodes [4] are under each other"]);
    assert_eq!(under(0, 2), ["tree[0].parent: the nodes [1, 2] are under each other"]);
}

#[test]
fn rows_that_make_no_single_tree_are_faults_at_their_cells() {
    assert_eq!(
        flaws(|it| it.tree[1].parent = None),
        ["tree[1].parent: node 1 is the root already"]
    );
    assert_eq!(
        flaws(|it| it.tree[4].parent = Some(NodeId(99))),
        ["tree[4].parent: tree has no id 99"]
    );
    assert_eq!(
        flaws(|it| it.tree[4].parent = Some(NodeId(3))),
        ["tree[4].parent: nothing can be under has_ball"]
    );
    assert_eq!(flaws(|it| it.tree[5].value = Some(2.0)), ["tree[5].value: dunk takes no value"]);
    assert_eq!(flaws(|it| it.tree.clear()), ["tree: no rows"]);
    let deep = Vec::from_iter((0..40).map(|depth| "  ".repeat(depth) + "not")).join("\n");
    assert_eq!(flaws(|it| it.tree = tree(&deep)), ["tree[33].parent: more than 32 deep"]);
}

#[test]
fn a_level_needs_every_gate_and_a_sprite_its_point() {
    assert_eq!(
        flaws(|it| it.levels[1].block.delay = None),
        ["levels[1].block.delay: level 2 lacks a gate"]
    );
    let off_the_picture = |it: &mut Draft| {
        it.points.0.get_mut("hoop").unwrap().points.insert(RIM.into(), [201, 0]);
    };
    assert_eq!(flaws(off_the_picture), ["settings.hoop_sprite: hoop has no point rim inside it"]);
}

#[test]
fn a_court_is_the_same_on_both_sides() {
    let court = |hoops: &[_], tip_off: &[_]| {
        flaws(|it| it.world = world(vec![room("gym", hoops, tip_off)]))
    };
    let (hoops, tip_off) = ([[1, 4], [30, 4]], [[14, 4], [17, 4]]);
    assert_eq!(court(&hoops[..1], &tip_off), ["gym:1,4: not two of the marker hoop"]);
    assert_eq!(court(&hoops, &[[14, 4], [18, 4]]), ["gym:18,4: the tip-off is not in the middle"]);
    assert!(
        court(&[[1, 4], [30, 5]], &tip_off)[0].starts_with("gym:30,5: the marker hoop is not on")
    );
    assert!(court(&[[1, 4], [70, 4]], &tip_off)[0].starts_with("gym:70,4: the hoops are 69 cells"));
    assert_eq!(court(&[[-1, 4], [30, 4]], &tip_off), ["gym:-1,4: the court is blocked"]);
}
