//! Formulas and names in a merge go on meaning the rows that their side meant.

use super::{fill, merge, plain_xlsx, xlsx};
use crate::writing::book::Book;

const INCOME: &str = "id,price,income\n1,10,=B2*2→20\n2,20,=B3*2→40\n";

/// The formula and the value of each of these cells of the result.
fn merged<const N: usize>(versions: [Vec<u8>; 3], cells: [&str; N]) -> [String; N] {
    let (folder, run) = merge("xlsx", versions);
    run.succeeds();
    let book = Book::open(folder.bytes("ours.xlsx"));
    cells.map(|cell| book.shown(cell).replace(" → ", "→"))
}

#[test]
fn their_new_row_keeps_its_own_formula() {
    let with = |row: &str| plain_xlsx(&format!("{INCOME}{row}"));
    for (theirs, result) in [("=B4*2→80", "=B5*2→80"), ("=B4+C2→60", "=B5+C2→60"), ("7", "7")]
    {
        let versions = [with(""), with("9,50,=B4*1000→50000"), with(&format!("4,40,{theirs}"))];
        assert_eq!(merged(versions, ["C4", "C5"]), ["=B4*1000→50000", result]);
    }
}

#[test]
fn their_new_formula_reads_our_values_in_our_columns() {
    let ours = "id,name,price,income\n1,a,15,=C2*2→30\n2,b,20,=C3*2→40\n";
    let versions = [INCOME, ours, &format!("{INCOME}4,40,=B4+B2→50")].map(plain_xlsx);
    assert_eq!(merged(versions, ["D4"]), ["=C4+C2→55"]);
}

#[test]
fn their_new_formula_is_refused_where_it_would_read_other_cells() {
    let widened = "id,name,price,income\n1,a,10,=C2*2→20\n2,b,20,=C3*2→40\n";
    let shortened = "id,price,income\n2,20,=B2*2→40\n";
    for (ours, formula) in [(widened, "=COLUMNS(A2:B2)→2"), (shortened, "=B2→10")] {
        let versions = [INCOME, ours, &format!("{INCOME}4,40,{formula}")].map(plain_xlsx);
        merge("xlsx", versions).1.exits(1).says("their formula").says("C4");
    }
}

#[test]
fn their_edited_formula_arrives_and_a_new_row_that_lacks_it_is_noted() {
    let ours = "id,price,income\n9,1,=B2*2→2\n1,10,=B3*2→20\n2,25,=B4*2→50\n";
    let theirs = "id,price,income\n1,10,=B2*3→30\n2,20,=B3*3→60\n";
    let versions = [INCOME, ours, theirs].map(plain_xlsx);
    merge("xlsx", versions.clone()).1.succeeds().says("formula-not-filled").says("menu!C2");
    assert_eq!(merged(versions, ["C2", "C4"]), ["=B2*2→2", "=B4*3→75"]);
}

#[test]
fn a_new_running_total_steps_over_a_row_that_the_other_side_added() {
    let base = "id,price\n1,10\n2,20\n3,30\n";
    let summed = "id,price,sum\n1,10,=B2→10\n2,20,=C2+B3→30\n3,30,=C3+B4→60\n";
    let added = base.replace("3,30", "9,5\n3,30");
    for versions in [[base, summed, &added], [base, &added, summed]] {
        let versions = versions.map(plain_xlsx);
        merge("xlsx", versions.clone()).1.succeeds().says("formula-not-filled").says("menu!C4");
        assert_eq!(merged(versions, ["C5"]), ["=C3+B5→60"]);
    }
}

#[test]
fn a_row_may_be_deleted_while_the_other_side_fills_a_formula_down() {
    let (filled, deleted) =
        ("id,price,income\n1,10,=B2*3→30\n2,20,=B3*3→60\n", "id,price,income\n2,20,=B2*2→40\n");
    for versions in [[INCOME, filled, deleted], [INCOME, deleted, filled]] {
        assert_eq!(merged(versions.map(plain_xlsx), ["A2", "C2"]), ["2", "=B2*3→60"]);
    }
    let own = INCOME.replace("=B2*2→20", "=B2*3→30");
    merge("xlsx", [INCOME, &own, deleted].map(plain_xlsx)).1.exits(1).says("(row deleted)");
}

#[test]
fn their_formula_that_cannot_be_calculated_is_refused_with_its_cell() {
    let theirs = INCOME.replace("=B3*2→40", "=B3*RAND()→7");
    let versions = [INCOME, &INCOME.replace("income", "due"), &theirs].map(plain_xlsx);
    merge("xlsx", versions).1.exits(1).says("RAND").says("C3");
}

#[test]
fn a_total_takes_in_the_rows_that_each_side_gave_it() {
    let table =
        |rows: &str, total: &str| plain_xlsx(&format!("id,price\n1,10\n2,20\n{rows},{total}"));
    let base = || table("", "=SUM(B2:B3)→30");
    let both = [base(), table("3,5\n", "=SUM(B2:B4)→35"), table("4,7\n", "=SUM(B2:B4)→37")];
    assert_eq!(merged(both, ["B6"]), ["=SUM(B2:B5)→42"]);
    let left_out = [base(), table("", "=SUM(B2:B3)*1→30"), table("4,7\n", "=SUM(B2:B4)→37")];
    assert_eq!(merged(left_out, ["B5"]), ["=SUM(B2:B4)*1→37"]);
}

