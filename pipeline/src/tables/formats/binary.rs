//! `.xls` and `.xlsb`, read by calamine.

use std::cell::Cell;
use std::collections::HashSet;
use std::io::Cursor;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use calamine::{
    Data, Dimensions, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsb, XlsbError,
};

use super::archive::Archive;
use super::builder::{Budget, MOST_CELLS, SheetBuilder, plain_text};
use super::fault::Fault;
use super::number_format::Shown;
use super::records;
use crate::problems::CellRef;
use crate::tables::{Entry, Raw, Workbook, WorkbookFormat};

const SECTOR: usize = 512;

pub(super) fn read_xls(bytes: &[u8]) -> Result<Workbook, Fault> {
    // An encrypted `.xlsx` is wrapped in the container that `.xls` uses.
    let wrapped: Vec<u8> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let refusal = |error| match error {
        XlsError::Password => Fault::Encrypted,
        XlsError::CellLimitExceeded { .. } => Fault::TooManyCells,
        _ if memchr::memmem::find(bytes, &wrapped).is_some() => Fault::Encrypted,
        _ if !bytes.len().is_multiple_of(SECTOR) => Fault::CutShort,
        other => Fault::damaged(other),
    };
    guarded(|| {
        let mut options = XlsOptions::default();
        options.max_cells = MOST_CELLS;
        let mut file = Xls::new_with_options(Cursor::new(bytes), options).map_err(refusal)?;
        let (grouped, counts_from_1904) = (records::grouped_in_xls(bytes), file.has_1904_epoch());
        let sheets = file.sheets_metadata().to_vec();
        gather(WorkbookFormat::Xls, &sheets, Budget::default(), |index, name, builder| {
            let range = file.worksheet_range(name).map_err(refusal)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, data) in range.used_cells() {
                let cell = CellRef::new(top + row as u32, left + column as u32);
                push(builder, cell, raw(data, counts_from_1904), grouped.get(index))?;
            }
            file.merge_cells_by_sheet_name(name).map_err(refusal)
        })
    })
}

pub(super) fn read_xlsb(bytes: &[u8], archive: &Archive) -> Result<Workbook, Fault> {
    let refusal = |error| match error {
        XlsbError::Password => Fault::Encrypted,
        other => Fault::damaged(other),
    };
    guarded(|| {
        let mut budget = Budget::default();
        let grouped = records::grouped_in_xlsb(archive, &mut budget)?;
        let mut file = Xlsb::new(Cursor::new(bytes)).map_err(refusal)?;
        let (sheets, counts_from_1904) = (file.sheets_metadata().to_vec(), file.has_1904_epoch());
        gather(WorkbookFormat::Xlsb, &sheets, budget, |_, name, builder| {
            let mut cells = file.worksheet_cells_reader(name).map_err(refusal)?;
            while let Some(cell) = cells.next_cell().map_err(refusal)? {
                let (row, column) = cell.get_position();
                let value = raw(&cell.get_value().clone().into(), counts_from_1904);
                push(builder, CellRef::new(row, column), value, grouped.get(name))?;
            }
            drop(cells);
            file.merge_cells_by_sheet_name(name).map_err(refusal)
        })
    })
}

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// calamine indexes into records by what they say of themselves, so a damaged one can panic it.
/// That is reported as damage, and not printed as a crash.
fn guarded(read: impl FnOnce() -> Result<Workbook, Fault>) -> Result<Workbook, Fault> {
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_GUARDED.get() {
                usual(info);
            }
        }));
    });
    IS_GUARDED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(read));
    IS_GUARDED.set(false);
    result.unwrap_or_else(|_| Err(Fault::damaged("BIFF")))
}

/// `fill` adds the cells of the sheet with this index and name, and returns its merges.
fn gather(
    format: WorkbookFormat,
    tabs: &[calamine::Sheet],
    mut budget: Budget,
    mut fill: impl FnMut(usize, &str, &mut SheetBuilder) -> Result<Vec<Dimensions>, Fault>,
) -> Result<Workbook, Fault> {
    let mut sheets = Vec::new();
    for (index, tab) in tabs.iter().enumerate().filter(|(_, t)| t.typ == SheetType::WorkSheet) {
        let mut builder =
            SheetBuilder::new(&tab.name, tab.visible != SheetVisible::Visible, budget);
        for Dimensions { start, end } in fill(index, &tab.name, &mut builder)? {
            builder.merge(CellRef::new(start.0, start.1), CellRef::new(end.0, end.1))?;
        }
        let sheet;
        (sheet, budget) = builder.finish()?;
        sheets.push(sheet);
    }
    Ok(Workbook { format, sheets })
}

fn push(
    builder: &mut SheetBuilder,
    cell: CellRef,
    value: Raw,
    grouped: Option<&HashSet<CellRef>>,
) -> Result<(), Fault> {
    let entry = Entry::new(cell.column, value);
    match grouped {
        Some(grouped) if grouped.contains(&cell) => builder.push_grouped(cell.row, entry),
        _ => builder.push(cell.row, entry),
    }
}

fn raw(data: &Data, counts_from_1904: bool) -> Raw {
    match data {
        Data::Empty => Raw::Blank,
        Data::Int(number) => Raw::Number(*number as f64),
        Data::Float(number) => Shown::Plain.value(*number, counts_from_1904),
        Data::Bool(truth) => Raw::Bool(*truth),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
            Raw::Text(plain_text(text))
        }
        Data::DateTime(moment) => {
            let shown = if moment.is_duration() { Shown::Duration } else { Shown::Date };
            shown.value(moment.as_f64(), counts_from_1904)
        }
        Data::Error(error) => Raw::Error(error.to_string().into()),
    }
}
