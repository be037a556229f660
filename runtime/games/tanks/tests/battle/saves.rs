//! Hashes, and saves that have been damaged.

use bistro_engine::format::FormatError;
use bistro_engine::view::{Frame, Input, Language, View};
use bistro_engine::{BuiltInPlayers, Chance, Computer, Millis, Save, Simulation};
use bistro_tanks::*;
use serde_json::{Value, json};

use crate::screen::NoArt;
use crate::setup::*;

fn played(draft: Draft, stage: i64, seconds: u64) -> Battle {
    let mut battle = Battle::start(draft.content(), &Scenario { stage: Some(StageId(stage)) }, 7);
    let mut computer = BuiltInPlayers::take_over(&["expert".into()], &battle, 7);
    computer.play(&mut battle, Millis(1000 * seconds), |_, _| {}, |_, _| {});
    battle
}

/// If this fails, old recordings no longer verify: raise `RULES`.
#[test]
fn hashes_are_pinned() {
    let hashes = [
        played(campaign(), 1, 20).state_hash(),
        played(campaign(), 3, 10).state_hash(),
        Battle::content_hash(&campaign().content()),
    ];
    assert_eq!(
        (Battle::RULES, hashes.map(|it| format!("{it:016x}"))),
        (1, ["df19364ebace20f4", "8bd24999dcbfa026", "372ca76ce06d2f19"].map(String::from))
    );
}

#[test]
fn effects_names_and_art_change_no_hash_and_a_speed_does() {
    let hashes = |draft: Draft| {
        [Battle::content_hash(&draft.clone().content()), played(draft, 1, 20).state_hash()]
    };
    let restyled = campaign().with(|it| {
        (it.effects[0].particles, it.effects[0].seconds) = (0, 2.0);
        (it.tanks[3].death, it.tanks[3].name) = (Some(EffectId(1)), "Other".into());
        it.settings.brick_sprite = Some("bricks".into());
    });
    let (plain, quicker) =
        (hashes(campaign()), hashes(campaign().with(|it| it.tanks[3].speed = 4.0)));
    assert_eq!(hashes(restyled), plain);
    assert!(plain[0] != quicker[0] && plain[1] != quicker[1]);
}

#[test]
fn an_impossible_save_is_refused_by_its_key() {
    let save = played(campaign(), 1, 5).json();
    for (pointer, value, key) in [
        ("/tanks/0/at/0", json!(-5), "tanks"),
        ("/tanks/0/seat", json!(2), "tanks"),
        ("/tanks/0/mind/route", json!([[40, 0]]), "tanks"),
        ("/tick", json!(u32::MAX), "tick"),
        ("/seats", json!([]), "seats"),
    ] {
        let mut damaged = save.clone();
        *damaged.pointer_mut(pointer).unwrap() = value;
        let read = Save::<Battle>::from_json(damaged.to_string().as_bytes());
        assert_eq!(read.err(), Some(FormatError::Impossible(key.into())), "{pointer}");
    }
}

/// The JSON pointer of every value.
fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(index, it)| pointers(it, format!("{path}/{index}"), found)),
        Value::Object(keys) => {
            keys.iter().for_each(|(key, it)| pointers(it, format!("{path}/{key}"), found))
        }
        _ => {}
    }
    found.push(path);
}

#[test]
fn a_damaged_save_is_refused_or_plays_on() {
    let numbers = [
        -1,
        0,
        1,
        3,
        24,
        4096,
        106_496,
        i32::MAX.into(),
        i32::MIN.into(),
        u32::MAX.into(),
        i64::MAX,
    ];
    let others = [
        json!(null),
        json!([]),
        json!(true),
        json!("blue"),
        json!("enemies"),
        json!("é".repeat(26)),
        json!("S7".repeat(26)),
    ];
    let values = Vec::from_iter(numbers.map(Value::from).into_iter().chain(others));
    let (mut chance, mut accepted) = (Chance(1), 0);
    for battle in [played(campaign(), 1, 9), played(campaign(), 3, 6)] {
        let (save, mut places) = (battle.json(), Vec::new());
        pointers(&save, String::new(), &mut places);
        for place in places.iter().flat_map(|place| [place; 3]) {
            let mut damaged = save.clone();
            *damaged.pointer_mut(place).unwrap() = values[chance.below(values.len())].clone();
            let Ok(read) = Save::from_json(damaged.to_string().as_bytes()) else { continue };
            let mut battle = Battle::migrate(&read, battle.content().clone()).0;
            let show = |frame: Frame| Screen::default().show(&battle, frame);
            Frame::run(Screen::SIZE, &Input::default(), &NoArt, Language::English, show);
            battle.run(240);
            accepted += 1;
        }
    }
    assert!(accepted > 200, "only {accepted} were played");
}
