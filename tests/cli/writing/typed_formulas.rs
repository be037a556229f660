//! Formulas that are typed, filled down and scaled.

use bistro_base::problems::Problem;
use bistro_pipeline::write_back::{self, Content, Scale};

use super::book::{Book, cells, workbook};
use super::columns::{movable, reordered};
use super::office::resaved;
use super::rows::edit;
use crate::harness::Folder;

const FILE: &str = "tables/extra.xlsx";

fn project() -> Folder {
    let folder = Folder::tiny();
    folder.write(FILE, workbook(&["id|gold|result", "1|10|0", "2|25|0", "3|47|0"]));
    folder
}

/// Types into the first row of `result`, and fills that down.
fn enter(folder: &Folder, text: &str) -> Result<Book, Problem> {
    edit(folder, "extra", |draft, snapshot, table| {
        let cell = (table.row(0).unwrap(), 2, Content::typed(table, 2, text));
        write_back::put_all(draft, snapshot, &[cell]).map(drop)
    })?;
    edit(folder, "extra", |draft, snapshot, table| {
        write_back::put_all(draft, snapshot, &write_back::fill_down(&table.all_rows(), &[2]))
            .map(drop)
    })?;
    Ok(Book::open(folder.bytes(FILE)))
}

const TYPED: [(&str, &str); 5] = [
    ("=b2*$b$2+sum(b$2:b2", "=B4*$B$2+SUM(B$2:B4) → 552"),
    ("＝ｒｏｕｎｄ（B2／3，1）", "=ROUND(B4/3,1) → 15.7"),
    ("=ifs(B2>20,“多，”,true,\"a1\")", "=_xlfn.IFS(B4>20,\"多，\",TRUE,\"a1\") → 多，"),
    ("=concat(a2,\"_\",menu!b2)", "=_xlfn.CONCAT(A4,\"_\",menu!B4) → 3_47"),
    ("'=B2", "=B2"),
];

#[test]
fn a_typed_formula_is_stored_as_excel_stores_it_and_shifts_when_filled_down() {
    let folder = project();
    for (typed, last) in TYPED {
        assert_eq!(enter(&folder, typed).unwrap().shown("C4"), last);
    }
}

#[test]
fn a_formula_that_cannot_be_calculated_is_refused_and_never_given_a_value() {
    let folder = project();
    let before = folder.bytes(FILE);
    for (typed, reason) in [
        ("=RAND()", "does not calculate RAND"),
        ("=IF(TRUE,1,FOO(2))", "does not calculate FOO"),
        ("=IF(TRUE,1,ABS(1,2))", "too few or too many arguments"),
        ("=B2+*2", "not a formula that Bistro can read"),
        ("=#params!B2", "no sheet `#params`"),
        ("=gold*2", "cannot calculate =gold*2"),
        ("=C2+1", "=C2+1, which depends on its own result"),
        ("=[1]x!A1", "another workbook"),
    ] {
        let said = enter(&folder, typed).err().expect(typed).message();
        assert!(said.contains(reason), "{said}");
    }
    assert_eq!(folder.bytes(FILE), before);
}

#[test]
fn a_formula_is_calculated_and_saved_in_a_file_that_the_edit_makes() {
    let folder = Folder::tiny();
    folder.remove("tables/settings.csv");
    edit(&folder, "settings", |draft, snapshot, table| {
        let column = table.schema.position("start_gold").unwrap();
        let cell = (table.row(0).unwrap(), column, Content::typed(table, column, "=6*7"));
        write_back::put_all(draft, snapshot, &[cell]).map(drop)
    })
    .unwrap();
    assert_eq!(Book::open(folder.bytes("tables/settings.xlsx")).shown("B2"), "=6*7 → 42");
}

#[test]
fn a_formula_in_a_column_of_dates_gives_a_date_and_keeps_it_in_a_new_file() {
    let folder = Folder::tiny();
    folder.write(FILE, workbook(&["id|days|ends", "int|int|date", "1|2", "2|3"]));
    let book = enter(&folder, "=DATE(2026,1,1)+B3").unwrap();
    let copy = Book::open(bistro_workbook::create("copy", &book.saved).unwrap());
    assert_eq!([book, copy].map(|it| it.shown("C4")), ["=DATE(2026,1,1)+B4 → 2026-01-04"; 2]);
}

fn scaled(folder: &Folder) -> Book {
    enter(folder, "=B2*5").unwrap();
    edit(folder, "extra", |draft, snapshot, table| {
        let scale = Scale { factor: 1.15, offset: 0.0, round_to: None };
        write_back::put_all(draft, snapshot, &scale.apply(&table.all_rows(), &[0, 2])?).map(drop)
    })
    .unwrap();
    Book::open(folder.bytes(FILE))
}

#[test]
fn a_scaled_formula_stays_a_formula_and_gives_a_whole_number() {
    let book = scaled(&project());
    assert_eq!(["A4", "C2"].map(|it| book.shown(it)), ["3", "=ROUND(ROUND((B2*5)*1.15,6),0) → 58"]);
}

#[test]
#[ignore = "needs LibreOffice"]
fn libreoffice_gets_the_saved_values_of_typed_formulas_and_of_changed_columns() {
    let folder = project();
    let mut files = Vec::from_iter(TYPED.map(|(typed, _)| enter(&folder, typed).unwrap().original));
    files.push(scaled(&project()).original);
    for original in [movable(), resaved(&[movable()]).remove(0)] {
        let orders = [(1, "A+"), (4, "ACDB"), (0, "+"), (5, "ABCD"), (5, "AEBCD+")];
        files.extend(
            orders.map(|(width, order)| reordered(&original, width, order).unwrap().original),
        );
    }
    let values = |bytes: &[u8]| {
        let cells = cells(&Book::open(bytes).saved).into_iter();
        Vec::from_iter(cells.map(|(at, entry)| (at, entry.value.to_string())))
    };
    for (ours, theirs) in files.iter().zip(resaved(&files)) {
        assert_eq!(values(ours), values(&theirs));
    }
}
