use rust_xlsxwriter::Format;
use serde_json::json;

use super::{fill, plain_xlsx, xlsx};
use crate::harness::{Folder, Run};
use crate::writing::book::{SHEET, reworded};

const MENU: &str = "id,name,price\n1,Eggs,100\n12,Soup,110\n13,Rice,90\n";

fn files(old: (&str, impl AsRef<[u8]>), new: (&str, impl AsRef<[u8]>)) -> String {
    Folder::empty()
        .write(old.0, old.1)
        .write(new.0, new.1)
        .run(&["diff", old.0, new.0])
        .succeeds()
        .stdout
}

fn menus(new: &str) -> String {
    files(("old.csv", MENU), ("menu.csv", new))
}

fn from_tiny(folder: &Folder, flags: &[&str]) -> Run {
    let old = Folder::tiny();
    folder.run(&[&["diff", old.root().to_str().unwrap(), "."], flags].concat())
}

#[test]
fn a_table_differs_by_row_id_and_column() {
    let printed = menus("id,name,price\n1,Eggs,100\n12,Stew,140\n14,Tea,\n");
    let expected =
        "menu 12: name Soup → Stew, price 110 → 140\nmenu 14: added (name Tea)\nmenu 13: removed\n";
    assert_eq!(printed, expected);
}

#[test]
fn restyling_reordering_and_saving_in_another_format_are_no_change() {
    let restyled =
        xlsx("Our menu\nprice,id,name\n100,1,Eggs\n90,13,Rice\n110,12,Soup", |workbook| {
            workbook
                .worksheet_from_index(0)?
                .set_column_format(0, &Format::new().set_bold())
                .map(drop)
        });
    assert_eq!(files(("old.csv", MENU), ("menu.xlsx", restyled)), "No changes.\n");
}

#[test]
fn another_first_row_is_a_change() {
    assert_eq!(
        menus("id,name,price\n12,Soup,110\n1,Eggs,100\n13,Rice,90\n"),
        "menu: the first row is now 12, not 1\n"
    );
}

#[test]
fn a_removed_column_is_one_change_and_a_word_among_numbers_is_another() {
    let printed = menus("id,price\n1,100\n12,free\n13,90\n");
    assert_eq!(printed, "menu: column name removed\nmenu 12: price 110 → free\n");
}

#[test]
fn a_sheet_with_no_ids_differs_by_cell() {
    assert_eq!(files(("a.csv", "1,1\n1,0\n"), ("stage.csv", "1,1\n1,2\n")), "stage: B2 0 → 2\n");
}

#[test]
fn a_formula_that_was_saved_without_its_value_differs_by_the_value_that_it_has() {
    let old = plain_xlsx("id,price,twice\n1,2,=B2*2→4\n2,5,=B3*2→10");
    let new = plain_xlsx("id,price,twice\n1,2,=B2*2→77\n2,6,=B3*2→78");
    let new = reworded(&reworded(&new, SHEET, "<v>77</v>", "<v/>"), SHEET, "<v>78</v>", "<v/>");
    let wanted = "menu 2: price 5 → 6, twice 10 → 12\n";
    assert_eq!(files(("old.xlsx", &old), ("menu.xlsx", &new)), wanted);
    let (before, after) = (Folder::tiny(), Folder::tiny());
    before.write("tables/menu.xlsx", old);
    after.write("tables/menu.xlsx", new);
    assert_eq!(after.run(&["diff", before.root().to_str().unwrap(), "."]).stdout, wanted);
}

#[test]
fn a_renamed_sheet_is_one_change() {
    let with = |name: &str| {
        let lines = format!("id,price\n1,='{name}'!B1→5");
        xlsx(&lines, |book| fill(book.add_worksheet().set_name(name)?, "base,5\nrate,2"))
    };
    let printed = files(("old.xlsx", with("#params")), ("menu.xlsx", with("#rates")));
    assert_eq!(printed, "menu.xlsx: sheet #params → #rates\n");
}

#[test]
fn a_formula_differs_if_it_was_edited_even_to_the_same_value_and_not_if_it_only_moved() {
    let old = plain_xlsx("id,price,twice\n1,2,=B2*2→4\n2,5,=B3*2→10\n3,7,=B4*2→14");
    let new = "id,n,price,twice\n1,,2,=C2+2→4\n3,,7,14\n2,,5,=C4*2→10";
    assert_eq!(
        files(("old.xlsx", &old), ("menu.xlsx", plain_xlsx(new))),
        "menu: column n added\nmenu 1: the formula of twice =B2*2 → =C2+2\nmenu 3: the formula of twice =B4*2 → (none)\n"
    );
    let [old, new] = [old, plain_xlsx(new)].map(|table| {
        let folder = Folder::tiny();
        folder.write("tables/extra.xlsx", table);
        folder
    });
    let changes = new.run(&["diff", old.root().to_str().unwrap(), ".", "--format", "json"]).json();
    let wanted = json!({ "subject": "extra", "row": "3", "change": "formula", "field": "twice", "old": "=B4*2", "new": null });
    assert_eq!(changes["changes"][2], wanted);
}

