//! Moving, flipping, copying and pasting what is in a room, and duplicating rooms.

use bistro_base::disk::Blob;
use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_pipeline::check::{Checker, Snapshot};
use bistro_pipeline::project::{Overwrite, Project, Sources, Variant};
use bistro_pipeline::room_files::area::Area;
use bistro_pipeline::selection::{self, Clip, Contents, Flip, Rules, Selection, Thing, stamps};
use bistro_runtime::content::{Cell, Location};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::harness::{Folder, fixture};

fn check(sources: &Sources) -> Snapshot {
    Checker::default().check_game(sources, &Variant::default())
}

fn open(folder: &Folder) -> Snapshot {
    check(Project::open(folder.root()).unwrap().sources())
}

fn edited<T>(
    it: &Snapshot,
    change: impl FnOnce(&mut Sources) -> Result<T, Problem>,
) -> (Snapshot, T) {
    let (edit, outcome) = it.sources.try_edit_with(change).unwrap();
    (check(&edit.applied_to(&it.sources)), outcome)
}

fn errors(snapshot: &Snapshot) -> Vec<String> {
    snapshot.errors().map(Problem::to_string).collect()
}

fn room(it: &Snapshot, id: &str) -> Contents {
    Contents::read(&it.sources, &it.maps.terrains, id).unwrap()
}

fn at(room: &str, x: i32, y: i32) -> Location {
    Location::new(room, Cell::new(x, y))
}

/// The things between two cells.
fn things(it: &Snapshot, id: &str, from: [i32; 2], to: [i32; 2]) -> Selection {
    let mut selection = Selection::empty(id);
    selection.set_things(&room(it, id), Area::between(from.into(), to.into()), true, Rules::of(it));
    selection
}

fn clip(it: &Snapshot, selection: &Selection) -> Clip {
    Clip::of(&room(it, &selection.room), selection, Rules::of(it)).unwrap()
}

/// These columns of a table's last rows.
fn last_rows(it: &Snapshot, table: &str, count: usize, columns: &[&str]) -> Vec<String> {
    let rows = it.tables.get(table).unwrap().all_rows();
    let cells = |row: &bistro_pipeline::tables::Record| {
        columns.iter().map(|name| row.get(name).to_string()).collect::<Vec<_>>().join(" ")
    };
    rows[rows.len() - count..].iter().map(cells).collect()
}

#[test]
fn a_duplicate_of_any_room_of_the_restaurant_is_a_valid_project() {
    let original = open(&Folder::sample("restaurant"));
    for id in ["mid", "left1", "right1", "down1"] {
        let (now, made) =
            edited(&original, |draft| selection::duplicate_room(draft, &original, id, "copy"));
        assert_eq!(now.problems, original.problems, "{id}");
        assert_eq!(made.new_groups, original.sources.room(id).unwrap().furniture.len());
        assert_eq!(made.table, (id != "mid").then_some("areas"));
    }
}

#[test]
fn a_duplicate_has_its_own_area_names_formulas_and_conditions_once_it_is_saved() {
    let folder = Folder::sample("restaurant");
    let mut project = Project::open(folder.root()).unwrap();
    let original = check(project.sources());
    let (now, _) =
        edited(&original, |draft| selection::duplicate_room(draft, &original, "left1", "left2"));
    project.save(&now.sources, Overwrite::Refuse).unwrap();
    let now = open(&folder);
    let price = |row| original.tables.get("areas").unwrap().row(row).unwrap().get("price").clone();
    assert_eq!(
        last_rows(&now, "areas", 1, &["id", "name", "name@zh-CN", "room", "price", "requires"]),
        [format!("4 Beach 2 海滩 2 left2 {} stars:26", price(0))]
    );
    assert_eq!(
        last_rows(&now, "furniture", 4, &["id", "group", "requires"]),
        ["34 beach4 ", "35 beach5 furniture:34", "36 beach6 furniture:35", "37 beach_table2 "]
    );
    let furniture = now.tables.get("furniture").unwrap();
    let (last, column) =
        (furniture.all_rows().pop().unwrap(), furniture.schema.position("price").unwrap());
    assert!(bistro_pipeline::write_back::formula_of(last, column).unwrap().contains("H40"));
    assert_eq!(last.get("name@zh-CN").as_str(), Some("沙滩桌"));
    assert_eq!(folder.json("rooms/left2.json")["name@zh-CN"], "海滩 2");
}

