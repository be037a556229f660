//! Rewrites a formula's references when rows move, or when the formula is copied to another row.
//!
//! A reference goes on meaning the same rows. The exceptions are those that mean a place in the
//! sheet, which stay there, as they do when a spreadsheet sorts.

use std::borrow::Cow;

use crate::formulas::area::{Area, LAST_ROW};
use crate::formulas::tokens::{Kind, Scope, Token, rewrite, tokens};
use crate::write::shift::{Shift, Shifts};

const BROKEN: &str = "#REF!";
/// How many rows away a formula may read and still be a link of a chain.
const MAX_LINK_ROWS: u32 = 32;

/// A reference to cells of this workbook.
struct Reference<'a> {
    area: Area,
    sheet: &'a str,
    /// Whether it is to the formula's own sheet.
    is_own: bool,
    /// Whether it means a place, whichever row is there: a running total's range, or a corner from
    /// which other cells are counted.
    is_place: bool,
    /// Whether it runs down the sheet, so that more rows could be more of the same.
    is_vertical: bool,
}

/// The formula, which is on `sheet`, after rows were inserted, deleted and moved.
///
/// A total takes in the rows added between its range and itself; `row` is where it was.
pub(in crate::write) fn shifted<'a>(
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

/// Like [`shifted`] for the formula of a cell in the old `row`. Where it counts rows from its own,
/// the new rows that `is_link` says have the same formula are counted too, and so join the chain.
/// Nothing, if one of them comes between two links that a new order has parted.
pub(super) fn chained<'a>(
    formula: &'a str,
    sheet: &str,
    row: u32,
    shifts: &Shifts,
    is_link: impl Fn(u32) -> bool,
) -> Option<Cow<'a, str>> {
    let mut forks = false;
    let moved = with_references(formula, sheet, Some(row), |reference| {
        let Reference { area, is_own, .. } = reference;
        let Some(shift) = shifts.of(reference.sheet) else { return Some(area) };
        let [top, bottom] = [area.rows[0].min(row), area.rows[1].max(row)];
        if is_own && reference.is_counted(row, shift) && bottom - top <= MAX_LINK_ROWS {
            let (mut has_grown, mut is_whole) = (false, true);
            for upper in top..bottom {
                let ends = shift.row(upper).zip(shift.row(upper + 1));
                let Some((above, below)) = ends else { return reference.shifted(Some(row), shift) };
                let gains = shift.origin(above + 1).is_none() && is_link(above + 1);
                let is_in_order = shift.origin_above(below) == Some(upper);
                has_grown |= gains;
                forks |= gains && !is_in_order;
                is_whole &= is_in_order && (above + 1..below).all(&is_link);
            }
            if has_grown && is_whole {
                return area.copied_down(i64::from(shift.row(row)?) - i64::from(row));
            }
        }
        reference.shifted(Some(row).filter(|_| is_own), shift)
    });
    (!forks).then_some(moved)
}

/// The same for two formulas of which one is the other filled down.
pub fn filled_form(formula: &str, row: u32) -> String {
    copied_down(formula, i64::from(LAST_ROW / 2) - i64::from(row)).into_owned()
}

/// What a formula refers to on its own sheet.
pub fn own_areas(formula: &str, sheet: &str) -> Vec<Area> {
    let mut areas = Vec::new();
    with_references(formula, sheet, None, |Reference { area, is_own, .. }| {
        areas.extend(is_own.then_some(area));
        Some(area)
    });
    areas
}

/// The first range of the formula whose rows are no longer together.
pub(in crate::write) fn scattered(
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
pub(in crate::write) fn grown<'a>(meaning: &'a str, shifts: &Shifts) -> Cow<'a, str> {
    with_references(meaning, "", None, |Reference { area, sheet, .. }| {
        shifts.of(sheet).map_or(Some(area), |it| area.with_rows(|rows| it.places().grown(rows)))
    })
}

/// Like [`shifted`] for the formula of a rule over several rows. What it counts from each of them is
/// a place; only what is fixed is a row. Also gives a fixed range that was [`scattered`].
pub(in crate::write) fn shifted_rule<'a>(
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

pub(in crate::write) fn copied_down(formula: &str, rows: i64) -> Cow<'_, str> {
    rewrite(formula, |token| {
        let Kind::Area(area) = token.kind else { return None };
        replacement(token, area, area.copied_down(rows))
    })
}

