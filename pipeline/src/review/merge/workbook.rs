//! Merges a workbook sheet by sheet into our file, and refuses whatever of theirs would be lost.

use std::sync::Arc;

use super::{Merged, Three, extras, sheet};
use crate::disk::Blob;
use crate::problems::{CellRef, Place, Problem};
use crate::review::keyed_sheet::{Key, KeyedSheet};
use crate::review::version::{Holds, Version};
use crate::tables::{Sheet, Workbook, WorkbookFormat};
use crate::writing;

#[derive(Clone, Copy)]
struct Book<'a> {
    bytes: &'a [u8],
    workbook: &'a Workbook,
}

pub(super) fn merge(versions: Three<&Version>) -> Result<Merged, Vec<Problem>> {
    let file = &versions.ours.name;
    let nothing = Workbook { format: WorkbookFormat::Xlsx, sheets: Vec::new() };
    let books = versions.map(|version| Book {
        bytes: version.bytes.bytes(),
        workbook: if let Holds::Workbook(workbook) = &version.holds { workbook } else { &nothing },
    });
    let mut problems = sheet_changes(file, books.map(|book| book.workbook));
    let (refusals, mut notes) =
        extras::compare(file, books.map(|book| book.bytes), moved_rows(books));
    problems.extend(refusals);
    let carried = carry_over(file, books)
        .and_then(|carried| Ok((carried, formulas_left_behind(file, books)?)));
    match carried {
        Ok(((merged, cleared), left_behind)) if left_behind.is_empty() && problems.is_empty() => {
            let bytes = write(file, books.ours, &merged, &cleared, &mut notes);
            return Ok(Merged { bytes: Blob::new(bytes.map_err(|it| vec![it])?), notes });
        }
        Ok((_, found)) | Err(found) => problems.extend(found),
    }
    Err(problems)
}

/// A column of ours that they deleted.
struct Cleared {
    /// The position of its sheet.
    sheet: usize,
    name: String,
    column: u32,
}

/// Our workbook with their cells and rows in it, and its formulas recalculated.
fn carry_over(file: &str, books: Three<Book>) -> Result<(Workbook, Vec<Cleared>), Vec<Problem>> {
    let Book { bytes, workbook } = books.ours;
    let (mut merged, mut conflicts, mut cleared) = (workbook.clone(), Vec::new(), Vec::new());
    let blank = Sheet::default();
    for (position, ours) in workbook.sheets.iter().enumerate() {
        let found = books.map(|book| (book.workbook, counterpart(book.workbook, workbook, ours)));
        if found.theirs.1.is_none() || found.theirs.1 == found.base.1 {
            continue;
        }
        let keyed =
            keyed_alike(found.map(|(book, it)| KeyedSheet::new(book, it.unwrap_or(&blank))));
        let (sheet, place) =
            (Arc::make_mut(&mut merged.sheets[position]), Place::file(file).sheet(&ours.name));
        conflicts.extend(sheet::merge(keyed.each_ref(), sheet, &place));
        let deleted = sheet::deleted_columns(keyed.each_ref()).into_iter();
        cleared.extend(deleted.map(|(name, column)| Cleared { sheet: position, name, column }));
    }
    for Cleared { sheet, name, column } in &cleared {
        // It would go on as if the column held zeros.
        let reader = writing::formula_reading(file, bytes, workbook, (*sheet, *column));
        conflicts.extend(reader.map_err(|it| vec![it])?.map(|(place, formula)| {
            let problem = Problem::error("merge-conflict").form("column-in-use");
            problem.arg("column", name).arg("formula", formula).at(place)
        }));
    }
    if !conflicts.is_empty() {
        return Err(conflicts);
    }
    writing::settle(file, bytes, workbook, workbook, &mut merged)
        .map_err(|problem| vec![problem])?;
    Ok((merged, cleared))
}

/// The three sheets with one name for each column, and with ids only if they are the same column's.
fn keyed_alike(mut sheets: Three<KeyedSheet>) -> Three<KeyedSheet> {
    let Three { base, ours, theirs } = &mut sheets;
    let (by_us, by_them) = (ours.renamed_columns(base), theirs.renamed_columns(base));
    // Otherwise the other side has given that name to another column.
    let is_free = |names: &[Key; 2], other: &KeyedSheet, by_other: &[[Key; 2]]| {
        !other.columns.contains_key(&names[1]) || by_other.contains(names)
    };
    let our_names: Vec<_> = by_us.iter().filter(|it| is_free(it, theirs, &by_them)).collect();
    let their_names: Vec<_> = by_them.iter().filter(|it| is_free(it, ours, &by_us)).collect();
    our_names.into_iter().for_each(|names| ours.keep_name(names));
    their_names.into_iter().for_each(|names| theirs.keep_name(names));
    let ids = ours.id_column();
    match ids == theirs.id_column() && (ids == base.id_column() || base.rows.is_empty()) {
        true => sheets,
        false => sheets.map(|sheet| sheet.without_ids()),
    }
}

