//! Content that cannot be played is refused, each flaw at its place.

use bistro_moba::*;

use crate::setup::*;

fn flaws(draft: Draft) -> Vec<String> {
    Content::new(draft).unwrap_err().iter().map(Flaw::to_string).collect()
}

fn marked(name: &str, at: &[[i32; 2]]) -> Draft {
    draft().with_room(|room| _ = room.markers.insert(name.into(), cells(at)))
}

fn routed(at: &[[i32; 2]]) -> Draft {
    draft().with_room(|room| _ = room.routes.insert("lane".into(), cells(at)))
}

#[test]
fn a_map_s_flaw_is_at_its_cell() {
    let pen = [[19, 0], [19, 1], [19, 2], [20, 2], [21, 2], [21, 1], [21, 0]];
    for (draft, flaw) in [
        (routed(&[[2, 7], [30, 7]]), "field:30,7: lane misses the base of red"),
        (routed(&[[38, 7], [9, 7]]), "field:9,7: lane misses the base of blue"),
        (routed(&[[2, 7]]), "field:2,7: lane misses the base of red"),
        (draft().with_walls([[20, 7]]), "field:20,7: lane is blocked"),
        (draft().with_room(|room| room.routes.clear()), "field:0,0: no lane"),
        (marked("red_base", &[]), "field:0,0: no base for red"),
        (marked("red_base", &[[38, 7], [38, 9]]), "field:38,9: a second base for red"),
        (marked("red_tower", &[[30, 14]]), "field:30,14: a tower of red is on no lane"),
        (draft().with_walls([[12, 6]]), "field:12,6: blue_tower is not on open ground"),
        (marked("red_tower", &[[12, 6]]), "field:12,6: red_tower is on another building"),
        (draft().with_walls(pen), "field:20,1: camp cannot be reached"),
    ] {
        assert_eq!(flaws(draft), [flaw]);
    }
}

#[test]
fn a_table_s_flaw_is_at_its_cell() {
    let changes: [(fn(&mut Draft), _); 9] = [
        (|it| it.items[2].price = 399, "items[2].price: its parts cost 400"),
        (|it| it.matches[0].red = vec![WOLF], "matches[0].red: unit 5 is not a Hero"),
        (|it| it.matches[0].blue = vec![HERO; 6], "matches[0].blue: 6 are listed, not from 1 to 5"),
        (|it| it.units[1].stats.speed = 0.0, "units[1].stats.speed: it cannot walk"),
        (|it| it.skills[0].range = 0.0, "skills[0].range: the skill reaches nobody"),
        (
            |it| it.skills[0].kind = SkillType::Enchant,
            "skills[0].effect.state: the skill does nothing",
        ),
        (|it| it.states[0].passives = vec![SkillId(7)], "states[0].passives: skills has no id 7"),
        (|it| it.settings.leash = f64::NAN, "settings.leash: NaN is not from 1 to 20"),
        (|it| it.matches.clear(), "matches: no rows"),
    ];
    for (change, flaw) in changes {
        assert!(flaws(draft().with(change)).contains(&flaw.to_owned()), "{flaw}");
    }
}

#[test]
fn a_recipe_that_loops_is_one_flaw_with_its_path() {
    let looped = draft().with(|it| it.items[0].recipe = vec![ItemId(2)]);
    let found = Content::new(looped).unwrap_err();
    assert_eq!(
        found,
        [Flaw::in_row("items", 0, "recipe", Fault::RecipeLoop([1, 2, 1].map(ItemId).into()))]
    );
}

#[test]
fn recipes_that_double_forty_times_over_are_refused_and_not_worked_through() {
    let chain = (10..50).map(|id| item(id, 0, &[id + 1; 2], 0)).chain([item(50, 0, &[], 0)]);
    assert_eq!(
        flaws(draft().with(|it| it.items.extend(chain)))[0],
        "items[3].recipe: more than 64 parts"
    );
}
