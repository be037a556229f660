//! Other people's workbooks: we edit one, they edit and sort it, and the two are merged.

use bistro_base::problems::CellRef;
use bistro_pipeline::config::TableConfig;
use bistro_pipeline::tables::read_table;
use bistro_workbook::{Raw, Row, RowHandle, WorkbookFormat};

use super::merge;
use crate::harness::public;
use crate::writing::book::{Book, cells, text};
use crate::writing::office::resaved;

/// The rows of the first sheet's table, or else all of its rows.
fn data_rows(book: &Book) -> Vec<Row> {
    let sheet = &book.saved.sheets[0];
    let config = TableConfig {
        sheet: Some(sheet.name.clone()).filter(|it| !it.is_empty()),
        ..TableConfig::default()
    };
    let table = read_table("", &book.saved, None, &config, &mut Vec::new());
    let first = table.and_then(|it| Some(it.layouts.first()?.first_data_row)).unwrap_or(0);
    sheet.rows.iter().filter(|row| row.index >= first).cloned().collect()
}

/// Changes the row's last value, unless it is its only one.
fn edit(book: &mut Book, row: &Row) {
    let Some(entry) = row.entries[1..].iter().rfind(|entry| entry.formula.is_none()) else {
        return;
    };
    let value = match &entry.value {
        Raw::Number(number) => Raw::Number(number + 1000.0),
        other => text(&format!("{other}1")),
    };
    book.edit(|sheet| sheet.set(row.handle, entry.column, value)).unwrap();
}

/// LibreOffice reads the spaces around some texts otherwise.
fn values(bytes: &[u8]) -> Vec<((String, CellRef), String)> {
    let cells = cells(&Book::open(bytes).saved).into_iter();
    let shown = cells.map(|(cell, entry)| (cell, entry.value.to_string().trim().to_owned()));
    shown.filter(|(_, value)| !value.is_empty()).collect()
}

#[track_caller]
fn assert_same(one: &[u8], other: &[u8]) {
    let (one, other) = (values(one), values(other));
    assert_eq!(one.iter().zip(&other).find(|(one, other)| one != other), None);
    assert_eq!(one.len(), other.len());
}

#[test]
#[ignore = "needs BISTRO_PUBLIC_DATA and LibreOffice"]
fn other_peoples_workbooks_are_edited_sorted_and_merged() {
    let (mut results, mut sorted) = (Vec::new(), 0);
    for file in walkdir::WalkDir::new(public("workbooks")).sort_by_file_name().into_iter().flatten()
    {
        let extension = file.path().extension().unwrap_or_default().to_string_lossy();
        let bytes =
            std::fs::read(file.path()).ok().filter(|_| matches!(&*extension, "xlsx" | "csv"));
        let Some(base) = bytes.and_then(|bytes| Book::try_open(bytes).ok()) else { continue };
        let rows = data_rows(&base);
        let [first, .., last] = &rows[..] else { continue };
        let version = |edited: &[&Row], is_sorted: bool| {
            let mut book = Book::open(base.original.clone());
            edited.iter().for_each(|row| edit(&mut book, row));
            let order: Vec<RowHandle> = rows.iter().rev().map(|row| row.handle).collect();
            (!is_sorted || book.edit(|sheet| sheet.reorder(&order)).is_ok()).then(|| book.bytes())
        };
        let ours = version(&[first], false).unwrap();
        for is_sorted in [false, true] {
            println!("{}, sorted: {is_sorted}", file.path().display());
            let Some(theirs) = version(&[last], is_sorted) else { continue };
            let (folder, run) = merge(&extension, [&base.original, &ours, &theirs]);
            // Where rows have no ids, a sorted sheet is one in which they changed our cell.
            if is_sorted && run.status == Some(1) {
                println!("{}", run.stderr.lines().next().unwrap());
                assert!(["merge-conflict", "no ids"].iter().any(|it| run.stderr.contains(it)));
                continue;
            }
            run.succeeds();
            let merged = folder.bytes(&format!("ours.{extension}"));
            assert_same(&merged, &version(&[first, last], is_sorted).unwrap());
            sorted += usize::from(is_sorted);
            if base.saved.format == WorkbookFormat::Xlsx && is_sorted {
                results.push(merged);
            }
        }
    }
    println!("{sorted} merged after sorting");
    assert!(sorted >= 12);
    for (merged, recalculated) in results.iter().zip(resaved(&results)) {
        assert_same(merged, &recalculated);
    }
}
