//! Checks the cells and rows of the result, as read from its bytes, against both sides. It knows
//! nothing of how the result was made.

use std::collections::{HashMap, HashSet};

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_base::tr;
use bistro_workbook::{Entry, Raw};
use indexmap::IndexSet;

use super::plan::Settled;
use crate::review::matching::{CellContent, Formula, Key, KeyedSheet, Pairs};
use crate::review::three::{Choice, Three};

/// Whose change is missing from a cell of the result.
enum Missing {
    Theirs,
    Ours,
    /// A formula of ours may no longer read the rows that it did.
    Unsure,
    /// They show a formula as a date and the result does not, or the other way round.
    Date,
}

pub(super) fn check(file: &str, pairs: &Pairs, sheet: usize, settled: &Settled) -> Vec<Problem> {
    let books = pairs.books();
    let (sheets, merged) = (books.map(|book| &book.sheets[sheet]), &pairs.merged().sheets[sheet]);
    let place = books.ours.place(file, sheet);
    let all = [merged, sheets.theirs, sheets.ours, sheets.base];
    let rows: IndexSet<_> = all.iter().flat_map(|sheet| sheet.rows.keys()).collect();
    let columns: IndexSet<_> = all.iter().flat_map(|sheet| sheet.columns.keys()).collect();
    let cells = rows.iter().flat_map(|row| columns.iter().map(move |column| (*row, *column)));
    let mut problems = cells.filter_map(|(row, column)| {
        let content = sheets.map(|sheet| sheet.content(row, column));
        let dates = all.map(|sheet| is_date(sheet.entry(row, column)?));
        let held = merged.content(row, column);
        let missing = match settled.of(row, column) {
            None => missing(pairs, sheet, content, held).or(lacks_date(dates))?,
            // Its row or its column has gone.
            Some(_) if merged.cell(row, column).is_none() => return None,
            Some(choice)
                if pairs.to_merged().of(choice).holds_same(sheet, content.of(choice), held) =>
            {
                return None;
            }
            Some(Choice::Ours) => Missing::Ours,
            Some(Choice::Theirs) => Missing::Theirs,
        };
        let problem = Problem::error("not-carried-over");
        let (problem, side) = match missing {
            Missing::Date => (problem.form("date"), sheets.theirs),
            Missing::Theirs if matches!(content.theirs, CellContent::Formula(..)) => {
                (problem.form("formula"), sheets.theirs)
            }
            Missing::Theirs => (problem.form("their-cell"), sheets.theirs),
            Missing::Unsure => (problem.form("unsure"), sheets.ours),
            Missing::Ours => (problem.form("our-cell"), sheets.ours),
        };
        let shown = |sheet: &KeyedSheet| {
            Some(sheet.shown(row, column)).filter(|it| !it.is_empty()).unwrap_or(tr!("diff-blank"))
        };
        let place = Place { cell: side.cell(row, column), ..place.clone() };
        Some(problem.arg("held", shown(side)).arg("merged", shown(merged)).at(place))
    });
    // They are reported as one, since a formula is changed for a whole column at once.
    let first = problems.next().map(|first| first.and_more(problems.count()));
    let is_free = merged.has_ids() && settled.sheet.is_none();
    let astray = misplaced_row(sheets, merged, settled).filter(|_| is_free).map(|row| {
        Problem::error("not-carried-over")
            .form("row-place")
            .at(place.clone().cell(CellRef::new(row, 0)))
    });
    let repeated = repeated_id(sheets, merged)
        .map(|id| Problem::error("not-carried-over").form("same-id").arg("id", id).at(place));
    first.into_iter().chain(astray).chain(repeated).collect()
}

/// Both sides may have numbered their records anew.
fn repeated_id(sheets: Three<&KeyedSheet>, merged: &KeyedSheet) -> Option<String> {
    let (column, mut seen) = (sheets.ours.id_column()?, HashSet::new());
    let ids = merged.records().map(|(row, _)| merged.entry(row, column));
    ids.filter_map(|it| Some(it?.value.to_string())).find(|id| !seen.insert(id.clone()))
}

