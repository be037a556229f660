//! What every format offers: accepting an edit, and turning the edited workbook into bytes.

use crate::problems::{Place, Problem};
use crate::tables::{Workbook, WorkbookFormat};

/// Accepts or refuses the change from `old` to `new`, and brings the formulas in `new` up to date.
///
/// `original` is the file's bytes and `saved` is what they hold, as for [`patch`].
pub fn settle(
    file: &str,
    _original: &[u8],
    _saved: &Workbook,
    _old: &Workbook,
    new: &mut Workbook,
) -> Result<(), Problem> {
    match new.format {
        WorkbookFormat::Xlsx | WorkbookFormat::Text { .. } => Ok(()),
        _ => Err(read_only(file)),
    }
}

/// The file `original`, which holds `saved`, changed as little as it can be to hold `now`.
pub fn patch(
    file: &str,
    original: &[u8],
    saved: &Workbook,
    now: &Workbook,
) -> Result<Vec<u8>, Problem> {
    if saved == now { Ok(original.to_vec()) } else { Err(read_only(file)) }
}

/// A new file in the workbook's format.
pub fn create(file: &str, _workbook: &Workbook) -> Result<Vec<u8>, Problem> {
    Err(read_only(file))
}

fn read_only(file: &str) -> Problem {
    Problem::error("read-only-workbook").at(Place::file(file))
}