#[test]
fn a_project_of_records_differs_by_key_and_field_server_only_ones_too() {
    let [old, new] = [["0.5", "20"], ["0.9", "25"]].map(|[odds, hp]| {
        let folder = Folder::empty();
        let types = "[structures.Drop]\nfields = [{ name = 'item', type = 'int' }, { name = 'odds', type = 'float', server_only = true }]";
        folder.write("bistro.toml", format!("format = 2\n{types}\n[tables.levels]\nkey = 'hero+level'"))
            .write("tables/boxes.csv", format!("##var,id,[*drops,*drops]\n##type,int,\"list,Drop\",\n##var,,item,odds\n,1,7,0.1\n,,8,{odds}\n"))
            .write("tables/levels.csv", format!("##var,hero,level,hp\n##type,int,int,int\n,1,1,10\n,1,2,{hp}\n"));
        folder
    });
    let printed = new.run(&["diff", old.root().to_str().unwrap(), "."]).succeeds().stdout;
    assert_eq!(printed, "boxes 1: drops.2.odds 0.5 → 0.9\nlevels 1+2: hp 20 → 25\n");
}

#[test]
fn a_project_differs_by_cells_doors_settings_and_art() {
    let folder = Folder::tiny();
    folder.replace("rooms/mid.json", "\"#.....#\",\n    \"###", "\"###.#.#\",\n    \"###");
    folder.replace("doors.json", "[0, 3]", "[1, 3]").replace(
        "rooms/left1.json",
        "[1, 4]",
        "[2, 5]",
    );
    folder
        .append("tables/settings.csv", "start_gold,500\neat_seconds,5\n")
        .append("bistro.toml", "version = 2\n");
    folder
        .replace("tables/skins.csv", ",0,1", ",0,[1]")
        .write("art/foods/eggs.png", folder.bytes("art/foods/noodles.png"));
    let expected = "settings: start_gold 400 → 500
left1: vase.spot [1,4] → [2,5]
mid: 3 cells blocked, door to left1 moved
art/foods/eggs.png: changed
bistro.toml: version (blank) → 2
";
    assert_eq!(from_tiny(&folder, &[]).succeeds().stdout, expected);
}

#[test]
fn swapping_a_doors_ends_matters_only_if_it_is_one_way() {
    let door = |a: &str, b: &str, one_way| {
        json!([{ "a": { "room": a, "at": [0, 0] }, "b": { "room": b, "at": [0, 0] }, "one_way": one_way }]).to_string()
    };
    assert_eq!(
        files(("a.json", door("x", "y", false)), ("b.json", door("y", "x", false))),
        "No changes.\n"
    );
    assert_eq!(
        files(("a.json", door("x", "y", true)), ("b.json", door("y", "x", true))),
        "x: door to y now only leads here\n"
    );
}

#[test]
fn json_has_typed_values_and_markdown_keeps_text_as_text() {
    let folder = Folder::tiny();
    folder.replace(
        "tables/foods.csv",
        "Noodles,foods/noodles,101",
        "<b>*hot*</b>,foods/noodles,140",
    );
    let price = json!({ "subject": "foods", "row": "2", "change": "value", "field": "price", "old": 101, "new": 140 });
    assert_eq!(from_tiny(&folder, &["--format", "json"]).json()["changes"][1], price);
    let markdown = from_tiny(&folder, &["--format", "markdown"]).stdout;
    assert_eq!(
        markdown,
        "- **foods 2**: name Noodles → \\<b\\>\\*hot\\*\\</b\\>, price 101 → 140\n"
    );
}

#[test]
fn a_file_that_cannot_be_read_is_not_taken_for_a_removed_one() {
    from_tiny(Folder::tiny().write("rooms/mid.json", "{"), &[]).exits(1).says("rooms/mid.json");
}

#[test]
fn balance_says_what_the_change_does_to_the_pacing() {
    let folder = Folder::tiny();
    folder.replace("tables/foods.csv", "Noodles", "Ramen");
    from_tiny(&folder, &["--balance"]).succeeds().says("The pacing is as it was");

    folder.replace("tables/furniture.csv", ",500,", ",14000,");
    folder.append(
        "bistro.toml",
        "[[goals]]\nname = \"Oak\"\nreach = { furniture_id = 2 }\nwithin = \"10m\"\nruns = 4\n",
    );
    let balance =
        from_tiny(&folder, &["--balance", "--format", "json"]).succeeds().json()["balance"].take();
    let oak = balance["shifts"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["subject"] == "furniture 2")
        .unwrap();
    assert!(oak["new"].as_f64() > oak["old"].as_f64().map(|old| old * 3.0), "{oak}");
    assert_eq!(
        (&balance["goals"][0]["goal"], &balance["goals"][0]["met"]),
        (&json!("Oak"), &json!(false))
    );
}
