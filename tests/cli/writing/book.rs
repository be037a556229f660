//! A workbook under edit, and workbooks to start from.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use bistro_base::problems::{CellRef, Problem};
use bistro_workbook::{Entry, Raw, Sheet, Workbook, accept_edit, patch, read_workbook};
use rust_xlsxwriter as xlsx;

pub struct Book {
    pub original: Vec<u8>,
    pub saved: Workbook,
    pub now: Workbook,
}

impl Book {
    pub fn open(bytes: impl Into<Vec<u8>>) -> Self {
        Self::try_open(bytes.into()).unwrap()
    }

    pub fn try_open(original: Vec<u8>) -> Result<Self, Problem> {
        let saved = read_workbook("book", &original)?;
        Ok(Self { original, now: saved.clone(), saved })
    }

    /// Edits the first sheet.
    pub fn edit(&mut self, change: impl FnOnce(&mut Sheet)) -> Result<&mut Self, Problem> {
        let mut new = self.now.clone();
        change(std::sync::Arc::make_mut(&mut new.sheets[0]));
        accept_edit("book", &self.original, &self.saved, &self.now, &mut new)?;
        self.now = new;
        Ok(self)
    }

    pub fn set(&mut self, cell: &str, value: Raw) -> Result<&mut Self, Problem> {
        self.edit(|sheet| sheet.set_at(cell.parse().unwrap(), value))
    }

    /// Rows are numbered from 1, as Excel shows them.
    pub fn insert(&mut self, row: u32, values: &[Raw]) -> Result<&mut Self, Problem> {
        let entries = (0..).zip(values).map(|(column, value)| Entry::new(column, value.clone()));
        self.edit(|sheet| _ = sheet.insert_row(row - 1, entries.collect()))
    }

    pub fn duplicate(&mut self, row: u32) -> Result<&mut Self, Problem> {
        self.edit(|sheet| {
            _ = sheet.insert_row(row, sheet.row_at(row - 1).unwrap().entries.to_vec())
        })
    }

    pub fn delete(&mut self, row: u32) -> Result<&mut Self, Problem> {
        self.edit(|sheet| sheet.remove_row(sheet.row_at(row - 1).unwrap().handle))
    }

    /// Puts these rows in this order.
    pub fn reorder(&mut self, rows: &[u32]) -> Result<&mut Self, Problem> {
        self.edit(|sheet| {
            let handles = rows.iter().map(|row| sheet.row_at(row - 1).unwrap().handle);
            sheet.reorder(&handles.collect::<Vec<_>>());
        })
    }

    pub fn patched(&self) -> Result<Vec<u8>, Problem> {
        patch("book", &self.original, &self.saved, &self.now)
    }

    /// The patched file, which must read back as exactly what was edited.
    #[track_caller]
    pub fn bytes(&self) -> Vec<u8> {
        let bytes = self.patched().unwrap();
        let read = read_workbook("book", &bytes).unwrap();
        assert_eq!(cells(&read), cells(&self.now));
        for (read, now) in read.sheets.iter().zip(&self.now.sheets) {
            assert_eq!(
                read.merges.iter().collect::<std::collections::BTreeSet<_>>(),
                now.merges.iter().collect()
            );
        }
        bytes
    }

    #[track_caller]
    pub fn text(&self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }

    #[track_caller]
    pub fn part(&self, name: &str) -> String {
        String::from_utf8(parts(&self.bytes()).remove(name).expect(name)).unwrap()
    }

    /// `B2` on the first sheet, or `sheet!B2`, as it is saved: `12`, or `=A1*2 → 24`.
    #[track_caller]
    pub fn shown(&self, address: &str) -> String {
        self.bytes();
        let first = self.now.sheets[0].name.as_str();
        let (sheet, cell) = address.split_once('!').unwrap_or((first, address));
        match cells(&self.now).get(&(sheet.to_owned(), cell.parse().unwrap())) {
            Some(Entry { value, formula: Some(formula), .. }) => format!("={formula} → {value}"),
            entry => entry.map(|entry| entry.value.to_string()).unwrap_or_default(),
        }
    }
}

pub fn cells(workbook: &Workbook) -> BTreeMap<(String, CellRef), Entry> {
    let rows =
        workbook.sheets.iter().flat_map(|sheet| sheet.rows.iter().map(move |row| (sheet, row)));
    let cells = rows.flat_map(|(sheet, row)| {
        row.entries.iter().map(|entry| {
            ((sheet.name.clone(), CellRef::new(row.index, entry.column)), entry.clone())
        })
    });
    cells.collect()
}

pub fn number(number: impl Into<f64>) -> Raw {
    Raw::Number(number.into())
}

pub fn text(text: &str) -> Raw {
    Raw::Text(text.into())
}