#[test]
fn a_duplicate_gets_a_door_into_each_part_of_its_floor_that_has_furniture() {
    let folder = Folder::tiny();
    let walled = json!({ "page": [-1, 0], "grid": ["...#...", "...#..."], "furniture": [
        {"group": "vase", "at": [0, 0], "spot": [1, 0]}, {"group": "urn", "at": [4, 0], "spot": [5, 0]}] });
    let door =
        |y, x| json!({"a": {"room": "mid", "at": [1, y]}, "b": {"room": "left1", "at": [x, 1]}});
    folder
        .write("rooms/left1.json", walled.to_string())
        .write("doors.json", json!([door(3, 1), door(4, 5)]).to_string())
        .append("tables/furniture.csv", "4,Urn,decor,urn,1,furniture/vase,300,7,3\n");
    let original = open(&folder);
    let (now, _) =
        edited(&original, |draft| selection::duplicate_room(draft, &original, "left1", "left2"));
    assert_eq!((errors(&now), now.sources.doors().unwrap().pairs.len()), (vec![], 4));
}

#[test]
fn a_duplicate_of_a_stage_is_one_more_stage() {
    let original = open(&Folder::sample("tanks"));
    let (now, made) =
        edited(&original, |draft| selection::duplicate_room(draft, &original, "stage1", "stage9"));
    assert_eq!((errors(&now), made.door_from), (vec![], None));
    assert_eq!(last_rows(&now, "stages", 1, &["room"]), ["stage9"]);
}

#[test]
fn copies_keep_a_unique_column_unique() {
    let folder = Folder::tiny();
    folder.append(
        "bistro.toml",
        "[tables.furniture.columns]\nname = { type = 'string', unique = true }\n",
    );
    let old = open(&folder);
    let vase = clip(&old, &things(&old, "left1", [1, 5], [1, 5]));
    let (now, _) =
        edited(&old, |draft| selection::paste(draft, Rules::of(&old), &vase, &at("mid", 1, 1)));
    assert_eq!(
        (errors(&now), last_rows(&now, "furniture", 1, &["name"])),
        (vec![], vec!["Vase 2".into()])
    );
}

#[test]
fn furniture_that_was_cut_keeps_its_group() {
    let old = open(&Folder::tiny());
    let vase = things(&old, "left1", [1, 5], [1, 5]);
    let (cut, _) = edited(&old, |draft| selection::delete(draft, Rules::of(&old), &vase));
    let (now, pasted) = edited(&cut, |draft| {
        selection::paste(draft, Rules::of(&cut), &clip(&old, &vase), &at("mid", 1, 1))
    });
    assert!(pasted.new_groups.is_empty() && errors(&now).is_empty());
    // Its spot was above it, where there is now a wall. Nobody could get to the cell on its right.
    let piece = &now.sources.room("mid").unwrap().furniture[1];
    assert_eq!((piece.group.as_str(), piece.spot), ("vase", Cell::new(1, 2)));
}

#[test]
fn a_paste_leaves_out_what_the_project_cannot_have_and_says_why() {
    let old = open(&Folder::tiny());
    let text = json!({ "grid": ["..."], "cells": [], "routes": {"queue": [[0, 0], [1, 0]], "tour": [[2, 0]]},
        "furniture": [{"group": "piano", "at": [0, 0], "spot": [1, 0]}],
        "doors": [{"a": {"room": "", "at": [1, 0]}, "b": {"room": "attic", "at": [1, 1]}}] });
    let foreign = Clip::from_clipboard(&text.to_string(), &old.maps.terrains).unwrap();
    let (now, pasted) = edited(&old, |draft| {
        selection::paste(draft, Rules::of(&old), &foreign, &at("left1", 1, 1))
    });
    assert_eq!((pasted.left_out.len(), errors(&now)), (3, vec![]));
    assert_eq!(json!(now.sources.room("left1").unwrap().routes), json!({ "tour": [[3, 1]] }));
}

#[test]
fn nothing_is_moved_onto_a_wall_a_door_a_spot_the_entrance_or_other_furniture() {
    let it = open(&Folder::tiny());
    let vase = Selection::of_thing("left1", Thing::Piece(0));
    for (x, y, reason) in
        [(2, 2, "wall"), (0, 3, "door"), (4, 1, "spot"), (3, 5, "entrance"), (3, 1, "overlap")]
    {
        let moved =
            selection::move_to(&mut it.sources.clone(), Rules::of(&it), &vase, &at("mid", x, y));
        assert!(moved.unwrap_err().message().contains(reason), "{reason}");
    }
}

