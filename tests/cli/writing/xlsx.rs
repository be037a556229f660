//! What a patched workbook keeps, and what moves with its rows.

use bistro_workbook::Raw;
use rust_xlsxwriter as xlsx;

use super::book::*;
use crate::harness::fixture;

#[track_caller]
fn assert_has(xml: &str, wanted: &str) {
    assert!(xml.contains(wanted), "no {wanted} in {xml}");
}

fn style_of(xml: &str, cell: &str) -> Option<String> {
    let document = roxmltree::Document::parse(xml).unwrap();
    let cell = document.descendants().find(|node| node.attribute("r") == Some(cell))?;
    cell.attribute("s").map(str::to_owned)
}

#[test]
fn setting_a_cell_changes_only_that_cell_of_one_part() {
    let mut book = Book::open(furnished());
    book.set("A3", number(22)).unwrap();
    let (mut before, after) = (parts(&book.original), parts(&book.bytes()));
    let sheet = String::from_utf8(before[SHEET].clone()).unwrap();
    let expected = sheet.replace(
        r#"<row r="3" spans="1:5"><c r="A3"><v>2</v>"#,
        r#"<row r="3"><c r="A3"><v>22</v>"#,
    );
    assert_eq!(book.part(SHEET), expected);
    before.insert(SHEET.to_owned(), expected.into());
    assert_eq!(after, before);
}

#[test]
fn an_edit_and_its_opposite_leave_every_byte() {
    let mut book = Book::open(furnished());
    book.set("C2", number(8)).unwrap().set("C2", number(100)).unwrap();
    assert_eq!(book.bytes(), book.original);
}

#[test]
fn any_text_stays_text() {
    for typed in
        ["=1+1", "+86", "-x", "@me", " a<b&\"c\" ", "两\n行", "_x0041_", "bell\u{7}", "007"]
    {
        let mut book = Book::open(furnished());
        assert_eq!(book.set("B2", text(typed)).unwrap().shown("B2"), typed);
    }
    let long = text(&"长".repeat(32_768));
    assert_eq!(refusal(Book::open(furnished()).set("B2", long)), "does-not-fit B2");
}

