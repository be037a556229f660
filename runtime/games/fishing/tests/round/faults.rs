//! Content that cannot be played is refused, at its place.

use std::sync::Arc;

use bistro_fishing::*;
use serde_json::json;

use crate::setup::*;

fn flaws(change: impl FnOnce(&mut Draft)) -> Vec<String> {
    let mut draft = draft(json!({}));
    change(&mut draft);
    Content::new(draft).unwrap_err().iter().map(ToString::to_string).collect()
}

#[test]
fn a_table_s_flaw_is_at_its_cell() {
    let cases: [(fn(&mut Draft), _); 9] = [
        (|it| it.spawns[1].chance = 15, "spawns.chance: the chances add up to 95, not 100"),
        (|it| it.modes.clear(), "modes: modes has no rows"),
        (|it| it.modes[0].room = "sea".into(), "modes[0].room: there is no room sea"),
        (|it| it.modes[0].fish = 9601, "modes[0].fish: the room holds only 9600 fish"),
        (|it| it.modes[0].rivals = vec![RivalId(9)], "modes[0].rivals: rivals has no id 9"),
        (
            |it| it.modes[0].rivals = vec![RivalId(1); 121],
            "modes[0].rivals: 121 rivals are more than 120",
        ),
        (
            |it| it.personalities[2].name = "hunter".into(),
            "personalities[2].name: an earlier row is called hunter too",
        ),
        (|it| it.settings.max_radius = 7.0, "settings.max_radius: 7 is not from 0.45 to 6"),
        (|it| it.settings.speed = f64::NAN, "settings.speed: NaN is not from 0.5 to 15"),
    ];
    for (change, wanted) in cases {
        assert_eq!(flaws(change), [wanted]);
    }
}

#[test]
fn radii_that_cross_are_both_named() {
    let wanted = [
        "settings.min_radius: 5 is not from 0.2 to 3",
        "settings.max_radius: 3 is not from 5 to 6",
    ];
    assert_eq!(flaws(|it| it.settings.min_radius = 5.0), wanted);
}

#[test]
fn a_room_s_flaw_is_at_its_marker() {
    let with_rock = |is_rock: fn(i32, i32) -> bool| flaws(|it| it.world = pond(120, 40, is_rock));
    assert_eq!(
        with_rock(|x, y| (x, y) == (10, 10)),
        ["pond:10,10: player_start is not in the water"]
    );
    assert_eq!(with_rock(|x, _| x == 4), ["pond:3,36: rival_start is cut off from the player"]);
    assert_eq!(
        flaws(|it| Arc::make_mut(&mut it.world).rooms[0].markers.clear()),
        ["pond:0,0: no player_start", "pond:0,0: no rival_start"]
    );
}
