//! Any sheet XML, or any CSV, with a cell set, a row added and a row deleted.
//! What is saved must read back as what was asked for.

#![no_main]

use std::io::{Cursor, Write};

use bistro_pipeline::project::Sources;
use bistro_workbook::{Entry, Raw, Workbook, read_workbook};

const FILE: &str = "tables/it.xlsx";
const MODEL: &[u8] = include_bytes!("../../tests/cases/tables/formula.xlsx");

fn with_sheet(xml: &[u8]) -> zip::result::ZipResult<Vec<u8>> {
    let mut model = zip::ZipArchive::new(Cursor::new(MODEL))?;
    let mut copy = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..model.len() {
        let part = model.by_index_raw(index)?;
        if part.name()? != "xl/worksheets/sheet1.xml" {
            copy.raw_copy_file(part)?;
        }
    }
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    copy.start_file("xl/worksheets/sheet1.xml", stored)?;
    copy.write_all(xml)?;
    Ok(copy.finish()?.into_inner())
}

fn marks(workbook: &Workbook) -> Vec<(u32, u32)> {
    let cells = workbook.sheets[0]
        .rows
        .iter()
        .flat_map(|row| row.entries.iter().map(|entry| (row.index, entry)));
    let marked = cells
        .filter(|(_, entry)| entry.formula.is_none() && entry.value == Raw::Text("mark".into()));
    marked.map(|(row, entry)| (row, entry.column)).collect()
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let bytes = if text.starts_with(b"<") { with_sheet(text).unwrap() } else { text.to_vec() };
    let sources = Sources::from_files([(FILE, &bytes[..])]);
    let Some(sheet) = sources.workbook(FILE).and_then(|book| book.sheets.first()) else { return };
    let [_, .., doomed, last] = &sheet.rows[..] else { return };
    let edit = sources.edit(|draft| {
        let sheet = draft.workbook_mut(FILE).unwrap().sheet_mut(&sheet.name).unwrap();
        sheet.set(last.handle, 0, Raw::Text("mark".into()));
        sheet.insert_row(last.index, vec![Entry::new(1, Raw::Text("mark".into()))]);
        sheet.remove_row(doomed.handle);
    });
    let saved = edit.map(|edit| edit.applied_to(&sources));
    match saved.and_then(|edited| Ok((edited.bytes(FILE).unwrap()?, edited))) {
        Ok((bytes, edited)) => {
            let reread = read_workbook(FILE, bytes.bytes()).unwrap();
            assert_eq!(marks(&reread), marks(edited.workbook(FILE).unwrap()));
        }
        Err(problem) => bistro_fuzz::word(&problem),
    }
});
