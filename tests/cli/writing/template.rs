//! `bistro template`.

use super::book::{Book, SHEET, number, text};
use crate::harness::Folder;

#[test]
fn a_template_has_headers_descriptions_and_lists_and_can_be_filled_in_and_imported() {
    let folder = Folder::tiny();
    folder.run(&["template", "daily_tasks"]).succeeds().says("daily_tasks.xlsx");
    let mut book = Book::open(folder.bytes("daily_tasks.xlsx"));
    assert_eq!([book.shown("A1"), book.shown("C2")], ["id", "enum(serve,serve_skin,earn,invite)"]);
    assert!(!book.shown("C3").is_empty());
    assert!(book.part(SHEET).contains("\"serve,serve_skin,earn,invite\""));

    book.insert(4, &[number(1), text("Earn"), text("earn"), number(800)]).unwrap();
    folder.write("daily_tasks.xlsx", book.bytes());
    folder
        .run(&["import", "daily_tasks.xlsx", "--table", "daily_tasks"])
        .succeeds()
        .says("kind serve → earn");
}

#[test]
fn references_and_sprites_offer_what_the_project_has() {
    let folder = Folder::tiny();
    folder.write("tables/combos.csv", "id,food,icon\nint,ref(foods),sprite\n");
    folder.run(&["template", "combos", "--out", "out/c.xlsx"]).succeeds();
    let book = Book::open(folder.bytes("out/c.xlsx"));
    assert_eq!(
        [book.shown("#lists!A2"), book.shown("#lists!B1")],
        ["2", "characters/scholar/icon"]
    );
    assert!(book.part(SHEET).contains("'#lists'!$A$1:$A$2"));
}

#[test]
fn the_template_of_settings_is_a_valid_table_of_the_defaults() {
    let folder = Folder::tiny();
    folder.remove("tables/settings.csv").remove("tables/daily_tasks.csv");
    folder.run(&["template", "settings", "--out", "tables/settings.xlsx"]).succeeds();
    folder.run(&["build"]).succeeds();
    assert_eq!(folder.json("build/config/settings.json")["start_gold"], 400);
}

#[test]
fn a_template_needs_no_project_and_replaces_no_file_unasked() {
    let folder = Folder::empty();
    folder.run(&["template", "food"]).exits(2).says("did you mean `foods`");
    folder.write("foods.xlsx", "mine").run(&["template", "foods"]).exits(2).says("--force");
    assert_eq!(folder.read("foods.xlsx"), "mine");
    folder.run(&["template", "foods", "--force"]).succeeds();
    assert_eq!(Book::open(folder.bytes("foods.xlsx")).shown("D1"), "price");
}

#[test]
fn a_room_column_offers_the_rooms() {
    let folder = Folder::tiny();
    folder.write("tables/stages.csv", "id,at\nint,room\n");
    folder.run(&["template", "stages"]).succeeds();
    let book = Book::open(folder.bytes("stages.xlsx"));
    assert_eq!(
        ["B2", "#lists!A1", "#lists!A2"].map(|it| book.shown(it)),
        ["room?", "left1", "mid"]
    );
}