#[test]
fn a_column_that_counts_on_from_the_row_above_is_sorted_as_they_sorted_it() {
    let table = |name: &str, [a, b, c]: [u32; 3]| {
        let rows =
            format!("{a},{a},=N(C1)+B2→{a}\n{b},{b},=N(C2)+B3→{}\n{c},{c},=N(C3)+B4→6", a + b);
        plain_xlsx(&format!("id,price,{name}\n{rows}"))
    };
    let versions = [table("sum", [1, 2, 3]), table("total", [1, 2, 3]), table("sum", [3, 1, 2])];
    assert_eq!(merged(versions, ["C1", "C2", "C3"]), ["total", "=N(C1)+B2→3", "=N(C2)+B3→4"]);
}

#[test]
fn a_name_ends_where_they_ended_it() {
    let named = |rows: &str, rate: &str, prices: &str| {
        xlsx(rows, |it| {
            fill(it.add_worksheet().set_name("rates")?, "2\n5")?;
            it.define_name("rate", &format!("=rates!$A${rate}"))?;
            it.define_name("prices", &format!("=menu!$B$2:$B${prices}")).map(drop)
        })
    };
    let (base, longer) = (named(INCOME, "1", "3"), format!("{INCOME}3,30,=B4*2→60"));
    let ours = named(&INCOME.replace("10,=B2*2→20", "11,=B2*2→22"), "1", "3");
    for last in ["3", "4", "9"] {
        let (folder, run) = merge("xlsx", [&base, &ours, &named(&longer, "1", last)]);
        run.succeeds();
        let names = Book::open(folder.bytes("ours.xlsx")).part("xl/workbook.xml");
        assert!(names.contains(&format!("menu!$B$2:$B${last}<")), "{names}");
    }
}

#[test]
fn their_new_formula_is_refused_if_we_took_away_the_name_that_it_uses() {
    let named = |rows: &str| xlsx(rows, |it| it.define_name("rate", "=2").map(drop));
    let theirs = named(&format!("{INCOME}3,30,=B4*rate→60"));
    merge("xlsx", [named(INCOME), plain_xlsx(INCOME), theirs]).1.exits(1).says("rate");
}

#[test]
fn a_new_formula_is_refused_where_the_other_side_may_have_moved_what_it_reads() {
    let book = |rows: &str, rates: &str| {
        xlsx(rows, |it| fill(it.add_worksheet().set_name("rates")?, rates))
    };
    let (base, reader) =
        (book(INCOME, "2\n5"), book(&format!("{INCOME}3,30,=B4*rates!$A$2→150"), "2\n5"));
    let (inserted, appended) = (book(INCOME, "9\n2\n5"), book(INCOME, "2\n5\n9"));
    merge("xlsx", [&base, &inserted, &reader]).1.exits(1).says("their formula");
    merge("xlsx", [&base, &reader, &inserted]).1.exits(1).says("our formula");
    for [ours, theirs] in [[&appended, &reader], [&reader, &appended]] {
        assert_eq!(merged([&base, ours, theirs].map(Vec::clone), ["C4"]), ["=B4*rates!$A$2→150"]);
    }
}

#[test]
fn their_new_formula_that_shows_a_date_is_still_a_date() {
    let theirs = xlsx(&format!("{INCOME}3,46000,"), |it| {
        let formula = rust_xlsxwriter::Formula::new("=B4+1").set_result("46001");
        let date = rust_xlsxwriter::Format::new().set_num_format("yyyy-mm-dd");
        it.worksheet_from_index(0)?.write_with_format(3, 2, formula, &date).map(drop)
    });
    let ours = plain_xlsx(&INCOME.replace("income", "due"));
    assert_eq!(merged([plain_xlsx(INCOME), ours, theirs], ["C4"]), ["=B4+1→2025-12-10"]);
}

#[test]
fn two_next_levels_build_on_each_other_and_a_chain_closes_over_a_deleted_row() {
    let with = |row: &str| plain_xlsx(&format!("id,cost\n1,10\n2,=B2*2→20\n3,=B3*2→40\n{row}"));
    let both = [with(""), with("4,=B4*2→80"), with("5,=B4*2→80")];
    assert_eq!(merged(both, ["B5", "B6"]), ["=B4*2→80", "=B5*2→160"]);
    let shorter = [with(""), with("4,=B4*2→80"), plain_xlsx("id,cost\n1,10\n3,=B2*2→20\n")];
    assert_eq!(merged(shorter, ["B3", "B4"]), ["=B2*2→20", "=B3*2→40"]);
    let dearer = plain_xlsx("id,cost\n1,11\n2,=B2*2→22\n3,=B3*2→44\n");
    assert_eq!(merged([with(""), dearer, with("5,=B4*2→80")], ["B5"]), ["=B4*2→88"]);
}