#[test]
fn furniture_on_a_wall_gets_a_warning_and_may_be_put_there_where_that_is_allowed() {
    let folder = Folder::tiny();
    folder.replace("rooms/mid.json", "\"at\": [3, 1]", "\"at\": [3, 0]");
    assert_eq!(folder.diagnostic("furniture-on-wall")["at"], json!([3, 0]));
    let it = open(folder.append("bistro.toml", "[checks]\nfurniture-on-wall = 'allow'\n"));
    let vase = Selection::of_thing("left1", Thing::Piece(0));
    let (now, _) =
        edited(&it, |draft| selection::move_to(draft, Rules::of(&it), &vase, &at("left1", 0, 4)));
    assert!(
        errors(&now).is_empty() && now.problems.iter().all(|it| it.code() != "furniture-on-wall")
    );
}

#[test]
fn a_part_of_a_route_stays_behind_when_the_rest_of_a_selection_leaves() {
    let it = open(&Folder::tiny());
    let row = things(&it, "mid", [2, 5], [4, 5]);
    let (now, _) =
        edited(&it, |draft| selection::move_to(draft, Rules::of(&it), &row, &at("left1", 2, 1)));
    let [hall, beach] = ["mid", "left1"].map(|id| now.sources.room(id).unwrap());
    assert_eq!((hall.markers.len(), &hall.routes), (0, &it.sources.room("mid").unwrap().routes));
    assert_eq!(json!([beach.markers, beach.routes]), json!([{ "waiter": [[2, 1], [4, 1]] }, {}]));
}

#[test]
fn a_stamp_is_no_part_of_a_bundle_and_a_broken_one_stops_no_build() {
    let folder = Folder::tiny();
    folder.write("stamps/secret.json", "{");
    folder.run(&["build", "--fast"]).succeeds();
    assert!(!folder.read("build/manifest.json").contains("secret"));
}

#[test]
fn a_stamp_reads_the_same_however_it_was_saved_and_a_mistake_has_its_line() {
    let text = "{\n\"grid\": [\"草.\"],\n\"cells\": [{\"at\": [1, 0], \"size\": [1, 1]}]\n}\n";
    let read = |bytes: Vec<u8>| stamps::read("a", &Blob::new(bytes));
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(), utf16] {
        assert_eq!(read(bytes).unwrap(), read(text.into()).unwrap());
    }
    assert_eq!(read(text.replace("[1, 1]", "[2, 1]").into()).unwrap_err().place().line, Some(3));
}

fn any_area() -> impl Strategy<Value = Area> {
    [0..7, 0..7, 0..7, 0..7].prop_map(|[a, b, c, d]| Area::between([a, b].into(), [c, d].into()))
}

static TINY: std::sync::LazyLock<Snapshot> = std::sync::LazyLock::new(|| {
    let project = Project::open(&fixture("cases/tiny")).unwrap();
    Checker::default().check(project.sources(), &Variant::default(), &Progress::default())
});

fn selected(added: Area, taken_out: Area) -> Selection {
    let mut selection = Selection::empty("mid");
    for (area, is_selected) in [(added, true), (taken_out, false)] {
        selection.set_cells(area, is_selected);
        selection.set_things(&room(&TINY, "mid"), area, is_selected, Rules::of(&TINY));
    }
    selection
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_clip_survives_its_text_and_two_flips(added in any_area(), taken_out in any_area()) {
        let (selection, rules) = (selected(added, taken_out), Rules::of(&TINY));
        let wanted = added.cells().filter(|cell| !taken_out.contains(*cell)).count();
        prop_assert_eq!(selection.cells.iter().map(|it| it.count() as usize).sum::<usize>(), wanted);
        let Some(clip) = Clip::of(&room(&TINY, "mid"), &selection, rules) else { return Ok(()) };
        let read = Clip::from_clipboard(&clip.to_clipboard(), rules.terrains).unwrap();
        prop_assert_eq!(read.to_clipboard(), clip.to_clipboard());
        for flip in [Flip::Horizontal, Flip::Vertical] {
            prop_assert_eq!(&clip.flipped(flip, rules).flipped(flip, rules), &clip);
        }
    }

    #[test]
    fn a_paste_that_is_allowed_leaves_nothing_wrong_but_a_way_that_is_cut_off(
        added in any_area(), taken_out in any_area(), x in -2..9, y in -2..9, into in 0..2usize,
    ) {
        let rules = Rules::of(&TINY);
        let Some(clip) = Clip::of(&room(&TINY, "mid"), &selected(added, taken_out), rules) else { return Ok(()) };
        let to = at(["mid", "left1"][into], x, y);
        let Ok(edit) = TINY.sources.try_edit(|draft| selection::paste(draft, rules, &clip, &to).map(drop)) else {
            return Ok(());
        };
        let mut problems = check(&edit.applied_to(&TINY.sources)).problems;
        problems.retain(|it| !["unreachable-spot", "unordered-dish"].contains(&it.code()));
        prop_assert_eq!(problems, []);
    }
}
