//! Formats 1 and 2, side by side.

use std::collections::BTreeMap;

use bistro_runtime::FormatError;
use bistro_runtime::content::*;
use bistro_runtime::game::*;
use serde_json::{Value, json};

use crate::kitchen::*;
use crate::tables::*;

fn bundle(format: u64) -> Value {
    let draft = draft();
    let cells = draft.world.rooms.iter().map(|room| (&room.id, room.grid.values()));
    json!({
        "manifest": { "format": format }, "world": draft.world.to_world_json(),
        "position": BTreeMap::from_iter(cells), "settings": {},
        "foods": draft.foods, "skins": draft.skins, "furniture": draft.furniture,
    })
}

fn load(bundle: &Value) -> Result<Content, BundleError> {
    Content::from_bundle(|path| {
        let name = path.trim_start_matches("config/").strip_suffix(".json")?;
        Some(bundle.get(name)?.to_string().into())
    })
}

#[test]
fn in_format_1_the_new_names_are_the_projects_own_whatever_they_hold() {
    for own in [json!("heavy"), json!(3), json!(["served:5"]), json!({ "a": null })] {
        let mut files = bundle(1);
        for name in ["requires", "stars", "weight"] {
            (files["foods"][1][name], files["skins"][1][name]) = (own.clone(), own.clone());
        }
        (files["settings"]["offline_rate"], files["upgrades"]) = (own.clone(), own);
        assert_eq!(load(&files), Ok(content(|_| {})));
    }
    assert_eq!(Play::new(|_| {}).refusal(Command::Away(HOUR)), Refusal::Unknown);
}

#[test]
fn in_format_2_they_are_read_and_a_null_is_a_blank() {
    let mut files = bundle(2);
    (files["skins"][1]["weight"], files["skins"][0]["weight"]) = (json!(3), Value::Null);
    files["foods"][1]["requires"] = json!(["served:5"]);
    files["upgrades"] = json!([{
        "id": 1, "name": "", "icon": null, "group": "a", "price": 1, "effect": "tip", "value": 2, "target": null,
    }]);
    let content = load(&files).unwrap();
    assert_eq!(Vec::from_iter(content.draft().skins.iter().map(|skin| skin.weight)), [1.0, 3.0]);
    assert_eq!(content.conditions(NOODLES), [Condition::Served(5)]);
    assert_eq!(content.upgrade(UpgradeId(1)).unwrap().level, 1);
    files["upgrades"][0]["effect"] = json!("luck");
    assert!(matches!(load(&files), Err(BundleError::Unreadable("config/upgrades.json", _))));
    assert_eq!(
        load(&bundle(3)),
        Err(BundleError::Unreadable("manifest.json", FormatError::Newer(3)))
    );
}

#[test]
fn saves_and_recordings_have_their_contents_format() {
    for format in [1, 2] {
        let content = content(|draft| draft.format = format);
        let save = Game::new(content.clone(), 1).save();
        let recording =
            Recording::new(&content, Start::Save(save.clone()), Vec::new(), seconds(9.0));
        let text = Recording::from_json(recording.to_json().as_bytes()).unwrap().to_json();
        let (save, file): (Value, Value) = (save.to_json().parse().unwrap(), text.parse().unwrap());
        assert_eq!(
            [&save["format"], &file["format"], &file["start"]["save"]["format"]],
            [format; 3]
        );
    }
}

#[test]
fn a_project_that_only_moves_to_format_2_keeps_its_saves_and_recordings() {
    let (mut old, moved) = (Play::new(|_| {}), content(|draft| draft.format = 2));
    let save =
        Save::from_json(old.buys(VASE).until(40.0).game.save().to_json().as_bytes()).unwrap();
    let (mut game, gone) = migrate(&save, moved.clone());
    game.advance_to(seconds(99.0), |_, _| {});
    assert_eq!((game.hash(), gone), (old.until(99.0).game.hash(), vec![]));
    let recording = Recording::new(old.game.content(), Start::Seed(1), Vec::new(), seconds(60.0));
    assert_eq!(recording.content_hash(), moved.gameplay_hash());
    assert_eq!(recording.verify(moved).0, Verdict::Same);
}

#[test]
fn all_that_format_2_plays_is_in_the_gameplay_hash() {
    let changes: [fn(&mut Draft); 8] = [
        |_| {},
        |draft| draft.settings.offline_hours = 3.0,
        |draft| draft.skins[0].weight = 2.0,
        |draft| draft.foods[0].stars = 1,
        |draft| draft.foods[1].requires = texts("served:1"),
        |draft| draft.upgrades = numbered(json!([{ "effect": "tip", "value": 2 }])),
        |draft| draft.boosts = numbered(json!([{ "effect": "offline", "value": 2 }])),
        shutter_garden,
    ];
    let hashes = changes.map(|change| content(in_format_2(change)).gameplay_hash());
    assert_eq!(std::collections::BTreeSet::from(hashes).len(), 8);
}

#[test]
fn a_damaged_save_of_format_2_is_not_taken_for_a_later_one() {
    let save = play(|_| {}).game.save().to_json().replace("\"wallet\"", "\"purse\"");
    assert!(matches!(Save::from_json(save.as_bytes()), Err(FormatError::Malformed(_))));
}
