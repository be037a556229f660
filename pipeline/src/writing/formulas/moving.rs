//! Rewrites a formula's references when rows move, or when the formula is copied to another row.
//!
//! A reference goes on meaning the same rows. The exceptions are those that mean a place in the
//! sheet, which stay there, as they do when a spreadsheet sorts.

use std::borrow::Cow;

use super::tokens::{Kind, Scope, Token, rewrite, tokens};
use crate::writing::area::Area;
use crate::writing::places::Places;
use crate::writing::shift::{Shift, Shifts};

const BROKEN: &str = "#REF!";

/// A reference to cells of this workbook.
struct Reference<'a> {
    area: Area,
    sheet: &'a str,
    /// Whether it is to the formula's own sheet.
    is_own: bool,
    /// Whether it means a place, whichever row is there: a running total's range, or a corner from
    /// which other cells are counted.
    is_place: bool,
}

/// The formula, which is on `sheet`, after rows were inserted, deleted and moved.
///
/// A total takes in the rows added between its range and itself; `row` is where it was.
pub(in crate::writing) fn shifted<'a>(
    formula: &'a str,
    sheet: &str,
    row: Option<u32>,
    shifts: &Shifts,
) -> Cow<'a, str> {
    with_references(formula, sheet, row, |reference| {
        let Some(shift) = shifts.of(reference.sheet) else { return Some(reference.area) };
        reference.shifted(row.filter(|_| reference.is_own), shift)
    })
}

/// The first range of the formula whose rows are no longer together.
pub(in crate::writing) fn scattered(
    formula: &str,
    sheet: &str,
    row: Option<u32>,
    shifts: &Shifts,
) -> Option<Area> {
    let mut found = None;
    with_references(formula, sheet, row, |Reference { area, sheet, is_place, .. }| {
        let is_scattered = !is_place && shifts.of(sheet).is_some_and(|it| it.scatters(area.rows));
        found = found.or(is_scattered.then_some(area));
        Some(area)
    });
    found
}

/// Whether the places that one formula counts from its own row are those that another counts from
/// its own. Each is given with its row.
pub(super) fn runs_alike(sheet: &str, one: (&str, u32), other: (&str, u32)) -> bool {
    let places = |(formula, row): (&str, u32)| {
        let mut places = Vec::new();
        with_references(
            formula,
            sheet,
            Some(row),
            |Reference { area, is_own, is_place, .. }| {
                let counts = is_own && is_place && area.fixed_rows() != [true; 2];
                places.extend(counts.then(|| area.copied_down(i64::from(one.1) - i64::from(row))));
                Some(area)
            },
        );
        places
    };
    let own = places(one);
    own.is_empty() || own == places(other)
}

/// Like [`shifted`] for the name of a filter or a print area, which stay in their places and take
/// in the rows added right below them.
pub(in crate::writing) fn grown<'a>(meaning: &'a str, shifts: &Shifts) -> Cow<'a, str> {
    with_references(meaning, "", None, |Reference { area, sheet, .. }| {
        shifts.of(sheet).map_or(Some(area), |it| area.with_rows(|rows| it.places().grown(rows)))
    })
}

/// Like [`shifted`] for the formula of a rule over several rows. What it counts from each of them is
/// a place; only what is fixed is a row. Also gives a fixed range that was [`scattered`].
pub(in crate::writing) fn shifted_rule<'a>(
    formula: &'a str,
    sheet: &str,
    shifts: &Shifts,
) -> (Cow<'a, str>, Option<Area>) {
    let mut found = None;
    let moved = with_references(formula, sheet, None, |mut reference| {
        let Reference { area, sheet, .. } = reference;
        let Some(shift) = shifts.of(sheet) else { return Some(area) };
        reference.is_place |= area.fixed_rows() != [true; 2];
        found = found.or((!reference.is_place && shift.scatters(area.rows)).then_some(area));
        reference.shifted(None, shift)
    });
    (moved, found)
}

pub(in crate::writing) fn copied_down(formula: &str, rows: i64) -> Cow<'_, str> {
    with_areas(formula, |area, _| area.copied_down(rows))
}

/// The formula of the old row `from`, for the new row `to`.
pub(super) fn copied<'a>(
    formula: &'a str,
    sheet: &str,
    [from, to]: [u32; 2],
    shifts: &Shifts,
) -> Cow<'a, str> {
    let own = shifts.of(sheet);
    let now_at = own.map_or(Some(from), |shift| shift.row(from));
    let down = |from: u32| i64::from(to) - i64::from(from);
    let moved = with_references(formula, sheet, Some(from), |reference| {
        let Reference { area, is_own, is_place, .. } = reference;
        let Some(shift) = shifts.of(reference.sheet) else { return Some(area) };
        let is_relative_row = area.height() == 1 && area.fixed_rows() == [false; 2];
        match now_at {
            // What it read in its own row goes along, and all else stays the cell that it was.
            None if is_own && area.rows == [from; 2] && !is_place => {
                area.with_rows(|_| Some([to; 2]))
            }
            None if is_own && is_running(area, from) => running_to(area, from, to, shift.places()),
            // "The row above" is still that in the copy, wherever the original's has gone.
            Some(now_at) if is_own && is_relative_row && shift.reorders() => {
                area.copied_down(i64::from(now_at) - i64::from(from))
            }
            _ => reference.shifted(Some(from).filter(|_| is_own && is_place), shift),
        }
    });
    match now_at {
        Some(now_at) => copied_down(&moved, down(now_at)).into_owned().into(),
        None => moved,
    }
}

