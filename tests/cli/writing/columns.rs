//! Adding, moving and deleting the columns of a workbook, with all that refers to them.

use bistro_base::problems::Problem;
use bistro_workbook::{ColumnChange, ColumnOrder, change_columns};
use rust_xlsxwriter as xlsx;

use super::book::*;

/// `order` has the old columns by their letters, and `+` for a new one. The first `width` give way.
pub fn reordered(file: &[u8], width: u32, order: &str) -> Result<Book, Problem> {
    let book = Book::open(file);
    let origins = order.bytes().map(|letter| letter.checked_sub(b'A').map(u32::from)).collect();
    let (sheet, order) = (&book.saved.sheets[0].name, &ColumnOrder::new(width, origins));
    let change = ColumnChange { sheet, order, header_rows: 1 };
    change_columns("book", file, &book.saved, change).map(Book::open)
}

#[track_caller]
fn refused(file: &[u8], width: u32, order: &str) -> String {
    reordered(file, width, order).err().expect("the change is refused").message()
}

/// The furnished menu, with no formula that counts its columns.
pub fn movable() -> Vec<u8> {
    let lookup = "VLOOKUP(3,menu!A:D,4,FALSE)";
    reworded(
        &furnished(),
        "xl/worksheets/sheet2.xml",
        lookup,
        "INDEX(menu!D:D,MATCH(3,menu!A:A,0))",
    )
}

#[track_caller]
fn assert_has(book: &Book, part: &str, pieces: &[&str]) {
    let xml = book.part(part);
    pieces.iter().for_each(|piece| assert!(xml.contains(piece), "no {piece} in {xml}"));
}

