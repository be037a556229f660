//! Merges a workbook sheet by sheet into our file, and refuses whatever of theirs would be lost.

use std::sync::Arc;

use super::{Merged, Three, extras, sheet};
use crate::disk::Blob;
use crate::problems::{Place, Problem};
use crate::review::keyed_sheet::KeyedSheet;
use crate::review::version::{Holds, Version};
use crate::tables::{Sheet, Workbook};
use crate::writing;

#[derive(Clone, Copy)]
struct Book<'a> {
    bytes: &'a [u8],
    workbook: &'a Workbook,
}

pub(super) fn merge(versions: Three<&Version>) -> Result<Merged, Vec<Problem>> {
    let file = &versions.ours.name;
    let nothing = Workbook { format: crate::tables::WorkbookFormat::Xlsx, sheets: Vec::new() };
    let books = versions.map(|version| Book {
        bytes: version.bytes.bytes(),
        workbook: if let Holds::Workbook(workbook) = &version.holds { workbook } else { &nothing },
    });
    let mut problems = sheet_changes(file, books.map(|book| book.workbook));
    let (refusals, notes) = extras::compare(file, books.map(|book| book.bytes), moved_rows(books));
    problems.extend(refusals);
    let merged =
        carry_over(file, books).and_then(|merged| Ok((merged, formulas_left_behind(file, books)?)));
    match merged {
        Ok((merged, left_behind)) if left_behind.is_empty() && problems.is_empty() => {
            let bytes = writing::patch(file, books.ours.bytes, books.ours.workbook, &merged)
                .map_err(|it| vec![it])?;
            return Ok(Merged { bytes: Blob::new(bytes), notes });
        }
        Ok((_, found)) | Err(found) => problems.extend(found),
    }
    Err(problems)
}

/// Our workbook with their cells and rows in it, and its formulas recalculated.
fn carry_over(file: &str, books: Three<Book>) -> Result<Workbook, Vec<Problem>> {
    let (mut merged, mut conflicts) = (books.ours.workbook.clone(), Vec::new());
    let blank = Sheet::default();
    for (position, ours) in books.ours.workbook.sheets.iter().enumerate() {
        let found = books
            .map(|book| (book.workbook, counterpart(book.workbook, books.ours.workbook, ours)));
        if found.theirs.1.is_none() || found.theirs.1 == found.base.1 {
            continue;
        }
        let sheets = found.map(|(workbook, sheet)| (workbook, sheet.unwrap_or(&blank)));
        let mut keyed = sheets.map(|(workbook, sheet)| KeyedSheet::new(workbook, sheet));
        if !(keyed.ours.has_ids
            && keyed.theirs.has_ids
            && (keyed.base.has_ids || keyed.base.rows.is_empty()))
        {
            keyed = keyed.map(|sheet| sheet.without_ids());
        }
        let place = Place::file(file).sheet(&ours.name);
        conflicts.extend(sheet::merge(
            keyed.each_ref(),
            Arc::make_mut(&mut merged.sheets[position]),
            &place,
        ));
    }
    if !conflicts.is_empty() {
        return Err(conflicts);
    }
    let Book { bytes, workbook } = books.ours;
    writing::settle(file, bytes, workbook, workbook, &mut merged)
        .map_err(|problem| vec![problem])?;
    Ok(merged)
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
        carry_over(file, Three { ours: books.base, ..books })?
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