impl Reference<'_> {
    /// `row` is where the formula was, if on the same sheet.
    fn shifted(&self, row: Option<u32>, shift: &Shift) -> Option<Area> {
        let (area @ Area { rows: [first, last], .. }, places) = (self.area, shift.places());
        let is_total = first < last && row == Some(last + 1);
        if !self.is_place {
            return area
                .with_rows(|rows| if is_total { shift.grown(rows) } else { shift.span(rows) });
        }
        let moved = row.and_then(|row| Some((row, shift.row(row)?)));
        let place = moved.and_then(|(row, now_at)| Some((row, places.origin(now_at)?)));
        let area = area.copied_down(place.map_or(0, |(row, to)| i64::from(to) - i64::from(row)))?;
        match moved {
            Some((row, now_at)) if is_running(self.area, row) && self.area.rows.contains(&row) => {
                running_to(self.area, row, now_at, places)
            }
            _ if is_total => area.with_rows(|rows| places.grown(rows)),
            _ => area.with_rows(|rows| places.span(rows)),
        }
    }
}

/// Whether it runs from a fixed row to about `row`, as `C$2:C7` does in row 7.
fn is_running(area: Area, row: u32) -> bool {
    let [top, bottom] = area.fixed_rows();
    top != bottom && area.rows[usize::from(top)].abs_diff(row) <= 1
}

/// A running range of the old row `from`, for the new row `to`. It takes in the rows added at
/// its fixed end, whose own totals must start or end there too.
fn running_to(area: Area, from: u32, to: u32, places: &Places) -> Option<Area> {
    let loose = |end: u32| (to + end).checked_sub(from);
    area.with_rows(|[first, last]| {
        let rows = match area.fixed_rows() {
            [true, _] => [places.after_those_above(first), loose(last)?],
            _ => [loose(first)?, places.grown([first, last])?[1]],
        };
        (rows[0] <= rows[1]).then_some(rows)
    })
}

/// Changes each reference of a formula on `sheet`, in `row` if it is a cell's. A run of sheets is
/// left alone, as in Excel.
fn with_references<'a>(
    formula: &'a str,
    sheet: &str,
    row: Option<u32>,
    mut change: impl FnMut(Reference) -> Option<Area>,
) -> Cow<'a, str> {
    let corners = corners(formula);
    rewrite(formula, |token| {
        let Kind::Area(area) = token.kind else { return None };
        let (target, is_own) = match &token.scope {
            Scope::Here => (sheet, true),
            Scope::Sheet(name) => (name.as_ref(), name.to_lowercase() == sheet.to_lowercase()),
            Scope::Sheets | Scope::Elsewhere(_) => return None,
        };
        let is_running = is_own && row.is_some_and(|row| is_running(area, row));
        let is_place = is_running || corners.contains(&token.start);
        replacement(token, area, change(Reference { area, sheet: target, is_own, is_place }))
    })
}

/// Where the references start that are read for their position, and not for what they hold: those
/// in `ROW(A1)`, `OFFSET(A1,…)` and `A1:INDEX(…)`.
fn corners(formula: &str) -> Vec<usize> {
    if !formula.contains('(') {
        return Vec::new();
    }
    let counts = |name: &str| ["ROW", "OFFSET"].iter().any(|own| own.eq_ignore_ascii_case(name));
    let tokens = tokens(formula);
    let corners = tokens.windows(2).filter_map(|pair| {
        let between = formula[pair[0].at.end..pair[1].start].trim();
        match (pair[0].kind, between, pair[1].kind) {
            (Kind::Function(name), "(", _) if counts(name) => Some(pair[1].start),
            (Kind::Area(_), "", Kind::Span) => Some(pair[0].start),
            (Kind::Span, "", Kind::Area(_)) => Some(pair[1].start),
            _ => None,
        }
    });
    corners.collect()
}

/// Whether `moved` has lost a reference that `formula` had.
pub(super) fn broke(formula: &str, moved: &str) -> bool {
    moved.matches(BROKEN).count() > formula.matches(BROKEN).count()
}

fn with_areas<'a>(formula: &'a str, change: impl Fn(Area, &Scope) -> Option<Area>) -> Cow<'a, str> {
    rewrite(formula, |token| {
        let Kind::Area(area) = token.kind else { return None };
        replacement(token, area, change(area, &token.scope))
    })
}

fn replacement(token: &Token, old: Area, new: Option<Area>) -> Option<(usize, String)> {
    let text = || new.map_or_else(|| BROKEN.to_owned(), |new| new.to_string());
    (new != Some(old)).then(|| (token.at.start, text()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copying_moves_relative_rows_and_nothing_else() {
        for (formula, copied) in [
            ("A1+$B$2+$C3+D$4", "A2+$B$2+$C4+D$4"),
            ("SUM(B$2:B5,A:A,3:4)", "SUM(B$2:B6,A:A,4:5)"),
            (r#"LOG10(A1)&"A1 ""B2"""&1E5+1.5E+3"#, r#"LOG10(A2)&"A1 ""B2"""&1E5+1.5E+3"#),
            ("'it''s A1'!A1+价格!B2+Q1!C3", "'it''s A1'!A2+价格!B3+Q1!C4"),
            ("Menu[[#This Row],[A1]]*A1_rate+rate1x", "Menu[[#This Row],[A1]]*A1_rate+rate1x"),
            ("[1]Prices!A1+Jan:Dec!B2", "[1]Prices!A2+Jan:Dec!B3"),
            ("A1:INDEX(A:A,B1)+IFERROR(#DIV/0!,#N/A)", "A2:INDEX(A:A,B2)+IFERROR(#DIV/0!,#N/A)"),
            ("A1:Other!B2+A1048576", "A2:Other!B3+#REF!"),
        ] {
            assert_eq!(copied_down(formula, 1), copied);
        }
    }
}
