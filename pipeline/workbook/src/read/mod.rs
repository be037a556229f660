//! Reads a file's bytes as a [`Workbook`], by what they hold rather than by the file's extension.

mod archive;
mod builder;
mod error;
mod number_format;
mod ods;
mod scanner;
mod text;
mod xls;
mod xls_record;
mod xlsb;
mod xlsb_records;
mod xlsx;

pub use archive::{Archive, Relation};
pub use error::ReadError;
pub use number_format::shows_date;
pub use scanner::{Attributes, Event};
pub(crate) use text::stated_separator;
pub use text::{CsvRecord, csv_records};

use std::path::Path;

use bistro_base::encoding::Encoding;
use bistro_base::problems::Problem;

use crate::Workbook;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// Reads a workbook or a CSV file by its content. `file` is its name, for problems.
pub fn read_workbook(file: &str, bytes: &[u8]) -> Result<Workbook, Problem> {
    read_workbook_in(file, bytes, None)
}

/// Like [`read_workbook`], with the encoding of a text file that is not Unicode, if it is stated.
pub fn read_workbook_in(
    file: &str,
    bytes: &[u8],
    encoding: Option<Encoding>,
) -> Result<Workbook, Problem> {
    let workbook = match bytes {
        [] => Err(ReadError::Empty),
        _ if bytes.starts_with(ZIP_SIGNATURE) => read_archive(bytes),
        _ if bytes.starts_with(COMPOUND_FILE_SIGNATURE) => xls::read(bytes),
        _ => text::read(bytes, encoding).and_then(|workbook| refuse_prose(file, workbook)),
    };
    workbook.map_err(|error| error.into_problem(file))
}

fn read_archive(bytes: &[u8]) -> Result<Workbook, ReadError> {
    let archive = Archive::open(bytes)?;
    if archive.has("xl/workbook.bin") {
        xlsb::read(bytes, &archive)
    } else if archive.has("META-INF/manifest.xml") {
        ods::read(&archive)
    } else {
        xlsx::read(bytes, &archive)
    }
}

/// Any text is a CSV file of one column, but not when it goes by the name of a workbook.
fn refuse_prose(file: &str, workbook: Workbook) -> Result<Workbook, ReadError> {
    let extension = Path::new(file).extension().unwrap_or_default().to_ascii_lowercase();
    let is_misnamed = ["xlsx", "xlsm", "xlsb", "xls", "ods"].iter().any(|own| extension == *own);
    let mut rows = workbook.sheets.iter().flat_map(|sheet| &sheet.rows);
    if is_misnamed && rows.all(|row| row.entries.len() < 2) {
        return Err(ReadError::Foreign);
    }
    Ok(workbook)
}
