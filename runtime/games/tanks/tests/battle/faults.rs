//! What makes a draft unplayable, and where each flaw is said to be.

use std::sync::Arc;

use bistro_engine::Simulation;
use bistro_engine::bundle::BundleError;
use bistro_engine::world::Grid;
use bistro_tanks::*;
use serde_json::json;

use crate::setup::*;

fn flaws(draft: Draft) -> Vec<String> {
    Content::new(draft).err().unwrap_or_default().iter().map(Flaw::to_string).collect()
}

/// With a ring of this terrain round the base.
fn ringed(value: i32) -> Draft {
    draft().paint(value, 11..15, 23..26).paint(0, 12..14, 24..26)
}

const UNREACHABLE: [&str; 1] = ["field:12,24: no tank can reach or shoot the base of players"];

#[test]
fn a_stage_needs_exactly_one_base_and_a_spawn_for_each_side() {
    let draft = draft().mark("player_spawn", &[]).mark("enemy_spawn", &[]);
    let no_spawns = ["field:0,0: no spawn for players", "field:0,0: no spawn for enemies"];
    let two = flaws(draft.clone().mark("base", &[[12, 24], [2, 2]]));
    assert_eq!(two, [&["field:2,2: a second base for players"], &no_spawns[..]].concat());
    assert_eq!(flaws(draft.mark("base", &[]))[0], "field:0,0: no base for players");
}

#[test]
fn an_arena_needs_them_for_red_and_for_blue() {
    let found = flaws(arena().mark("blue_base", &[]).mark("red_spawn", &[]));
    assert_eq!(found, ["arena:0,0: no base for blue", "arena:0,0: no spawn for red"]);
}

#[test]
fn a_marker_of_the_other_kind_of_stage_is_the_only_flaw() {
    let stray = "field:1,1: the marker red_spawn belongs to the other kind of stage";
    assert_eq!(flaws(draft().mark("red_spawn", &[[1, 1]])), [stray]);
}

#[test]
fn a_tank_must_fit_each_spawn_and_the_base_its_place() {
    let spawns = [[25, 0], [i32::MAX, -1], [11, 23], [4, 4], [8, 4]];
    let found = flaws(draft().mark("enemy_spawn", &spawns).paint(BRICK, 5..6, 5..6).paint(
        GRASS,
        8..10,
        4..6,
    ));
    let blocked =
        spawns[..4].iter().map(|[x, y]| format!("field:{x},{y}: a tank of enemies does not fit"));
    assert_eq!(found, Vec::from_iter(blocked));
    assert_eq!(
        flaws(draft().paint(STEEL, 13..14, 25..26)),
        ["field:12,24: the base of players does not fit"]
    );
}

#[test]
fn a_base_is_in_reach_through_brick_and_across_water_but_not_through_steel() {
    assert_eq!([BRICK, WATER].map(|it| flaws(ringed(it)).len()), [0, 0]);
    assert_eq!([STEEL, WALL].map(|it| flaws(ringed(it))), [UNREACHABLE; 2]);
    let breaking = |value| flaws(ringed(value).with(|it| it.tanks[2].power = 4)).len();
    assert_eq!([STEEL, WALL].map(breaking), [0, 1]);
}

#[test]
fn a_base_is_out_of_reach_if_no_tank_can_get_in_line_with_it() {
    let moat = draft().paint(WATER, 0..26, 10..12);
    assert_eq!(flaws(moat.clone()).len(), 0);
    assert_eq!(flaws(moat.paint(STEEL, 12..14, 20..21)), UNREACHABLE);
    let gap = |width: usize| flaws(draft().paint(STEEL, width..26, 10..11));
    assert_eq!([gap(1), gap(2)], [&UNREACHABLE[..], &[]]);
}

#[test]
fn a_field_is_twenty_six_cells_square_and_a_shared_one_is_reported_once() {
    let mut draft = draft();
    Arc::make_mut(&mut draft.world).rooms[0].grid = Grid::new(13, 21, vec![0; 273], &[0]).unwrap();
    draft.stages.push(Stage { id: StageId(2), ..draft.stages[0].clone() });
    assert_eq!(flaws(draft), ["field:0,0: the field is 13 × 21, not 26 × 26"]);
}

#[test]
fn each_flaw_of_a_table_names_its_row_and_column() {
    type Change = fn(&mut Draft);
    let cases: [(Change, &str); 15] = [
        (|it| it.stages.clear(), "stages: no rows"),
        (|it| it.tanks[3].id = TARGET, "tanks[3].id: an earlier row has the same id"),
        (|it| it.tanks[1].speed = f64::NAN, "tanks[1].speed: NaN is not from 0 to 30"),
        (|it| it.tanks[2].death = Some(EffectId(7)), "tanks[2].death: effects has no id 7"),
        (|it| it.tanks[0].upgrade = Some(TARGET), "tanks[0].upgrade: tank 3 is not a player's"),
        (|it| drop(it.tanks.drain(..2)), "tanks: no tank is a player's"),
        (|it| it.powerups[1].weight = 0, "powerups[1].weight: 0 is not from 1 to 10000"),
        (|it| it.effects[0].seconds = 9.0, "effects[0].seconds: 9 is not from 0 to 3"),
        (|it| it.stages[0].room = "moon".into(), "stages[0].room: there is no room moon"),
        (|it| it.stages[0].enemies.clear(), "stages[0].enemies: no enemies"),
        (|it| it.stages[0].enemies.push(DEFENDER), "stages[0].enemies: tank 1 is not an enemy"),
        (
            |it| it.stages[0].powerups = vec![PowerupId(9); 2],
            "stages[0].powerups: powerups has no id 9",
        ),
        (|it| it.players.clear(), "stages[0].enemy_player: players has no id 1"),
        (|it| it.players[0].name.clear(), "players[0].name: no name"),
        (
            |it| it.settings.time_limit_seconds = 0.0,
            "settings.time_limit_seconds: 0 is not from 1 to 3600",
        ),
    ];
    for (change, expected) in cases {
        assert_eq!(flaws(draft().with(change)), [expected]);
    }
}

#[test]
fn a_bundle_with_only_tanks_and_stages_loads_and_a_flawed_one_is_refused() {
    let world = draft().world;
    let load = |enemies| {
        Battle::load(|path| {
            let json = match path {
                "manifest.json" => json!({"format": 1, "game": "tanks"}),
                "config/world.json" => world.to_world_json(),
                "config/position.json" => json!({"field": world.rooms[0].grid.values()}),
                "config/tanks.json" => {
                    json!([{"id": 1, "side": "player"}, {"id": 2, "side": "enemy"}])
                }
                "config/stages.json" => json!([{"id": 1, "room": "field", "enemies": [enemies]}]),
                _ => return None,
            };
            Some(json.to_string().into_bytes())
        })
    };
    assert_eq!(load(2).unwrap().room_of(StageId(1)).unwrap().id, "field");
    assert!(matches!(load(5), Err(BundleError::Unplayable(flaws)) if flaws.len() == 1));
}
