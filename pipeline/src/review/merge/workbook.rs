//! Merges a workbook sheet by sheet into our file, and refuses whatever of theirs would be lost.

use std::sync::Arc;

use bistro_base::disk::Blob;
use bistro_base::problems::{CellRef, Place, Problem};
use bistro_workbook::{Entry, Raw, Workbook, WorkbookFormat};

use super::book::Book;
use super::pair::{Pair, Pairs};
use super::sheet::{self, Keys};
use super::{Merged, Three, chains, extras, grouping, read_back, references};
use crate::review::keyed_sheet::Key;
use crate::review::version::{Content, Version};

/// A column of ours that they deleted.
struct Cleared {
    /// The position of its sheet.
    sheet: usize,
    name: String,
    column: u32,
}

/// Our workbook with their cells and rows in it.
struct Draft {
    workbook: Workbook,
    /// For each of its sheets.
    keys: Vec<Keys>,
    cleared: Vec<Cleared>,
}

/// What a range over all of a table's rows does when they have added a first or a last one.
#[derive(Clone, Copy, PartialEq)]
enum WholeRanges {
    /// As after typing the row in a spreadsheet.
    Stay,
    /// As after an import.
    Grow,
}

/// Each result is compared with their file, so only the way that their ranges went succeeds.
pub(super) fn merge(versions: Three<&Version>) -> Result<Merged, Vec<Problem>> {
    attempt(versions, WholeRanges::Stay)
        .or_else(|problems| attempt(versions, WholeRanges::Grow).map_err(|_| problems))
}

fn attempt(versions: Three<&Version>, ranges: WholeRanges) -> Result<Merged, Vec<Problem>> {
    let file = &versions.ours.name;
    let nothing = Workbook { format: WorkbookFormat::Xlsx, sheets: Vec::new() };
    let saved = versions.map(|version| match &version.content {
        Content::Workbook(workbook) => workbook,
        _ => &nothing,
    });
    // Of the other formats only the values are read, so nothing else could be seen to change.
    for workbook in [saved.ours, saved.theirs, saved.base] {
        bistro_workbook::check_writable(file, workbook).map_err(|_| {
            vec![Problem::error("not-carried-over").form("format").at(Place::file(file))]
        })?;
    }
    let plain = saved.map(with_plain_truths);
    let books = Book::all(versions.map(|it| it.bytes.bytes()).zip(plain.each_ref()));
    let books = books.each_ref();

    let mut problems = sheet_changes(file, books);
    let mut draft = draft(file, books, saved.ours, ranges, &mut problems).map_err(|it| vec![it])?;
    if !problems.is_empty() {
        return Err(problems);
    }
    let mut notes = Vec::new();
    let bytes = write(file, books, saved.ours, &mut draft, &mut notes).map_err(|it| vec![it])?;

    let written = versions.ours.with_bytes(bytes).map_err(|it| vec![it])?;
    let Content::Workbook(workbook) = &written.content else {
        return Err(vec![Problem::error("would-be-misread").at(Place::file(file))]);
    };
    let workbook = with_plain_truths(workbook);
    let merged = draft.keyed(books.ours, written.bytes.bytes(), &workbook);
    let pairs = Pairs::new(books, &merged);
    problems.extend((0..workbook.sheets.len()).flat_map(|at| read_back::check(file, &pairs, at)));
    problems.extend((0..workbook.sheets.len()).filter_map(|at| {
        let sheets = books.map(|book| &book.sheets[at]);
        chains::check(sheets, &merged.sheets[at], books.ours.place(file, at))
    }));
    let (lost, note) = extras::check(file, &pairs).map_err(|it| vec![it])?;
    problems.extend(lost);
    notes.extend(note);
    if problems.is_empty() {
        Ok(Merged { bytes: written.bytes.clone(), notes })
    } else {
        Err(problems)
    }
}

/// LibreOffice saves every TRUE and FALSE as a formula.
fn with_plain_truths(workbook: &Workbook) -> Workbook {
    let truth = |entry: &Entry| match entry.formula.as_deref()?.as_str() {
        "TRUE()" => Some(Entry::new(entry.column, Raw::Bool(true))),
        "FALSE()" => Some(Entry::new(entry.column, Raw::Bool(false))),
        _ => None,
    };
    let mut plain = workbook.clone();
    for (sheet, copy) in workbook.sheets.iter().zip(&mut plain.sheets) {
        let rows = sheet.rows.iter().enumerate();
        for (position, row) in
            rows.filter(|(_, row)| row.entries.iter().any(|it| truth(it).is_some()))
        {
            let entries = row.entries.iter().map(|it| truth(it).unwrap_or_else(|| it.clone()));
            Arc::make_mut(copy).rows[position].entries = entries.collect();
        }
    }
    plain
}

