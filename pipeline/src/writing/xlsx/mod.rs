//! Writes `.xlsx` and `.xlsm` files. An existing one is patched, so all that Bistro does not
//! understand in it survives.

mod cell;
mod create;
mod outline;
mod package;
mod patcher;
mod ranges;
mod rows;
mod styles;
mod xml;

pub(super) use create::{create, timeless, write_value};
pub(super) use outline::{Epoch, Outline};
use package::Package;
use patcher::Patcher;

use super::formulas::has_formulas;
use super::shift::Shifts;
use crate::problems::{Place, Problem};
use crate::tables::{Fault, Workbook};

/// The file is not laid out as a workbook should be, so any change might do harm.
#[derive(Debug)]
struct Damaged;

impl From<Fault> for Damaged {
    fn from(_: Fault) -> Self {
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

/// The outline of the file `original`, which holds `saved`.
pub(super) fn outline(file: &str, original: &[u8], saved: &Workbook) -> Result<Outline, Problem> {
    if original.is_empty() {
        return Ok(Outline::default());
    }
    let read = || Outline::read(&Package::open(original)?, saved, has_formulas(saved));
    read().map_err(|_| unpatchable(file))
}

pub(super) fn patch(
    file: &str,
    original: &[u8],
    saved: &Workbook,
    now: &Workbook,
) -> Result<Vec<u8>, Problem> {
    let shifts = Shifts::between(saved, now);
    let mut package = Package::open(original).map_err(|_| unpatchable(file))?;
    let outline = Outline::read(&package, saved, false).map_err(|_| unpatchable(file))?;
    let outline = outline.shifted(file, saved, &shifts)?;
    let patcher = Patcher { saved, now, shifts: &shifts, outline: &outline };
    patcher.patch(&mut package).and_then(|()| package.into_bytes()).map_err(|_| unpatchable(file))
}

fn unpatchable(file: &str) -> Problem {
    Problem::error("unpatchable-workbook").at(Place::file(file))
}
