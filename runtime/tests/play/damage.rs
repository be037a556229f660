//! Damaged saves, recordings and bundles give an error or a sound game, and never a panic.

use std::collections::BTreeMap;

use bistro_runtime::FormatError;
use bistro_runtime::content::*;
use bistro_runtime::game::*;
use serde_json::{Value, json};

use crate::kitchen::*;
use crate::players::played;

/// A game with a queue, walkers, piles, a flight, tasks and achievements.
fn busy() -> Game {
    let mut play = Play::new(|draft| {
        (
            draft.settings.arrival_seconds,
            draft.settings.max_customers,
            draft.settings.daily_task_count,
        ) = (4.0, 6, 1);
        draft.achievements = rows(
            json!([{ "id": 1, "name": "", "kind": "serve", "next": 2 }, { "id": 2, "name": "", "kind": "earn" }]),
        );
        draft.daily_tasks = rows(json!([{ "id": 1, "name": "", "kind": "serve", "count": 9 }]));
    });
    let pile =
        play.does(Command::NewDate(Date(5))).buys(VASE).buys(CLOCK).until(44.0).game.piles()[0].id;
    play.does(Command::Collect(pile));
    play.game
}

/// The document with each of its values in turn replaced by each of some awkward ones.
fn mutations(document: &Value) -> Vec<Value> {
    fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
        match value {
            Value::Array(items) => items
                .iter()
                .take(6)
                .enumerate()
                .for_each(|(index, item)| pointers(item, format!("{path}/{index}"), found)),
            Value::Object(keys) => {
                keys.iter().for_each(|(key, item)| pointers(item, format!("{path}/{key}"), found))
            }
            _ => {}
        }
        found.push(path);
    }
    let mut paths = Vec::new();
    pointers(document, String::new(), &mut paths);
    let mutate = |path: &String| {
        let awkward = match document.pointer(path).unwrap() {
            Value::Number(_) => json!([0, 1, -1, i32::MAX, 1u64 << 53, i64::MAX, u64::MAX]),
            Value::String(_) => json!(["", "table1", "vase", "garden", "queueing"]),
            Value::Array(items) => json!([[], ([&items[..], &items[..]].concat())]),
            _ => json!([null]),
        };
        let changed = awkward.as_array().unwrap().iter().map(|value| {
            let mut changed = document.clone();
            *changed.pointer_mut(path).unwrap() = value.clone();
            changed
        });
        changed.collect::<Vec<_>>()
    };
    paths.iter().flat_map(mutate).collect()
}

fn play_on(mut game: Game) {
    assert_sound(&game);
    for command in game
        .piles()
        .iter()
        .map(|pile| Command::Collect(pile.id))
        .chain([Command::Invite])
        .collect::<Vec<_>>()
    {
        let _ = game.apply(command, |_, _| {});
    }
    played("active", |_| {}, &mut game, 70, 70);
    assert_sound(&game);
    game.hash();
}

fn bundle(content: &Content) -> Value {
    let draft = content.draft();
    let cells = draft.world.rooms.iter().map(|room| (&room.id, room.grid.values()));
    json!({
        "manifest": { "format": 1 }, "world": draft.world.to_world_json(), "position": BTreeMap::from_iter(cells),
        "foods": draft.foods, "skins": draft.skins, "furniture": draft.furniture, "settings": draft.settings,
        "achievements": draft.achievements, "daily_tasks": draft.daily_tasks,
    })
}

fn load(bundle: &Value) -> Result<Content, BundleError> {
    Content::from_bundle(|path| {
        Some(
            bundle
                .get(path.trim_start_matches("config/").strip_suffix(".json")?)?
                .to_string()
                .into(),
        )
    })
}

#[test]
fn no_damaged_save_can_break_the_game() {
    let (game, mut outcomes) = (busy(), BTreeMap::<_, u32>::new());
    for damaged in mutations(&game.save().to_json().parse().unwrap()) {
        let save = Save::from_json(damaged.to_string().as_bytes());
        *outcomes.entry(save.is_ok()).or_default() += 1;
        save.into_iter().for_each(|save| play_on(migrate(&save, game.content().clone()).0));
    }
    assert!(outcomes[&true] > 100 && outcomes[&false] > 100, "{outcomes:?}");
}

#[test]
fn no_damaged_recording_can_break_a_replay() {
    let content = busy().content().clone();
    let commands = vec![
        (seconds(1.0), Command::Invite),
        (seconds(2.0), Command::Give { gold: 1, diamonds: 1 }),
    ];
    let recording = Recording::new(&content, Start::Seed(1), commands, seconds(9.0));
    let damaged = mutations(&recording.to_json().parse().unwrap());
    let readable =
        damaged.iter().filter_map(|json| Recording::from_json(json.to_string().as_bytes()).ok());
    let verdicts: Vec<_> =
        readable.map(|read| (read.verify(content.clone()).0, read.compare(&recording))).collect();
    assert!(verdicts.iter().any(|verdict| matches!(verdict, (Verdict::Differs(_), Some(_)))));
}

#[test]
fn no_damaged_bundle_can_break_the_game() {
    let loaded: Vec<_> = mutations(&bundle(busy().content()))
        .iter()
        .filter_map(|damaged| load(damaged).ok())
        .collect();
    assert!(loaded.len() > 100);
    for content in loaded {
        let mut game = Game::new(content, 1);
        game.apply(Command::OwnEverything, |_, _| {}).unwrap();
        play_on(game);
    }
}

#[test]
fn a_bundle_loads_as_the_content_it_was_made_from() {
    let content = content(|draft| {
        world(draft).rooms[1].grid =
            Grid::new(5, 2, vec![1, 1, 1, 1, 1, 0, 3, 3, 0, 0], &[0, 3]).unwrap()
    });
    assert_eq!(load(&bundle(&content)), Ok(content));
}

#[test]
fn errors_say_what_is_wrong() {
    let save = busy().save().to_json();
    let read = |text: &str| Save::from_json(text.as_bytes()).unwrap_err();
    assert_eq!(read("{\"format\": 2, \"now\": \"later\"}"), FormatError::Newer(2));
    assert_eq!(
        read(&save.replace("\"wallet\":330", "\"wallet\":999")),
        FormatError::Impossible("gold".into())
    );
    assert!(read(&save[..save.len() / 2]).to_string().starts_with("EOF while parsing"));
    assert!(matches!(read(&"[".repeat(100_000)), FormatError::Malformed(_)));

    let mut files = bundle(&content(|_| {}));
    files["position"]["hall"] = json!([0]);
    assert_eq!(
        load(&files).unwrap_err().to_string(),
        "config/position.json: the value of `hall` is impossible"
    );
    files.as_object_mut().unwrap().remove("world");
    assert_eq!(load(&files), Err(BundleError::Missing("config/world.json")));
}
