//! `bistro diff`, `bistro merge`, and both as git's drivers.

mod diff;
mod everyday;
mod git;
mod merge_extras;
mod merge_formulas;
mod merge_properties;
mod merge_public;
mod merge_records;
mod merge_rooms;
mod merge_sheets;
mod merge_sides;
mod merge_tables;

use bistro_workbook::extras::Extras;
use rust_xlsxwriter::{Workbook, Worksheet, XlsxError};

use crate::harness::{Folder, Run};
use crate::writing::book::Book;

/// A workbook whose first sheet, `menu`, holds these comma-separated lines. `=B2*2→200` is a
/// formula and its saved value.
fn xlsx(lines: &str, more: impl FnOnce(&mut Workbook) -> Result<(), XlsxError>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    // The same workbook has the same bytes, whenever it is made.
    let made = rust_xlsxwriter::ExcelDateTime::from_ymd(2000, 1, 1).unwrap();
    workbook.set_properties(&rust_xlsxwriter::DocProperties::new().set_creation_datetime(&made));
    fill(workbook.add_worksheet().set_name("menu").unwrap(), lines).unwrap();
    more(&mut workbook).unwrap();
    workbook.save_to_buffer().unwrap()
}

pub fn plain_xlsx(lines: &str) -> Vec<u8> {
    xlsx(lines, |_| Ok(()))
}

fn fill(sheet: &mut Worksheet, lines: &str) -> Result<(), XlsxError> {
    for (row, line) in (0..).zip(lines.lines()) {
        for (column, cell) in (0..).zip(line.split(',')) {
            match (cell.parse::<f64>(), cell.split_once('→')) {
                (Ok(number), _) => sheet.write(row, column, number)?,
                (_, Some((formula, saved))) => sheet.write(
                    row,
                    column,
                    rust_xlsxwriter::Formula::new(formula).set_result(saved),
                )?,
                _ => sheet.write(row, column, cell)?,
            };
        }
    }
    Ok(())
}

/// Merges into `ours.<extension>`, which must be untouched unless the merge succeeds.
fn merge(extension: &str, versions: [impl AsRef<[u8]>; 3]) -> (Folder, Run) {
    merge_with(&[], extension, versions)
}

fn merge_with(
    flags: &[&str],
    extension: &str,
    [base, ours, theirs]: [impl AsRef<[u8]>; 3],
) -> (Folder, Run) {
    let folder = Folder::empty();
    let files = ["base", "ours", "theirs"].map(|name| format!("{name}.{extension}"));
    folder.write(&files[0], base).write(&files[1], &ours).write(&files[2], theirs);
    let run = folder.run(&[&["merge", &files[0], &files[1], &files[2]], flags].concat());
    assert!(run.status == Some(0) || folder.bytes(&files[1]) == ours.as_ref());
    (folder, run)
}

/// What a merge of workbooks, which must succeed, leaves in our file.
#[track_caller]
fn result((folder, run): (Folder, Run)) -> Book {
    run.succeeds();
    Book::open(folder.bytes("ours.xlsx"))
}

fn extras(book: &Book) -> Extras {
    Extras::read(&book.original, &book.saved).unwrap()
}
