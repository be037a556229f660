//! What every format offers: accepting an edit, and turning the edited workbook into bytes.

use std::collections::HashSet;
use std::sync::Arc;

use bistro_base::disk;
use bistro_base::problems::{CellRef, Place, Problem};

use super::csv::Dialect;
use super::shift::{LAST_COLUMN, LAST_ROW, Shifts};
use super::{formulas, read_back, xlsx};
use crate::sheet::edited_cells;
use crate::{Raw, Sheet, Workbook, WorkbookFormat};

/// Excel's limit on the text of a cell.
const MAX_TEXT_LENGTH: usize = 32_767;

/// Accepts or refuses the change from `old` to `new`, and brings the formulas in `new` up to date.
///
/// `original` is the file's bytes and `saved` is what they hold, as for [`patch`].
pub fn accept_edit(
    file: &str,
    original: &[u8],
    saved: &Workbook,
    old: &Workbook,
    new: &mut Workbook,
) -> Result<(), Problem> {
    if old != new {
        accept(file, original, saved, old, new)?;
    }
    for sheet in
        new.sheets.iter_mut().filter(|it| !it.replaced.is_empty() || !it.expected.is_empty())
    {
        let sheet = Arc::make_mut(sheet);
        sheet.replaced.clear();
        sheet.expected.clear();
    }
    Ok(())
}

fn accept(
    file: &str,
    original: &[u8],
    saved: &Workbook,
    old: &Workbook,
    new: &mut Workbook,
) -> Result<(), Problem> {
    check_writable(file, old)?;
    check_same_sheets(file, old, new)?;
    for (old, new) in old.sheets.iter().zip(&new.sheets) {
        check_fits(file, old, new)?;
    }
    if let Some(dialect) = Dialect::of(file, &old.format) {
        return old
            .sheets
            .iter()
            .zip(&mut new.sheets)
            .try_for_each(|(old, new)| dialect.encode_edits(old, new));
    }
    let metadata = xlsx::metadata(file, original, saved)?;
    let old_metadata = metadata.shifted(file, saved, &Shifts::between(saved, old))?;
    let new_metadata = metadata.shifted(file, saved, &Shifts::between(saved, new))?;
    for (position, (old, new)) in old.sheets.iter().zip(&new.sheets).enumerate() {
        let cells = edited_cells(old, new).into_iter();
        let mut cells =
            cells.map(|(row, entry)| (CellRef::new(new.rows[row].index, entry.column), entry));
        if let Some((cell, _)) =
            cells.find(|(cell, _)| new_metadata.is_table_heading(position, *cell))
        {
            return Err(
                Problem::error("table-heading").at(Place::file(file).sheet(&new.name).cell(cell))
            );
        }
    }
    check_arrays(file, old, new, &old_metadata)?;
    let shifts = Shifts::between(old, new);
    check_merges(file, old, &old_metadata, &shifts)?;
    formulas::update(file, (old, &old_metadata), (new, &new_metadata))?;
    // Only the file has the rules and charts that a new order may scatter, and an edit that is
    // accepted must not be refused on saving.
    if shifts.reorders() && !original.is_empty() {
        xlsx::patch(file, original, saved, new)?;
    }
    Ok(())
}

/// The file `original`, which holds `saved`, changed as little as it can be to hold `now`.
pub fn patch(
    file: &str,
    original: &[u8],
    saved: &Workbook,
    now: &Workbook,
) -> Result<Vec<u8>, Problem> {
    if saved == now {
        return Ok(original.to_vec());
    }
    check_writable(file, saved)?;
    check_same_sheets(file, saved, now)?;
    let bytes = match (Dialect::of(file, &saved.format), &saved.sheets[..], &now.sheets[..]) {
        (Some(dialect), [saved], [now]) => dialect.patch(original, saved, now),
        _ => xlsx::patch(file, original, saved, now),
    }?;
    read_back::check_patched(file, (original, saved), (&bytes, now))?;
    Ok(bytes)
}

/// A new file in the workbook's format.
pub fn create(file: &str, workbook: &Workbook) -> Result<Vec<u8>, Problem> {
    check_writable(file, workbook)?;
    let bytes = match (Dialect::of(file, &workbook.format), &workbook.sheets[..]) {
        (Some(dialect), [sheet]) => dialect.create(sheet),
        (Some(_), _) => Err(Problem::error("sheets-changed").at(Place::file(file))),
        _ if formulas::has_formulas(workbook) => create_with_formulas(file, workbook),
        _ => xlsx::create(workbook).map_err(|error| unwritable(file, &error)),
    }?;
    read_back::check_created(file, &bytes, workbook)?;
    Ok(bytes)
}

/// The library that makes files saves a formula's value as text, which loses its type. So formulas
/// are patched into a file of the other cells.
fn create_with_formulas(file: &str, workbook: &Workbook) -> Result<Vec<u8>, Problem> {
    let mut plain = workbook.clone();
    for row in plain.sheets.iter_mut().flat_map(|sheet| &mut Arc::make_mut(sheet).rows) {
        row.entries = row.entries.iter().filter(|it| it.formula.is_none()).cloned().collect();
    }
    let bytes = xlsx::create(&plain).map_err(|error| unwritable(file, &error))?;
    xlsx::patch(
        file,
        &bytes,
        &named_as_in(file, &bytes, plain)?,
        &named_as_in(file, &bytes, workbook.clone())?,
    )
}

