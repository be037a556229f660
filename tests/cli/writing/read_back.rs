//! A file is read back before it is saved, and refused if it is not what was meant.

use bistro_workbook::check_patched;

use super::book::*;
use super::reordering::annotated;
use crate::harness::Folder;

/// What is said of `bytes`, had they been written for `book`.
fn verdict(book: &Book, bytes: &[u8]) -> String {
    match check_patched("book", (&book.original, &book.saved), (bytes, &book.now)) {
        Ok(()) => "saved".to_owned(),
        Err(problem) => problem.code().to_owned(),
    }
}

#[test]
fn each_slip_that_a_writer_could_make_is_caught() {
    // Otherwise formulas are calculated on reading, whatever values they were saved with.
    let calculated = reworded(&annotated(), "xl/workbook.xml", r#" fullCalcOnLoad="1""#, "");
    let mut book = Book::open(calculated);
    let bytes = book.reorder(&[3, 4, 2, 7, 6, 5]).unwrap().set("B2", number(1)).unwrap().bytes();
    assert_eq!(verdict(&book, &bytes), "saved");
    for (part, right, wrong) in [
        (SHEET, "<v>1</v>", "<v>11</v>"),
        (SHEET, "<f>B3*2</f>", "<f>B4*2</f>"),
        (SHEET, "<f>B3*2</f>", ""),
        (SHEET, r#"<c r="B2" s="#, r#"<c r="B2" x="#),
        (SHEET, r#" hidden="1""#, ""),
        (SHEET, r#" ht="21""#, r#" ht="22""#),
        (SHEET, r#"<mergeCell ref="H2:I2"/>"#, ""),
        (SHEET, r#"<hyperlink ref="F2""#, r#"<hyperlink ref="F9""#),
        (SHEET, r#"sqref="B2:B7""#, r#"sqref="B7:B7""#),
        (SHEET, r#"sqref="B2:B7""#, r#"sqref="C2:C7""#),
        (SHEET, "<formula>$B2&gt;25</formula>", "<formula>$B3&gt;25</formula>"),
        (SHEET, "<formula>$B2&gt;25</formula>", "<formula>$B2&gt;26</formula>"),
        ("xl/worksheets/sheet2.xml", "<v>", "<v>9"),
        ("xl/workbook.xml", "menu!$B$2:$B$7", "menu!$B$2:$B$6"),
        ("xl/comments1.xml", "note 3", "note 4"),
        ("xl/comments1.xml", r#"ref="A2""#, r#"ref="A8""#),
        ("xl/drawings/vmlDrawing1.vml", "<x:Row>1</x:Row>", "<x:Row>2</x:Row>"),
        ("xl/charts/chart1.xml", "$B$2:$B$7", "$B$3:$B$7"),
        ("xl/styles.xml", "Calibri", "Arial"),
        ("docProps/app.xml", "Microsoft", "Other"),
    ] {
        let slipped = reworded(&bytes, part, right, wrong);
        assert_eq!(verdict(&book, &slipped), "would-differ", "{part}: {wrong}");
    }
    let (before, after) = (parts(&book.original), parts(&bytes));
    for (name, unmoved) in before {
        let mut files = after.clone();
        if files.insert(name.clone(), unmoved.clone()) != Some(unmoved) {
            assert_eq!(verdict(&book, &zipped(&files)), "would-differ", "{name} left as it was");
        }
        files.remove(&name);
        assert_eq!(verdict(&book, &zipped(&files)), "would-differ", "{name} left out");
    }
}

#[test]
fn a_text_file_is_read_back_too() {
    let mut book = Book::open("id,name\n1,a\n2,b\n");
    book.reorder(&[3, 2]).unwrap();
    assert_eq!(verdict(&book, b"id,name\n2,b\n1,a\n"), "saved");
    assert_eq!(verdict(&book, b"id,name\n2,b\n1,b\n"), "would-be-misread");
    assert_eq!(verdict(&book, b"id,name\n2,b\n"), "would-be-misread");
}

#[test]
fn an_import_that_would_not_read_back_names_the_cell_and_changes_no_file() {
    // With no styles to say that it is one, a date would come back as a number.
    let mut files = parts(&workbook(&["id|day", "int|date?", "1"]));
    files.remove("xl/styles.xml");
    let folder = Folder::tiny();
    folder.write("tables/x.xlsx", zipped(&files)).write("new.csv", "id,day\n1,2025-12-09\n");
    folder.run(&["import", "new.csv", "--table", "x", "--dry-run"]).exits(1);
    let run = folder.run(&["import", "new.csv", "--table", "x"]);
    run.exits(1).says("B3").says("would hold 46000 instead of 2025-12-09");
    assert_eq!(folder.bytes("tables/x.xlsx"), zipped(&files));
}