/// The code of a refusal, and the cell that it names.
#[track_caller]
pub fn refusal(result: Result<&mut Book, Problem>) -> String {
    let problem = result.err().expect("the edit is refused");
    format!("{} {}", problem.code(), problem.place().cell.map(String::from).unwrap_or_default())
}

pub fn parts(bytes: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let part = |index| {
        let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    };
    (0..zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(part).collect()
}

pub fn zipped(parts: &BTreeMap<String, Vec<u8>>) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The file with the first `old` in one part replaced, as another program might have written it.
#[track_caller]
pub fn reworded(bytes: &[u8], part: &str, old: &str, new: &str) -> Vec<u8> {
    let mut parts = parts(bytes);
    let xml = String::from_utf8(parts[part].clone()).unwrap();
    assert!(xml.contains(old), "no {old} in {xml}");
    parts.insert(part.to_owned(), xml.replacen(old, new, 1).into());
    zipped(&parts)
}

pub const SHEET: &str = "xl/worksheets/sheet1.xml";

/// Fills a sheet from lines of cells split by `|`. A formula is written `=A1*2→24`.
pub fn fill(sheet: &mut xlsx::Worksheet, lines: &[&str]) {
    for (row, line) in (0..).zip(lines) {
        for (column, cell) in (0..).zip(line.split('|')).filter(|(_, cell)| !cell.is_empty()) {
            match (cell.split_once('→'), cell.parse::<f64>()) {
                (Some((formula, saved)), _) => {
                    sheet.write(row, column, xlsx::Formula::new(formula).set_result(saved))
                }
                (_, Ok(number)) => sheet.write(row, column, number),
                _ => sheet.write(row, column, cell),
            }
            .unwrap();
        }
    }
}

/// A workbook as a script writes it, which asks the spreadsheet to calculate it.
pub fn scripted(lines: &[&str]) -> Vec<u8> {
    let mut book = xlsx::Workbook::new();
    fill(book.add_worksheet().set_name("menu").unwrap(), lines);
    book.save_to_buffer().unwrap()
}

/// The workbook as Excel saves it, with values that are taken at their word.
pub fn calculated(file: &[u8]) -> Vec<u8> {
    reworded(file, "xl/workbook.xml", r#" fullCalcOnLoad="1""#, "")
}

pub fn workbook(lines: &[&str]) -> Vec<u8> {
    calculated(&scripted(lines))
}

/// A menu with one of everything that a designer's workbook has.
pub fn furnished() -> Vec<u8> {
    let mut book = xlsx::Workbook::new();
    let menu = book.add_worksheet().set_name("menu").unwrap();
    fill(
        menu,
        &[
            "id|name|price|income|shelf",
            "1|Soup|100|=C2*rate→25",
            "2|Rice|200|=C3*rate→50",
            "3|Fish|300|=C4*rate→75",
            "4|Cake|400|=C5*rate→100",
            "|total|=SUM(C2:C5)→1000",
        ],
    );
    let (bold, yellow) =
        (xlsx::Format::new().set_bold(), xlsx::Format::new().set_background_color("#FFFF00"));
    menu.set_range_format(0, 0, 0, 4, &bold)
        .unwrap()
        .set_range_format(1, 2, 4, 2, &yellow)
        .unwrap();
    menu.merge_range(2, 4, 3, 4, "hot", &xlsx::Format::new()).unwrap();
    menu.set_column_width(1, 30)
        .unwrap()
        .set_row_height(4, 31)
        .unwrap()
        .autofilter(0, 0, 4, 4)
        .unwrap();
    let rule =
        xlsx::DataValidation::new().allow_whole_number(xlsx::DataValidationRule::GreaterThan(0));
    menu.add_data_validation(1, 2, 4, 2, &rule).unwrap();
    let dear = xlsx::ConditionalFormatFormula::new().set_rule("=$C2>250").set_format(&bold);
    menu.add_conditional_format(1, 1, 4, 1, &dear).unwrap();
    menu.insert_note(3, 1, &xlsx::Note::new("seasonal")).unwrap();
    menu.write_url_with_text(4, 1, "internal:menu!C5", "Cake").unwrap();
    let mut chart = xlsx::Chart::new_column();
    chart.add_series().set_values("menu!$C$2:$C$5");
    menu.insert_chart(8, 1, &chart).unwrap();

    let sums = book.add_worksheet().set_name("my sums").unwrap();
    fill(
        sums,
        &[
            "rate|0.25",
            "fish|=VLOOKUP(3,menu!A:D,4,FALSE)→75",
            "cake|=menu!B5&\"!\"→Cake!",
            "mean|=AVERAGE(prices)→250",
        ],
    );
    book.define_name("rate", "='my sums'!$B$1")
        .unwrap()
        .define_name("prices", "=menu!$C$2:$C$5")
        .unwrap();
    book.save_to_buffer().unwrap()
}
