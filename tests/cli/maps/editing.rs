//! Saving rooms and doors, and the edits that lead there.

use bistro_pipeline::config::{Terrain, Terrains};
use bistro_pipeline::maps::operations;
use bistro_pipeline::project::{Project, Sources};
use bistro_pipeline::room_files::{DoorList, Grid, RoomDoc, RoomEdit, RoomLayer};
use bistro_runtime::content::Cell;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::harness::fixture;

const ROOM: &str = r###"{
  "name": "大厅",
  "tags": ["festival"],
  "page": [0, -1],
  "cell_size": 55.5,
  "origin": [0, 58],
  "grid": [
    "#..",
    "..#"
  ],
  "markers": {
    "waiter": [[1, 0], [2, 0]]
  },
  "furniture": [
    {"group": "table1", "at": [1, 1], "spot": [0, 1], "offset": [0, -4], "z": {"layer": 2}}
  ],
  "music": "hall.mp3"
}
"###;

const DOORS: &str = r#"[
  {"a": {"room": "mid", "at": [0, 3], "facing": "w"}, "b": {"room": "up", "at": [6, 3]}, "one_way": true},
  {"a": {"room": "mid", "at": [1, 3]}, "b": {"room": "up", "at": [5, 3]}, "tags": ["x"], "note": 1}
]
"#;

fn tiny() -> Sources {
    Project::open(&fixture("cases/tiny")).unwrap().sources().clone()
}

#[test]
fn saved_text_has_one_thing_a_line_and_keeps_unknown_keys() {
    let squeezed =
        |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap().to_string();
    assert_eq!(RoomDoc::parse("", &squeezed(ROOM)).unwrap().to_text(), ROOM);
    assert_eq!(DoorList::parse("", &squeezed(DOORS)).unwrap().to_text(), DOORS);
    assert_eq!(DoorList::default().to_text(), "[]\n");
}

#[test]
fn filling_the_largest_room_is_a_small_edit() {
    let [old, new] = ['.', '#'].map(|symbol| RoomDoc::new(Grid::filled([1024, 1024], symbol)));
    let as_layer = |room: &RoomDoc| RoomDoc {
        layers: vec![RoomLayer::new("a", room.grid.clone())],
        ..old.clone()
    };
    for edit in [RoomEdit::between(&old, &new), RoomEdit::between(&as_layer(&old), &as_layer(&new))]
    {
        let bytes = serde_json::to_vec(&edit).unwrap().len();
        assert!(bytes < 64 * 1024, "{bytes} bytes");
    }
}

#[test]
fn an_id_must_suit_a_file_on_every_system() {
    for id in ["", " a", "a/b", "a:b", "..", ".a", "CON", "MID", "~$a"] {
        assert!(operations::check_new_id(&tiny(), id).is_err(), "{id:?}");
    }
    operations::check_new_id(&tiny(), "二楼 east").unwrap();
}

#[test]
fn a_room_is_not_deleted_while_its_doors_cannot_follow() {
    let mut sources = tiny();
    sources.put_bytes("doors.json", bistro_base::disk::Blob::new("[{"));
    assert!(sources.try_edit(|draft| operations::delete_room(draft, "mid")).is_err());
}

#[test]
fn shrinking_a_room_loses_no_door_or_furniture() {
    let mut draft = tiny();
    operations::resize_room(&mut draft, &Terrains::default(), "left1", [4, 4], [0, 0]).unwrap();
    assert_eq!(draft.doors().unwrap().pairs[0].b.at, Cell::new(3, 3));
    assert_eq!(draft.room("left1").unwrap().furniture[0].at, Cell::new(1, 3));
}

#[test]
fn defining_a_terrain_keeps_the_rest_of_the_config() {
    let mut draft = tiny();
    let before =
        "format = 1 # keep\n\n[[terrains]]\nsymbol = \"~\" # sea\nvalue = 2\n\n[tags]\na = false\n";
    draft.put_bytes("bistro.toml", bistro_base::disk::Blob::new(before));
    operations::set_terrain(&mut draft, &Terrain::new('~', 5, false)).unwrap();
    operations::set_terrain(&mut draft, &Terrain::new('"', 6, true)).unwrap();
    let text = draft.config_text().unwrap();
    assert!(["# keep", "# sea", "a = false"].iter().all(|kept| text.contains(kept)), "{text}");
    let config = bistro_pipeline::config::Config::parse(text, &mut Vec::new()).unwrap();
    assert_eq!(config.terrains, [Terrain::new('~', 5, false), Terrain::new('"', 6, true)]);
}

fn any_room() -> impl Strategy<Value = RoomDoc> {
    let grid = || prop::collection::vec("[.#草]{2,3}", 2..4).prop_map(Grid::from_rows);
    let layer = ("[ab]", grid()).prop_map(|(name, grid)| RoomLayer::new(name, grid));
    (grid(), prop::option::of("[ab]"), prop::collection::vec(layer, 0..3))
        .prop_map(|(grid, name, layers)| RoomDoc { name, layers, ..RoomDoc::new(grid) })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_edit_survives_json_and_its_inverse_undoes_it(old in any_room(), new in any_room()) {
        let text = serde_json::to_string(&RoomEdit::between(&old, &new)).unwrap();
        let (edit, mut room): (RoomEdit, _) = (serde_json::from_str(&text).unwrap(), old.clone());
        prop_assert_eq!(edit.is_empty(), old == new);
        edit.apply(&mut room);
        prop_assert_eq!(&room, &new);
        edit.inverse().apply(&mut room);
        prop_assert_eq!(room, old);
    }
}
