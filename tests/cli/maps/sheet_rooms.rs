//! Rooms whose grid is drawn in a spreadsheet.

use bistro_base::problems::Problem;
use bistro_pipeline::config::{Config, Terrains};
use bistro_pipeline::maps::operations;
use bistro_pipeline::project::{Overwrite, Project, Sources};
use bistro_pipeline::room_files::Grid;
use rust_xlsxwriter::{Format, Workbook};
use serde_json::{Value, json};

use super::{WATER_AND_GRASS, findings, positions, project};
use crate::harness::Folder;

fn drawn_in(source: Value) -> Folder {
    project(WATER_AND_GRASS, &[("a", json!({ "grid_from": source }))])
}

fn in_csv(text: &str) -> Folder {
    let folder = drawn_in(json!({ "file": "rooms/a.csv" }));
    folder.write("rooms/a.csv", text);
    folder
}

/// A title, then a 3 × 3 room at B2 with a merged 2 × 2 pond and a blank last row, then a note.
fn in_workbook() -> Folder {
    let folder = drawn_in(json!({ "file": "rooms/all.xlsx", "sheet": "one", "range": "B2:D4" }));
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Legend").unwrap();
    let sheet = workbook.add_worksheet().set_name("one").unwrap();
    sheet.write(0, 0, "Stage one").unwrap().write(1, 3, 1).unwrap();
    sheet.merge_range(1, 1, 2, 2, "Water", &Format::new()).unwrap().write(4, 1, "note").unwrap();
    folder.write("rooms/all.xlsx", workbook.save_to_buffer().unwrap());
    folder
}

fn edit(
    folder: &Folder,
    change: impl FnOnce(&mut Sources, &Terrains) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut project = Project::open(folder.root())?;
    let config = Config::parse(&folder.read("bistro.toml"), &mut Vec::new())?;
    let edit =
        project.sources().try_edit(|draft| change(draft, &Terrains::new(&config.terrains)))?;
    project.save(&edit.applied_to(project.sources()), Overwrite::Refuse).unwrap();
    Ok(())
}

fn paint(folder: &Folder, rows: &[&str]) {
    edit(folder, |draft, terrains| {
        operations::set_grid(draft, terrains, "a", Grid::from_rows(rows))
    })
    .unwrap();
}

#[test]
fn a_cell_holds_a_symbol_a_value_or_a_name_and_blank_is_floor() {
    let folder = in_csv("#,~,草\n1,3,４\n, water ,＃\n");
    assert_eq!(positions(&folder, "a"), json!([1, 3, 4, 1, 3, 4, 0, 3, 1]));
}

#[test]
fn a_range_picks_the_room_out_of_its_sheet_and_a_merged_cell_fills_its_cells() {
    assert_eq!(positions(&in_workbook(), "a"), json!([3, 3, 1, 3, 3, 0, 0, 0, 0]));
}

#[test]
fn a_cell_that_names_no_terrain_is_placed_in_the_sheet_and_in_the_room() {
    let folder = in_csv("1,1,1\n1,Watre,7\n");
    assert_eq!(
        findings(&folder),
        json!([["unknown-terrain", [1, 1]], ["unknown-terrain", [2, 1]]])
    );
    let found = folder.diagnostic("unknown-terrain");
    assert_eq!((&found["file"], &found["cell"]), (&json!("rooms/a.csv"), &json!("B2")));
    assert_eq!(found["help"], "did you mean `Water`?");
}

#[test]
fn a_missing_workbook_or_sheet_and_an_oversized_range_are_named() {
    for (old, new, words) in [
        ("all.xlsx", "al.xlsx", "did you mean `rooms/all.xlsx`?"),
        ("\"one\"", "\"two\"", "sheet `two`, which rooms/all.xlsx does not have"),
        ("B2:D4", "A1:XFD1048576", "the limit is 1024 × 1024"),
        ("B2:D4", "B2-D4", "a range of cells"),
    ] {
        in_workbook().replace("rooms/a.json", old, new).run_capped(&["check"]).exits(1).says(words);
    }
}

#[test]
fn painting_writes_terrains_as_the_sheet_already_does() {
    let folder = in_csv("1,1,1\n1,0,1\n");
    let room_file = folder.read("rooms/a.json");
    paint(&folder, &["#~.", "###"]);
    assert_eq!(folder.read("rooms/a.csv"), "1,3,0\n1,1,1\n");
    assert_eq!(folder.read("rooms/a.json"), room_file);
}

#[test]
fn erasing_the_last_filled_cells_does_not_shrink_the_room() {
    let folder = in_csv("#,,\n,,#\n");
    paint(&folder, &["#..", "..."]);
    assert_eq!(positions(&folder, "a"), json!([1, 0, 0, 0, 0, 0]));
}

#[test]
fn painting_part_of_a_merged_range_or_a_blank_row_changes_only_those_cells() {
    let folder = in_workbook();
    paint(&folder, &["#~#", "~~.", ".草."]);
    assert_eq!(positions(&folder, "a"), json!([1, 3, 1, 3, 3, 0, 0, 4, 0]));
}

#[test]
fn a_room_grows_in_its_sheet_but_never_over_something_else() {
    let folder = in_workbook();
    let resize =
        |size| edit(&folder, |draft, it| operations::resize_room(draft, it, "a", size, [0, 0]));
    assert_eq!(resize([3, 4]).unwrap_err().place().to_string(), "rooms/all.xlsx one!B5");
    resize([4, 2]).unwrap();
    assert_eq!(folder.json("rooms/a.json")["grid_from"]["range"], "B2:E3");
    assert_eq!(positions(&folder, "a"), json!([3, 3, 1, 0, 3, 3, 0, 0]));
}