/// Sheets that they added, removed, renamed, hid or moved, or that they changed after we removed them.
fn sheet_changes(file: &str, books: Three<&Book>) -> Vec<Problem> {
    let their_base = Pair::new(books.theirs, books.base);
    let is_changed = |number: usize| {
        let [base, theirs] = [books.base, books.theirs].map(|book| &book.sheets[number]);
        let is_same = |row| {
            let mut columns = theirs.columns.keys();
            columns.all(|it| {
                their_base.holds_same(number, theirs.content(row, it), base.content(row, it))
            })
        };
        !their_base.axes(number).is_still() || !theirs.rows.keys().all(is_same)
    };
    let numbers = 0..books.ours.sheets.len();
    let in_all = |at: &usize| {
        [books.base, books.ours, books.theirs].iter().all(|it| it.sheet(*at).is_some())
    };
    // A table is by default the first sheet.
    let orders = books.map(|book| {
        let own = book.workbook.sheets.iter().filter_map(|sheet| book.number_of(&sheet.name));
        own.filter(in_all).collect::<Vec<_>>()
    });
    let is_order_lost = orders.each_ref().winner() != Some(&orders.ours);
    let moved = orders.theirs.iter().zip(&orders.base).find(|(own, was)| own != was);
    let moved = moved.map(|(own, _)| *own).filter(|_| is_order_lost);
    let is_lost = |number: &usize| {
        let states = books.map(|book| book.sheet(*number).map(|sheet| (&sheet.name, sheet.hidden)));
        states.winner() != Some(states.ours)
            || (states.ours.is_none() && states.theirs.is_some() && is_changed(*number))
            || moved == Some(*number)
    };
    let refusal = |number: usize| {
        let book = if books.theirs.sheet(number).is_some() { books.theirs } else { books.base };
        Problem::error("not-carried-over").form("sheet").at(book.place(file, number))
    };
    numbers.filter(is_lost).map(refusal).collect()
}

fn draft(
    file: &str,
    books: Three<&Book>,
    saved: &Workbook,
    ranges: WholeRanges,
    conflicts: &mut Vec<Problem>,
) -> Result<Draft, Problem> {
    let mut draft =
        Draft { workbook: books.ours.workbook.clone(), keys: Vec::new(), cleared: Vec::new() };
    let [ours, theirs] = [books.ours, books.theirs].map(|side| Pair::new(side, books.base));
    for (number, sheet) in draft.workbook.sheets.iter_mut().enumerate() {
        let keyed = books.map(|book| &book.sheets[number]);
        if books.theirs.sheet(number).is_none() || keyed.theirs.sheet == keyed.base.sheet {
            draft.keys.push(Keys::of(keyed.ours));
            continue;
        }
        let place = books.ours.place(file, number);
        let sheet = Arc::make_mut(sheet);
        if ranges == WholeRanges::Grow {
            let records = keyed.ours.rows.iter().filter(|(key, _)| matches!(key, Key::Named(..)));
            sheet.table_ends.extend(records.map(|(_, row)| row.handle));
        }
        draft.keys.push(sheet::merge([&ours, &theirs], number, sheet, &place, conflicts));
        for (name, column) in sheet::deleted_columns(keyed) {
            // It would go on as if the column held zeros.
            let reader =
                bistro_workbook::formula_reading(file, books.ours.bytes, saved, (number, column))?;
            conflicts.extend(reader.map(|(place, formula)| {
                let problem = Problem::error("merge-conflict").form("column-in-use");
                problem.arg("column", &name).arg("formula", formula).at(place)
            }));
            draft.cleared.push(Cleared { sheet: number, name, column });
        }
    }
    Ok(draft)
}

/// Our file, holding the draft with its formulas brought up to date. The cleared columns are taken
/// out of it, or else noted.
fn write(
    file: &str,
    books: Three<&Book>,
    saved: &Workbook,
    draft: &mut Draft,
    notes: &mut Vec<Problem>,
) -> Result<Blob, Problem> {
    let original = books.ours.bytes;
    bistro_workbook::accept_edit(file, original, saved, books.ours.workbook, &mut draft.workbook)?;
    let merged = draft.keyed(books.ours, &[], &draft.workbook);
    let pairs = Pairs::new(books, &merged);
    let mut with = draft.workbook.clone();
    for (number, sheet) in with.sheets.iter_mut().enumerate() {
        for (row, entry) in references::rewritten(&pairs, number) {
            Arc::make_mut(sheet).replace(row, entry);
        }
    }
    bistro_workbook::accept_edit(file, original, saved, &draft.workbook, &mut with)?;
    let bytes = bistro_workbook::patch(file, original, saved, &with)?;
    let bytes = bistro_workbook::with_grouping(file, bytes, &with, &grouping::changes(&pairs))?;

    let columns: Vec<_> = draft.cleared.iter().map(|it| it.column).collect();
    if let Some(narrower) = bistro_workbook::without_columns(file, &bytes, &with, &columns) {
        draft.keys[0].take_out(&columns);
        return Ok(Blob::new(narrower));
    }
    notes.extend(draft.cleared.iter().map(|Cleared { sheet, name, column }| {
        let note = Problem::note("column-left-blank").arg("column", name);
        note.arg("letters", CellRef::column_letters(*column)).at(books.ours.place(file, *sheet))
    }));
    Ok(Blob::new(bytes))
}

impl Draft {
    /// `workbook`, with each row and column known as what the draft has in that place.
    fn keyed<'a>(&self, ours: &Book<'a>, bytes: &'a [u8], workbook: &'a Workbook) -> Book<'a> {
        let sheets = ours.sheets.iter().enumerate().map(|(at, ours)| {
            match self.keys.get(at).zip(workbook.sheets.get(at)) {
                Some((keys, sheet)) => ours.like(sheet, &keys.rows, &keys.columns),
                None => ours.clone(),
            }
        });
        Book::new(bytes, workbook, sheets.collect())
    }
}
