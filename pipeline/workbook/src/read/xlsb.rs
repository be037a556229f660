//! `.xlsb`, read by calamine.

use std::cell::Cell;
use std::io::Cursor;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use bistro_base::problems::CellRef;
use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Xlsb, XlsbError};

use super::archive::Archive;
use super::builder::{Budget, SheetBuilder, plain_text};
use super::error::ReadError;
use super::number_format::Shown;
use super::xlsb_records::{self, SheetDetails};
use crate::{Entry, Raw, Workbook, WorkbookFormat};

pub(super) fn read(bytes: &[u8], archive: &Archive) -> Result<Workbook, ReadError> {
    let refusal = |error| match error {
        XlsbError::Password => ReadError::Encrypted,
        other => ReadError::damaged(other),
    };
    guarded(|| {
        let mut budget = Budget::default();
        let mut details = xlsb_records::details(archive, &mut budget)?;
        let mut file = Xlsb::new(Cursor::new(bytes)).map_err(refusal)?;
        let (tabs, counts_from_1904) = (file.sheets_metadata().to_vec(), file.has_1904_epoch());
        let mut sheets = Vec::new();
        for tab in tabs.iter().filter(|tab| tab.typ == SheetType::WorkSheet) {
            let mut builder =
                SheetBuilder::new(&tab.name, tab.visible != SheetVisible::Visible, budget);
            let SheetDetails { formats, total_rows } =
                details.remove(&tab.name).unwrap_or_default();
            total_rows
                .into_iter()
                .try_for_each(|(row, columns)| builder.total_row(row, columns))?;
            let mut cells = file.worksheet_cells_reader(&tab.name).map_err(refusal)?;
            while let Some(cell) = cells.next_cell().map_err(refusal)? {
                let (row, column) = cell.get_position();
                let stated = formats.get(&CellRef::new(row, column)).copied();
                let data = cell.get_value().clone().into();
                let shown = stated.unwrap_or_else(|| shown(&data));
                let value = raw(&data, shown, counts_from_1904);
                builder.push_shown(row, Entry::new(column, value), shown)?;
            }
            drop(cells);
            for Dimensions { start, end } in
                file.merge_cells_by_sheet_name(&tab.name).map_err(refusal)?
            {
                builder.merge(CellRef::new(start.0, start.1), CellRef::new(end.0, end.1))?;
            }
            let sheet;
            (sheet, budget) = builder.finish()?;
            sheets.push(sheet);
        }
        Ok(Workbook { format: WorkbookFormat::Xlsb, sheets })
    })
}

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// calamine indexes into records by what they say of themselves, so a damaged one can panic it.
/// That is reported as damage, and not printed as a crash.
fn guarded(read: impl FnOnce() -> Result<Workbook, ReadError>) -> Result<Workbook, ReadError> {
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
    result.unwrap_or_else(|_| Err(ReadError::damaged("BIFF")))
}

fn shown(data: &Data) -> Shown {
    match data {
        Data::DateTime(moment) if moment.is_duration() => Shown::Duration,
        Data::DateTime(_) => Shown::Date,
        _ => Shown::Plain,
    }
}

fn raw(data: &Data, shown: Shown, counts_from_1904: bool) -> Raw {
    match data {
        Data::Empty => Raw::Blank,
        Data::Int(number) => shown.value(*number as f64, counts_from_1904),
        Data::Float(number) => shown.value(*number, counts_from_1904),
        Data::DateTime(moment) => shown.value(moment.as_f64(), counts_from_1904),
        Data::Bool(truth) => Raw::Bool(*truth),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
            Raw::Text(plain_text(text))
        }
        Data::Error(error) => Raw::Error(error.to_string().into()),
    }
}
