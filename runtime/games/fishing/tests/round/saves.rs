//! Saves, edits to a running round, and the engine's conformance suite at the ends of each range.

use bistro_engine::conformance::Case;
use bistro_engine::{Chance, Describe, Millis, Save, Simulation};
use bistro_fishing::*;
use serde_json::{Value, json};

use crate::setup::*;

/// Tails and crowds at once, in a pond with a rock.
fn busy() -> Draft {
    let mode = json!({
        "rivals": [HUNTER, FEEDER, WANDERER], "fish": 60, "tail": 6, "followers": 3,
        "return_seconds": 2, "revival": true, "join_seconds": 0.1, "limit_seconds": 25,
    });
    let world = pond(40, 40, |x, y| (15..20).contains(&x) && (20..25).contains(&y));
    Draft { world, ..draft(mode) }
}

/// Each number of the settings, the mode, a spawn and a personality is as far as it is allowed to
/// go, up or down.
fn extreme(chance: &mut Chance) -> Content {
    let mut draft = busy();
    let rows = (&draft.settings, &draft.modes[0], &draft.spawns[0], &draft.personalities[1]);
    let mut rows = json!(rows);
    let keys = (0..4)
        .flat_map(|row| rows[row].as_object().unwrap().keys().map(move |key| (row, key.clone())));
    for (row, key) in Vec::from_iter(keys) {
        if !rows[row][&key].is_number() || ["id", "chance", "fish"].contains(&key.as_str()) {
            continue;
        }
        let is_whole = rows[row][&key].is_i64();
        let mut value: f64 = chance.pick(&[-1e9, 1e9]);
        loop {
            rows[row][&key] = if is_whole { json!(value as i64) } else { json!(value) };
            (draft.settings, draft.modes[0], draft.spawns[0], draft.personalities[1]) =
                from(rows.clone());
            match Content::new(draft.clone()).err().map(|flaws| flaws[0].fault.clone()) {
                Some(Fault::Row(bistro_engine::rows::RowFault::OutOfRange {
                    min, max, ..
                })) => {
                    // The least radius may not pass the largest.
                    value = if key == "min_radius" { 0.2 } else { value.clamp(min, max) };
                }
                _ => break,
            }
        }
    }
    Content::new(draft).unwrap()
}

#[test]
fn it_conforms_on_any_numbers_that_are_allowed() {
    let mut chance = Chance(1);
    for seed in 0..6 {
        let content = if seed == 0 { Content::new(busy()).unwrap() } else { extreme(&mut chance) };
        let edits = vec![extreme(&mut chance), Content::new(draft(json!({}))).unwrap()];
        let (scenario, players) = (Scenario::default(), vec![PersonalityId(HUNTER)]);
        let length = Millis(if seed == 0 { 30_000 } else { 8000 });
        Case::<Round> { content, scenario, players, edits, length, seed }.check::<Screen>();
    }
}

fn garble(json: &mut Value, chance: &mut Chance) {
    match json {
        Value::Array(items) if !items.is_empty() => {
            let index = chance.below(items.len());
            if chance.below(6) == 0 {
                items.truncate(index)
            } else {
                garble(&mut items[index], chance)
            }
        }
        Value::Object(keys) => {
            let index = chance.below(keys.len());
            keys.values_mut().skip(index).take(1).for_each(|value| garble(value, chance));
        }
        _ => {
            let numbers =
                [-1, 0, 1, 200, 255, 65_535, 10_000_000, 999_999_999, i32::MIN.into(), i64::MAX];
            *json =
                if chance.below(8) == 0 { json!(u64::MAX) } else { json!(chance.pick(&numbers)) };
        }
    }
}

#[test]
fn a_damaged_save_is_refused_or_plays() {
    let mut pond =
        Pond::of(Draft { modes: vec![Mode { fish: 8, ..busy().modes.remove(0) }], ..busy() });
    let (whole, mut chance, mut played) = (pond.pass(9.0).save(), Chance(7), 0);
    for _ in 0..600 {
        let mut json = whole.clone();
        garble(
            &mut json[chance.pick(&["swimmers", "swimmers", "fish", "tick", "countdown"])],
            &mut chance,
        );
        if let Ok(save) = Save::<Round>::from_json(json.to_string().as_bytes()) {
            pond.round = Round::migrate(&save, pond.round.content().clone()).0;
            pond.pass(0.5).round.description();
            crate::screen::Window::new(pond.round.clone());
            played += 1;
        }
    }
    assert!((100..500).contains(&played), "{played}");
}

#[test]
fn an_edit_reaches_the_fish_and_the_swimmers_at_once() {
    let mut pond = Pond::new(json!({"rivals": [STILL, STILL], "fish": 200, "return_seconds": 5}));
    pond.pass(1.0).edit(|draft| {
        draft.world = crate::setup::pond(120, 40, |x, y| x >= 60 || (x, y) == (30, 30));
        (draft.spawns[0].size, draft.modes[0].fish) = (7, 50);
        draft.modes[0].rivals.pop();
    });
    assert_eq!([pond.round.swimmers().len(), pond.round.fish().count()], [2, 50]);
    let is_right =
        |it: &Fish| it.at.x < 60 * CELL && (it.spawn == Some(SpawnId(FOOD))) == (it.score == 7);
    assert!(pond.round.fish().all(is_right));
    assert_eq!(pond.put(0, at(90, 20), 5).swimmer(0).at, at(59, 20));
}

#[test]
fn a_save_follows_a_renamed_spawn_and_mode() {
    let mut pond = Pond::new(json!({"fish": 50}));
    let food =
        |pond: &Pond, id| pond.round.fish().filter(|it| it.spawn == Some(SpawnId(id))).count();
    let before = food(pond.pass(1.0), FOOD);
    let gone = pond.edit(|draft| {
        (draft.spawns[0].id, draft.modes[0].id) = (SpawnId(70), ModeId(8));
        draft.renames = from(json!([
            {"kind": "row", "table": "spawns", "from": FOOD, "to": 70},
            {"kind": "row", "table": "modes", "from": 1, "to": 8},
        ]));
    });
    assert_eq!((gone, food(&pond, 70), pond.round.phase()), (vec![], before, Phase::Playing));
}

#[test]
fn what_is_gone_is_named_and_the_round_goes_on() {
    let mut pond = Pond::new(json!({"fish": 100}));
    pond.apply(Command::Computer { swimmer: 0, personality: PersonalityId(WANDERER) }).unwrap();
    let gone = pond.pass(1.0).edit(|draft| {
        draft.spawns[0].chance += draft.spawns.remove(1).chance;
        draft.personalities.pop();
        draft.rivals.pop();
    });
    assert_eq!(gone, [Gone::Personality(PersonalityId(WANDERER)), Gone::Spawn(SpawnId(URCHIN))]);
    assert_eq!(pond.swimmer(0).driver, Some(Driver::Computer(PersonalityId(STILL))));
    assert_eq!(pond.edit(|draft| draft.modes[0].id = ModeId(2)), [Gone::Mode(ModeId(1))]);
    assert_eq!(pond.round.phase(), Phase::Waiting);
}
