//! A rename is made whole or not at all.

use std::fs;

use bistro_base::progress::Progress;
use bistro_pipeline::definition::Subject;
use bistro_pipeline::project::{Project, Recovery};
use bistro_pipeline::write_back::rename::{Thing, rename};

use crate::harness::{Folder, fixture};
use crate::writing::book::workbook;

#[test]
fn a_name_that_is_taken_is_refused() {
    let folder = Folder::with_chest();
    folder.append("bistro.toml", "[tags]\nsale = true\n");
    for words in [
        "row foods.1 2",
        "row foods.1 1",
        "room mid left1",
        "room mid LEFT1",
        "group vase table1",
        "group vase chef",
        "sprite foods/eggs foods/Noodles",
        "tag fair sale",
    ] {
        folder.refuses(words).says("name-taken");
    }
}

#[test]
fn an_id_that_only_a_switched_off_row_has_is_taken() {
    let folder = Folder::tiny();
    folder
        .write("tables/loot.csv", "id,tags\n1,\n2,fair\n")
        .append("bistro.toml", "tags.fair = false\n");
    folder.refuses("row loot.1 2").says("name-taken");
}

#[test]
fn a_name_that_cannot_be_one_and_a_thing_that_does_not_exist_are_refused() {
    let folder = Folder::with_chest();
    for (words, code) in [
        ("row foods.1 x", "bad-name"),
        ("tag fair a,b", "bad-name"),
        ("room mid ../out", "bad-room-id"),
        ("sprite foods/eggs ../out", "bad-sprite-name"),
        ("row foods.9 10", "nothing-named"),
        ("row food.1 10", "`foods`"),
        ("group tabel1 x", "`table1`"),
    ] {
        folder.refuses(words).says(code);
    }
}

#[test]
fn a_use_that_cannot_follow_refuses_the_rename_and_is_named() {
    let folder = Folder::tiny();
    folder.write(
        "tables/loot.xlsx",
        workbook(&["id|dish", "int|ref(foods)", "1|=1+1→2", "=A3+1→2|1"]),
    );
    folder.refuses("row foods.2 40").says("formula").says("menu!B3");
    folder.refuses("row loot.1 5").says("another row").says("menu!A4");
    folder.remove("tables/loot.xlsx").replace("tables/skins.csv", "0,1\n", "0,1||2\n");
    folder.refuses("row foods.2 40").says("has an error").says("skins.csv");
}

#[test]
fn a_read_only_workbook_that_uses_it_refuses_the_rename() {
    let folder = Folder::tiny();
    folder.write("tables/menu.xls", fs::read(fixture("cases/formats/menu.xls")).unwrap());
    folder.write("tables/prizes.csv", "id,n\n1,1\n");
    folder.append("bistro.toml", "tables.menu.columns.id = \"ref(prizes)\"\n");
    folder.refuses("row prizes.1 4000").says("cannot follow").says("menu.xls");
}

#[test]
fn a_file_that_cannot_be_read_refuses_the_rename() {
    for file in ["doors.json", "rooms/left1.json", "scenarios/late.toml", "tables/loot.xlsx"] {
        let folder = Folder::tiny();
        folder.write(file, "PK\u{3}\u{4}[{").refuses("room mid hall").says(file);
    }
}

#[test]
fn a_rename_that_would_add_an_error_is_refused() {
    let folder = Folder::tiny();
    folder
        .write("tables/loot.csv", "id,tags\n1,summer\n")
        .append("bistro.toml", "tags.festival = false\n");
    folder.refuses("tag summer Festival").says("would then have this error");
}

#[test]
fn a_failure_to_write_puts_back_what_was_written() {
    let folder = Folder::idle();
    let last = folder.path("tables/upgrades.csv");
    let mut permissions = last.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(last, permissions).unwrap();
    folder.refuses("row foods.2 40").says("upgrades.csv");
}

#[test]
fn a_rename_that_was_killed_is_finished_by_the_next() {
    let folder = Folder::idle();
    let project = Project::open(folder.root()).unwrap();
    let thing = Thing::new(Subject::Row("foods".into()), "2");
    let edit = rename(project.sources(), &thing, "40", &Progress::default()).unwrap().edit;
    let edited = edit.applied_to(project.sources());
    let journal = serde_json::to_vec(&Recovery::of(&project, &edited)).unwrap();
    folder.write(".bistro/unfinished-save.json", journal);
    for written in ["bistro.toml", "tables/foods.csv"] {
        folder.write(written, edited.bytes(written).unwrap().unwrap().bytes());
    }
    folder.run(&["check"]).exits(1);
    folder.renamed("row foods.2 40").has("tables/upgrades.csv", "food:40");
    assert_eq!(folder.read("bistro.toml").matches("[[renames]]").count(), 1);
}
