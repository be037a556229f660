//! No formula's saved value goes stale: it is recalculated, or the edit is refused.

use rust_xlsxwriter as xlsx;

use super::book::*;

#[test]
fn an_edit_reaches_formulas_through_names_ranges_and_other_sheets() {
    let mut book = Book::open(furnished());
    book.set("C4", number(500)).unwrap().set("B5", text("Pie")).unwrap();
    assert_eq!(book.shown("D4"), "=C4*rate → 125");
    assert_eq!(book.shown("C6"), "=SUM(C2:C5) → 1200");
    assert_eq!(book.shown("my sums!B2"), "=VLOOKUP(3,menu!A:D,4,FALSE) → 125");
    assert_eq!(book.shown("my sums!B3"), "=menu!B5&\"!\" → Pie!");
    assert_eq!(book.shown("my sums!B4"), "=AVERAGE(prices) → 300");
}

#[test]
fn references_follow_rows_through_several_edits() {
    let mut book = Book::open(furnished());
    book.insert(3, &[number(9), text("Tea"), number(40)])
        .unwrap()
        .delete(2)
        .unwrap()
        .set("C5", number(60))
        .unwrap();
    assert_eq!(book.shown("D5"), "=C5*rate → 15");
    assert_eq!(book.shown("my sums!B4"), "=AVERAGE(prices) → 150");
    assert_eq!(book.delete(2).unwrap().shown("my sums!B3"), "=menu!B4&\"!\" → Cake!");
}

#[test]
fn a_duplicated_rows_formulas_follow_it_and_the_total_takes_it_in() {
    let mut book = Book::open(furnished());
    book.duplicate(5).unwrap().set("C6", number(40)).unwrap();
    assert_eq!(book.shown("D6"), "=C6*rate → 10");
    assert_eq!(book.shown("C7"), "=SUM(C2:C6) → 1040");
}

#[test]
fn a_formula_that_counts_rows_is_recalculated_when_they_move() {
    let mut book = Book::open(workbook(&["id|=COUNTA(A:A)→3", "=ROW()-1→1", "=ROW()-1→2"]));
    book.duplicate(2).unwrap();
    assert_eq!(["B1", "A4"].map(|cell| book.shown(cell)), ["=COUNTA(A:A) → 4", "=ROW()-1 → 3"]);
}

#[test]
fn a_formula_cell_is_read_only() {
    let mut book = Book::open(furnished());
    assert_eq!(refusal(book.set("D3", number(1))), "formula-cell D3");
    assert_eq!(refusal(book.set("D3", Default::default())), "formula-cell D3");
}

#[test]
fn a_row_that_a_formula_names_is_not_deleted() {
    assert_eq!(refusal(Book::open(furnished()).delete(5)), "row-in-use B3");
}

#[test]
fn only_the_inputs_of_a_formula_that_is_not_reproduced_are_locked() {
    for formula in
        ["=A1*2→999", "=IFERROR(MYMACRO(A1),0)→0", "=A1+[1]Other!A1→1", "=A1+RANDBETWEEN(0,0)→1"]
    {
        let mut book = Book::open(workbook(&[&format!("1|2|{formula}|=B1*2→4")]));
        assert_eq!(refusal(book.set("A1", number(5))), "locked-cell C1", "{formula}");
        assert_eq!(book.set("B1", number(5)).unwrap().shown("D1"), "=B1*2 → 10");
    }
}

#[test]
fn a_lock_reaches_back_through_other_formulas() {
    let mut book = Book::open(workbook(&["1|=A1+1→2|=MYMACRO(B1)→7"]));
    assert_eq!(refusal(book.set("A1", number(5))), "locked-cell C1");
}

#[test]
fn references_that_are_only_known_when_calculated_are_followed() {
    let mut book =
        Book::open(workbook(&["1|=INDIRECT(\"A\"&2)→2|=SUM(OFFSET(A1,0,0,3,1))→6", "2", "3"]));
    book.set("A2", number(10)).unwrap();
    assert_eq!(book.shown("B1"), "=INDIRECT(\"A\"&2) → 10");
    assert_eq!(book.shown("C1"), "=SUM(OFFSET(A1,0,0,3,1)) → 14");
}

#[test]
fn a_result_may_become_an_error_text_or_a_truth() {
    let mut book = Book::open(workbook(&["2|=10/A1→5|=IF(A1>0,1,\"none\")→1|=IF(A1>0,1,A1=0)→1"]));
    book.set("A1", number(0)).unwrap();
    let results =
        ["B1", "C1", "D1"].map(|cell| book.shown(cell).split(" → ").last().unwrap().to_owned());
    assert_eq!(results, ["#DIV/0!", "none", "TRUE"]);
}

#[test]
fn shared_formulas_stay_shared_until_their_rows_move() {
    let mut file = workbook(&["1|=A1*2→2", "2|=A2*2→4", "3|=A3*2→6"]);
    file = reworded(&file, SHEET, "<f>A1*2</f>", r#"<f t="shared" ref="B1:B3" si="0">A1*2</f>"#);
    for follower in ["<f>A2*2</f>", "<f>A3*2</f>"] {
        file = reworded(&file, SHEET, follower, r#"<f t="shared" si="0"/>"#);
    }
    let mut book = Book::open(file);
    assert_eq!(book.set("A3", number(5)).unwrap().shown("B3"), "=A3*2 → 10");
    assert_eq!(book.part(SHEET).matches("shared").count(), 3);
    assert_eq!(book.delete(1).unwrap().shown("B2"), "=A2*2 → 10");
    assert!(!book.part(SHEET).contains("shared"));
}

#[test]
fn an_array_formula_moves_whole_and_is_never_cut_or_left_stale() {
    let mut file = xlsx::Workbook::new();
    let sheet = file.add_worksheet();
    fill(sheet, &["x", "1||7", "2"]);
    sheet.write_array_formula(1, 1, 2, 1, xlsx::Formula::new("A2:A3*2").set_result("2")).unwrap();
    let mut book = Book::open(file.save_to_buffer().unwrap());
    assert_eq!(refusal(book.set("B3", number(1))), "formula-cell B3");
    assert_eq!(refusal(book.set("A3", number(1))), "locked-cell B2");
    assert_eq!(refusal(book.insert(3, &[number(1)])), "rows-held B2");
    book.insert(1, &[text("title")]).unwrap().set("C3", number(8)).unwrap();
    assert!(book.part(SHEET).contains(r#"<f t="array" ref="B3:B4">A3:A4*2</f>"#));
}

#[test]
fn a_long_chain_of_formulas_is_recalculated() {
    let chain = (1..3000).map(|row| format!("=A{row}+1→{}", row + 1));
    let lines: Vec<_> = ["1".to_owned()].into_iter().chain(chain).collect();
    let mut book = Book::open(workbook(&lines.iter().map(String::as_str).collect::<Vec<_>>()));
    assert_eq!(book.set("A1", number(11)).unwrap().shown("A3000"), "=A2999+1 → 3010");
}
