//! A CSV file keeps its encoding, its separator, its line ends and every line that was not edited.

use bistro_workbook::{Workbook, WorkbookFormat, create};

use super::book::*;
use crate::harness::fixture;

#[test]
fn only_the_edited_field_changes() {
    for (before, after) in [
        ("id,name\n1,a\n2,b\n", "id,name\n1,x\n2,b\n"),
        ("\u{feff}id;name\r\n1;a\r\n2;b", "\u{feff}id;name\r\n1;x\r\n2;b"),
        ("sep=|\rid|name\r1|a\r\r2|b\r\x1a", "sep=|\rid|name\r1|x\r\r2|b\r\x1a"),
        (
            "id,name,note\n\"1\",\"a\",\"p,\"\"q\"\"\r\nr\"\r\n",
            "id,name,note\n\"1\",\"x\",\"p,\"\"q\"\"\r\nr\"\r\n",
        ),
        ("id, name\n1, a\n", "id, name\n1, x\n"),
        ("id\tname\n1\n", "id\tname\n1\tx\n"),
    ] {
        assert_eq!(Book::open(before).set("B2", text("x")).unwrap().text(), after);
    }
}

#[test]
fn text_is_quoted_where_it_must_be() {
    let mut book = Book::open("id,name\n1,a\n");
    assert_eq!(
        book.set("B2", text("5\", \nwide")).unwrap().text(),
        "id,name\n1,\"5\"\", \nwide\"\n"
    );
}

#[test]
fn text_in_a_file_of_one_column_does_not_become_its_separator() {
    assert_eq!(Book::open("id\na\n").set("A2", text("a;b")).unwrap().text(), "id\n\"a;b\"\n");
}

#[test]
fn rows_are_added_and_deleted_with_the_files_own_line_end() {
    let mut book = Book::open("id,name,note\r\n1,a,\r\n\r\n2,b,");
    book.insert(5, &[number(3), text("c")]).unwrap().delete(2).unwrap();
    assert_eq!(book.text(), "id,name,note\r\n\r\n2,b,\r\n3,c,");
}

#[test]
fn a_file_with_semicolons_gets_decimals_that_cannot_be_misread() {
    assert_eq!(
        Book::open("id;rate\n1;0,5\n").set("B2", number(1.125)).unwrap().text(),
        "id;rate\n1;1,1250\n"
    );
    assert_eq!(
        Book::open("id;rate\n1;0.5\n").set("B2", number(1.5)).unwrap().text(),
        "id;rate\n1;1.5\n"
    );
}

#[test]
fn a_new_decimal_does_not_change_what_its_neighbours_mean() {
    let mut book = Book::open("id;w;version\n1;1.200;2.5\n2;1,5;2.5\n");
    assert!(book.set("B3", number(2.5)).unwrap().text().ends_with("\n2;2,5;2.5\n"));
}

#[test]
fn each_encoding_is_kept() {
    for file in ["gbk.csv", "big5.csv", "utf16-tabs.csv", "utf8-bom.csv"] {
        let mut book = Book::open(std::fs::read(fixture("cases/tables").join(file)).unwrap());
        let bytes = book.set("B3", text("牛肉")).unwrap().bytes();
        assert_eq!(Book::open(bytes.clone()).saved.format, book.saved.format, "{file}");
        assert_eq!(bytes[..20], book.original[..20], "{file}");
    }
}

#[test]
fn a_character_that_the_encoding_lacks_is_refused() {
    let mut book = Book::open(std::fs::read(fixture("cases/tables/gbk.csv")).unwrap());
    assert_eq!(refusal(book.set("B2", text("面🍜"))), "not-in-encoding B2");
}

#[test]
fn a_new_file_reads_back_in_either_format() {
    let csv = Book::open("id,name\n1,\"=a,b\"\n\n2,面\n").saved;
    assert_eq!(
        create("new.csv", &csv).unwrap(),
        "\u{feff}id,name\r\n1,\"=a,b\"\r\n,\r\n2,面\r\n".as_bytes()
    );
    let book = Book::open(workbook(&["id|name", "1|=a|=A2*2→2"])).saved;
    assert_eq!(cells(&Book::open(create("new.xlsx", &book).unwrap()).saved), cells(&book));
    let old = Workbook { format: WorkbookFormat::Xls, ..book };
    assert_eq!(create("new.xls", &old).unwrap_err().code(), "read-only-workbook");
}

#[test]
fn an_edit_that_would_change_the_guess_at_the_encoding_is_refused() {
    let original = std::fs::read(fixture("cases/tables/gbk.csv")).unwrap();
    let read = bistro_workbook::read_workbook("it.csv", &original).unwrap();
    let mut edited = read.clone();
    let sheet = edited.sheet_mut("").unwrap();
    sheet.rows.truncate(2);
    // In GBK these bytes are valid UTF-8 too, for another text.
    sheet.set(sheet.rows[1].handle, 1, text("鍚冮キ"));
    let refusal = bistro_workbook::patch("it.csv", &original, &read, &edited).unwrap_err();
    assert_eq!(refusal.code(), "not-in-encoding");
}

#[test]
fn an_edit_after_which_the_file_would_be_misread_is_refused() {
    // The first would then look comma-separated, and the second like no workbook at all.
    for (file, original) in [("it.csv", "a,b,c;d\n1,2,3;4\n5;6\n"), ("it.xlsx", "id\nname\n3;4\n")]
    {
        let read = bistro_workbook::read_workbook(file, original.as_bytes()).unwrap();
        let mut edited = read.clone();
        edited.sheet_mut("").unwrap().rows.truncate(2);
        let patched = bistro_workbook::patch(file, original.as_bytes(), &read, &edited);
        assert_eq!(patched.unwrap_err().code(), "would-be-misread", "{file}");
    }
}