/// A sheet with no name gets one in its file.
fn named_as_in(file: &str, bytes: &[u8], mut workbook: Workbook) -> Result<Workbook, Problem> {
    if workbook.sheets.iter().any(|sheet| sheet.name.is_empty()) {
        for (sheet, read) in
            workbook.sheets.iter_mut().zip(crate::read_workbook(file, bytes)?.sheets)
        {
            Arc::make_mut(sheet).name.clone_from(&read.name);
        }
    }
    Ok(workbook)
}

/// Refuses the formats that Bistro only reads.
pub fn check_writable(file: &str, workbook: &Workbook) -> Result<(), Problem> {
    match workbook.format {
        WorkbookFormat::Xlsx | WorkbookFormat::Text { .. } => Ok(()),
        _ => Err(Problem::error("read-only-workbook").at(Place::file(file))),
    }
}

/// What to say when a new `.xlsx` file cannot be made.
pub fn unwritable(file: &str, error: &rust_xlsxwriter::XlsxError) -> Problem {
    disk::unwritable(error).at(Place::file(file))
}

fn check_same_sheets(file: &str, old: &Workbook, new: &Workbook) -> Result<(), Problem> {
    let is_xlsx = old.format == WorkbookFormat::Xlsx;
    let is_kept = |(old, new): (&Sheet, &Sheet)| {
        old.name == new.name && old.hidden == new.hidden && (is_xlsx || new.merges.is_empty())
    };
    let mut pairs = old.sheets.iter().zip(&new.sheets).map(|(old, new)| (&**old, &**new));
    match old.format == new.format && old.sheets.len() == new.sheets.len() && pairs.all(is_kept) {
        true => Ok(()),
        false => Err(Problem::error("sheets-changed").at(Place::file(file))),
    }
}

/// Whether a formula is an array is known only by its likeness to those in the file, so another
/// formula in such a column might be calculated one way and saved the other.
fn check_arrays(
    file: &str,
    old: &Workbook,
    new: &Workbook,
    metadata: &xlsx::Metadata,
) -> Result<(), Problem> {
    for (position, (old, new)) in old.sheets.iter().zip(&new.sheets).enumerate() {
        for &(handle, column) in &new.replaced {
            let is_formula = || new.row(handle)?.entry(column)?.formula.as_ref();
            if metadata.has_arrays_in(position, column)
                && let Some((row, _)) = old.row(handle).zip(is_formula())
            {
                let place =
                    Place::file(file).sheet(&old.name).cell(CellRef::new(row.index, column));
                return Err(Problem::error("formula-cell").form("array").at(place));
            }
        }
    }
    Ok(())
}

/// To a formula, only the first row of a merged cell has its value. A new order that gives it to
/// other rows would change what the formula reads.
fn check_merges(
    file: &str,
    old: &Workbook,
    metadata: &xlsx::Metadata,
    shifts: &Shifts,
) -> Result<(), Problem> {
    for (position, sheet) in old.sheets.iter().enumerate() {
        let Some(shift) = shifts.of(&sheet.name).filter(|it| it.reorders()) else { continue };
        let mut unread = HashSet::new();
        for &[first, last] in &sheet.merges {
            let Some(entry) = sheet.entry_at(first) else {
                continue;
            };
            let rows = [first.row, last.row];
            let top = shift.span(rows).map(|rows| rows[0]);
            if !shift.scatters(rows) && shift.row(first.row).is_none_or(|row| Some(row) == top) {
                continue;
            }
            let reader = || {
                let column = unread.insert(first.column).then_some((position, first.column))?;
                Some(formulas::reader_of(old, metadata, column)?.1)
            };
            if let Some(formula) = entry.formula.as_deref().cloned().or_else(reader) {
                let problem = Problem::error("range-scattered").form("merged");
                let problem =
                    problem.arg("range", format!("{first}:{last}")).arg("formula", formula);
                return Err(problem.at(Place::file(file).sheet(&sheet.name).cell(first)));
            }
        }
    }
    Ok(())
}

fn check_fits(file: &str, old: &Sheet, new: &Sheet) -> Result<(), Problem> {
    let place = Place::file(file).sheet(&new.name);
    if new.rows.last().is_some_and(|row| row.index > LAST_ROW) {
        return Err(Problem::error("does-not-fit").at(place));
    }
    for (position, entry) in edited_cells(old, new) {
        let problem = match &entry.value {
            _ if entry.column > LAST_COLUMN => Problem::error("does-not-fit"),
            Raw::Text(text) if text.encode_utf16().count() > MAX_TEXT_LENGTH => {
                Problem::error("does-not-fit").form("text")
            }
            Raw::Number(number) | Raw::Date(number) if !number.is_finite() => {
                Problem::error("does-not-fit").form("number")
            }
            _ => continue,
        };
        return Err(problem.at(place.cell(CellRef::new(new.rows[position].index, entry.column))));
    }
    Ok(())
}
