//! Our own readers of `.xlsx` and `.ods` find the values that calamine finds.

use std::collections::BTreeMap;
use std::path::Path;

use bistro_base::problems::CellRef;
use bistro_workbook::{Raw, read_workbook};
use calamine::{Data, Reader, SheetType};

use crate::harness::public;

type Cells = BTreeMap<(String, CellRef), String>;

fn ours(file: &Path) -> Option<Cells> {
    let (workbook, mut cells) =
        (read_workbook("", &std::fs::read(file).unwrap()).ok()?, Cells::new());
    for sheet in &workbook.sheets {
        for row in &sheet.rows {
            for entry in row.entries.iter() {
                let cell = (sheet.name.clone(), CellRef::new(row.index, entry.column));
                cells.extend(described(&entry.value).map(|value| (cell, value)));
            }
        }
    }
    Some(cells)
}

fn calamines(file: &Path) -> Option<Cells> {
    let (mut workbook, mut cells) = (calamine::open_workbook_auto(file).ok()?, Cells::new());
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let range = workbook.worksheet_range(&sheet.name).ok()?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            let cell = CellRef::new(top + row as u32, left + column as u32);
            cells.extend(described_data(data).map(|value| ((sheet.name.clone(), cell), value)));
        }
    }
    Some(cells)
}

/// The value with its type, unless it is blank.
fn described(value: &Raw) -> Option<String> {
    match value {
        Raw::Blank => None,
        Raw::Text(text) if text.is_empty() => None,
        Raw::Date(_) => Some(format!("date {value}")),
        other => Some(format!("{other:?}")),
    }
}

fn described_data(data: &Data) -> Option<String> {
    described(&match data {
        Data::Empty => Raw::Blank,
        Data::Int(number) => Raw::Number(*number as f64),
        Data::Float(number) => Raw::Number(*number),
        Data::Bool(truth) => Raw::Bool(*truth),
        // Bistro ends every line with `\n`.
        Data::String(text) => Raw::Text(text.replace("\r\n", "\n").replace('\r', "\n").into()),
        Data::Error(error) => Raw::Error(error.to_string().into()),
        Data::DateTime(moment) if moment.is_duration() || moment.as_f64() < 1.0 => {
            Raw::Date(moment.as_f64())
        }
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let text = format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}");
            return described_data(&Data::DateTimeIso(text));
        }
        Data::DateTimeIso(text) | Data::DurationIso(text) => {
            return Some(format!("date {}", text.trim_end_matches("T00:00:00").replace('T', " ")));
        }
    })
}

#[test]
#[ignore = "needs BISTRO_PUBLIC_DATA"]
fn other_peoples_workbooks_hold_the_values_that_calamine_finds() {
    let files = walkdir::WalkDir::new(public("workbooks")).sort_by_file_name().into_iter();
    let is_ours_to_read = |file: &std::path::PathBuf| {
        file.extension()
            .is_some_and(|it| ["xlsx", "xlsm", "xls", "ods"].iter().any(|own| it == *own))
    };
    let (mut compared, mut differences) = (0, Vec::new());
    for file in files.map(|entry| entry.unwrap().into_path()).filter(is_ours_to_read) {
        let (ours, theirs) = (ours(&file), calamines(&file));
        assert_eq!(ours.is_some(), theirs.is_some(), "only one of them reads {file:?}");
        let (ours, theirs) = (ours.unwrap_or_default(), theirs.unwrap_or_default());
        for cell in ours.keys().chain(theirs.keys().filter(|cell| !ours.contains_key(cell))) {
            let (own, other) = (ours.get(cell), theirs.get(cell));
            compared += 1;
            if own != other {
                differences.push(format!("{file:?} {}!{}: {own:?}, not {other:?}", cell.0, cell.1));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    assert!(compared > 1000, "only {compared} cells");
}