/// The formula of the old row `from`, for the new row `to`.
pub(in crate::write) fn copied<'a>(
    formula: &'a str,
    sheet: &str,
    [from, to]: [u32; 2],
    shifts: &Shifts,
) -> Cow<'a, str> {
    let now_at = shifts.of(sheet).and_then(|shift| shift.row(from)).unwrap_or(from);
    let down = |from: u32| i64::from(to) - i64::from(from);
    with_references(formula, sheet, Some(from), |reference| {
        let Reference { area, is_own, is_place, .. } = reference;
        let Some(shift) = shifts.of(reference.sheet) else { return area.copied_down(down(now_at)) };
        if is_own && is_running(area, from) {
            running_to(area, from, to, shift)
        } else if is_own && reference.is_counted(from, shift) {
            // "The row above" is still that in the copy, wherever the original's has gone.
            area.copied_down(down(from))
        } else if is_own && reference.covers_table(Some(from), shift) {
            area.with_rows(|rows| shift.grown(rows))
        } else {
            reference
                .shifted(Some(from).filter(|_| is_own && is_place), shift)?
                .copied_down(down(now_at))
        }
    })
}

impl Reference<'_> {
    /// `row` is where the formula was, if on the same sheet.
    fn shifted(&self, row: Option<u32>, shift: &Shift) -> Option<Area> {
        let (area @ Area { rows: [first, last], .. }, places) = (self.area, shift.places());
        let is_total = first < last && row == Some(last + 1);
        if !self.is_place {
            let grows = is_total || self.covers_table(row, shift);
            return area.with_rows(|rows| if grows { shift.grown(rows) } else { shift.span(rows) });
        }
        let moved = row.and_then(|row| Some((row, shift.row(row)?)));
        if let Some((row, now_at)) = moved.filter(|(row, _)| is_running(area, *row)) {
            return running_to(area, row, now_at, shift);
        }
        let place = moved.and_then(|(row, now_at)| Some((row, places.origin(now_at)?)));
        let area = area.copied_down(place.map_or(0, |(row, to)| i64::from(to) - i64::from(row)))?;
        let grows = is_total || area.height() > 1 && shift.covers_table(area.rows);
        area.with_rows(|rows| if grows { places.grown(rows) } else { places.span(rows) })
    }

    /// Whether it means all of a table's rows. The last few rows up to the formula's own do not,
    /// even in a table that has no others.
    fn covers_table(&self, row: Option<u32>, shift: &Shift) -> bool {
        let is_window = self.area.fixed_rows() != [true; 2] && row == Some(self.area.rows[1]);
        self.is_vertical && !self.is_place && !is_window && shift.covers_table(self.area.rows)
    }

    /// Whether it means the rows at some distance from the formula's, on the same sheet.
    fn is_counted(&self, row: u32, shift: &Shift) -> bool {
        self.area.fixed_rows() == [false; 2] && !self.covers_table(Some(row), shift)
    }
}

/// Whether it runs from a fixed row to about `row`, as `C$2:C7` does in row 7.
fn is_running(area: Area, row: u32) -> bool {
    let [top, bottom] = area.fixed_rows();
    top != bottom && area.rows[usize::from(top)].abs_diff(row) <= 1
}

/// A running range of the old row `from`, for the new row `to`. It takes in the rows added at
/// its fixed end, whose own totals must start or end there too.
fn running_to(area: Area, from: u32, to: u32, shift: &Shift) -> Option<Area> {
    let loose = |end: u32| (to + end).checked_sub(from);
    area.with_rows(|[first, last]| {
        let rows = match area.fixed_rows() {
            [true, _] => [shift.start(first), loose(last)?],
            _ => [loose(first)?, shift.places().grown([0, last])?[1]],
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
        let is_searched = || area.fixed_rows() == [true; 2] && formula.contains("VLOOKUP(");
        let is_vertical =
            area.is_range() && (area.height() > 1 || area.is_one_cell() || is_searched());
        replacement(
            token,
            area,
            change(Reference { area, sheet: target, is_own, is_place, is_vertical }),
        )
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
pub(super) fn lost_a_reference(formula: &str, moved: &str) -> bool {
    moved.matches(BROKEN).count() > formula.matches(BROKEN).count()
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