fn missing(
    pairs: &Pairs,
    sheet: usize,
    content: Three<CellContent>,
    merged: CellContent,
) -> Option<Missing> {
    let they_changed = !pairs.their_base.holds_same(sheet, content.theirs, content.base);
    let we_changed = !pairs.our_base.holds_same(sheet, content.ours, content.base);
    let misses_new_row = || match (content.theirs, merged) {
        (CellContent::Formula(theirs, _), CellContent::Formula(merged, _)) => {
            let [theirs, merged] = [theirs, merged].map(Formula::parse);
            pairs.misses_new_row(Some(sheet), &theirs, [&merged].into_iter(), true)
        }
        _ => false,
    };
    let lacks_theirs = match they_changed || !we_changed {
        true => !pairs.their_merged.holds_same(sheet, content.theirs, merged),
        false => misses_new_row(),
    };
    if lacks_theirs {
        return Some(Missing::Theirs);
    }
    if let (true, CellContent::Formula(ours, _)) = (we_changed && !they_changed, content.ours)
        && pairs.reads_unsure(sheet, &Formula::parse(ours))
    {
        return Some(Missing::Unsure);
    }
    let is_ours_due = we_changed || !they_changed;
    (is_ours_due && !pairs.our_merged.holds_same(sheet, content.ours, merged))
        .then_some(Missing::Ours)
}

/// For a formula that gives a number.
fn is_date(entry: &Entry) -> Option<bool> {
    let is_date = matches!(entry.value, Raw::Date(_));
    (entry.formula.is_some() && (is_date || matches!(entry.value, Raw::Number(_))))
        .then_some(is_date)
}

fn lacks_date([merged, theirs, _, base]: [Option<bool>; 4]) -> Option<Missing> {
    (theirs? != merged? && theirs != base).then_some(Missing::Date)
}

/// The index, in its own version, of a row that is not where a side put it.
fn misplaced_row(
    sheets: Three<&KeyedSheet>,
    merged: &KeyedSheet,
    settled: &Settled,
) -> Option<u32> {
    let Three { base, ours, theirs } = sheets;
    let owners = sheets.map(owners);
    let merged_owners = self::owners(merged);
    let sides = [
        (theirs, &owners.theirs, ours, &owners.ours),
        (ours, &owners.ours, theirs, &owners.theirs),
    ];
    sides.into_iter().find_map(|(side, own_owners, other, other_owners)| {
        // A row with no id may be part of the one above it.
        let is_parted = |row: &&Key| {
            let was = owners.base.get(*row);
            let other_moved_it = was.is_some() && other_owners.get(*row) != was;
            let is_settled =
                |owner: Option<&Key>| owner.is_some_and(|it| settled.rows.contains_key(it));
            let own = own_owners[*row];
            let is_another = |it: &Option<&Key>| *it != own && !is_settled(*it) && !is_settled(own);
            !other_moved_it && merged_owners.get(*row).is_some_and(is_another)
        };
        let parted = side.rows.keys().filter(|row| own_owners.contains_key(*row)).find(is_parted);
        // Two sides may have put the same new row in different places.
        let is_ours_to_place =
            |row: &&Key| base.rows.contains_key(*row) || !other.rows.contains_key(*row);
        let has_say =
            first_out_of_order(other.rows.keys().filter(|it| side.rows.contains_key(*it)), base)
                .is_none();
        let unsorted = first_out_of_order(side.rows.keys().filter(is_ours_to_place), merged);
        side.row_index(parted.or(unsorted.filter(|_| has_say))?)
    })
}

/// For each row with no id, the nearest row above that has one. A note after a blank row is no
/// part of that.
fn owners<'a>(sheet: &'a KeyedSheet) -> HashMap<&'a Key, Option<&'a Key>> {
    let (mut above, mut next) = (Some(None), 0);
    let unnamed = sheet.rows.iter().filter_map(|(key, row)| {
        let is_apart = std::mem::replace(&mut next, row.index + 1) < row.index;
        match key {
            Key::Named(..) => above = Some(Some(key)),
            _ if is_apart && sheet.item_columns.is_empty() => above = None,
            _ => {}
        }
        above.filter(|_| matches!(key, Key::Below(..))).map(|above| (key, above))
    });
    unnamed.collect()
}

fn first_out_of_order<'a>(
    rows: impl Iterator<Item = &'a Key>,
    sheet: &KeyedSheet,
) -> Option<&'a Key> {
    let found: Vec<_> = rows.filter_map(|row| Some((row, sheet.row_index(row)?))).collect();
    found.windows(2).find(|two| two[0].1 > two[1].1).map(|two| two[1].0)
}
