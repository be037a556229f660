//! `bistro template`.

use super::book::{Book, SHEET, number, text};
use crate::desk::Desk;

#[test]
fn a_template_has_headers_descriptions_and_lists_and_can_be_filled_in_and_imported() {
    let desk = Desk::tiny();
    desk.run(&["template", "daily_tasks"]).succeeds().says("daily_tasks.xlsx");
    let mut book = Book::open(desk.bytes("daily_tasks.xlsx"));
    assert_eq!([book.shown("A1"), book.shown("C2")], ["id", "enum(serve,serve_skin,earn,invite)"]);
    assert!(!book.shown("C3").is_empty());
    assert!(book.part(SHEET).contains("\"serve,serve_skin,earn,invite\""));

    book.insert(4, &[number(1), text("Earn"), text("earn"), number(800)]).unwrap();
    desk.write("daily_tasks.xlsx", book.bytes());
    desk.run(&["import", "daily_tasks.xlsx", "--table", "daily_tasks"])
        .succeeds()
        .says("kind serve → earn");
}

#[test]
fn references_and_sprites_offer_what_the_project_has() {
    let desk = Desk::tiny();
    desk.write("tables/combos.csv", "id,food,icon\nint,ref(foods),sprite\n");
    desk.run(&["template", "combos", "--out", "out/c.xlsx"]).succeeds();
    let book = Book::open(desk.bytes("out/c.xlsx"));
    assert_eq!(
        [book.shown("#lists!A2"), book.shown("#lists!B1")],
        ["2", "characters/scholar/icon"]
    );
    assert!(book.part(SHEET).contains("'#lists'!$A$1:$A$2"));
}

#[test]
fn the_template_of_settings_is_a_valid_table_of_the_defaults() {
    let desk = Desk::tiny();
    desk.remove("tables/settings.csv").remove("tables/daily_tasks.csv");
    desk.run(&["template", "settings", "--out", "tables/settings.xlsx"]).succeeds();
    desk.run(&["build"]).succeeds();
    assert_eq!(desk.json("build/config/settings.json")["start_gold"], 400);
}

#[test]
fn a_template_needs_no_project_and_replaces_no_file_unasked() {
    let desk = Desk::empty();
    desk.run(&["template", "food"]).exits(2).says("did you mean `foods`");
    desk.write("foods.xlsx", "mine").run(&["template", "foods"]).exits(2).says("--force");
    assert_eq!(desk.read("foods.xlsx"), "mine");
    desk.run(&["template", "foods", "--force"]).succeeds();
    assert_eq!(Book::open(desk.bytes("foods.xlsx")).shown("D1"), "price");
}

#[test]
fn a_room_column_offers_the_rooms() {
    let desk = Desk::tiny();
    desk.write("tables/stages.csv", "id,at\nint,room\n");
    desk.run(&["template", "stages"]).succeeds();
    let book = Book::open(desk.bytes("stages.xlsx"));
    assert_eq!(
        ["B2", "#lists!A1", "#lists!A2"].map(|it| book.shown(it)),
        ["room?", "left1", "mid"]
    );
}