#[test]
fn everything_below_an_inserted_row_moves_down() {
    let mut book = Book::open(furnished());
    book.insert(3, &[number(9), text("Tea"), number(50)]).unwrap();
    let sheet = book.part(SHEET);
    for wanted in [
        r#"<mergeCell ref="E4:E5"/>"#,
        r#"sqref="C2:C6""#,
        r#"sqref="B2:B6""#,
        r#"<autoFilter ref="A1:E6"/>"#,
        r#"ref="B6" location="menu!C6""#,
    ] {
        assert_has(&sheet, wanted);
    }
    assert_has(&book.part("xl/comments1.xml"), r#"ref="B5""#);
    assert_has(&book.part("xl/drawings/vmlDrawing1.vml"), "<x:Row>4</x:Row>");
    assert_has(&book.part("xl/drawings/drawing1.xml"), "<xdr:row>9</xdr:row>");
    assert_has(&book.part("xl/charts/chart1.xml"), "menu!$C$2:$C$6");
    assert_has(&book.part("xl/workbook.xml"), r#""prices">menu!$C$2:$C$6<"#);
    assert_eq!(parts(&book.bytes())["xl/styles.xml"], parts(&book.original)["xl/styles.xml"]);
}

#[test]
fn a_row_added_at_the_end_joins_the_formats_and_looks_like_the_one_above() {
    let mut book = Book::open(furnished());
    let sheet = book.insert(6, &[number(5), text("Tea"), number(50)]).unwrap().part(SHEET);
    for wanted in [
        r#"sqref="C2:C6""#,
        r#"sqref="B2:B6""#,
        r#"<autoFilter ref="A1:E6"/>"#,
        r#"<row r="6" ht="30.75""#,
    ] {
        assert_has(&sheet, wanted);
    }
    assert!(style_of(&sheet, "C6").is_some());
    assert_eq!(style_of(&sheet, "C6"), style_of(&sheet, "C5"));
    assert_has(&book.part("xl/workbook.xml"), ">menu!$A$1:$E$6<");
}

#[test]
fn a_row_added_under_the_header_looks_like_the_one_below() {
    let mut book = Book::open(furnished());
    let sheet = book.insert(2, &[number(5), text("Tea"), number(50)]).unwrap().part(SHEET);
    assert_eq!(style_of(&sheet, "C2"), style_of(&sheet, "C3"));
    assert_ne!(style_of(&sheet, "C2"), style_of(&sheet, "C1"));
}

#[test]
fn a_deleted_row_takes_its_comment_along() {
    let mut book = Book::open(furnished());
    book.delete(4).unwrap();
    assert!(!book.part("xl/comments1.xml").contains("seasonal"));
    assert!(!book.part("xl/drawings/vmlDrawing1.vml").contains("<v:shape "));
    assert!(!book.part(SHEET).contains("mergeCell"));
    assert_eq!(book.shown("E3"), "hot");
}

#[test]
fn a_rule_survives_the_loss_of_its_first_row() {
    let mut book = Book::open(furnished());
    let sheet = book.delete(2).unwrap().part(SHEET);
    assert_has(&sheet, r#"sqref="B2:B4""#);
    assert_has(&sheet, "<formula>$C2&gt;250</formula>");
}

#[test]
fn the_other_rows_of_a_merged_cell_keep_its_value() {
    let mut book = Book::open(furnished());
    assert_eq!(book.delete(3).unwrap().shown("E3"), "hot");
    let mut book = Book::open(furnished());
    book.set("E3", text("cold")).unwrap();
    assert_eq!([book.shown("E3"), book.shown("E4")], ["cold", "hot"]);
}

#[test]
fn typing_into_a_blank_row_moves_nothing() {
    let mut book = Book::open(furnished());
    book.set("A8", text("note")).unwrap();
    assert_has(&book.part("xl/drawings/drawing1.xml"), "<xdr:row>8</xdr:row>");
}

#[test]
fn an_excel_table_grows_and_keeps_its_headings_and_one_row() {
    let mut file = xlsx::Workbook::new();
    let sheet = file.add_worksheet();
    fill(sheet, &["id|price||=SUM(Menu[price])→5", "1|5"]);
    let columns = ["id", "price"].map(|name| xlsx::TableColumn::new().set_header(name));
    sheet
        .add_table(0, 0, 1, 1, &xlsx::Table::new().set_name("Menu").set_columns(&columns))
        .unwrap();
    let mut book = Book::open(file.save_to_buffer().unwrap());
    assert_eq!(refusal(book.delete(2)), "rows-held A1");
    assert_eq!(refusal(book.set("B1", text("cost"))), "table-heading B1");
    book.insert(3, &[number(2), number(6)]).unwrap();
    assert_eq!(book.part("xl/tables/table1.xml").matches(r#"ref="A1:B3""#).count(), 2);
    assert_eq!(book.shown("D1"), "=SUM(Menu[price]) → 11");
}

#[test]
fn a_number_typed_over_a_date_is_a_number_and_a_date_is_a_date_in_either_epoch() {
    for file in ["text-became-date.xlsx", "date-1904.xlsx"] {
        let mut book = Book::open(std::fs::read(fixture("cases/tables").join(file)).unwrap());
        let is_date = |entry: &bistro_workbook::Entry| matches!(entry.value, Raw::Date(_));
        let ((_, date), _) =
            cells(&book.now).into_iter().find(|(_, entry)| is_date(entry)).unwrap();
        book.set(&date.to_string(), number(12)).unwrap().set("F2", Raw::Date(46_000.0)).unwrap();
        assert_eq!([book.shown(&date.to_string()), book.shown("F2")], ["12", "2025-12-09"]);
    }
}

#[test]
fn rows_and_cells_without_addresses_and_with_prefixes_are_patched() {
    let mut files = parts(&workbook(&["1"]));
    let xml = "<x:worksheet xmlns:x='http://schemas.openxmlformats.org/spreadsheetml/2006/main'><x:sheetData>\
        <x:row><x:c><x:v>1</x:v></x:c><x:c><x:v>2</x:v></x:c></x:row>\n<x:row><x:c><x:v>3</x:v></x:c></x:row></x:sheetData></x:worksheet>";
    files.insert(SHEET.to_owned(), xml.into());
    let mut book = Book::open(zipped(&files));
    book.insert(2, &[text("new")]).unwrap().set("B1", number(7)).unwrap();
    assert_eq!(["B1", "A2", "A3"].map(|cell| book.shown(cell)), ["7", "new", "3"]);
    assert_has(&book.part(SHEET), "<x:is><x:t>new</x:t></x:is>");
}

#[test]
fn a_stale_calculation_chain_is_left_out() {
    let file = reworded(
        &furnished(),
        "xl/_rels/workbook.xml.rels",
        "</Relationships>",
        r#"<Relationship Id="chain" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/calcChain" Target="calcChain.xml"/></Relationships>"#,
    );
    let mut files = parts(&reworded(
        &file,
        "[Content_Types].xml",
        "</Types>",
        r#"<Override PartName="/xl/calcChain.xml" ContentType="x"/></Types>"#,
    ));
    files.insert(
        "xl/calcChain.xml".to_owned(),
        br#"<calcChain><c r="D2" i="1"/></calcChain>"#.into(),
    );
    let mut book = Book::open(zipped(&files));
    assert!(parts(&book.set("C2", number(8)).unwrap().bytes()).contains_key("xl/calcChain.xml"));
    let mut left = parts(&book.delete(2).unwrap().bytes()).into_iter();
    assert!(left.all(|(name, xml)| !(name + &String::from_utf8_lossy(&xml)).contains("calcChain")));
}

#[test]
fn a_sheet_with_a_cell_filed_under_another_row_is_not_patched() {
    let mut files = parts(&furnished());
    let sheet = String::from_utf8(files[SHEET].clone()).unwrap();
    files.insert(SHEET.into(), sheet.replacen("<row r=\"3\"", "<row r=\"90\"", 1).into());
    let mut book = Book::open(zipped(&files));
    let refusal = book.set("B3", text("lost")).unwrap().patched().unwrap_err();
    assert_eq!(refusal.code(), "would-differ");
}