/// Our file, holding `merged`. The cleared columns are taken out of it, or else noted.
fn write(
    file: &str,
    ours: Book,
    merged: &Workbook,
    cleared: &[Cleared],
    notes: &mut Vec<Problem>,
) -> Result<Vec<u8>, Problem> {
    let bytes = writing::patch(file, ours.bytes, ours.workbook, merged)?;
    let columns: Vec<_> = cleared.iter().map(|it| it.column).collect();
    if let Some(narrower) = writing::without_columns(file, &bytes, merged, &columns) {
        return Ok(narrower);
    }
    notes.extend(cleared.iter().map(|Cleared { sheet, name, column }| {
        let note = Problem::note("column-left-blank").arg("column", name);
        note.arg("letters", CellRef::column_letters(*column))
            .at(Place::file(file).sheet(&merged.sheets[*sheet].name))
    }));
    Ok(bytes)
}

/// Whether they inserted, deleted or moved any row.
fn moved_rows(books: Three<Book>) -> bool {
    let (base, theirs) = (books.base.workbook, books.theirs.workbook);
    theirs.sheets.iter().any(|sheet| {
        let was = counterpart(base, theirs, sheet).map(|was| KeyedSheet::new(base, was));
        was.is_none_or(|was| !KeyedSheet::new(theirs, sheet).has_rows_as_in(&was))
    })
}

/// The sheet of `workbook` that is `sheet` of `own`: by name, or as the only one that either has.
fn counterpart<'a>(workbook: &'a Workbook, own: &Workbook, sheet: &Sheet) -> Option<&'a Sheet> {
    let only =
        workbook.sheets.first().filter(|_| workbook.sheets.len() == 1 && own.sheets.len() == 1);
    workbook.sheet(&sheet.name).or(only).map(|sheet| &**sheet)
}

/// Sheets that they added, removed, renamed or hid, or that they changed after we removed them.
fn sheet_changes(file: &str, books: Three<&Workbook>) -> Vec<Problem> {
    let mut names: Vec<_> =
        books.base.sheets.iter().chain(&books.theirs.sheets).map(|sheet| &sheet.name).collect();
    names.sort();
    names.dedup();
    let is_lost = |name: &&String| {
        let sheets = books.map(|book| book.sheet(name));
        let states = sheets.map(|sheet| sheet.map(|sheet| sheet.hidden));
        let has_no_home =
            sheets.theirs.is_some_and(|it| counterpart(books.ours, books.theirs, it).is_none());
        states.winner() != Some(states.ours) || (has_no_home && sheets.theirs != sheets.base)
    };
    let refusal = |name: &String| {
        Problem::error("not-carried-over").form("sheet").at(Place::file(file).sheet(name))
    };
    names.into_iter().filter(is_lost).map(refusal).collect()
}

/// Formulas are never written, only moved along with their rows. So their other changes are made to
/// the base, and any formula of theirs that this does not give is one that they wrote.
fn formulas_left_behind(file: &str, books: Three<Book>) -> Result<Vec<Problem>, Vec<Problem>> {
    let Three { base, ours, theirs } = books.map(|book| book.workbook);
    let has_formula = |sheet: &&Arc<Sheet>| {
        sheet.rows.iter().flat_map(|row| row.entries.iter()).any(|it| it.formula.is_some())
    };
    let with_formulas: Vec<_> = theirs.sheets.iter().filter(has_formula).collect();
    if with_formulas.is_empty() {
        return Ok(Vec::new());
    }
    let replayed = if base.sheets.is_empty() {
        base.clone()
    } else {
        carry_over(file, Three { ours: books.base, ..books })?.0
    };
    let mut problems = Vec::new();
    for sheet in with_formulas {
        let wanted = KeyedSheet::new(theirs, sheet);
        let known = [&replayed, ours]
            .map(|book| Some(KeyedSheet::new(book, counterpart(book, theirs, sheet)?)));
        let cells = wanted
            .rows
            .keys()
            .flat_map(|row| wanted.columns.keys().map(move |column| (row, column)));
        for (row, column) in cells.filter(|(row, column)| {
            wanted.entry(row, column).is_some_and(|it| it.formula.is_some())
        }) {
            let formula = wanted.shown(row, column);
            if !known.iter().flatten().any(|known| known.shown(row, column) == formula) {
                let place = Place {
                    cell: wanted.cell(row, column),
                    ..Place::file(file).sheet(&sheet.name)
                };
                problems.push(
                    Problem::error("not-carried-over")
                        .form("formula")
                        .arg("formula", formula)
                        .at(place),
                );
            }
        }
    }
    Ok(problems)
}
