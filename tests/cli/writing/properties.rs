//! Random edits, and random damage.

use bistro_base::problems::{CellRef, Problem};
use bistro_workbook::{Raw, Sheet, SheetEdit};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::book::*;

#[derive(Clone, Debug)]
pub enum Step {
    Set(CellRef, Raw),
    Duplicate(usize, u32),
    Delete(usize),
    Move(usize, usize),
    /// Orders the rows at these positions by a seed; 0 reverses them.
    Shuffle(std::ops::Range<usize>, u64),
}

impl Step {
    pub fn apply(&self, sheet: &mut Sheet) {
        let pick = |at: usize| sheet.rows.get(at % sheet.rows.len().max(1)).cloned();
        match *self {
            Self::Set(cell, ref value) => sheet.set_at(cell, value.clone()),
            Self::Duplicate(from, to) => {
                _ = pick(from).map(|row| sheet.insert_row(to, row.entries.to_vec()))
            }
            Self::Delete(at) => _ = pick(at).map(|row| sheet.remove_row(row.handle)),
            Self::Move(from, to) => {
                let mut order: Vec<_> = sheet.rows.iter().map(|row| row.handle).collect();
                let Some(row) = pick(from) else { return };
                order.retain(|own| *own != row.handle);
                order.insert(to.min(order.len()), row.handle);
                sheet.reorder(&order);
            }
            Self::Shuffle(ref rows, seed) => {
                let rows = sheet.rows.iter().take(rows.end).skip(rows.start).rev();
                let mut order: Vec<_> = (1u64..).zip(rows.map(|row| row.handle)).collect();
                order.sort_by_key(|(at, _)| (at * at * seed).wrapping_mul(0x9E37_79B9_7F4A_7C15));
                sheet.reorder(&order.into_iter().map(|(_, handle)| handle).collect::<Vec<_>>());
            }
        }
    }
}

pub fn steps() -> impl Strategy<Value = Vec<Step>> {
    let value = prop_oneof![
        (0..500).prop_map(number),
        "[a-c,;\"\n=<价]{1,4}x".prop_map(|typed| text(&typed)),
        Just(Raw::Blank)
    ];
    let step = prop_oneof![
        (1..9u32, 0..6u32, value)
            .prop_map(|(row, column, value)| Step::Set(CellRef::new(row, column), value)),
        (0..9usize, 1..9u32).prop_map(|(from, to)| Step::Duplicate(from, to)),
        (1..9usize).prop_map(Step::Delete),
        (1..9usize, 1..9usize).prop_map(|(from, to)| Step::Move(from, to)),
        (3..9usize, 0..50u64).prop_map(|(end, seed)| Step::Shuffle(1..end, seed)),
    ];
    prop::collection::vec(step, 1..7)
}

pub fn cases(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Takes each step that is not refused.
pub fn edited(mut book: Book, steps: &[Step]) -> Book {
    steps.iter().for_each(|step| _ = book.edit(|sheet| step.apply(sheet)));
    book
}

/// Sets each number to itself by way of another, which is refused if a formula over it is stale.
fn touch_every_number(book: &mut Book) -> Result<(), Problem> {
    let first = book.now.sheets[0].name.clone();
    let cells = cells(&book.now)
        .into_iter()
        .filter(|((sheet, _), entry)| *sheet == first && entry.formula.is_none());
    let numbers: Vec<_> =
        cells.filter(|(_, entry)| matches!(entry.value, Raw::Number(_))).collect();
    book.edit(|sheet| numbers.iter().for_each(|((_, cell), _)| sheet.set_at(*cell, number(0.5))))
        .map(drop)
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_edit_of_a_sheet_is_redone_and_undone_exactly(steps in steps()) {
        let old = Sheet::clone(&Book::open("a,b\n1,2\n\n3,4\n5,6\n\n\n7,8\n").saved.sheets[0]);
        let mut new = old.clone();
        steps.iter().for_each(|step| step.apply(&mut new));
        let saved = serde_json::to_string(&SheetEdit::between(&old, &new)).unwrap();
        let (edit, mut sheet): (SheetEdit, _) = (serde_json::from_str(&saved).unwrap(), old.clone());
        edit.apply(&mut sheet);
        prop_assert_eq!(&sheet, &new);
        edit.inverse().apply(&mut sheet);
        prop_assert_eq!(sheet, old);
    }

    #[test]
    fn an_edited_csv_file_reads_back_as_edited(steps in steps(), end in "\n|\r\n|\r") {
        let file = ["sep=,", "id,name", "1,\"a,b\"", "", "2,c", "3,d"].join(&end);
        edited(Book::open(file), &steps).bytes();
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn an_edited_workbook_reads_back_as_edited_with_no_stale_formula(steps in steps()) {
        let mut reopened = Book::open(edited(Book::open(furnished()), &steps).bytes());
        if let Err(problem) = touch_every_number(&mut reopened) {
            prop_assert!(!problem.message().contains("has saved"), "{problem}");
        }
    }

    #[test]
    fn patching_the_file_of_the_last_save_gives_the_same_cells(first in steps(), second in steps()) {
        let mut book = edited(Book::open(calculated(&furnished())), &first);
        let before_any = book.saved.clone();
        (book.original, book.saved) = (book.bytes(), book.now.clone());
        let mut book = edited(book, &second);
        book.bytes();
        book.now = before_any;
        match book.patched() {
            Ok(_) => drop(book.bytes()),
            Err(problem) => prop_assert_ne!(problem.code(), "would-differ", "{}", problem),
        }
    }
}

const SPLINTERS: [&str; 16] = [
    "",
    "<",
    ">",
    "\"",
    "/>",
    "&",
    "'",
    "0",
    "4294967295",
    "XFE1048577",
    ":",
    "!",
    "[",
    "价",
    "</row>",
    "<f t=\"shared\"/>",
];

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_damaged_workbook_is_patched_or_refused_without_a_panic(
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<prop::sample::Index>(), 0..6usize, 0..16usize), 1..4),
        steps in steps(),
    ) {
        let sound = Book::open(furnished());
        let mut files = parts(&sound.original);
        let is_patched = |name: &&String| !name.contains("theme") && !name.contains("docProps");
        let names: Vec<_> = files.keys().filter(is_patched).cloned().chain(vec![SHEET.to_owned(); 8]).collect();
        for (part, at, length, splinter) in damage {
            let xml = files.get_mut(part.get(&names)).unwrap();
            let at = at.index(xml.len());
            xml.splice(at..xml.len().min(at + length), SPLINTERS[splinter].bytes());
        }
        // What the reader refuses is still tried, as if the file had changed since it was read.
        let book = Book::try_open(zipped(&files)).unwrap_or(Book { original: zipped(&files), ..sound });
        if !book.now.sheets.is_empty() && let Err(problem) = edited(book, &steps).patched() {
            prop_assert!(["unpatchable-workbook", "would-differ"].contains(&problem.code()), "{problem}");
        }
    }
}