#[test]
fn all_that_names_cells_follows_an_added_column() {
    let book = reordered(&movable(), 1, "A+").unwrap();
    let cells = ["B2", "C2", "E2", "D6", "my sums!B2", "my sums!B3"].map(|it| book.shown(it));
    let lookup = "=INDEX(menu!E:E,MATCH(3,menu!A:A,0)) → 75";
    assert_eq!(
        cells,
        ["", "Soup", "=D2*rate → 25", "=SUM(D2:D5) → 1000", lookup, "=menu!C5&\"!\" → Cake!"]
    );
    let rules =
        [r#"sqref="D2:D5""#, r#"sqref="C2:C5""#, "$D2&gt;250", r#"<autoFilter ref="A1:F5""#];
    assert_has(&book, SHEET, &rules);
    assert_has(
        &book,
        SHEET,
        &["F3:F4", r#"ref="C5" location="menu!D5""#, r#"<col min="3" max="3" width="30"#],
    );
    assert_has(&book, SHEET, &[r#"<c r="B1" s="2"/>"#]);
    assert_has(&book, "xl/workbook.xml", &["menu!$D$2:$D$5", "menu!$A$1:$F$5"]);
    assert_has(&book, "xl/charts/chart1.xml", &["menu!$D$2:$D$5"]);
    assert_has(&book, "xl/comments1.xml", &[r#"ref="C4""#]);
    assert_has(&book, "xl/drawings/vmlDrawing1.vml", &["<x:Column>2<"]);
}

#[test]
fn a_column_that_is_moved_and_moved_back_leaves_the_workbook_as_it_was() {
    let before = Book::open(movable());
    let moved = reordered(&before.original, 4, "ACDB").unwrap();
    assert_eq!(["B2", "C2", "D2"].map(|it| moved.shown(it)), ["100", "=B2*rate → 25", "Soup"]);
    assert_has(&moved, SHEET, &[r#"sqref="B2:B5""#, r#"sqref="D2:D5""#, "$B2&gt;250"]);
    let after = reordered(&moved.original, 4, "ADBC").unwrap();
    assert_eq!(cells(&after.saved), cells(&before.saved));
    let mut others = [before, after].map(|book| parts(&book.original));
    others.iter_mut().for_each(|parts| parts.retain(|name, _| !name.contains("worksheets/sheet")));
    assert!(others[0] == others[1]);
}

#[test]
fn a_deleted_column_takes_its_own_comments_links_and_rules_and_no_others() {
    let file = reworded(&movable(), "xl/worksheets/sheet2.xml", "menu!B5&amp;", "\"Cake\"&amp;");
    let book = reordered(&file, 2, "A").unwrap();
    assert_eq!(book.shown("C2"), "=B2*rate → 25");
    let sheet = book.part(SHEET);
    assert!(!sheet.contains("conditionalFormatting") && !sheet.contains("hyperlink"), "{sheet}");
    assert_has(&book, SHEET, &[r#"sqref="B2:B5""#, r#"<autoFilter ref="A1:D5""#]);
    assert!(!book.part("xl/comments1.xml").contains("seasonal"));
}

#[test]
fn a_change_that_would_break_or_alter_a_formula_is_refused() {
    assert!(refused(&movable(), 3, "AB").contains("would become #REF!"));
    assert!(
        refused(&furnished(), 1, "A+").contains("VLOOKUP(3,menu!A:D,4,FALSE)` would give another")
    );
    let sums = workbook(&["a|b|c|sum", "1|2|4|=SUM(A2:B2)→3"]);
    assert!(refused(&sums, 2, "A").contains("would give another value"));
    assert!(refused(&sums, 3, "ACB").contains("could not keep its columns"));
    assert_eq!(reordered(&sums, 1, "A+").unwrap().shown("E2"), "=SUM(A2:C2) → 3");
    let unknown = workbook(&["a|b|odd", "1|2|=MYMACRO(A2:B2)→3"]);
    assert!(refused(&unknown, 1, "A+").contains("cannot calculate"));
    assert_eq!(reordered(&unknown, 0, "+").unwrap().shown("D2"), "=MYMACRO(B2:C2) → 3");
    let indirect = workbook(&["a|b|c", "1|2|=INDIRECT(\"B2\")→2"]);
    assert!(refused(&indirect, 1, "A+").contains("would give another value"));
    assert!(reordered(&indirect, 3, "ABC+").is_ok());
}

#[test]
fn an_excel_table_moves_whole_and_is_not_cut() {
    let mut book = xlsx::Workbook::new();
    let sheet = book.add_worksheet();
    fill(sheet, &["x|a|b", "0|1|2"]);
    sheet.add_table(0, 1, 1, 2, &xlsx::Table::new()).unwrap();
    let file = book.save_to_buffer().unwrap();
    assert!(refused(&file, 2, "AB+").contains("inside B1:C2"));
    assert_has(&reordered(&file, 1, "").unwrap(), "xl/tables/table1.xml", &[r#"ref="A1:B2""#]);
}

#[test]
fn a_rule_over_several_columns_counts_from_its_new_first() {
    let mut book = xlsx::Workbook::new();
    let sheet = book.add_worksheet();
    fill(sheet, &["id|a|b|c", "1|2|3|4"]);
    let rule = xlsx::ConditionalFormatFormula::new().set_rule("=B2>$A2");
    sheet.add_conditional_format(1, 1, 9, 3, &rule).unwrap();
    let file = book.save_to_buffer().unwrap();
    assert_has(&reordered(&file, 2, "A").unwrap(), SHEET, &[r#"sqref="B2:C10""#, "B2&gt;$A2"]);
    assert_has(
        &reordered(&file, 2, "BA").unwrap(),
        SHEET,
        &[r#"sqref="A2:A10 C2:D10""#, "A2&gt;$B2"],
    );
}

#[test]
fn a_text_file_keeps_its_quotes_and_line_ends() {
    let file = "\u{feff}id;name;note\r\n1;\"a;b\";x\r\n\r\n2;c\r\n";
    let text = |width, order| reordered(file.as_bytes(), width, order).unwrap().text();
    assert_eq!(text(3, "ACB"), "\u{feff}id;note;name\r\n1;x;\"a;b\"\r\n\r\n2;;c\r\n");
    assert_eq!(text(2, "A"), "\u{feff}id;note\r\n1;x\r\n\r\n2\r\n");
    assert_eq!(text(1, "A+"), "\u{feff}id;;name;note\r\n1;;\"a;b\";x\r\n\r\n2;;c\r\n");
}

#[test]
fn a_page_break_stays_before_its_column() {
    let mut workbook = xlsx::Workbook::new();
    let sheet = workbook.add_worksheet().write_row(0, 0, ["id", "name", "price"]).unwrap();
    sheet.set_vertical_page_breaks(&[2]).unwrap();
    let book = reordered(&workbook.save_to_buffer().unwrap(), 1, "A+").unwrap();
    assert_has(&book, SHEET, &[r#"<brk id="3""#]);
}
