//! Reads a file that is about to be saved, and compares it with what was meant, including all that
//! was meant to stay.
//!
//! It uses the readers' code and none of the writers', so that one mistake is not made twice.

mod cells;
mod columns;
mod extras;
mod identity;
mod inventory;
mod parts;
mod rows;

use bistro_base::problems::{Place, Problem};

pub(super) use extras::check as check_extras;

use super::columns::ColumnChange;
use crate::{Workbook, WorkbookFormat};

/// `bytes` are a new file, which should hold `wanted`.
pub(super) fn check_created(file: &str, bytes: &[u8], wanted: &Workbook) -> Result<(), Problem> {
    cells::check(file, bytes, wanted)
}

/// `bytes` should be `original`, which holds `saved`, changed only so as to hold `now`.
pub fn check_patched(
    file: &str,
    (original, saved): (&[u8], &Workbook),
    (bytes, now): (&[u8], &Workbook),
) -> Result<(), Problem> {
    let rest = || match now.format {
        WorkbookFormat::Xlsx => parts::check(file, [original, bytes], [saved, now]),
        _ => Ok(()),
    };
    let (cells, rest) = rayon::join(|| cells::check(file, bytes, now), rest);
    cells.and(rest)
}

/// Like [`check_patched`], for an `.xlsx` file whose columns have changed.
pub(super) fn check_columns(
    file: &str,
    (original, saved): (&[u8], &Workbook),
    (bytes, now): (&[u8], &Workbook),
    change: ColumnChange,
) -> Result<(), Problem> {
    let rest = || columns::check(file, [original, bytes], saved, change);
    let (cells, rest) = rayon::join(|| cells::check(file, bytes, now), rest);
    cells.and(rest)
}

/// The file as a whole is not what was meant, or cannot be read.
fn other_file(file: &str) -> Problem {
    Problem::error("would-differ").form("file").at(Place::file(file))
}

fn other_part(part: &str, place: Place) -> Problem {
    Problem::error("would-differ").form("part").arg("part", part).at(place)
}
