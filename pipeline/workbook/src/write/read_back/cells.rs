//! Every sheet, value, formula and merged range.

use std::collections::BTreeSet;

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_base::tr;

use super::other_file;
use crate::{Entry, Raw, Sheet, Workbook, WorkbookFormat, read_workbook_in};

/// In days. Counting a date from another year may round it, by far less than a millisecond.
const DATE_ROUNDING: f64 = 1e-9;

pub(super) fn check(file: &str, bytes: &[u8], wanted: &Workbook) -> Result<(), Problem> {
    let WorkbookFormat::Text { encoding, is_stated, .. } = &wanted.format else {
        let held = read_workbook_in(file, bytes, None).map_err(|_| other_file(file))?;
        return compare(file, wanted, &held, is_same);
    };
    let misread = |place: &Place| Problem::error("would-be-misread").at(place.clone());
    match read_workbook_in(file, bytes, encoding.parse().ok().filter(|_| *is_stated)) {
        Ok(held) => compare(file, wanted, &held, is_same_text).map_err(|it| misread(it.place())),
        // A file with nothing in it is no table, and has lost nothing.
        Err(_) if wanted.sheets.iter().all(|sheet| cells(sheet).next().is_none()) => Ok(()),
        Err(_) => Err(misread(&Place::file(file))),
    }
}

fn compare(
    file: &str,
    wanted: &Workbook,
    held: &Workbook,
    is_same: fn(&Entry, &Entry) -> bool,
) -> Result<(), Problem> {
    if wanted.sheets.len() != held.sheets.len() {
        return Err(other_file(file));
    }
    for (wanted, held) in wanted.sheets.iter().zip(&held.sheets) {
        if wanted.hidden != held.hidden || (wanted.name != held.name && !wanted.name.is_empty()) {
            return Err(other_file(file));
        }
        let place = |cell| Place::file(file).sheet(&wanted.name).cell(cell);
        if let Some(cell) = first_difference(wanted, held, is_same) {
            let problem = Problem::error("would-differ").arg("wanted", shown(wanted, cell));
            return Err(problem.arg("held", shown(held, cell)).at(place(cell)));
        }
        let merges = [wanted, held].map(|sheet| sheet.merges.iter().collect::<BTreeSet<_>>());
        if let Some([first, _]) = merges[0].symmetric_difference(&merges[1]).next() {
            return Err(Problem::error("would-differ").form("format").at(place(*first)));
        }
    }
    Ok(())
}

fn first_difference(
    wanted: &Sheet,
    held: &Sheet,
    is_same: fn(&Entry, &Entry) -> bool,
) -> Option<CellRef> {
    let (mut wanted, mut held) = (cells(wanted), cells(held));
    loop {
        match (wanted.next(), held.next()) {
            (Some((at, one)), Some((also, other))) if at == also && is_same(one, other) => {}
            (one, other) => return one.into_iter().chain(other).map(|(at, _)| at).min(),
        }
    }
}

fn cells(sheet: &Sheet) -> impl Iterator<Item = (CellRef, &Entry)> {
    let cells = sheet.rows.iter().flat_map(|row| {
        row.entries.iter().map(|entry| (CellRef::new(row.index, entry.column), entry))
    });
    cells.filter(|(_, entry)| entry.formula.is_some() || !is_empty(&entry.value))
}

fn is_empty(value: &Raw) -> bool {
    matches!(value, Raw::Blank) || matches!(value, Raw::Text(text) if text.is_empty())
}

fn is_same(wanted: &Entry, held: &Entry) -> bool {
    let has_value = match (&wanted.value, &held.value) {
        (one, other) if one == other => true,
        (Raw::Date(one), Raw::Date(other)) => (one - other).abs() < DATE_ROUNDING,
        (Raw::Text(_), Raw::Text(_)) => is_same_text(wanted, held),
        (one, other) => is_empty(one) && is_empty(other),
    };
    // A new workbook holds an error as the formula that is just that error.
    let is_bare_error = wanted.formula.is_none()
        && matches!((&held.value, &held.formula), (Raw::Error(name), Some(text)) if name == **text);
    has_value && (wanted.formula == held.formula || is_bare_error)
}

/// Every line of a cell is read as ending in `\n`.
fn is_same_text(wanted: &Entry, held: &Entry) -> bool {
    let lines = |entry: &Entry| entry.value.to_string().replace("\r\n", "\n").replace('\r', "\n");
    wanted.value == held.value || lines(wanted) == lines(held)
}

fn shown(sheet: &Sheet, cell: CellRef) -> String {
    match sheet.entry_at(cell) {
        Some(Entry { value, formula: Some(formula), .. }) => format!("={formula} → {value}"),
        Some(entry) => entry.value.to_string(),
        None => tr!("import-blank"),
    }
}
