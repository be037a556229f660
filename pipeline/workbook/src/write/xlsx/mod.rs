//! Writes `.xlsx` and `.xlsm` files. An existing one is patched, so all that Bistro does not
//! understand in it survives.

mod cell;
mod child_order;
mod column_ranges;
mod columns;
mod create;
mod drawings;
mod element;
mod extras;
mod metadata;
mod missing_values;
mod package;
mod patcher;
mod ranges;
mod row_ranges;
mod rows;
mod sheets;
mod styles;

pub(super) use columns::change_columns;
pub(super) use create::create;
pub use create::{undated_workbook, write_value};
pub use extras::patch_extras;
pub use missing_values::with_missing_values;
use package::Package;
use patcher::{Patcher, Refusal};
pub(super) use sheets::change_sheets;

use bistro_base::problems::{Place, Problem};

pub(super) use crate::formulas::{Epoch, Metadata};

use super::formulas::has_formulas;
use super::shift::Shifts;
use crate::formulas::area::Area;
use crate::{ReadError, Workbook};

/// The file is not laid out as a workbook should be, so any change might do harm.
#[derive(Debug)]
struct Damaged;

impl From<ReadError> for Damaged {
    fn from(_: ReadError) -> Self {
        Self
    }
}

impl From<zip::result::ZipError> for Damaged {
    fn from(_: zip::result::ZipError) -> Self {
        Self
    }
}

impl From<std::io::Error> for Damaged {
    fn from(_: std::io::Error) -> Self {
        Self
    }
}

/// The metadata of the file `original`, which holds `saved`.
pub(super) fn metadata(file: &str, original: &[u8], saved: &Workbook) -> Result<Metadata, Problem> {
    if original.is_empty() {
        return Ok(Metadata::default());
    }
    Metadata::read(original, saved, has_formulas(saved)).map_err(|_| unpatchable(file))
}

pub(super) fn patch(
    file: &str,
    original: &[u8],
    saved: &Workbook,
    now: &Workbook,
) -> Result<Vec<u8>, Problem> {
    let shifts = Shifts::between(saved, now);
    let mut package = Package::open(original).map_err(|_| unpatchable(file))?;
    let metadata = Metadata::read(original, saved, false).map_err(|_| unpatchable(file))?;
    for table in &metadata.tables {
        let sheet = &saved.sheets[table.sheet].name;
        if shifts.of(sheet).is_some_and(|shift| shift.scatters(table.area.rows)) {
            return Err(scattered(file, sheet, table.area, &table.name));
        }
    }
    let metadata = metadata.shifted(file, saved, &shifts)?;
    let patcher = Patcher { saved, now, shifts: &shifts, metadata: &metadata };
    match patcher.patch(&mut package) {
        Ok(()) => package.into_bytes().map_err(|_| unpatchable(file)),
        Err(Refusal::Damaged) => Err(unpatchable(file)),
        Err(Refusal::Scattered { sheet, range, owner }) => {
            Err(scattered(file, &sheet, range, &owner))
        }
    }
}

fn scattered(file: &str, sheet: &str, range: Area, owner: &str) -> Problem {
    let problem = Problem::error("range-scattered").form("setting");
    let place = if sheet.is_empty() { Place::file(file) } else { Place::file(file).sheet(sheet) };
    problem.arg("range", range.to_string()).arg("owner", owner).at(place)
}

fn unpatchable(file: &str) -> Problem {
    Problem::error("unpatchable-workbook").at(Place::file(file))
}
